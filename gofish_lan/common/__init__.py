"""Small tools that know nothing of Go Fish."""
