"""Every table's progress, a line each."""

from collections.abc import Sequence

from gofish_lan.common.messages import Text, _, pgettext
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.host.api.snapshots import Progress
from gofish_lan.language.story import verdict

_BAR = 6
_PAGE_SECONDS = 6


def draw_progress(
    canvas: Canvas, x: int, y: int, size: tuple[int, int], tables: Sequence[Progress]
) -> None:
    """With more tables than rows, the pages take turns."""
    columns, rows = size
    pages = max(1, -(-len(tables) // rows))
    if pages > 1:
        canvas.redraw_in(_PAGE_SECONDS - canvas.now % _PAGE_SECONDS + 0.01)
    first = int(canvas.now // _PAGE_SECONDS) % pages * rows
    shown = tables[first : first + rows]
    code_columns = max((len(table.code) for table in shown), default=0) + 1
    for row, table in enumerate(shown, y):
        bar, text = _describe(table)
        canvas.put(x, row, table.code, "strong")
        end = canvas.put(x + code_columns, row, canvas.say(bar).ljust(_BAR), "water") + 1
        canvas.fit(end, row, text, x + columns - end)
    if not tables:
        canvas.put(x, y, _("None yet."), "dim")


def _describe(table: Progress) -> tuple[Text, Text]:
    if not table.sets:
        return pgettext("table", "open"), ", ".join(table.names)
    if table.outcome:
        return pgettext("table", "over"), verdict(table.outcome, table.names)
    done = round(_BAR * table.done)
    scores = (
        f"{'►' if seat == table.turn else ''}{name} {table.sets[seat]}"
        for seat, name in enumerate(table.names)
    )
    return "█" * done + "░" * (_BAR - done), "  ".join(scores)
