"""The other players: a box each, with their cards face down and their sets."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from gofish_lan.common.messages import Message, Text, _, ngettext
from gofish_lan.common.safe_text import clip, wrap
from gofish_lan.engine.cards import RANK_NAMES, Rank
from gofish_lan.engine.view import View
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.parts import Parts
from gofish_lan.host.api.snapshots import Seat
from gofish_lan.language.catalogues import Language
from gofish_lan.language.words import cards_counted

_WIDEST_BOX = 30

Role = Literal["", "target", "asking", "fishing", "stand-in"]
_ROLES = {
    "target": _("▲ ask"),
    "asking": _("asking"),
    "fishing": _("fishing"),
    "stand-in": _("bot plays"),
}


class _Box(NamedTuple):
    name: list[str]
    cards: str
    sets: list[str]
    has_sets: bool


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
    parts: Sequence[Parts],
) -> int:
    """One row of boxes. Returns the row below them."""
    columns = min(_WIDEST_BOX, canvas.width // len(shown))
    room = columns - 2 * _margin(columns)
    texts = [
        _texts(seats[seat].label, view.counts[seat], view.sets[seat], room, canvas.language)
        for seat in shown
    ]
    name_rows = max(len(name) for name, _cards, _sets in texts)
    rows = name_rows + max(len(sets) for _name, _cards, sets in texts) + 3
    x = (canvas.width - columns * len(shown)) // 2
    for seat, (name, cards, sets) in zip(shown, texts, strict=True):
        box = _Box(name + [""] * (name_rows - len(name)), cards, sets, bool(view.sets[seat]))
        role = _role(seat, view, target, seats[seat].stand_in)
        place = (x, y, columns, rows)
        parts[seat].draw(canvas, _draw_box, place, box, role, seat == view.dealer)
        canvas.zone(x, y, columns, rows, partial(pick, seat))
        x += columns
    return y + rows


def _role(seat: int, view: View, target: int | None, stand_in: bool) -> Role:
    if seat == target:
        return "target"
    if seat == view.turn:
        return "fishing" if view.fishing else "asking"
    return "stand-in" if stand_in else ""


def _draw_box(
    canvas: Canvas, place: tuple[int, int, int, int], box: _Box, role: Role, is_dealer: bool
) -> None:
    x, y, columns, rows = place
    ink: Ink = "dim" if role in ("", "stand-in") else "accent"
    canvas.box(x, y, columns, rows, ink, heavy=role in ("asking", "fishing"))
    left = x + _margin(columns)
    for row, line in enumerate(box.name, y + 1):
        canvas.put(left, row, line, "strong")
    canvas.put(left, y + 1 + len(box.name), box.cards, "water")
    for row, line in enumerate(box.sets, y + 2 + len(box.name)):
        canvas.put(left, row, line, "chat" if box.has_sets else "dim")
    if is_dealer:
        canvas.put(x + 2, y, canvas.padded(_("dealer")), ink)
    if role:
        mark = canvas.padded(_ROLES[role])
        canvas.centre(y + rows - 1, mark, "notice" if role == "target" else ink, x, columns)


def _margin(columns: int) -> int:
    return 2 if columns >= 20 else 1


@lru_cache(maxsize=4096)
def _texts(
    label: Text, count: int, sets: tuple[Rank, ...], room: int, language: Language
) -> tuple[list[str], str, list[str]]:
    words = language.say(cards_counted(count))
    backs = "▒" * min(count, room - len(words) - 1)
    first, *rest = wrap(language.say(sets_in_short(sets)), room)
    more = [clip(" ".join(rest), room, "…")] if rest else []
    return wrap(language.say(label), room), f"{backs} {words}".strip(), [first, *more]
