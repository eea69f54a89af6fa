"""A lesson's bars show the class on its way to the goal, and each table on its way to its share."""

import math
from collections.abc import Sequence

from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.class_goal import goal_line, has_reached_goal, share_done
from gofish_lan.frontends.screens.projector import page_of
from gofish_lan.frontends.tui.art.letters import LARGE_ROWS, draw_large, lettered
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.host.api.snapshots import ClassScore, Team

_NARROWEST_LANE = 36
_COLUMNS_FOR_LARGE = 72
_DEEPEST_LANE = 7


def draw_class_goal(canvas: Canvas, box: Box, score: ClassScore, clock: str) -> Box:
    """Draw the class's pearls and bar, with the clock, and return the room that is left."""
    large_rows = 2 * LARGE_ROWS if box.height >= 40 else LARGE_ROWS
    rows = large_rows if box.height >= 16 else 1
    left, right = box.row(0, rows).split(box.width // 2)
    draw_large(canvas, left, str(score.pearls), _ink(score))
    draw_large(canvas, right, clock, "accent")
    canvas.fit(box.x, box.y + rows, goal_line(score), box.width, "strong")
    bar = box.row(rows + 1, max(1, rows // LARGE_ROWS))
    _draw_bar(canvas, bar, score)
    return box.below(bar.bottom + 1 - box.y)


def place_teams(canvas: Canvas, box: Box, teams: Sequence[Team]) -> None:
    """Give each team a lane, in one or two columns. If they do not all fit, pages take turns."""
    if not (teams and box.height):
        return
    is_large = box.width >= 2 * _COLUMNS_FOR_LARGE and 2 * (box.height // LARGE_ROWS) >= len(teams)
    fit_down = box.height // (LARGE_ROWS + 1) if is_large else box.height
    across = 2 if len(teams) > fit_down and box.width >= 2 * _NARROWEST_LANE else 1
    down = min(box.height, math.ceil(len(teams) / across))
    rows, columns = min(_DEEPEST_LANE, box.height // down), (box.width + 3) // across - 3
    code = max((team.code for team in teams), key=width)
    for index, team in enumerate(page_of(teams, across * down, canvas.now)):
        column, row = divmod(index, down)
        x, y = box.x + column * (columns + 3), box.y + row * rows
        lane = _lane(columns, rows, canvas.lettering, team, width(code))
        canvas.tiles[Box(x, y, columns, rows)] = lane


@picture(kept=128)
def _lane(sheet: Canvas, team: Team, code_letters: int) -> None:
    """Draw a team's code and bar. All lanes are equally long, so that they can be compared."""
    box, large = Box(0, 0, *sheet.size), 5 * code_letters + 2
    if box.width >= _COLUMNS_FOR_LARGE - 2 and lettered(sheet, team.code, large, box.height):
        code, bar = box.row(0, LARGE_ROWS).split(box.width - large)
        draw_large(sheet, code, team.code, "title")
        bar = bar.row(0, LARGE_ROWS - 1)  # The gap keeps it apart from the next lane.
    else:
        sheet.put(0, 0, team.code, "title")
        bar = Box(code_letters + 1, 0, box.width - code_letters - 1, 1)
    _draw_bar(sheet, bar, team)


def _draw_bar(canvas: Canvas, box: Box, score: ClassScore | Team) -> None:
    done = int(share_done(score) * box.width)
    block = "█" if box.height > 1 else "■"
    for y in range(box.y, box.bottom):
        canvas.put(box.x, y, "·" * box.width, "rule")
        canvas.put(box.x, y, block * done, _ink(score))


def _ink(score: ClassScore | Team) -> Ink:
    return "good" if has_reached_goal(score) else "water"
