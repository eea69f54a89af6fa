"""SQLite in the data folder. The format is described in docs/storage.md."""
