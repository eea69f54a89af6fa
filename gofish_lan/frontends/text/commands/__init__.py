"""This package has text mode's commands, by topic. Importing a module declares its commands."""

from gofish_lan.frontends.text.commands import people, personal, playing, results, setup, tables

__all__ = ["people", "personal", "playing", "results", "setup", "tables"]
