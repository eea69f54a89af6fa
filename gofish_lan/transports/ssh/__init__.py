"""The SSH server lets people log in, applies the shared limits, and chooses a front end.

The `SshListener` gives each client an `SshConnection`, which feeds its bytes to asyncssh. asyncssh
asks that connection's `Login` who may come in, and then for an `SshChannel` for each session that
the client opens. Once the client has sent its command, a `CommandRunner` opens a session on the
host and runs the front end that the command asks for.

No shell or other program is ever started, and nothing is forwarded.
"""
