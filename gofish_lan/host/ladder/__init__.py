"""Ratings and seasons."""
