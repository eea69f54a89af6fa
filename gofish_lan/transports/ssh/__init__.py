"""SSH: logging in, applying the shared limits, and choosing a front end."""
