"""The floor: a bare asyncssh server that answers a move with one 65-byte write to each of five."""

import asyncio
import gc
from collections import defaultdict

import asyncssh

ANSWER = b"x" * 65
tables = defaultdict(list)


class Seat(asyncssh.SSHServerSession):
    def connection_made(self, channel):
        self._channel = channel

    def exec_requested(self, command):
        self._table = tables[command]
        return True

    def session_started(self):
        self._table.append(self._channel)
        self._channel.write(ANSWER)

    def data_received(self, data, datatype):
        for channel in self._table:
            channel.write(ANSWER)


class Server(asyncssh.SSHServer):
    def begin_auth(self, username):
        return False

    def session_requested(self):
        return Seat()


async def serve():
    key = asyncssh.generate_private_key("ssh-ed25519")
    options = {"line_editor": False, "encoding": None, "config": None, "backlog": 1024}
    server = await asyncssh.create_server(Server, "127.0.0.1", 0, server_host_keys=[key], **options)
    gc.freeze()
    print(f"ssh -p {server.get_port()} 127.0.0.1\nHost key: a new one", flush=True)
    await server.wait_closed()


if __name__ == "__main__":
    asyncio.run(serve())
