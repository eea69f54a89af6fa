import gofish_lan.transports.ssh  # noqa: F401  (It imports asyncssh without its warnings.)
