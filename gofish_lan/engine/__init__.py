"""The engine is the game itself. It has no I/O, no clock and no random source of its own."""
