"""A canvas is one frame: what stands where, and what a click on it does.

A layout draws the whole screen on a new canvas each time, and the painter compares that with the
one before. A canvas is no grid of cells. It only lists what was drawn, in three layers.

Tiles are at the bottom. A tile is a picture in a box, and tiles must not overlap. Pictures are
cached and shared between players, so a tile that stays the same costs next to nothing. Strokes lie
over the tiles. A stroke is a run of text in one ink, which `put` and its kin may add anywhere. That
is simpler to write and dearer to paint, so the table is made of tiles and quiet screens of strokes.
Sprites are pictures that move over both, usually as the frames of a film.

Text is never markup, so what players type can be drawn as it is. A message is translated as it is
put, and its characters are cut down to those that the terminal has.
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
    """A zone is a box in which a click takes an action."""

    box: Box
    action_id: str


class Lettering(NamedTuple):
    """Lettering is all that a picture needs to know of the terminal and of its reader."""

    glyphs: Glyphs
    language: Language = ENGLISH
    has_colours: bool = True


class Picture:
    """A picture is rows of strokes. It never changes, and is equal only to itself."""

    __slots__ = ("is_line", "rows")

    def __init__(self, rows: tuple[tuple[Stroke, ...], ...], is_line: bool = False) -> None:
        self.rows = rows
        self.is_line = is_line
        """A line has one stroke at most, and so is quicker to compare."""

    def row(self, y: int) -> tuple[Stroke, ...]:
        return self.rows[y] if y < len(self.rows) else ()


class Sprite(NamedTuple):
    """A sprite is a picture that covers whatever lies beneath its box."""

    box: Box
    picture: Picture


class Film(NamedTuple):
    """A film is the sprites of each frame of some motion, so that a frame needs no new canvas."""

    first: int
    """This is the number of the film's first frame, as `frame_at` counts them."""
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
    """A canvas collects the tiles, strokes, sprites and zones of one frame or one picture."""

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
        """A layout may use this many rows. The keys are drawn below them."""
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
        """Whatever scrolls sets this to how far it can go, for `Layout.shown` to read."""
        self.tiles: dict[Box, Picture] = {}
        self.strokes: dict[int, list[Stroke]] = {}
        self.sprites: list[Sprite] = []
        self.film: Film | None = None
        self.zones: list[Zone] = []
        self.editor: LineEditor | None = None
        """The editor holds what is being typed into the front screen's text box."""
        self.again_in: float | None = None
        self.is_moving = False

    @property
    def body(self) -> Box:
        """Return the room between the header and the keys, less a margin."""
        side = 1 if self.width < 60 else 2
        top = 1 if self.height < 21 else 2
        return Box(side, top, self.width - 2 * side, self.height - top)

    def speak(self, language: Language) -> None:
        """Use this language for all that is drawn from here on."""
        self.lettering = self.lettering._replace(language=language)
        self.language, self.say = language, language.say

    def row(self, y: int, boxes: Iterable[Box] | None = None) -> list[Stroke]:
        """Return the strokes of a row, the tiles' first. Given `boxes`, only those tiles count."""
        found = []
        for box in self.tiles if boxes is None else boxes:
            left, top, _columns, rows = box
            if top <= y < top + rows:
                found += [(left + x, cells, ink) for x, cells, ink in self.tiles[box].row(y - top)]
        return found + self.strokes.get(y, [])

    def sprites_at(self, now: float) -> list[Sprite]:
        return self.sprites + self.film.sprites_at(now) if self.film else self.sprites

    def labels(self, *texts: Text) -> str:
        """Join texts with dots between them, leaving out the empty ones."""
        return " · ".join([self.say(text) for text in texts if text])

    def padded(self, text: Text) -> str:
        return f" {self.say(text)} "

    def put(self, x: int, y: int, text: Text, ink: Ink = "text") -> int:
        """Draw text over whatever is there, and return the column after it."""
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
        """Draw text, cut short to this many columns, and return the column after it."""
        return self.put(x, y, clip(self.say(text), columns, "…"), ink)

    def centre(self, y: int, text: Text, ink: Ink = "text", x: int = 0, columns: int = 0) -> int:
        """Draw text in the middle of the row, or of some columns, and return where it starts."""
        columns = columns or self.width
        text = clip(self.say(text), columns, "…")
        start = x + (columns - width(text)) // 2
        self.put(start, y, text, ink)
        return start

    def right(self, y: int, text: Text, ink: Ink = "text", edge: int = 0) -> None:
        """Draw text so that it ends at `edge`, or else at the right margin."""
        self.put((edge or self.width - 1) - width(self.say(text)), y, text, ink)

    def paragraph(self, x: int, y: int, text: Text, columns: int, ink: Ink = "text") -> int:
        """Draw text wrapped to this many columns, and return the row after it."""
        for line in wrap(self.say(text), columns):
            self.put(x, y, line, ink)
            y += 1
        return y

    def centred_paragraph(self, y: int, text: Text, ink: Ink = "text") -> int:
        """Draw wrapped text with each line centred, and return the row after it."""
        for line in wrap(self.say(text), self.width - 2):
            self.centre(y, line, ink)
            y += 1
        return y

    def band(self, y: int, ink: Ink, x: int = 0, columns: int = 0) -> None:
        """Fill the row, or some columns of it, with an ink's background."""
        self.put(x, y, " " * (columns or self.width), ink)

    def fill(self, box: Box, ink: Ink) -> None:
        for y in range(box.y, box.bottom):
            self.band(y, ink, box.x, box.width)

    def banner(self, text: Text, above: int = 0) -> None:
        """Draw a notice across the last rows, leaving the lowest `above` of them clear."""
        lines = wrap(self.say(text), self.width - 2)
        for y, line in enumerate(lines, self.height - above - len(lines)):
            self.band(y, "notice")
            self.put(1, y, line, "notice")

    def header(self, left: Text, right: Text = "") -> None:
        """Draw the top bar. It begins with the game's name, unless the window is too narrow."""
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
        """Draw a title, and a rule through the rest of the columns."""
        end = self.fit(x, y, title, columns, "title")
        self.put(end + 1, y, "─" * (x + columns - end - 1), "rule")

    def box(self, x: int, y: int, columns: int, rows: int, ink: Ink) -> None:
        """Draw a border, and blank all within it."""
        top_left, top_right, bottom_left, bottom_right, side, line = "╭╮╰╯│─"
        self.put(x, y, top_left + line * (columns - 2) + top_right, ink)
        middle = side + " " * (columns - 2) + side
        for row in range(y + 1, y + rows - 1):
            self.put(x, row, middle, ink)
        self.put(x, y + rows - 1, bottom_left + line * (columns - 2) + bottom_right, ink)

    def zone(self, box: Box, action_id: str) -> None:
        """Make a click in this box take the action with this id. Later zones cover earlier ones."""
        if self.takes_clicks:
            self.zones.append(Zone(box, action_id))

    def text_box(self, x: int, y: int, columns: int) -> None:
        """Draw the line that is being typed, with its cursor."""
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
        """Ask for a new canvas, as a countdown does. Nothing but this and motion runs a timer."""
        self.again_in = min(seconds, self.again_in or seconds)

    def next_frame_in(self, seconds: float) -> None:
        """Ask for a new canvas for the sake of motion, which waits for the host's spare time."""
        self.is_moving = True
        self.redraw_in(seconds)

    def play(self, film: Film) -> None:
        """Have a film run over this canvas, which is not drawn again for it."""
        self.is_moving = True
        self.film = film


def scrolled(count: int, selected: int, rows: int) -> range:
    """Return which of a list's items to show, so that the selected one is in view."""
    start = max(0, min(selected - rows // 2, count - rows))
    return range(start, min(count, start + rows))


def own_mark(is_own: bool) -> str:
    """Return the mark that stands beside a line about the player who reads it, or a blank."""
    return "▌" if is_own else " "


def cursor(is_selected: bool) -> str:
    return "►" if is_selected else " "
