"""What the host knows of a finished game, and the engine does not: who really played it."""

from gofish_lan.engine.result import Result, decide
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import Seats


def result_of(game: LiveGame, seats: Seats, idle_seat: int | None) -> Result:
    """`idle_seat` is the one that the table had been waiting for in vain, if any."""
    unplayed = [seat for seat in range(len(game.seats)) if not _was_played(game, seats, seat)]
    if game.was_stopped and idle_seat is not None:
        unplayed.append(idle_seat)
    silent = [seat for seat in unplayed if game.seats[seat].kind == "program"]
    return decide(game.view(), game.gave_up, unplayed, silent)


def result_of_abandoned(game: LiveGame) -> Result:
    """The cards have decided nothing, so only giving up counts, and nobody earns anything."""
    view = game.view()
    assert view.outcome is not None
    level = view.outcome._replace(places=(1,) * len(game.seats))
    return decide(view._replace(outcome=level), game.gave_up, range(len(game.seats)))


def _was_played(game: LiveGame, seats: Seats, seat: int) -> bool:
    """A seat was played if its owner made at least half of its asks."""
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
