"""The ladder and a tournament's standings, as a list or as a podium."""

from collections.abc import Sequence

from gofish_lan.common.messages import _, ngettext
from gofish_lan.common.safe_text import clip
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api.snapshots import Standing
from gofish_lan.language.words import ordinal

PODIUM_ROWS = 7
STANDINGS_COLUMNS = 26
TITLES = {"ladder": _("Ladder"), "tournament": _("Standings")}


def draw_standings(
    canvas: Canvas,
    x: int,
    y: int,
    rows: int,
    standings: Sequence[Standing],
    own: Standing | None = None,
) -> None:
    """The top of the list, ending with this player's own line if it is further down."""
    shown = list(standings[:rows])
    for row, line in enumerate([*shown[:-1], own] if own and own not in shown else shown, y):
        ink: Ink = "accent" if line == own else "strong" if line.place == 1 else "text"
        canvas.put(x, row, f"{line.place:>3} {line.name}", ink)
        canvas.right(row, str(line.points), ink, x + STANDINGS_COLUMNS)
    if not shown:
        canvas.paragraph(
            x, y, _("Finish a game with a friend to get on it."), STANDINGS_COLUMNS, "dim"
        )


def draw_podium(canvas: Canvas, y: int, standings: Sequence[Standing]) -> None:
    middle, columns = canvas.width // 2, 22
    for line, offset in zip(standings, (-11, -34, 12), strict=False):
        x, top = middle + offset, y + min(line.place, 3) - 1
        ink: Ink = "accent" if line.place == 1 else "water"
        name = clip(line.name, columns - 4)
        canvas.centre(top, f"★ {name} ★" if line.place == 1 else name, "strong", x, columns)
        canvas.box(x, top + 1, columns, y + PODIUM_ROWS - top - 1, ink, heavy=True)
        canvas.centre(top + 2, ordinal(line.place), ink, x, columns)
        canvas.centre(
            top + 3, ngettext("{count} point", "{count} points", line.points), "text", x, columns
        )
