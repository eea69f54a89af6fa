"""This package runs tournaments and lessons, which share a clock and a podium."""
