"""The game in sentences, and the catalogues that put them into a language."""
