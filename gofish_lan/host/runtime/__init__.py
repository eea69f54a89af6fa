"""Every part of the host runs on this package: time, chance, storage and scheduling."""
