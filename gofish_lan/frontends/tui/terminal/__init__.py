"""This package knows what a terminal can show, and what it sends."""
