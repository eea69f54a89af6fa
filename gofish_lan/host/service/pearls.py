"""Pearls while a game is on. An event's score sheet counts a game's sets only once it is over."""

from gofish_lan.host.events.scoring import PEARLS_FOR_A_SET
from gofish_lan.host.host import Host
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.table import Table


def pearls_of(host: Host, table: Table, player: Player) -> int:
    """In a lesson they are those of the whole lesson, and elsewhere those of this game."""
    event = host.events.latest if table.mode.is_hosted else None
    if event and event.scores.in_pearls and player.id in event.scores:
        return int(event.scores.points_of(player.id)) + pearls_not_yet_scored(table, player)
    return pearls_in_game(table, player)


def pearls_in_game(table: Table, player: Player) -> int:
    right = sum(x.is_right for x in table.quiz.answers if x.player == player.id)
    return right + _for_sets(table, player)


def pearls_not_yet_scored(table: Table, player: Player) -> int:
    return 0 if table.shown_result else _for_sets(table, player)


def _for_sets(table: Table, player: Player) -> int:
    game = table.shown_game
    if game is None or player not in game.seats or player.kind == "bot":
        return 0
    seat = game.seats.index(player)
    if table.shown_result and seat in table.shown_result.unplayed:
        return 0
    return PEARLS_FOR_A_SET * len(game.view().sets[seat])
