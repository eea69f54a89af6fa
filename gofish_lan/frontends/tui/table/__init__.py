"""The table during a game: its keys, where its parts lie, and their drawing."""
