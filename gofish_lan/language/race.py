"""Who is winning, by the measure that this game is won by."""

from typing import NamedTuple

from gofish_lan.common.messages import Message, _, ngettext
from gofish_lan.engine.view import View


class Lane(NamedTuple):
    share: float
    """Of the way to the finish, from 0 to 1."""
    score: int
    figure: Message
    leads: bool


class Race(NamedTuple):
    title: Message
    lanes: tuple[Lane, ...]


def race(view: View) -> Race:
    rules, players = view.rules, len(view.counts)
    if rules.goal == "first-out":
        start = max(*view.counts, rules.cards_each(players) + 3)
        title, shares = _("Race to an empty hand"), [1 - held / start for held in view.counts]
        counts, figures = view.counts, [cards_left(held) for held in view.counts]
    else:
        counts = laid = tuple(map(len, view.sets))
        finish = max(*laid, rules.cards // rules.set_size // 2 + 1)
        title, shares = _("Race for the most sets"), [each / finish for each in laid]
        figures = [ngettext("{count} set", "{count} sets", each) for each in laid]
    ahead = [seat for seat, share in enumerate(shares) if share == max(shares)]
    lanes = (Lane(shares[x], counts[x], figures[x], ahead == [x]) for x in range(players))
    return Race(title, tuple(lanes))


def cards_left(count: int) -> Message:
    return ngettext("{count} card left", "{count} cards left", count)
