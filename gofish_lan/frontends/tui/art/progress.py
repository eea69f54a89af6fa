"""Every table's progress, a line each, from what is public."""

from gofish_lan.engine.cards import DECK
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.host.host import Host
from gofish_lan.host.tables.table import Table
from gofish_lan.language.story import verdict

_BAR = 6
_PAGE_SECONDS = 6


def shown_tables(host: Host) -> list[Table]:
    return [table for table in host.lobby.tables.values() if table.attended or table.round]


def draw_progress(
    canvas: Canvas, x: int, y: int, size: tuple[int, int], tables: list[Table], now: float
) -> None:
    """With more tables than rows, the pages take turns."""
    columns, rows = size
    pages = max(1, -(-len(tables) // rows))
    if pages > 1:
        canvas.redraw_in(_PAGE_SECONDS - now % _PAGE_SECONDS + 0.01)
    first = int(now // _PAGE_SECONDS) % pages * rows
    shown = tables[first : first + rows]
    code_columns = max((len(table.code) for table in shown), default=0) + 1
    for row, table in enumerate(shown, y):
        bar, text = _describe(table)
        canvas.put(x, row, table.code, "strong")
        end = canvas.put(x + code_columns, row, bar.ljust(_BAR), "water") + 1
        canvas.fit(end, row, text, x + columns - end)
    if not tables:
        canvas.put(x, y, "None yet.", "dim")


def _describe(table: Table) -> tuple[str, str]:
    match = table.match
    if match is None:
        return "open", ", ".join(player.name for player in table.members)
    names = [player.name for player in match.seats]
    if match.outcome:
        return "over", verdict(match.outcome, names)
    view = match.view()
    cards = len(DECK) * view.rules.decks
    pond_at_first = cards - view.rules.cards_each(len(names)) * len(names)
    laid = sum(map(len, view.sets)) * view.rules.set_size
    done = round(_BAR * (laid / cards + 1 - view.pond / pond_at_first) / 2)
    scores = (
        f"{'►' * (seat == view.turn)}{name} {len(view.sets[seat])}"
        for seat, name in enumerate(names)
    )
    return "█" * done + "░" * (_BAR - done), "  ".join(scores)
