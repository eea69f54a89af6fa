"""Choose the game that the projector shows live."""

from collections.abc import Mapping, Sequence

from gofish_lan.engine.result import Result
from gofish_lan.engine.view import View
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.table import Table

STAY_SECONDS = 15
RESULT_SECONDS = 8
_CLEARLY_MORE = 0.2
_MATCH_POINT = 0.3

Followed = tuple[Table, LiveGame]


def at_stake(view: View, is_match_point: bool) -> float:
    """Return how much a game is worth watching.

    That is nothing at the deal, and most when a close game is about to end. A match point adds to
    it.
    """
    rules, players = view.rules, len(view.counts)
    # Each player or side has come some way towards winning, from 0 to 1.
    if rules.goal == "first-out":
        ways = [max(0, 1 - held / rules.cards_each(players)) for held in view.counts]
    else:
        by_side = {rules.side_of(seat): score for seat, score in enumerate(view.scores)}
        ways = [min(1, score / rules.majority) for score in by_side.values()]
    first, second, *_others = sorted(ways, reverse=True)
    laid = sum(map(len, view.sets)) * rules.set_size / rules.cards
    nearness, closeness = max(first, laid), 1 - (first - second)
    return nearness * (1 + closeness) / 2 + _MATCH_POINT * is_match_point


def on_match_point(table: Table, game: LiveGame) -> tuple[int, ...]:
    """Return the seats that would win the match by winning this game."""
    needed = table.settings.wins_needed
    if (needed < 2 and not table.is_final) or table.mode.is_hosted or game.result:
        return ()
    wins = [table.match.wins.get(player.id, 0) for player in game.seats]
    return tuple(seat for seat, won in enumerate(wins) if won == max(wins) >= needed - 1)


def stored_result(table: Table, game: LiveGame) -> Result | None:
    """Return a game's result once it may be shown, even if the table has gone on to the next."""
    return table.shown_result if table.game is game else game.result


class Spotlight:
    """The spotlight follows a game until its result is seen, or another has more at stake."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._followed: Followed | None = None
        self._stays_until = 0.0
        self._has_ended = False

    def follow(self, tables: Sequence[Table]) -> Followed | None:
        """Return the game to show now. `tables` are those that may be shown."""
        stakes: dict[Followed, float] = {}
        for table in tables:
            game = table.shown_game
            if game and not (table.shown_result or table.pace.races()):
                stakes[table, game] = at_stake(game.view(), bool(on_match_point(table, game)))
        best = max(stakes, key=stakes.__getitem__, default=None)
        followed = self._followed
        if followed and followed[0] in tables and stored_result(*followed):
            self._stay_for_result(*followed, best)
        elif followed is None or followed not in stakes or self._is_outdone(followed, stakes):
            self._move_to(best)
        return self._followed

    def _is_outdone(self, followed: Followed, stakes: Mapping[Followed, float]) -> bool:
        return self._may_move and max(stakes.values()) > stakes[followed] + _CLEARLY_MORE

    @property
    def _may_move(self) -> bool:
        return self._runtime.clock.now() >= self._stays_until

    def _stay_for_result(self, table: Table, game: LiveGame, best: Followed | None) -> None:
        """Leave a result up for a while, and then move on.

        With no other game to show, friends' result stays up. An event has its standings instead.
        """
        if not self._has_ended:
            self._has_ended = True
            self._stay(RESULT_SECONDS)
        elif self._may_move and (best or table.game is not game or table.mode.is_hosted):
            self._move_to(best)

    def _move_to(self, followed: Followed | None) -> None:
        self._followed, self._has_ended = followed, False
        if followed:
            self._stay(STAY_SECONDS)

    def _stay(self, seconds: float) -> None:
        clock = self._runtime.clock
        self._stays_until = clock.now() + seconds
        # A timer can fire a moment early.
        clock.call_later(seconds + 0.1, self._runtime.progress.post)
