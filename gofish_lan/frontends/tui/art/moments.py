"""The panel beside the log: the pond, or the last move's big moment."""

from gofish_lan.common.messages import _, ngettext
from gofish_lan.common.safe_text import clip
from gofish_lan.engine.cards import RANK_NAMES
from gofish_lan.engine.events import Asked, Drew, Laid
from gofish_lan.engine.view import View
from gofish_lan.frontends.tui.art.letters import draw_large
from gofish_lan.frontends.tui.toolkit.canvas import Canvas

PANEL_COLUMNS = 25
FISH = "><(((°>"
GO_FISH = _("GO FISH!")

_FRAMES = 4
_FRAME_SECONDS = 0.15


def draw_moment(
    canvas: Canvas, y: int, rows: int, view: View, names: list[str], age: float
) -> None:
    """It moves for a moment when it is this seat's own, and never holds up play."""
    x = canvas.width - PANEL_COLUMNS - 1
    y += max(0, (rows - 6) // 2)
    event = _last_big_event(view)
    frame = _FRAMES
    if event and event.seat == view.seat and age < _FRAMES * _FRAME_SECONDS:
        frame = int(age / _FRAME_SECONDS)
        canvas.redraw_in((frame + 1) * _FRAME_SECONDS - age + 0.001)
    if isinstance(event, Laid):
        draw_large(canvas, y, _("SET!"), "accent", x, PANEL_COLUMNS)
        size = view.rules.set_size
        left = x + (PANEL_COLUMNS - 5 * size + 1) // 2
        for index in range(min(size, frame + 1)):
            canvas.put(left + 5 * index, y + 3, f" {RANK_NAMES[event.rank]:<2} ", "picked")
        canvas.centre(y + 4, f"★ {clip(names[event.seat], 16)} ★", "accent", x, PANEL_COLUMNS)
    elif event:
        draw_large(canvas, y, GO_FISH, "water", x, PANEL_COLUMNS)
        canvas.put(x + 1 + 3 * frame, y + 3, FISH + " °", "accent")
        canvas.put(x, y + 4, "≈" * PANEL_COLUMNS, "water")
    else:
        if view.pond:
            canvas.put(x + 4, y + 3, FISH, "water")
        canvas.put(x, y + 4, ("≈" if view.pond else "·") * PANEL_COLUMNS, "water")
    if rows > 5:
        full = ngettext("{count} card in the pond", "{count} cards in the pond", view.pond)
        pond = full if view.pond else _("The pond is empty")
        canvas.centre(y + 5, pond, "dim", x, PANEL_COLUMNS)


def _last_big_event(view: View) -> Laid | Asked | None:
    """A set laid since the last ask, or else that ask if it led to the pond."""
    fished = view.fishing
    for event in reversed(view.events):
        if type(event) is Laid:
            return event
        if type(event) is Asked:
            return event if fished and not event.got else None
        fished = fished or type(event) is Drew
    return None
