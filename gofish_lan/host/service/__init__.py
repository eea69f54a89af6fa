"""What is behind the API: sessions, permissions, actions, and building snapshots."""
