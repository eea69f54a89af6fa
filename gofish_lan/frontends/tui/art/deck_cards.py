"""This module draws the cards of any deck but the playing cards. Each is as wide as its words."""

from collections.abc import Sequence

from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, draw_creature
from gofish_lan.frontends.tui.art.pixels import drawing
from gofish_lan.frontends.tui.toolkit.box import Box, Size
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink, on
from gofish_lan.language.catalogues import Language


def rank_label(language: Language, rank: Rank) -> str:
    """Return a playing card's letter, or a family's name."""
    return language.say(language.faces.name(rank))


def card_label(language: Language, card: Card) -> str:
    """Return what a card shows, for one row. That does not name its family."""
    faces = language.faces
    if faces.creatures:
        return drawing(faces.creatures[rank_of(card)].picture).sign
    return language.say(faces.text(card))


def times(cards: Sequence[Card]) -> str:
    """Return the number of cards in brackets, or nothing for a single card."""
    return f"({len(cards)})" if len(cards) > 1 else ""


def parts_of(language: Language, cards: Sequence[Card], named: bool) -> list[str]:
    """Return all that some cards of one family say. Unless they are `named`, they are all alike."""
    if not named:
        return [card_label(language, cards[0])]
    name = rank_label(language, rank_of(cards[0]))
    if language.faces.creatures:
        return [name]
    return [name, *(card_label(language, card) for card in cards)]


def columns_for(language: Language, cards: Sequence[Card], named: bool) -> int:
    if language.faces.creatures:
        return CREATURE_COLUMNS
    return 2 + max(5, *map(width, parts_of(language, cards, named)))


def draw_family(
    canvas: Canvas, box: Box, cards: Sequence[Card], named: bool, ground: str, key: str
) -> None:
    """Draw some cards of a family as one. The top row has the key that chooses it, and its name."""
    faces, ink = canvas.language.faces, on("spade", ground)
    canvas.fill(box, ink)
    lines = parts_of(canvas.language, cards, named)
    name = lines.pop(0) if named else ""
    canvas.band(box.y, "notice", box.x, box.width)
    x = canvas.put(box.x, box.y, key, "select")
    title = name if named or faces.creatures else times(cards)
    canvas.centre(box.y, title, "notice", x, box.right - x)
    if faces.creatures:
        draw_creature(canvas, box.below(1), faces.creatures[rank_of(cards[0])].picture, ground)
        canvas.right(box.bottom - 1, times(cards), ink, box.right)
    else:
        _draw_lines(canvas, box.below(1), lines, ink)


def lone_size(language: Language, rank: Rank, card: Card | None) -> Size:
    """Return the least size that shows all of a card."""
    if language.faces.creatures:
        return Size(CREATURE_COLUMNS, CREATURE_ROWS)
    return Size(width(_lone_label(language, rank, card)) + 2, 1)


def draw_lone(canvas: Canvas, box: Box, rank: Rank, card: Card | None) -> None:
    """Draw a card's face if that is known, and otherwise its family."""
    canvas.fill(box, "card")
    if creatures := canvas.language.faces.creatures:
        draw_creature(canvas, box, creatures[rank].picture, "paper")
    else:
        _draw_lines(canvas, box.inset(1), [_lone_label(canvas.language, rank, card)], "card")


def _lone_label(language: Language, rank: Rank, card: Card | None) -> str:
    return rank_label(language, rank) if card is None else card_label(language, card)


def _draw_lines(canvas: Canvas, box: Box, lines: Sequence[str], ink: Ink) -> None:
    """Draw lines in the middle of a box, wrapped if there are rows enough, and else cut short."""
    wrapped = [part for line in lines for part in wrap(line, box.width)]
    shown = wrapped if len(wrapped) <= box.height else [clip(x, box.width, "…") for x in lines]
    for y, line in enumerate(shown[: box.height], box.y + max(0, box.height - len(shown)) // 2):
        canvas.centre(y, line, ink, box.x, box.width)
