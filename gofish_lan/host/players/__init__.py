"""This package knows who the players are, and how they are let in."""
