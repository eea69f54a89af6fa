"""Practice has two lists to read: the misses after a game, and My words."""

from collections.abc import Sequence

from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import wrap
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import Navigator
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.screens.words import WordsScreen
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import ScrollingLayout, layout_for


class MissesScreen(Screen):
    """This screen lists the cards that were got wrong, for which the result may have no room."""

    title = _("Practice")

    def __init__(self, navigator: Navigator, lines: Sequence[Text]) -> None:
        self._navigator = navigator
        self.lines = lines

    def actions(self) -> list[Action]:
        return [closing(self._navigator, "enter")]


@layout_for.register(MissesScreen)
class MissesLayout(ScrollingLayout[MissesScreen]):
    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title)
        canvas.furthest_scroll = draw_summary(canvas, canvas.body, self.screen.lines, self.scrolled)


@layout_for.register(WordsScreen)
class WordsLayout(ScrollingLayout[WordsScreen]):
    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title)
        box = canvas.body.centred(100, canvas.height)
        rows: list[tuple[Text, bool]] = []
        for heading, lines in self.screen.sections:
            rows.append((heading, True))
            rows += [
                (x, False) for line in lines for x in wrap(canvas.say(line), box.width - 2, "   ")
            ]
        canvas.furthest_scroll = max(0, len(rows) - box.height)
        first = min(self.scrolled, canvas.furthest_scroll)
        for y, (text, is_heading) in enumerate(rows[first : first + box.height], box.y):
            if is_heading:
                canvas.heading(box.x, y, text, box.width)
            else:
                canvas.put(box.x, y, text)
        if first < canvas.furthest_scroll:
            canvas.right(box.bottom - 1, "▼", "accent", box.right)


def draw_summary(canvas: Canvas, box: Box, summary: Sequence[Text], scrolled: int = 0) -> int:
    """Draw the score with the misses under it, and return how many rows have no room."""
    score, *misses = summary
    if not box.height:
        return len(summary)
    canvas.heading(box.x, box.y, score, box.width)
    lines = [line for miss in misses for line in wrap(canvas.say(miss), box.width - 2, "   ")]
    hidden = max(0, len(lines) - box.height + 1)
    first = min(scrolled, hidden)
    for y, line in zip(range(box.y + 1, box.bottom), lines[first:], strict=False):
        canvas.put(box.x, y, line)
    if first < hidden:
        canvas.right(box.bottom - 1, "▼", "accent", box.right)
    return hidden
