"""Text mode: whole sentences, one a line, for screen readers, braille displays and scripts."""
