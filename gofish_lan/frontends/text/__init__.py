"""Text mode speaks in whole sentences, one a line, for screen readers, braille and scripts."""
