"""This package is what lies behind the API: sessions, permissions, actions and snapshots."""
