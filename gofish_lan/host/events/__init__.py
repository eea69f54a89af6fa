"""Tournaments and lessons, and the clock and the podium that they share."""
