"""The cards of any deck but the playing cards. Each is as wide as what it says."""

from collections.abc import Sequence

from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.frontends.tui.art.creatures import PICTURE_COLUMNS, drawing_of
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.language.catalogues import Language


def rank_label(language: Language, rank: Rank) -> str:
    """In one row: a playing card's letter, a creature's sign or a family's name."""
    faces = language.faces
    return drawing_of(faces, rank).sign if faces.creatures else language.say(faces.name(rank))


def card_label(language: Language, card: Card) -> str:
    faces = language.faces
    return (
        rank_label(language, rank_of(card)) if faces.creatures else language.say(faces.text(card))
    )


def times(cards: Sequence[Card]) -> str:
    return f"({len(cards)})" if len(cards) > 1 else ""


def parts_of(language: Language, cards: Sequence[Card], named: bool) -> list[str]:
    """All that some cards of one family say. Unless they are `named`, they are all alike."""
    name = language.say(language.faces.name(rank_of(cards[0])))
    if not named:
        return [card_label(language, cards[0])]
    return [name, *(card_label(language, card) for card in cards)]


def columns_for(language: Language, cards: Sequence[Card], named: bool) -> int:
    least = 5 if len(cards) > 1 else 3
    if language.faces.creatures:
        least = PICTURE_COLUMNS
    return 2 + max(least, *map(width, parts_of(language, cards, named)))


def draw_family(
    canvas: Canvas, box: Box, cards: Sequence[Card], named: bool, picked: bool, key: str
) -> None:
    """The name stands in the top edge, and the key that chooses it in the bottom one."""
    language, inside = canvas.language, box.inset(1, 1)
    ink: Ink = "picked" if picked else "card"
    canvas.box(*box, ink, heavy=picked)
    lines = parts_of(language, cards, named)
    if named:
        canvas.centre(box.y, lines.pop(0), "picked blue" if picked else "blue", *inside[::2])
    if language.faces.creatures:
        # On a narrowed card, the picture takes the place of the left edge.
        room = inside if inside.width >= PICTURE_COLUMNS else box.inset(0, 1)
        _draw_creature(canvas, room, rank_of(cards[0]), picked)
    else:
        _draw_lines(canvas, inside, lines, ink)
    canvas.put(inside.x, box.bottom - 1, key, "select")
    if language.faces.creatures or not named:
        canvas.right(box.bottom - 1, times(cards), ink, inside.right)


def lone_columns(language: Language, rank: Rank, card: Card | None) -> int:
    if language.faces.creatures:
        return PICTURE_COLUMNS + 2
    return width(_lone_label(language, rank, card)) + 2


def draw_lone(canvas: Canvas, box: Box, rank: Rank, card: Card | None) -> None:
    """Its face if that is known, and otherwise its family."""
    canvas.box(*box, "card")
    if canvas.language.faces.creatures:
        _draw_creature(canvas, box.inset(1, 1), rank, picked=False)
    else:
        _draw_lines(canvas, box.inset(1, 1), [_lone_label(canvas.language, rank, card)], "card")


def _lone_label(language: Language, rank: Rank, card: Card | None) -> str:
    return rank_label(language, rank) if card is None else card_label(language, card)


def _draw_creature(canvas: Canvas, box: Box, rank: Rank, picked: bool) -> None:
    drawing = drawing_of(canvas.language.faces, rank)
    fits = box.height >= len(drawing.rows) and box.width >= PICTURE_COLUMNS
    _draw_lines(canvas, box, drawing.rows if fits else [drawing.sign], drawing.inks[picked])


def _draw_lines(canvas: Canvas, box: Box, lines: Sequence[str], ink: Ink) -> None:
    """Wrapped if there are rows enough, and otherwise cut short."""
    wrapped = [part for line in lines for part in wrap(line, box.width)]
    shown = wrapped if len(wrapped) <= box.height else [clip(x, box.width, "…") for x in lines]
    for y, line in enumerate(shown[: box.height], box.y + max(0, box.height - len(shown)) // 2):
        canvas.centre(y, line, ink, box.x, box.width)
