"""The other players: a box each, with their cards face down and their sets."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from gofish_lan.common.messages import Message, Text, _, ngettext
from gofish_lan.common.safe_text import clip, wrap
from gofish_lan.engine.cards import RANK_NAMES, Rank
from gofish_lan.engine.view import View
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api.snapshots import Seat
from gofish_lan.language.catalogues import Language
from gofish_lan.language.words import cards_counted

_WIDEST_BOX = 30


def sets_in_short(sets: Sequence[Rank]) -> Message:
    ranks = " ".join(RANK_NAMES[rank] for rank in sets)
    laid = ngettext("{count} set: {ranks}", "{count} sets: {ranks}", len(sets), ranks=ranks)
    return laid if sets else _("no sets")


def draw_seats(
    canvas: Canvas,
    y: int,
    shown: Sequence[int],
    seats: Sequence[Seat],
    view: View,
    target: int | None,
    pick: Callable[[int], object],
) -> int:
    """One row of boxes. Returns the row below them."""
    columns = min(_WIDEST_BOX, canvas.width // len(shown))
    margin = 2 if columns >= 20 else 1
    room = columns - 2 * margin
    texts = [
        _texts(seats[seat].label, view.counts[seat], view.sets[seat], room, canvas.language)
        for seat in shown
    ]
    name_rows = max(len(name) for name, _cards, _sets in texts)
    rows = name_rows + max(len(sets) for _name, _cards, sets in texts) + 3
    x = (canvas.width - columns * len(shown)) // 2
    for seat, (name, cards, sets) in zip(shown, texts, strict=True):
        on_turn = seat == view.turn
        ink: Ink = "accent" if on_turn or seat == target else "dim"
        canvas.box(x, y, columns, rows, ink, heavy=on_turn)
        for row, line in enumerate(name, y + 1):
            canvas.put(x + margin, row, line, "strong")
        canvas.put(x + margin, y + 1 + name_rows, cards, "water")
        for row, line in enumerate(sets, y + 2 + name_rows):
            canvas.put(x + margin, row, line, "chat" if view.sets[seat] else "dim")
        if seat == view.dealer:
            canvas.put(x + 2, y, canvas.padded(_("dealer")), ink)
        if seat == target:
            canvas.centre(y + rows - 1, canvas.padded(_("▲ ask")), "notice", x, columns)
        elif on_turn:
            canvas.centre(
                y + rows - 1,
                canvas.padded(_("fishing") if view.fishing else _("asking")),
                ink,
                x,
                columns,
            )
        elif seats[seat].stand_in:
            canvas.centre(y + rows - 1, canvas.padded(_("bot plays")), ink, x, columns)
        canvas.zone(x, y, columns, rows, partial(pick, seat))
        x += columns
    return y + rows


@lru_cache(maxsize=4096)
def _texts(
    label: Text, count: int, sets: tuple[Rank, ...], room: int, language: Language
) -> tuple[list[str], str, list[str]]:
    words = language.say(cards_counted(count))
    backs = "▒" * min(count, room - len(words) - 1)
    first, *rest = wrap(language.say(sets_in_short(sets)), room)
    more = [clip(" ".join(rest), room, "…")] if rest else []
    return wrap(language.say(label), room), f"{backs} {words}".strip(), [first, *more]
