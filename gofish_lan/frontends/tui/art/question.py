"""A practice question, on a sheet that stands just above the prompt."""

from typing import NamedTuple

from gofish_lan.common.safe_text import width, wrap
from gofish_lan.decks.built_in import SEA
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.practice_question import LETTERS, option_id
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, draw_creature
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import on
from gofish_lan.host.api.snapshots import Question

_WIDEST = 76
_AROUND_AN_OPTION = 5
"""Its letter, and the gaps."""
_ROWS_KEPT_FOR_THE_LOG = 2


class QuestionSheet(NamedTuple):
    question: Question
    box: Box
    lines: list[str]
    text: Box
    options: list[tuple[Box, str]]


def lay_out_question(canvas: Canvas, question: Question, room: Box) -> QuestionSheet:
    """At the foot of the room. If it must, it reaches above it."""
    labels = [canvas.say(option) for option in practice.options(question)]
    picture = CREATURE_COLUMNS + 1 if question.deck == SEA else 0
    columns = min(_WIDEST, room.width)
    inside = columns - picture - 2
    pitch = min(inside, max(9, *map(width, labels)) + _AROUND_AN_OPTION)
    across = next(count for count in (4, 2, 1) if count * pitch <= inside)
    lines = wrap(canvas.say(practice.worded(question)), inside)
    rows = len(lines) + len(labels) // across
    spare = room.height - rows - _ROWS_KEPT_FOR_THE_LOG
    gap, margin = int(spare >= 1), int(spare >= 3)
    height = max(rows + gap + 2 * margin, CREATURE_ROWS if picture else 0)
    box = Box(room.x + (room.width - columns) // 2, max(0, room.bottom - height), columns, height)
    text = Box(box.x + 1 + picture, box.y + margin, inside, len(lines))
    left, top = text.x + (inside - across * pitch) // 2, text.bottom + gap
    options = [
        (Box(left + at % across * pitch, top + at // across, pitch, 1), label)
        for at, label in enumerate(labels)
    ]
    return QuestionSheet(question, box, lines, text, options)


def draw_question(canvas: Canvas, sheet: QuestionSheet, selected: int | None) -> None:
    question, box, text = sheet.question, sheet.box, sheet.text
    canvas.fill(box, on("text", "panel"))
    canvas.zone(box, "")
    if question.deck == SEA:
        card = box._replace(width=CREATURE_COLUMNS)
        canvas.fill(card, "card")
        draw_creature(canvas, card, question.card, "paper")
    for y, line in enumerate(sheet.lines, text.y):
        canvas.centre(y, line, on("accent", "panel"), text.x, text.width)
    for at, (place, label) in enumerate(sheet.options):
        x = canvas.put(place.x, place.y, f" {LETTERS[at].upper()} ", "select")
        ink = "chosen" if at == selected else "card"
        canvas.band(place.y, ink, x, place.right - x - 1)
        canvas.fit(x, place.y, f"{'►' if at == selected else ' '}{label}", place.right - x - 1, ink)
        canvas.zone(place, option_id(question, at))
