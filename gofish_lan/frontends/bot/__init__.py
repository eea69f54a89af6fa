"""This package speaks the bot protocol of docs/protocol.md, over SSH and over a program's pipes."""
