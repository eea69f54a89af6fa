"""Tell the game in sentences."""
