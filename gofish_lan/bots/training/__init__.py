"""Make `shark`'s weights. docs/bots.md has the command."""
