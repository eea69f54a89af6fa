"""The console is for whoever runs the host. It is in English only."""
