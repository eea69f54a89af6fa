"""The game itself: no I/O, no clock and no random source of its own."""
