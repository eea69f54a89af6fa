"""This package holds the plain values that the store keeps and the API shows."""
