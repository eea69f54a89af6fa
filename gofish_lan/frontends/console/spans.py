"""Lines of toned text, parts of which can be clicked. Nothing here is parsed as markup."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widgets import Static

from gofish_lan.common.safe_text import width
from gofish_lan.frontends.console.colours import TONES, Tone
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.toolkit.layout import Key

_KEY_CAPS = {"ctrl+c": "^C", "escape": "Esc", " ": "Space", "down": "↑↓", "right": "←→"}


class Span(NamedTuple):
    text: str
    tone: Tone = ""
    action: Action | None = None


Line = Sequence[Span]


def as_text(line: Iterable[Span]) -> Text:
    """Textual would parse a `str`, so all that it is given goes through here."""
    toned = ((span.text, TONES[span.tone]) for span in line)
    return Text.assemble(*toned, no_wrap=True, overflow="ellipsis", end="")


def width_of(line: Line) -> int:
    return sum(width(span.text) for span in line)


def key_lines(keys: Iterable[Key], columns: int) -> list[list[Span]]:
    """The keys that have a label, in as many lines as they need."""
    lines: list[list[Span]] = [[]]
    for name, label, action in (key for key in keys if key.label):
        cap = _KEY_CAPS.get(name) or (name.title() if len(name) > 1 else name)
        spans = [Span(cap, "key", action), Span(f" {label}", "", action)]
        if lines[-1] and width_of([*lines[-1], *spans]) > columns:
            lines.append([])
        lines[-1] += [*spans, Span("  ")]
    return [line[:-1] for line in lines]


class Lines(Static):
    def __init__(self, flow: ConsoleFlow, id: str) -> None:
        super().__init__(id=id, markup=False)
        self._flow = flow
        self._lines: Sequence[Line] = ()
        self._drawn: list[Text] = []

    def show(self, lines: Sequence[Line]) -> None:
        """It is drawn again only if it looks different."""
        self._lines, drawn = lines, [as_text(line) for line in lines]
        if drawn != self._drawn:
            self.update(Text("\n").join(drawn), layout=len(drawn) != len(self._drawn))
            self._drawn = drawn

    def on_click(self, event: events.Click) -> None:
        at = event.get_content_offset(self)
        if at is None or at.y >= len(self._lines):
            return
        x = at.x
        if self.styles.text_align == "center":
            x -= (self.content_size.width - width_of(self._lines[at.y])) // 2
        for span in self._lines[at.y]:
            if 0 <= x < width(span.text) and span.action:
                self._flow.on_click(span.action)
            x -= width(span.text)
