"""Add to a finished game what the host knows and the engine does not: who really played it."""

from gofish_lan.engine.result import Result, decide
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import Seats


def result_of(game: LiveGame, seats: Seats, idle_seat: int | None) -> Result:
    """Return a game's result. `idle_seat` is the one that kept the table waiting, if any."""
    unplayed = [seat for seat in range(len(game.seats)) if not _was_played(game, seats, seat)]
    if game.was_stopped and idle_seat is not None:
        unplayed.append(idle_seat)
    silent = [seat for seat in unplayed if game.seats[seat].kind == "program"]
    return decide(game.view(), game.gave_up, unplayed, silent)


def result_of_abandoned(game: LiveGame) -> Result:
    """Return the result of a game that was cleared away.

    The cards have decided nothing, so only giving up counts, and nobody earns anything.
    """
    view = game.view()
    assert view.outcome is not None
    level = view.outcome._replace(places=(1,) * len(game.seats))
    return decide(view._replace(outcome=level), game.gave_up, range(len(game.seats)))


def _was_played(game: LiveGame, seats: Seats, seat: int) -> bool:
    """Return whether a seat was played, which means that its owner made at least half its asks."""
    asks, player = game.asks()[seat], game.seats[seat]
    if asks.own or asks.forced:
        return asks.own >= asks.forced
    # The game ended before this seat's first turn, so it counts if somebody was there to play it.
    if player.kind == "bot":
        return True
    if game.was_stopped and not any(each.own for each in game.asks()):
        return False  # Nobody played this game at all.
    member = seats.members.get(player)
    is_mute = player.kind == "program" and member is not None and member.late_turns > 0
    return member is not None and not (seats.is_away(player) or is_mute)
