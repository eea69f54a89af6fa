"""What the app and the page present alike."""
