"""All that a front end may touch."""
