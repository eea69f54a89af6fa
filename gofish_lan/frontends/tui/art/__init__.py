"""This package draws the pictures that layouts are made of."""
