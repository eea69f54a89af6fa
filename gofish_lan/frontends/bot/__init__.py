"""The bot protocol, over SSH and over a program's pipes. See docs/protocol.md."""
