"""These small tools know nothing of Go Fish."""
