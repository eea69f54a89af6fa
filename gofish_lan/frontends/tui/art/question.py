"""A practice question is drawn on a sheet that stands just above the prompt."""

import math
from typing import NamedTuple

from gofish_lan.common.safe_text import width, wrap
from gofish_lan.decks.built_in import SEA
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.practice_question import LETTERS, PracticeQuestion, option_id
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, draw_creature
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import on
from gofish_lan.host.api.snapshots import Question

_WIDEST = 76
_ENTRY_COLUMNS = 44
_AROUND_AN_OPTION = 5
"""An option needs this many more columns, for its letter and the gaps."""
_ROWS_KEPT_FOR_THE_LOG = 2


class Option(NamedTuple):
    box: Box
    lines: list[str]


class QuestionSheet(NamedTuple):
    """A sheet says where each part of a question stands."""

    question: Question | None
    """The question is None while the box for typing waits for the next one."""
    box: Box
    lines: list[str]
    text: Box
    options: list[Option]
    entry: Box | None
    """The answer is typed here. How to type accents stands below it."""
    accents: list[str]


def lay_out_question(canvas: Canvas, state: PracticeQuestion, room: Box) -> QuestionSheet | None:
    """Lay out any question at the foot of the room. If it must, the sheet reaches higher."""
    question, is_typed = state.shown, state.text_box is not None
    if not (question or is_typed):
        return None
    labels = [canvas.say(option) for option in practice.options(question)] if question else []
    picture = CREATURE_COLUMNS + 1 if question and question.deck == SEA else 0
    columns = min(_WIDEST, room.width)
    inside = columns - picture - 2
    pitch = min(inside, max([9, *map(width, labels)]) + _AROUND_AN_OPTION)
    across = next(x for x in (len(labels) or 1, 2, 1) if x * pitch <= inside)
    lines = wrap(canvas.say(practice.worded(question)), inside) if question else ["…"]
    ways = canvas.say(practice.accents(question)) if question else ""
    accents = wrap(ways, inside)[:2] if ways else []
    wrapped = [wrap(label, pitch - _AROUND_AN_OPTION) for label in labels]
    tall = max(map(len, wrapped), default=1)
    rows = len(lines) + tall * math.ceil(len(labels) / across) + is_typed + len(accents)
    spare = room.height - rows - _ROWS_KEPT_FOR_THE_LOG
    gap, margin = int(spare >= 1), int(spare >= 3)
    height = max(rows + gap + 2 * margin, CREATURE_ROWS if picture else 0)
    box = Box(room.x + (room.width - columns) // 2, max(0, room.bottom - height), columns, height)
    text = Box(box.x + 1 + picture, box.y + margin, inside, len(lines))
    left, top = text.x + (inside - across * pitch) // 2, text.bottom + gap
    options = [
        Option(Box(left + at % across * pitch, top + at // across * tall, pitch, len(label)), label)
        for at, label in enumerate(wrapped)
    ]
    entry = Box(text.x, top, inside, 1).centred(_ENTRY_COLUMNS, 1) if is_typed else None
    return QuestionSheet(question, box, lines, text, options, entry, accents)


def draw_question(canvas: Canvas, sheet: QuestionSheet, selected: int | None) -> None:
    question, box, text = sheet.question, sheet.box, sheet.text
    canvas.fill(box, on("text", "panel"))
    canvas.zone(box, "")
    for y, line in enumerate(sheet.lines, text.y):
        canvas.centre(y, line, on("accent", "panel"), text.x, text.width)
    if entry := sheet.entry:
        canvas.fill(entry, "text")
        x = canvas.put(entry.x, entry.y, "► ", "accent")
        canvas.text_box(x, entry.y, entry.right - x)
        for y, line in enumerate(sheet.accents, entry.bottom):
            canvas.centre(y, line, on("text", "panel"), text.x, text.width)
    if question is None:
        return
    if question.deck == SEA:
        card = box._replace(width=CREATURE_COLUMNS)
        canvas.fill(card, "card")
        draw_creature(canvas, card, question.card, "paper")
    for at, (place, lines) in enumerate(sheet.options):
        x = canvas.put(place.x, place.y, f" {LETTERS[at].upper()} ", "select")
        ink = "chosen" if at == selected else "card"
        for y, line in enumerate(lines, place.y):
            canvas.band(y, ink, x, place.right - x - 1)
            canvas.fit(x, y, f"{'►' if at == selected else ' '}{line}", place.right - x - 1, ink)
        canvas.zone(place, option_id(question, at))
