"""Serve browsers the page, its files, and a WebSocket for each tab."""
