"""What each pupil knows, and the questions and deals that follow from it."""
