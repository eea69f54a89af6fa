"""Find what a finished game will be remembered for."""

from collections.abc import Sequence
from itertools import groupby

from gofish_lan.common.messages import Message, _, ngettext
from gofish_lan.engine.events import Asked, Opening
from gofish_lan.engine.view import View
from gofish_lan.narration.words import some

_BIG_STEAL = 3
_LONG_RUN = 4
_LONG_DROUGHT = 7


def moments(view: View, names: Sequence[str]) -> list[Message]:
    """Tell the biggest steal and the longest runs of luck, if they are unusual enough."""
    openings = [event for event in view.events if isinstance(event, Opening)]
    asks = [event for event in openings if type(event) is Asked]
    found = []
    steal = max(asks, key=lambda ask: ask.got, default=None)
    if steal and steal.got >= _BIG_STEAL:
        line = _("Biggest steal: {name} took {cards} from {other}.", other=names[steal.target])
        found.append(line.filled(name=names[steal.seat], cards=some(steal.got, steal.rank)))
    catches, seat = _longest_streak(openings, of_catches=True)
    if catches >= _LONG_RUN:
        line = ngettext(
            "Longest run: {name} made {count} catch in a row.",
            "Longest run: {name} made {count} catches in a row.",
            catches,
        )
        found.append(line.filled(name=names[seat]))
    misses, seat = _longest_streak(openings, of_catches=False)
    if misses >= _LONG_DROUGHT:
        line = ngettext(
            "Worst luck: {name} missed {count} time in a row.",
            "Worst luck: {name} missed {count} times in a row.",
            misses,
        )
        found.append(line.filled(name=names[seat]))
    return found


def _longest_streak(openings: Sequence[Opening], of_catches: bool) -> tuple[int, int]:
    """Return the length and the seat of the longest run of catches, or of misses.

    A pass ends a run of either kind.
    """
    seat_by_seat = sorted(openings, key=lambda event: event.seat)
    streaks = groupby(seat_by_seat, key=lambda event: (event.seat, _has_caught(event)))
    lengths = ((len(list(run)), seat) for (seat, caught), run in streaks if caught == of_catches)
    return max(lengths, default=(0, 0))


def _has_caught(opening: Opening) -> bool | None:
    """Return whether an ask got any cards, or None for a pass."""
    return bool(opening.got) if type(opening) is Asked else None
