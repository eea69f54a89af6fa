"""This package carries out the console's orders."""

# Each module registers its orders with `carry_out`.
from gofish_lan.host.service.orders import lists, players, room
from gofish_lan.host.service.orders.common import carry_out

__all__ = ["carry_out", "lists", "players", "room"]
