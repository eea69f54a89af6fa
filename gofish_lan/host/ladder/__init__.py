"""The ladder rates players from game to game, and starts afresh each season."""
