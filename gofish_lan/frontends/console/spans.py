"""A line is made of spans, each with a tone and perhaps a click. None is parsed as markup."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from rich.text import Text
from textual import events
from textual.widgets import Static

from gofish_lan.common.safe_text import width
from gofish_lan.frontends.console.colours import TONES, Tone
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.screens.actions import Action, Effect, key_name


class Span(NamedTuple):
    text: str
    tone: Tone = ""
    action: Effect | None = None


Line = Sequence[Span]


def as_text(line: Iterable[Span]) -> Text:
    """Make a line into Rich text. Textual would parse a `str`, so all that it shows comes here."""
    toned = ((span.text, TONES[span.tone]) for span in line)
    return Text.assemble(*toned, no_wrap=True, overflow="ellipsis", end="")


def width_of(line: Line) -> int:
    return sum(width(span.text) for span in line)


def on_key(key: str, brief: str, effect: Effect, offered: bool = True) -> Action:
    return Action(key, effect, (key,), brief=brief, offered=offered)


def key_lines(actions: Iterable[Action], columns: int) -> list[list[Span]]:
    """Lay out the key bar, in as many lines as it needs."""
    lines: list[list[Span]] = [[]]
    shown = (action for action in actions if action.offered and action.brief)
    for brief, group in groupby(shown, key=lambda action: action.brief):
        spans = [Span(str(key_name(action.keys[0])), "key", action.effect) for action in group]
        spans.append(Span(f" {brief}", "", spans[-1].action))
        if lines[-1] and width_of([*lines[-1], *spans]) > columns:
            lines.append([])
        lines[-1] += [*spans, Span("  ")]
    return [line[:-1] for line in lines]


class Lines(Static):
    """This widget shows lines of spans, and passes on a click to the span beneath it."""

    def __init__(self, desk: Desk, id: str) -> None:
        super().__init__(id=id, markup=False)
        self._navigator = desk
        self._lines: Sequence[Line] = ()
        self._drawn: list[Text] = []

    def show(self, lines: Sequence[Line]) -> None:
        """Show these lines. The widget is drawn again only if they look different."""
        self._lines = lines
        drawn = [as_text(line) for line in lines]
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
                self._navigator.on_click(span.action)
            x -= width(span.text)
