"""The chat line stands at the foot of whatever screen is showing."""

from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.chat import ChatScreen
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for


@layout_for.register(ChatScreen)
class ChatLayout(Layout[ChatScreen]):
    rows_at_foot = 2

    def draw(self, canvas: Canvas) -> None:
        rows: list[list[tuple[int, Action]]] = [[]]
        x = 0
        for phrase in self.screen.phrases():
            if x + _columns(canvas, phrase) > canvas.width + 1:
                rows.append([])
                x = 0
            rows[-1].append((x, phrase))
            x += _columns(canvas, phrase)
        last = canvas.height - 1
        for y, row in enumerate(rows, last - len(rows)):
            canvas.band(y, "bar")
            for x, phrase in row:
                end = canvas.put(x, y, phrase.keys[0].upper(), "key")
                canvas.put(end + 1, y, phrase.label, "bar")
                canvas.zone(Box(x, y, _columns(canvas, phrase), 1), phrase.id)
        canvas.band(last, "text")
        if box := self.screen.text_box:
            x = canvas.put(1, last, box.label, "chat") + 1
            canvas.text_box(x, last, canvas.width - x - 1)
        else:
            canvas.put(1, last, self.screen.advice, "chat")


def _columns(canvas: Canvas, phrase: Action) -> int:
    return len(phrase.keys[0]) + width(canvas.padded(phrase.label))
