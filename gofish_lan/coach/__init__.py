"""Hints during a game, and lessons after it. Both rest only on what was public."""
