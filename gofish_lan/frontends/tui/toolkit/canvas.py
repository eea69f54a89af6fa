"""One frame: text put at places, and what a click on it does. Nothing here is markup."""

from collections.abc import Callable

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.frontends.tui.terminal.abilities import Glyphs
from gofish_lan.frontends.tui.toolkit.glyphs import Cells, cells_of
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.language.catalogues import ENGLISH, Language

Action = Callable[[], object]
Stroke = tuple[int, Cells, Ink]
Zone = tuple[int, int, int, int, Action]

_GAME = _("Go Fish")


class Canvas:
    def __init__(
        self, columns: int, rows: int, glyphs: Glyphs, language: Language = ENGLISH, now: float = 0
    ) -> None:
        self.width = columns
        self.height = rows
        """The rows that a page may use. The keys are drawn below them."""
        self.glyphs = glyphs
        self.language = language
        self.say = language.say
        self.now = now
        self.furthest_scroll = 0
        """Set by whatever scrolls, for `Page.shown`."""
        self.rows: list[list[Stroke]] = [[] for _ in range(rows)]
        self.zones: list[Zone] = []
        self.again_in: float | None = None

    def blank(self) -> "Canvas":
        blank = Canvas(self.width, len(self.rows), self.glyphs, self.language, self.now)
        blank.height = self.height
        return blank

    def labels(self, *texts: Text) -> str:
        """Side by side, leaving out the empty ones."""
        return " · ".join([self.say(text) for text in texts if text])

    def padded(self, text: Text) -> str:
        return f" {self.say(text)} "

    def put(self, x: int, y: int, text: Text, ink: Ink = "text") -> int:
        """Returns the column after the text. Later text covers earlier text."""
        if not isinstance(text, str):
            text = self.say(text)
        cells = cells_of(text, self.glyphs)
        end = x + len(cells)
        if end > self.width:
            cells = cells_of(clip(text, self.width - x), self.glyphs)
        if cells and x >= 0 and 0 <= y < len(self.rows):
            self.rows[y].append((x, cells, ink))
        return end

    def fit(self, x: int, y: int, text: Text, columns: int, ink: Ink = "text") -> int:
        return self.put(x, y, clip(self.say(text), columns, "…"), ink)

    def centre(self, y: int, text: Text, ink: Ink = "text", x: int = 0, columns: int = 0) -> int:
        """Returns the column at which the text starts."""
        columns = columns or self.width
        text = clip(self.say(text), columns, "…")
        start = x + (columns - width(text)) // 2
        self.put(start, y, text, ink)
        return start

    def right(self, y: int, text: Text, ink: Ink = "text", edge: int = 0) -> None:
        self.put((edge or self.width - 1) - width(self.say(text)), y, text, ink)

    def paragraph(self, x: int, y: int, text: Text, columns: int, ink: Ink = "text") -> int:
        """Returns the row after the text."""
        for line in wrap(self.say(text), columns):
            self.put(x, y, line, ink)
            y += 1
        return y

    def band(self, y: int, ink: Ink, x: int = 0, columns: int = 0) -> None:
        self.put(x, y, " " * (columns or self.width), ink)

    def header(self, left: Text, right: Text = "") -> None:
        self.band(0, "bar")
        end = self.put(1, 0, _GAME, "key")
        self.fit(
            end, 0, f" · {self.say(left)}", self.width - end - width(self.say(right)) - 2, "bar"
        )
        self.right(0, right, "key")

    def heading(self, x: int, y: int, title: Text, columns: int) -> None:
        end = self.fit(x, y, title, columns, "accent")
        self.put(end + 1, y, "─" * (x + columns - end - 1), "dim")

    def box(self, x: int, y: int, columns: int, rows: int, ink: Ink, heavy: bool = False) -> None:
        top_left, top_right, bottom_left, bottom_right, side, line = "╔╗╚╝║═" if heavy else "╭╮╰╯│─"
        self.put(x, y, top_left + line * (columns - 2) + top_right, ink)
        middle = side + " " * (columns - 2) + side
        for row in range(y + 1, y + rows - 1):
            self.put(x, row, middle, ink)
        self.put(x, y + rows - 1, bottom_left + line * (columns - 2) + bottom_right, ink)

    def zone(self, x: int, y: int, columns: int, rows: int, action: Action) -> None:
        self.zones.append((x, y, x + columns, y + rows, action))

    def action_at(self, x: int, y: int) -> Action | None:
        for left, top, right, bottom, action in reversed(self.zones):
            if left <= x < right and top <= y < bottom:
                return action
        return None

    def redraw_in(self, seconds: float) -> None:
        """For a countdown or a short animation. Nothing else runs a timer."""
        self.again_in = min(seconds, self.again_in or seconds)


def scrolled(count: int, selected: int, rows: int) -> range:
    """Which of a list's items to show so that the selected one is in view."""
    start = max(0, min(selected - rows // 2, count - rows))
    return range(start, min(count, start + rows))
