"""Computer players: a seat's view in, an ask out."""
