"""The chat line, at the foot of whatever page is showing."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.layout import Key, Window
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.host.api.commands import PHRASES, Say, SayPhrase
from gofish_lan.host.api.limits import CHAT_LENGTH
from gofish_lan.host.api.session import Session

PHRASE_KEYS = {f"f{5 + index}": SayPhrase(index) for index in range(len(PHRASES))}
_NUMBER_KEYS = {str(1 + index): SayPhrase(index) for index in range(len(PHRASES))}


class ChatLine(ConnectedPage):
    rows_at_foot = 2

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self.editor = LineEditor(CHAT_LENGTH) if self.snapshot.room.chat == "free" else None
        self._phrases = PHRASE_KEYS if self.editor else _NUMBER_KEYS

    def draw(self, canvas: Canvas) -> None:
        places, row, x = [], 0, 0
        for name, phrase in self._phrases.items():
            columns = len(name) + width(canvas.padded(PHRASES[phrase.index]))
            row, x = (row + 1, 0) if x + columns > canvas.width + 1 else (row, x)
            places.append((row, x, columns))
            x += columns
        y = canvas.height - 2
        for line in range(y - row, y + 1):
            canvas.band(line, "bar")
        for (name, phrase), (line, x, columns) in zip(self._phrases.items(), places, strict=True):
            line += y - row
            end = canvas.put(x, line, name.upper(), "key")
            canvas.put(end, line, canvas.padded(PHRASES[phrase.index]), "bar")
            canvas.zone(x, line, columns, 1, partial(self._say, phrase))
        canvas.band(y + 1, "text")
        if self.editor:
            x = canvas.put(1, y + 1, _("Say:"), "chat") + 1
            self.editor.draw(canvas, x, y + 1, canvas.width - x - 1)
        else:
            canvas.put(1, y + 1, _("Press a number to say a phrase."), "chat")

    def keys(self) -> list[Key]:
        keys = [Key(name, "", partial(self._say, each)) for name, each in self._phrases.items()]
        send = Key("enter", _("send"), self._send).shown_if(self.editor)
        return [*keys, send, Key("escape", _("cancel"), self._window.close)]

    def _send(self) -> None:
        if self.editor and self.editor.text.strip():
            self._session.do(Say(self.editor.text))
        self._window.close()

    def _say(self, phrase: SayPhrase) -> None:
        self._session.do(phrase)
        self._window.close()
