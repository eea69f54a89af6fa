"""An action is what a command does. The command's permissions have already been checked."""

# Each module registers its actions with `perform`.
from gofish_lan.host.service.actions import challenges, game, identity, lobby, table, talk, words
from gofish_lan.host.service.actions.common import perform, valid_rules

__all__ = [
    "challenges",
    "game",
    "identity",
    "lobby",
    "perform",
    "table",
    "talk",
    "valid_rules",
    "words",
]
