"""This package lays out the table during a game: where its parts lie, and what is in them."""
