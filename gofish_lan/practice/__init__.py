"""Practice keeps track of what each pupil knows, and chooses the questions and deals to suit."""
