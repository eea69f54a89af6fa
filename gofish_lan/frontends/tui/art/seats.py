"""A seat shows a player at the table: their creature, cards, sets and latest asks."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from gofish_lan.common.messages import Message, Text, _, ngettext
from gofish_lan.common.safe_text import width, wrap
from gofish_lan.engine.cards import Rank
from gofish_lan.frontends.screens.score import Badge
from gofish_lan.frontends.tui.art.cards import TOKEN, back_pixels
from gofish_lan.frontends.tui.art.creatures import (
    CREATURE_COLUMNS,
    CREATURE_ROWS,
    draw_creature,
    draw_dot,
)
from gofish_lan.frontends.tui.art.deck_cards import rank_label
from gofish_lan.frontends.tui.art.pixels import blank, draw_pixels, paste
from gofish_lan.frontends.tui.art.score import SIDE_INKS
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.race import cards_left
from gofish_lan.narration.words import cards_counted

FAN_ROWS = TOKEN.height + 1
NARROWEST_BESIDE = CREATURE_COLUMNS + 9
"""A narrower seat has a row for the count beneath the creature."""

Role = Literal["", "target", "asking", "fishing", "answering", "stand-in"]
_ROLES = {
    "asking": _("asking"),
    "fishing": _("fishing"),
    "answering": _("answering"),
    "stand-in": _("bot plays"),
}
_NAME_INKS: dict[Role, Ink] = {"target": "chosen", "asking": "notice", "fishing": "notice"}


class Holding(NamedTuple):
    """A holding is what everybody can see of a player's cards."""

    cards: int
    sets: tuple[Rank, ...]
    races_out: bool
    """In a race to go out, an empty hand wins, and sets do not."""


class Sitter(NamedTuple):
    """A sitter is all that a seat shows of its player."""

    label: Text
    creature: str
    deals: bool
    holding: Holding
    asks: tuple[Rank, ...]
    """These are the ranks that the player has asked for, the latest first."""
    badge: Badge | None


def sets_in_short(language: Language, sets: Sequence[Rank]) -> Message:
    ranks = ", ".join(rank_label(language, rank) for rank in sets)
    laid = ngettext("{count} set ({ranks})", "{count} sets ({ranks})", len(sets), ranks=ranks)
    return laid if sets else _("no sets")


def place_seat(canvas: Canvas, box: Box, sitter: Sitter, role: Role, name_rows: int) -> None:
    """Place a seat as several tiles, since most moves change only one of them."""
    tiles, lettering = canvas.tiles, canvas.lettering
    x, y, columns, rows = box
    if rows == 1:
        tiles[box] = _line(columns, 1, lettering, sitter, role)
        return
    label, creature, deals, holding, asks, badge = sitter
    tiles[Box(x, y, columns, name_rows)] = _name(
        columns, name_rows, lettering, label, role, deals, badge
    )
    note = badge.note if badge else ""
    y, rows = y + name_rows, rows - name_rows - 1
    tiles[Box(x, y + rows, columns, 1)] = _asks(columns, 1, lettering, asks)
    if columns < NARROWEST_BESIDE:
        rows -= 1
        tiles[Box(x, y + rows, columns, 1)] = _count(columns, 1, lettering, holding, note)
    elif rows > CREATURE_ROWS:
        rows -= FAN_ROWS
        tiles[Box(x, y + rows, columns, FAN_ROWS)] = _fan(
            columns, FAN_ROWS, lettering, holding.cards
        )
    left = CREATURE_COLUMNS + 1 + (columns > NARROWEST_BESIDE + 3)
    tiles[Box(x, y, left, rows)] = _portrait(left, rows, lettering, creature)
    tiles[Box(x + left, y, columns - left, rows)] = _holding(
        columns - left, rows, lettering, holding, note, columns >= NARROWEST_BESIDE
    )


@picture(kept=2048)
def own_seat_picture(sheet: Canvas, sitter: Sitter, partners: Text) -> None:
    holding = sitter.holding
    held, ink = _held(holding)
    if badge := sitter.badge:
        team = sheet.padded(f"{badge.sign} {sheet.say(sitter.label)} {sheet.say(partners)}")
        room = sheet.width - width(sheet.say(held)) - 3
        x = sheet.fit(0, 0, team, room, SIDE_INKS[badge.side]) + 1
    else:
        label = sheet.labels(sitter.label, _("dealer") if sitter.deals and sheet.width > 60 else "")
        x = sheet.put(1, 0, label, "strong") + 2
    x = sheet.put(x, 0, held, ink) + 2
    draw_sets(sheet, Box(x, 0, sheet.width - x, 1), holding.sets, holding.races_out)


def draw_sets(canvas: Canvas, box: Box, sets: Sequence[Rank], races_out: bool) -> None:
    """Draw how many sets there are, and then which, as far as there is room."""
    if not sets:
        return
    counted = canvas.say(ngettext("{count} set", "{count} sets", len(sets)))
    x, y = box.x, box.y
    if width(counted) <= box.width:
        x = canvas.put(x, y, counted, "dim" if races_out else "chat") + 1
    labels = [rank_label(canvas.language, rank) for rank in sets]
    all_fit_padded = x + sum(width(label) + 3 for label in labels) <= box.right + 1
    pad = " " if all_fit_padded else ""
    for number, name in enumerate(labels, 1):
        label = f"{pad}{name}{pad}"
        if x + width(label) > box.right and x > box.x and y + 1 < box.bottom:
            x, y = box.x, y + 1
        needed = min(4, width(label)) + (2 if number < len(labels) else 0)
        if box.right - x < needed and y + 1 >= box.bottom:
            canvas.put(min(x, box.right - 1), y, "…", "dim")
            break
        x = canvas.fit(x, y, label, box.right - x, "card") + 1


def _panel(sheet: Canvas) -> Box:
    """Give a sheet the background of a seat, and return its whole box."""
    sheet.ground = "panel"
    box = Box(0, 0, *sheet.size)
    sheet.fill(box, "text")
    return box


@picture(kept=4096)
def _name(sheet: Canvas, label: Text, role: Role, deals: bool, badge: Badge | None) -> None:
    usual = SIDE_INKS[badge.side] if badge else "tab"
    ink = _NAME_INKS.get(role, usual)
    sheet.fill(Box(0, 0, *sheet.size), ink)
    x = sheet.put(0, 0, badge.sign, usual) if badge else 0
    name = sheet.say(label)
    first, *others = wrap(name, sheet.width - x - 1) if sheet.height > 1 else [name]
    first = cursor(role == "target") + first
    end = sheet.put(x, 0, first if x + width(first) <= sheet.width else first.lstrip(), ink)
    if others:
        sheet.fit(1, 1, " ".join(others), sheet.width - 1, ink)
    note = _ROLES.get(role) or (_("dealer") if deals else "")
    if end + width(sheet.say(note)) + 2 <= sheet.width:
        sheet.right(0, note, ink)


@picture(kept=64)
def _portrait(sheet: Canvas, creature: str) -> None:
    draw_creature(sheet, _panel(sheet), creature)


@picture(kept=2048)
def _holding(sheet: Canvas, holding: Holding, note: Text, with_count: bool) -> None:
    box = _panel(sheet)
    if with_count:
        if note:
            sheet.fit(0, 0, note, box.width, "good")
            box = box.below(1)
        held, ink = _held(holding)
        if len(wrap(sheet.say(held), box.width)) > 2:
            held = cards_counted(holding.cards)
        box = box.below(sheet.paragraph(0, box.y, held, box.width, ink) - box.y)
    draw_sets(sheet, box, holding.sets, holding.races_out)


@picture(kept=512)
def _count(sheet: Canvas, holding: Holding, note: Text) -> None:
    held, ink = _held(holding)
    if width(sheet.say(held)) >= sheet.width:
        held = cards_counted(holding.cards)
    _panel(sheet)
    room = sheet.width - width(sheet.say(note)) - 1
    if note and room >= len(str(holding.cards)):
        count = sheet.say(held) if width(sheet.say(held)) <= room else str(holding.cards)
        sheet.put(min(1, room - width(count)), 0, count, ink)
        sheet.right(0, note, "good", sheet.width)
    else:
        sheet.fit(1, 0, held, sheet.width - 1, ink)


@picture(kept=64)
def _fan(sheet: Canvas, cards: int) -> None:
    """Draw the backs of a player's cards, unless not every card would show."""
    _panel(sheet)
    if sheet.has_pictures and 2 * cards + TOKEN.width <= sheet.width:
        pixels = blank(*sheet.size)
        for number in range(cards):
            paste(pixels, 1 + 2 * number, 1, back_pixels(TOKEN))
        draw_pixels(sheet, 0, 0, pixels)


@picture(kept=4096)
def _asks(sheet: Canvas, asks: tuple[Rank, ...]) -> None:
    _draw_asks(sheet, _panel(sheet).split(sheet.width - 1)[1], asks)


@picture(kept=2048)
def _line(sheet: Canvas, sitter: Sitter, role: Role) -> None:
    """Draw a whole seat in one row, for the smallest table."""
    holding = sitter.holding
    sheet.put(0, 0, cursor(role == "target"), "accent")
    columns = min(23, max(17, sheet.width - 28))
    if badge := sitter.badge:
        x = sheet.put(1, 0, badge.sign, SIDE_INKS[badge.side]) + 1
    else:
        x = draw_dot(sheet, 1, 0, sitter.creature)
    sheet.fit(x, 0, sitter.label, columns, _NAME_INKS.get(role, "strong"))
    x += columns + 1
    x = max(x + 9, sheet.put(x, 0, cards_counted(holding.cards), _held(holding)[1]) + 1)
    row = Box(x, 0, sheet.width - x, 1)
    if sitter.asks and holding.races_out:
        _draw_asks(sheet, row, sitter.asks)
    else:
        draw_sets(sheet, row, holding.sets, holding.races_out)


def _draw_asks(canvas: Canvas, row: Box, asks: Sequence[Rank]) -> None:
    if asks:
        x = canvas.put(row.x, row.y, _("asked:"), "dim") + 1
        canvas.fit(x, row.y, _in_short(canvas.language, asks), row.right - x, "title")


def _in_short(language: Language, ranks: Sequence[Rank]) -> str:
    joint = " " if language.faces.are_playing_cards else " · "
    return joint.join(rank_label(language, rank) for rank in ranks)


def _held(holding: Holding) -> tuple[Message, Ink]:
    if not holding.races_out:
        return cards_counted(holding.cards), "text"
    return cards_left(holding.cards), "bad" if holding.cards <= 2 else "text"
