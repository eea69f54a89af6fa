"""Catch rude words in what one player types for others to read."""
