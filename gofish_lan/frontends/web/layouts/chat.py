"""Say something. It stays at the top of the screen, clear of a phone's keyboard."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.web.layouts.dialogs import Sheet
from gofish_lan.frontends.web.parts import actions, button, log_box, log_line, text_form
from gofish_lan.frontends.web.tree import Element
from gofish_lan.frontends.web.window import Press, index
from gofish_lan.host.api.commands import PHRASES, Say, SayPhrase
from gofish_lan.host.api.limits import CHAT_LENGTH


class ChatSheet(Sheet):
    def draw(self) -> Element:
        now = self.snapshot
        return self.framed(
            _("Chat"),
            text_form(_("Say:"), "say", _("Send"), CHAT_LENGTH)
            if self.snapshot.room.chat == "free"
            else None,
            actions(*(button(x, f"phrase {at}", str(at + 1)) for at, x in enumerate(PHRASES))),
            log_box(_("Chat"), (log_line(x.text, "chat") for x in now.chat)) if now.chat else None,
        )

    def on_say(self, press: Press) -> None:
        if press.value.strip():
            self.do(Say(press.value))
        self.window.close()

    def on_phrase(self, press: Press) -> None:
        self.do(SayPhrase(index(press.about, len(PHRASES))))
        self.window.close()
