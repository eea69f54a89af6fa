"""The store keeps a host's data in SQLite, in the format that docs/storage.md describes.

Most modules here stand for one or two tables. A function that reads takes a connection. A function
that writes returns a `Change`, which the host hands to the `Writer`.
"""
