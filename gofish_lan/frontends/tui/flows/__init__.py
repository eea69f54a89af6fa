"""One module for each way of using the app."""
