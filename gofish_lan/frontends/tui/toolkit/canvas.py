"""One frame: what stands where, and what a click on it does. Nothing here is markup.

A frame has three layers. Tiles are shared pictures, which never overlap and are cheap to paint.
Strokes are text put anywhere, over the tiles. Sprites are pictures that move over both.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from gofish_lan.common.messages import Text
from gofish_lan.common.safe_text import characters, clip, width, wrap
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.tui.terminal.abilities import Glyphs
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.glyphs import Cells, cells_of
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.frontends.tui.toolkit.looks import Ink, on
from gofish_lan.language.catalogues import ENGLISH, Language

FRAME_SECONDS = 1 / 12

Stroke = tuple[int, Cells, Ink]


class Zone(NamedTuple):
    box: Box
    action_id: str
    """What a click there does."""


class Lettering(NamedTuple):
    glyphs: Glyphs
    language: Language = ENGLISH
    has_colours: bool = True


class Picture:
    """Never changed, and equal only to itself."""

    __slots__ = ("is_line", "rows")

    def __init__(self, rows: tuple[tuple[Stroke, ...], ...], is_line: bool = False) -> None:
        self.rows = rows
        self.is_line = is_line
        """It has one stroke at most."""

    def row(self, y: int) -> tuple[Stroke, ...]:
        return self.rows[y] if y < len(self.rows) else ()


class Sprite(NamedTuple):
    box: Box
    picture: Picture


class Film(NamedTuple):
    """A film is the sprites of each frame of some motion, so that a frame needs no new canvas."""

    first: int
    """The number of its first frame, as `frame_at` counts them."""
    frames: list[list[Sprite]]

    def sprites_at(self, now: float) -> list[Sprite]:
        index = frame_at(now) - self.first
        return self.frames[index] if index < len(self.frames) else []

    def next_change(self, now: float) -> float:
        """Return when the next frame that looks different is due, or infinity after the end."""
        end = len(self.frames)
        for index in range(frame_at(now) - self.first + 1, end + 1):
            if index == end or self.frames[index] != self.frames[index - 1]:
                return (self.first + index) * FRAME_SECONDS
        return math.inf


def frame_at(now: float) -> int:
    """Return the number of the nearest frame, so that a timer may be a little early or late.

    All players share this beat, so that the host wakes once for all of them.
    """
    return round(now / FRAME_SECONDS)


class Canvas:
    def __init__(
        self,
        columns: int,
        rows: int,
        lettering: Lettering,
        now: float = 0,
        takes_clicks: bool = False,
    ) -> None:
        self.size = columns, rows
        self.width = columns
        self.window_rows = rows
        self.height = rows
        """The rows that a page may use. The keys are drawn below them."""
        self.lettering = lettering
        self.glyphs, self.language, has_colours = lettering
        self.has_pictures = has_colours and self.glyphs != "ascii"
        self.ground = "sea"
        """What is put from now on stands on this colour."""
        self.say = self.language.say
        self.now = now
        self.takes_clicks = takes_clicks
        """Only a frame that is drawn to answer a click needs its zones."""
        self.furthest_scroll = 0
        """Set by whatever scrolls, for `Layout.shown`."""
        self.tiles: dict[Box, Picture] = {}
        self.strokes: dict[int, list[Stroke]] = {}
        self.sprites: list[Sprite] = []
        self.film: Film | None = None
        self.zones: list[Zone] = []
        self.editor: LineEditor | None = None
        """What is being typed into the front screen's text box."""
        self.again_in: float | None = None
        self.is_moving = False

    @property
    def body(self) -> Box:
        """Between the header and the keys, with a margin."""
        side = 1 if self.width < 60 else 2
        top = 1 if self.height < 21 else 2
        return Box(side, top, self.width - 2 * side, self.height - top)

    def speak(self, language: Language) -> None:
        """From here on."""
        self.lettering = self.lettering._replace(language=language)
        self.language, self.say = language, language.say

    def row(self, y: int, boxes: Iterable[Box] | None = None) -> list[Stroke]:
        """The tiles and then the strokes. Given `boxes`, the other tiles are left out."""
        found = []
        for box in self.tiles if boxes is None else boxes:
            left, top, _columns, rows = box
            if top <= y < top + rows:
                found += [(left + x, cells, ink) for x, cells, ink in self.tiles[box].row(y - top)]
        return found + self.strokes.get(y, [])

    def sprites_at(self, now: float) -> list[Sprite]:
        return self.sprites + self.film.sprites_at(now) if self.film else self.sprites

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
            cells = cells_of(clip(text, self.width - x, "…"), self.glyphs)
        if cells and x >= 0 and 0 <= y < self.window_rows:
            self.strokes.setdefault(y, []).append((x, cells, on(ink, self.ground)))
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

    def centred_paragraph(self, y: int, text: Text, ink: Ink = "text") -> int:
        """Returns the row after the text."""
        for line in wrap(self.say(text), self.width - 2):
            self.centre(y, line, ink)
            y += 1
        return y

    def band(self, y: int, ink: Ink, x: int = 0, columns: int = 0) -> None:
        self.put(x, y, " " * (columns or self.width), ink)

    def fill(self, box: Box, ink: Ink) -> None:
        for y in range(box.y, box.bottom):
            self.band(y, ink, box.x, box.width)

    def banner(self, text: Text, above: int = 0) -> None:
        """Across the last rows of the page."""
        lines = wrap(self.say(text), self.width - 2)
        for y, line in enumerate(lines, self.height - above - len(lines)):
            self.band(y, "notice")
            self.put(1, y, line, "notice")

    def header(self, left: Text, right: Text = "") -> None:
        self.band(0, "bar")
        title = self.say(left)
        room = self.width - width(self.say(right)) - 3
        if self.width >= 60 or width(self.labels(GAME_NAME, title)) <= room:
            end = self.put(1, 0, GAME_NAME, "key")
            self.fit(end, 0, f" · {title}", room + 1 - end, "bar")
        else:
            self.fit(1, 0, title, room, "bar")
        self.right(0, right, "key")

    def heading(self, x: int, y: int, title: Text, columns: int) -> None:
        end = self.fit(x, y, title, columns, "title")
        self.put(end + 1, y, "─" * (x + columns - end - 1), "rule")

    def box(self, x: int, y: int, columns: int, rows: int, ink: Ink) -> None:
        top_left, top_right, bottom_left, bottom_right, side, line = "╭╮╰╯│─"
        self.put(x, y, top_left + line * (columns - 2) + top_right, ink)
        middle = side + " " * (columns - 2) + side
        for row in range(y + 1, y + rows - 1):
            self.put(x, row, middle, ink)
        self.put(x, y + rows - 1, bottom_left + line * (columns - 2) + bottom_right, ink)

    def zone(self, box: Box, action_id: str) -> None:
        if self.takes_clicks:
            self.zones.append(Zone(box, action_id))

    def text_box(self, x: int, y: int, columns: int) -> None:
        if self.editor is None:
            return
        before, after = self.editor.around_cursor(columns)
        end = self.put(x, y, before, "select" if self.editor.is_suggestion else "strong")
        if after:
            self.put(end, y, clip(after, x + columns - end), "strong")
            self.put(end, y, characters(after)[0], "due")
        else:
            self.put(end, y, "█", "accent")

    def action_at(self, x: int, y: int) -> str | None:
        for box, action_id in reversed(self.zones):
            if box.x <= x < box.right and box.y <= y < box.bottom:
                return action_id
        return None

    def redraw_in(self, seconds: float) -> None:
        """For a countdown. Nothing but this and motion runs a timer."""
        self.again_in = min(seconds, self.again_in or seconds)

    def next_frame_in(self, seconds: float) -> None:
        """For motion, which waits for the host's spare time."""
        self.is_moving = True
        self.redraw_in(seconds)

    def play(self, film: Film) -> None:
        """Have a film run over this canvas, which is not drawn again for it."""
        self.is_moving = True
        self.film = film


def scrolled(count: int, selected: int, rows: int) -> range:
    """Which of a list's items to show so that the selected one is in view."""
    start = max(0, min(selected - rows // 2, count - rows))
    return range(start, min(count, start + rows))


def own_mark(is_own: bool) -> str:
    """Beside a line that is about the player who reads it."""
    return "▌" if is_own else " "


def cursor(is_selected: bool) -> str:
    return "►" if is_selected else " "
