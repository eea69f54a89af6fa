"""The front ends present the game. Each knows the host only through `gofish_lan.host.api`."""
