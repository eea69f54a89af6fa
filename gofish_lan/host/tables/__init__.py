"""This package holds the tables, and the games that are played at them."""
