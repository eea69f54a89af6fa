"""All that can happen in a day. Importing a module puts its steps on the list."""

from tests.day.steps import console, mishaps, playing, programs, stranger, tables

__all__ = ["console", "mishaps", "playing", "programs", "stranger", "tables"]
