"""This package has the computer players. Each takes its seat's view, and returns an ask."""
