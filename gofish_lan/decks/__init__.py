"""A deck says what the cards look like. It is built in, or read from a teacher's file."""
