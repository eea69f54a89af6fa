"""Put messages into the words of a reader's language and deck."""
