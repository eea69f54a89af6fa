"""The chat line, at the foot of whatever page is showing."""

from functools import partial

from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.frontends.tui.toolkit.page import Key, Page, Stage
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.tables.chat import CHAT_LENGTH, PHRASES

PHRASE_KEYS = {f"f{number}": phrase for number, phrase in enumerate(PHRASES, 5)}


class ChatLine(Page):
    rows_at_foot = 2

    def __init__(self, stage: Stage, handle: Handle) -> None:
        self._stage = stage
        self._handle = handle
        if handle.host.runtime.chat == "free":
            self.editor, self._phrases = LineEditor(CHAT_LENGTH), PHRASE_KEYS
        else:
            self._phrases = {str(number): phrase for number, phrase in enumerate(PHRASES, 1)}

    def draw(self, canvas: Canvas) -> None:
        y, x = canvas.height - 2, 0
        canvas.band(y, "bar")
        for name, phrase in self._phrases.items():
            end = canvas.put(canvas.put(x, y, name.upper(), "key"), y, f" {phrase} ", "bar")
            canvas.zone(x, y, end - x, 1, partial(self._say, phrase))
            x = end
        canvas.band(y + 1, "text")
        if self.editor:
            self.editor.draw(canvas, canvas.put(1, y + 1, "Say: ", "chat"), y + 1, canvas.width - 7)
        else:
            canvas.put(1, y + 1, "Press a number to say a phrase.", "chat")

    def keys(self) -> list[Key]:
        keys = [Key(name, "", partial(self._say, text)) for name, text in self._phrases.items()]
        send = Key("enter", "send" if self.editor else "", self._send)
        return [*keys, send, Key("escape", "cancel", self._stage.close)]

    def _send(self) -> None:
        if self.editor and self.editor.text.strip():
            self._handle.say(self.editor.text)
        self._stage.close()

    def _say(self, phrase: str) -> None:
        self._handle.say(phrase)
        self._stage.close()
