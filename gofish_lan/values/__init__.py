"""Plain values that the store keeps and the API shows."""
