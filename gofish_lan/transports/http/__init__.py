"""The way in for browsers: the page, its files, and a WebSocket for each tab."""
