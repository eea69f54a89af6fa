"""What each command does. The journey has already checked that it may be used."""

# Each module registers its actions with `perform`.
from gofish_lan.host.api.actions import game, identity, lobby, table, talk
from gofish_lan.host.api.actions.common import perform, valid_rules
from gofish_lan.host.api.actions.identity import GOODBYE

__all__ = ["GOODBYE", "game", "identity", "lobby", "perform", "table", "talk", "valid_rules"]
