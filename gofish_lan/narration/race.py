"""Show who is winning as a race, by the measure that this game is won by."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.common.messages import Message, _, ngettext
from gofish_lan.engine.view import View
from gofish_lan.narration.sides import side_label


class Lane(NamedTuple):
    """A lane shows how one seat is doing. Nobody leads while there is a tie for first."""

    share: float
    """The share says how much of the way to the finish is done, from 0 to 1."""
    score: int
    figure: Message
    leads: bool


class Race(NamedTuple):
    title: Message
    lanes: tuple[Lane, ...]


def race(view: View) -> Race:
    rules, players = view.rules, len(view.counts)
    if rules.goal == "first-out":
        # A hand can grow, so the track starts well behind the hand that is dealt.
        start = 2 * rules.cards_each(players) + 2
        title = _("Race to an empty hand")
        shares = [1 - held / start for held in view.counts]
        counts, figures = view.counts, [cards_left(held) for held in view.counts]
    else:
        counts = laid = view.scores
        finish = max(*laid, rules.majority)
        title = _("Race for the most sets")
        shares = [each / finish for each in laid]
        figures = [ngettext("{count} set", "{count} sets", each) for each in laid]
    if rules.teams:
        title = ngettext("First to {count} set", "First to {count} sets", rules.majority)
        labels = (side_label(rules.side_of(seat)) for seat in range(players))
        figures = [
            _("{side} {sets}", side=x, sets=sets) for x, sets in zip(labels, counts, strict=True)
        ]
    ahead = {rules.side_of(seat) for seat, share in enumerate(shares) if share == max(shares)}
    lanes = (
        Lane(max(0, shares[seat]), counts[seat], figures[seat], ahead == {rules.side_of(seat)})
        for seat in range(players)
    )
    return Race(title, tuple(lanes))


def race_for_points(points: Sequence[int], games: int) -> Race:
    """Make the race of a table that plays many games. Points go from 0 to 100."""
    ahead = [seat for seat, each in enumerate(points) if each == max(points)]
    lanes = (
        Lane(each / 100, each, ngettext("{count} point", "{count} points", each), ahead == [seat])
        for seat, each in enumerate(points)
    )
    # Translators: over the points of programs that play many games at one table.
    return Race(ngettext("After {count} game", "After {count} games", games), tuple(lanes))


def cards_left(count: int) -> Message:
    return ngettext("{count} card left", "{count} cards left", count)
