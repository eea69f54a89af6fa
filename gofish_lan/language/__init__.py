"""The game in sentences, shared by the app and text mode."""
