import gofish_lan.gateway  # noqa: F401  (It imports asyncssh without its warnings.)
