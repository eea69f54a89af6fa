"""The ladder and a tournament's standings are drawn as a list or as a podium."""

from collections.abc import Sequence

from gofish_lan.frontends.screens.standings import (
    NEWCOMERS,
    crowned,
    place_of,
    points_counted,
    top_and_own,
    why_empty,
    with_newcomers_apart,
)
from gofish_lan.frontends.tui.art.confetti import draw_confetti
from gofish_lan.frontends.tui.art.creatures import CREATURE_ROWS, draw_creature, draw_dot
from gofish_lan.frontends.tui.art.letters import capitals, draw_large, lettered
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink, on
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.api.snapshots import Standings
from gofish_lan.narration.words import ordinal
from gofish_lan.values.results import Standing

STANDINGS_COLUMNS = 26
_STEP_INKS: tuple[Ink, ...] = ("accent", "strong", "bad")


def draw_standings(canvas: Canvas, box: Box, standings: Standings) -> None:
    """Draw the top of the list, ending with this player's own line if it is further down."""
    shown, own = with_newcomers_apart(top_and_own(standings, box.height)), standings.own
    if len(shown) > box.height:
        shown = with_newcomers_apart(top_and_own(standings, max(1, box.height - 1)))[-box.height :]
    for y, line in enumerate(shown, box.y):
        if line is None:
            canvas.fit(box.x + 4, y, NEWCOMERS, box.width - 4, "dim")
            continue
        ink: Ink = "strong" if place_of(line) == "1" else "text"
        if line == own:
            ink = "title"
        x = canvas.put(box.x, y, f"{place_of(line):>3} ", ink)
        x = draw_dot(canvas, x, y, line.creature)
        canvas.fit(x, y, crowned(line.name, line.is_crowned), box.right - x - 6, ink)
        canvas.right(y, line.score, ink, box.right)
    if not shown:
        canvas.paragraph(box.x, box.y, why_empty(standings), box.width, "dim")


def draw_podium(
    canvas: Canvas, box: Box, top: Sequence[Standing], status: EventStatus, moves: bool
) -> None:
    """Draw the podium, whose places are revealed from the third to the first."""
    hidden = status.places_hidden(canvas.now)
    if not hidden and moves and status.reveals:
        draw_confetti(canvas, status.reveals[-1], box.bottom)
    columns = min(box.width // 3, 60)
    name_rows = 3 if box.height >= 11 else 1
    if box.height >= 26:
        name_rows = 6
    rise = max(1, (box.height - name_rows - 6) // 4)
    # The first stands in the middle, with the second to the left and the third to the right.
    for index, (line, slot) in enumerate(zip(top, (0, -1, 1), strict=False)):
        drop = rise * (min(line.place, 3) - 1)
        ink = _STEP_INKS[min(line.place, 3) - 1]
        stand = Box(box.middle[0] - columns // 2 + slot * columns, box.y, columns, box.height)
        if slot == 0 and box.height >= 11:
            # The winner's name stands above its neighbours, and so may be wider than its step.
            name = box._replace(height=name_rows) if rise >= name_rows else stand.row(0, name_rows)
        else:
            name = stand.row(drop, name_rows)
        step = stand.below(drop + name_rows).inset(1)
        canvas.fill(step, on("text", "panel"))
        if index < hidden:
            canvas.centre(step.y, "?", on(ink, "panel"), step.x, step.width)
            continue
        if not lettered(canvas, capitals(line.name), name.width, name.height):
            name = name.row(-1)
        is_large = draw_large(canvas, name, line.name, ink)
        _draw_step(canvas, step, line, is_large, ink)


def _draw_step(canvas: Canvas, step: Box, line: Standing, with_name: bool, ink: Ink) -> None:
    canvas.ground = "panel"
    title = canvas.labels(ordinal(line.place), line.name if with_name else "")
    canvas.centre(step.y, title, ink, step.x, step.width)
    if step.height > 1 and not line.in_pearls:
        canvas.centre(step.y + 1, points_counted(line.points), "text", step.x, step.width)
    if step.height >= 2 + CREATURE_ROWS and not line.in_pearls:
        draw_creature(canvas, step.below(2), line.creature)
    canvas.ground = "sea"
