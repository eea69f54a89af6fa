"""The chat line, at the foot of whatever page is showing."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas
from gofish_lan.frontends.tui.toolkit.line_editor import LineEditor
from gofish_lan.frontends.tui.toolkit.page import Key, Window
from gofish_lan.host.api.commands import Say, SayPhrase
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import CHAT_LENGTH, PHRASES

PHRASE_KEYS = {f"f{5 + index}": SayPhrase(index) for index in range(len(PHRASES))}
_NUMBER_KEYS = {str(1 + index): SayPhrase(index) for index in range(len(PHRASES))}


class ChatLine(ConnectedPage):
    rows_at_foot = 2

    def __init__(self, window: Window, session: Session) -> None:
        super().__init__(window, session)
        self.editor = LineEditor(CHAT_LENGTH) if self.snapshot.allows(Say) else None
        self._phrases = PHRASE_KEYS if self.editor else _NUMBER_KEYS

    def draw(self, canvas: Canvas) -> None:
        y, x = canvas.height - 2, 0
        canvas.band(y, "bar")
        for name, phrase in self._phrases.items():
            words = canvas.padded(PHRASES[phrase.index])
            end = canvas.put(canvas.put(x, y, name.upper(), "key"), y, words, "bar")
            canvas.zone(x, y, end - x, 1, partial(self._say, phrase))
            x = end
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
