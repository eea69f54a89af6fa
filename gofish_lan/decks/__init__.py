"""What cards look like: the built-in decks, and a teacher's own."""
