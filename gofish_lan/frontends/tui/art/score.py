"""The score of a game in teams stands in the header, and in large beside the round table."""

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.score import Score
from gofish_lan.frontends.tui.art.letters import LARGE_ROWS, draw_large
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import recipe_of
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.narration.sides import SIDE_SIGNS

SIDE_INKS = ("first side", "second side")


@picture(kept=512)
def score_header(sheet: Canvas, score: Score, left: Text, goal: Text, right: Text) -> None:
    """Draw the header with the score. The rest is shown as far as the score leaves room."""
    sheet.band(0, "bar")
    chips = [
        (sheet.padded(f"{sheet.say(side.label)} {side.sets}"), SIDE_INKS[side.number])
        for side in score.sides
    ]
    note = (sheet.padded(score.stakes or goal), "correction" if score.stakes else "bar")
    scored = sum(width(text) for text, _ink in chips)
    if score.stakes and scored + width(note[0]) > sheet.width:
        chips = [(f" {SIDE_SIGNS[x.number]} {x.sets} ", SIDE_INKS[x.number]) for x in score.sides]
    if score.stakes or scored + width(note[0]) + width(sheet.say(right)) + 2 <= sheet.width:
        chips.append(note)
    needed = sum(width(text) for text, _ink in chips)
    edge = sheet.width - width(sheet.say(right)) - 2
    if needed <= edge:
        sheet.right(0, right, "key")
    x = max(0, min((sheet.width - scored) // 2, edge - needed))
    if width(sheet.say(left)) + 2 <= x:
        sheet.put(1, 0, left, "bar")
    for text, ink in chips:
        x = sheet.put(x, 0, text, ink)


@picture(kept=256)
def scoreboard(sheet: Canvas, score: Score) -> None:
    columns = sheet.width // 2
    rows = min(sheet.height - 1, LARGE_ROWS + 2)
    for side in score.sides:
        box = Box(side.number * columns, 0, columns - 1, rows)
        sheet.ground = recipe_of(SIDE_INKS[side.number]).back
        sheet.fill(box, "black")
        sheet.centre(0, side.label, SIDE_INKS[side.number], box.x, box.width)
        draw_large(sheet, box.below(1 + (rows > LARGE_ROWS + 1)), str(side.sets), "black")
    sheet.ground = "sea"
    sheet.centre(rows, score.stakes or score.goal, "correction" if score.stakes else "dim")
