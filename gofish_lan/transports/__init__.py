"""How people reach the host. A `Listener` takes a `Connection`, which carries `Channel`s."""
