"""The console of whoever runs the host. It is in English only."""
