"""A player at the table: their creature, their cards face down, and their sets."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gofish_lan.common.messages import Message, Text, _, ngettext
from gofish_lan.common.safe_text import width, wrap
from gofish_lan.engine.cards import Rank
from gofish_lan.frontends.tui.art.cards import TOKEN, draw_back
from gofish_lan.frontends.tui.art.deck_cards import rank_label
from gofish_lan.frontends.tui.art.sea import CREATURES, draw_badge
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import BADGE_INKS, Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.race import cards_left
from gofish_lan.narration.words import cards_counted

ROOMY_ROWS = 11

Role = Literal["", "target", "asking", "fishing", "answering", "stand-in"]
_ROLES = {
    "target": _("▲ ask"),
    "asking": _("asking"),
    "fishing": _("fishing"),
    "answering": _("answering"),
    "stand-in": _("bot plays"),
}

_ROLE_INKS: dict[Role, Ink] = {"target": "notice", "stand-in": "dim"}


class Sitter(NamedTuple):
    label: Text
    badge: int
    cards: int
    sets: tuple[Rank, ...]
    races_out: bool
    """An empty hand wins, and sets do not."""
    deals: bool
    asks: tuple[Rank, ...] | None = None
    """The latest first. With None, there is no row for them."""


def sets_in_short(language: Language, sets: Sequence[Rank]) -> Message:
    ranks = _in_short(language, sets)
    laid = ngettext("{count} set: {ranks}", "{count} sets: {ranks}", len(sets), ranks=ranks)
    return laid if sets else _("no sets")


def margin(columns: int) -> int:
    return 2 if columns >= 20 else 1


@picture(kept=4096)
def seat_picture(sheet: Canvas, sitter: Sitter, role: Role, name_rows: int) -> None:
    if sheet.height == 1:
        _draw_in_a_line(sheet, sitter, role)
        return
    ink = BADGE_INKS[sitter.badge]
    sheet.box(0, 0, sheet.width, sheet.height, ink)
    sheet.put(1, 0, f" {CREATURES[sitter.badge]} ", ink)
    if sitter.deals:
        sheet.right(0, sheet.padded(_("dealer")), "dim", sheet.width - 1)
    inside = Box(0, 0, *sheet.size).inset(margin(sheet.width), 1)
    for y, line in enumerate(wrap(sheet.say(sitter.label), inside.width)[:name_rows], 1):
        sheet.put(inside.x, y, line, "strong")
    inside = inside.below(name_rows)
    if sitter.asks is not None:
        _draw_asks(sheet, inside.row(-1), sitter.asks)
        inside = inside._replace(height=inside.height - 1)
    if sheet.height >= ROOMY_ROWS:
        pitch = max(1, min(2, (inside.width - TOKEN.width) // max(1, sitter.cards - 1)))
        for x in range(inside.x, inside.right - TOKEN.width + 1, pitch)[: sitter.cards]:
            sheet.box(x, inside.y, *TOKEN, "back")
        if sitter.cards:
            draw_back(sheet, x, inside.y, TOKEN)
        sheet.put(inside.x, inside.y + 3, *_held(sitter))
        draw_sets(sheet, inside.below(4), sitter.sets, sitter.races_out)
    else:
        _draw_backs(sheet, inside, sitter)
        draw_sets(sheet, inside.below(1), sitter.sets, sitter.races_out)
    if role:
        mark_ink = _ROLE_INKS.get(role, "select")
        sheet.centre(sheet.height - 1, sheet.padded(_ROLES[role]), mark_ink)


@picture(kept=2048)
def own_seat_picture(sheet: Canvas, sitter: Sitter) -> None:
    held, ink = _held(sitter)
    label = sheet.labels(sitter.label, _("dealer") if sitter.deals and sheet.width > 60 else "")
    used = width(label) + width(sheet.say(held)) + 9
    names = sum(max(2, width(rank_label(sheet.language, rank))) for rank in sitter.sets)
    needed = 9 + names + (5 if sheet.height > 1 else 3) * len(sitter.sets)
    sets = max(12, min(sheet.width - used, needed))
    y, x = sheet.height // 2, max(0, (sheet.width - used - sets) // 2)
    x = sheet.put(draw_badge(sheet, x, y, sitter.badge), y, label, "strong") + 2
    x = sheet.put(x, y, held, ink) + 2
    draw_sets(sheet, Box(x, 0, sheet.width - x, sheet.height), sitter.sets, sitter.races_out)


def draw_sets(canvas: Canvas, box: Box, sets: Sequence[Rank], races_out: bool) -> None:
    """As piles of cards if there is room, and otherwise as labels."""
    x = box.x
    labels = [rank_label(canvas.language, rank) for rank in sets]
    piles = [max(TOKEN.width, width(label) + 2) for label in labels]
    if sets and box.height >= TOKEN.height and sum(piles) + 2 * len(sets) <= box.width + 1:
        for label, columns in zip(labels, piles, strict=True):
            canvas.box(x, box.y, *TOKEN, "card")
            canvas.box(x + 1, box.y, columns, TOKEN.height, "card")
            canvas.centre(box.y + 1, label, "card", x + 2, columns - 2)
            x += columns + 2
        return
    y = box.y + (box.height >= TOKEN.height)
    counted = ngettext("{count} set", "{count} sets", len(sets)) if sets else _("no sets")
    x = canvas.fit(box.x, y, counted, box.width, "dim" if races_out or not sets else "chat")
    is_plain = canvas.language.faces.are_playing_cards
    pad = " " * (x + (4 * len(sets) if is_plain else sum(piles) + len(sets)) <= box.right)
    for following, name in zip(reversed(range(len(labels))), labels, strict=True):
        label = f"{pad}{name}{pad}"
        if x + 1 + width(label) > box.right and y + 1 < box.bottom:
            x, y = box.x - 1, y + 1
        if (
            box.right - x - 1 < min(4, width(label)) + (2 if following else 0)
            and y + 1 >= box.bottom
        ):
            canvas.put(min(x + 1, box.right - 1), y, "…", "dim")
            break
        x = canvas.fit(x + 1, y, label, box.right - x - 1, "card")


def _draw_asks(canvas: Canvas, row: Box, asks: Sequence[Rank]) -> None:
    if asks:
        asked = canvas.say(_("asked:")) + f" {_in_short(canvas.language, asks)}"
        canvas.fit(row.x, row.y, asked, row.width, "water")


def _in_short(language: Language, ranks: Sequence[Rank]) -> str:
    joint = " " if language.faces.are_playing_cards else " · "
    return joint.join(rank_label(language, rank) for rank in ranks)


def _held(sitter: Sitter) -> tuple[Message, Ink]:
    if not sitter.races_out:
        return cards_counted(sitter.cards), "text"
    return cards_left(sitter.cards), "accent" if sitter.cards <= 2 else "text"


def _draw_backs(canvas: Canvas, box: Box, sitter: Sitter) -> None:
    held, ink = _held(sitter)
    if width(canvas.say(held)) > box.width - 2:
        held = cards_counted(sitter.cards)
    end = canvas.fit(box.x, box.y, held, box.width, ink) + 1
    canvas.put(end, box.y, "▒" * min(sitter.cards, box.right - end), BADGE_INKS[sitter.badge])


def _draw_in_a_line(sheet: Canvas, sitter: Sitter, role: Role) -> None:
    marks = {"target": "►", "asking": "?", "fishing": "≈", "answering": "!"}
    sheet.put(0, 0, marks.get(role, ""), "notice" if role == "target" else "select")
    columns = max(17, sheet.width - 30)
    x = draw_badge(sheet, 1, 0, sitter.badge)
    sheet.fit(x, 0, sitter.label, min(columns, 23), "notice" if role == "target" else "strong")
    x += min(columns, 23) + 1
    x = max(x + 9, sheet.put(x, 0, cards_counted(sitter.cards), _held(sitter)[1]) + 1)
    row = Box(x, 0, sheet.width - x, 1)
    if sitter.asks and sitter.races_out:
        _draw_asks(sheet, row, sitter.asks)
    else:
        draw_sets(sheet, row, sitter.sets, sitter.races_out)
