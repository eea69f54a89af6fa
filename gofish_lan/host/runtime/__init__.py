"""What every part of the host runs on: time, chance, storage and scheduling."""
