"""The waiting room, the game and the result share the header of their table."""

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.score import team_score
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.frontends.screens.table import TableScreen
from gofish_lan.frontends.screens.table_talk import pond_label
from gofish_lan.frontends.tui.art.score import score_header
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.pictures import picture


def draw_table_header(canvas: Canvas, screen: ScreenAtTable, right: Text = "") -> None:
    code = screen.table.public_code
    canvas.tiles[Box(0, 0, canvas.width, 1)] = _header(
        canvas.width, 1, canvas.lettering, code, screen.goal, screen.round_clock, right
    )


def draw_game_header(canvas: Canvas, screen: TableScreen, match: Text) -> None:
    """Draw a game's header. `match` is the match's score, unless it stands by the player's seat."""
    table, box = screen.table, Box(0, 0, canvas.width, 1)
    is_crowded = canvas.width < 72 and table.practice and table.practice.team
    right = canvas.labels(screen.own_pearls, "" if is_crowded else pond_label(screen.view.pond))
    if score := team_score(screen.view):
        left = screen.round_clock or match or _("table {code}", code=table.code)
        canvas.tiles[box] = score_header(
            *box.size, canvas.lettering, score, left, screen.goal, right
        )
    else:
        code, goal = table.public_code, match or screen.goal
        canvas.tiles[box] = _header(
            *box.size, canvas.lettering, code, goal, screen.round_clock, right
        )


@picture(kept=2048)
def _header(sheet: Canvas, code: str, goal: Text, clock: Text, right: Text) -> None:
    if clock and sheet.width < 72:
        sheet.header(clock, right)
        return
    table = _("table {code}", code=code)
    whole = sheet.labels(GAME_NAME, table, goal, clock, right)
    # The clock matters more than the goal.
    sheet.header(
        sheet.labels(table, "" if clock and width(whole) > sheet.width else goal, clock), right
    )
