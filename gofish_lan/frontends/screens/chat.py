"""The chat lets a player say one of the phrases, or anything at all where that is allowed."""

from functools import partial

from gofish_lan.common.messages import _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.screen import TextBox
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.host.api.commands import PHRASES, Say, SayPhrase
from gofish_lan.host.api.limits import CHAT_LENGTH
from gofish_lan.host.api.session import Session


def phrase_actions(session: Session) -> list[Action]:
    """Make the actions by which F5 to F10 say the phrases from any screen."""
    return [
        Action(f"phrase {index}", partial(session.do, SayPhrase(index)), (f"f{5 + index}",))
        for index in range(len(PHRASES))
    ]


class ChatScreen(SessionScreen):
    title = _("Chat")
    is_panel = True
    advice = _("Press a number to say a phrase.")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        if self.snapshot.room.chat == "free":
            self.text_box = TextBox(_("Say:"), CHAT_LENGTH)

    def phrases(self) -> list[Action]:
        # Where there is a box, a digit would be typed into it.
        takes_digits = self.text_box is None
        return [
            Action(
                f"phrase {index}",
                partial(self._say, SayPhrase(index)),
                keys=(str(1 + index),) if takes_digits else (f"f{5 + index}",),
                label=phrase,
            )
            for index, phrase in enumerate(PHRASES)
        ]

    def actions(self) -> list[Action]:
        send = Action("submit", self._send, ("enter",), _("Send"), _("send"), bool(self.text_box))
        return [*self.phrases(), send, closing(self.navigator, brief=_("cancel"))]

    def _send(self) -> None:
        if self.text_box and self.text_box.text.strip():
            self.session.do(Say(self.text_box.text))
        self.navigator.close()

    def _say(self, phrase: SayPhrase) -> None:
        self.session.do(phrase)
        self.navigator.close()
