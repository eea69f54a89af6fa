"""Who the players are, and how they are let in."""
