"""The inbox stores what happens behind somebody's back, until they are there to be told."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, all_of, sentences
from gofish_lan.host.api.snapshots import Missed
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.narration.story import verdict
from gofish_lan.narration.words import rating_change
from gofish_lan.store import games, missed
from gofish_lan.store.row_types import GameRow
from gofish_lan.values.results import MissedKind

_MOST_TOLD = 12
_SHOWN_SECONDS = 900
_LINES: dict[MissedKind, Message] = {
    "deadline": _("A slow game waited a week for your move, so you lost your seat."),
    "closed": _("A table of yours has closed, since nobody came to play."),
    "challenge": _("{name} has challenged you to a slow game."),
    "declined": _("The challenge is off, since {name} has said no."),
    "unanswered": _("{name} did not answer your challenge."),
}


class _Told(NamedTuple):
    """This is a message that has been delivered, with all it takes to put it into words."""

    number: int
    when: float
    kind: MissedKind
    others: list[Player]
    """This is the other player, or all the seats of the game."""
    game: GameRow | None


class Inbox:
    """The inbox moves a player's messages from the database to their screen when they are here."""

    def __init__(self, runtime: Runtime, roster: Roster, attendance: Attendance) -> None:
        self._runtime = runtime
        self._roster = roster
        self._attendance = attendance
        self._told: dict[Player, list[_Told]] = {}
        """Delivered messages stay for a while, so that a page that is reloaded still shows them."""

    def add(
        self, player: Player, kind: MissedKind, other: Player | None = None, game: int | None = None
    ) -> None:
        change = missed.add(player.id, kind, other.id if other else None, game)
        self._runtime.writer.save(change, then=partial(self.deliver, player))

    def deliver(self, player: Player) -> None:
        """Hand a connected player their stored messages, and delete those from the database."""
        if self._runtime.closing or player not in self._attendance.present:
            return
        told = self._told.get(player, [])
        rows = missed.of_player(self._runtime.database, player.id)
        # The rows that were told last may not be deleted yet.
        if rows := [row for row in rows if not told or row.id > told[-1].number]:
            new = map(self._read, rows[-_MOST_TOLD:])
            self._told[player] = [*told, *new][-_MOST_TOLD:]
            self._runtime.writer.save(missed.remove(player.id, rows[-1].id))
            self._attendance.notify(player)

    def of(self, player: Player, challengers: Collection[Player]) -> tuple[Missed, ...]:
        """Return the messages to show a player, without challenges that are not open any more.

        They are put into words only now, so that a name that has been changed is not shown.
        """
        since = self._runtime.clock.now() - _SHOWN_SECONDS
        fresh = (each for each in self._told.get(player, ()) if each.when > since)
        still_true = (x for x in fresh if x.kind != "challenge" or x.others[0] in challengers)
        return tuple(
            Missed(x.number, _worded(x, player), x.kind == "challenge") for x in still_true
        )

    def forget(self, player: Player) -> None:
        self._told.pop(player, None)

    def _read(self, row: missed.MissedRow) -> _Told:
        game = None if row.game is None else games.load(self._runtime.database, row.game)
        others = list(map(self._roster.seated_as, game.players if game else [row.other]))
        return _Told(row.id, self._runtime.clock.now(), row.kind, others, game)


def _worded(told: _Told, player: Player) -> Text:
    names = [each.public_name for each in told.others]
    if not (told.game and told.game.result):
        return _LINES[told.kind].filled(name=names[0])
    seat, result = told.others.index(player), told.game.result
    rivals = all_of(x for at, x in enumerate(names) if result.sides[at] != result.sides[seat])
    lines = [_("You won your game against {names}!", names=rivals)]
    if not result.won(seat):
        lines = [_("Your game against {names} is over.", names=rivals), verdict(result, names)]
    if rating := dict(told.game.ratings).get(seat):
        change = rating_change(*rating)
        lines.append(_("Rating {points} ({change}).", points=rating.after, change=change))
    return sentences(*lines)
