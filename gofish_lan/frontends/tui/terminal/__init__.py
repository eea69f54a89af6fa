"""What a terminal can show, and what it sends."""
