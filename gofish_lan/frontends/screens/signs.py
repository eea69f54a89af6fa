"""A sign is a screen that only says why there is nothing to do just now."""

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.screens.session_screen import SessionScreen

ASKED_TO_WATCH = _("This room is private, so the host has been asked to let you watch.")


class SignScreen(SessionScreen):
    advice: Text

    @property
    def headline(self) -> Text:
        raise NotImplementedError


class OutsideScreen(SignScreen):
    """This sign is for somebody who waits to be let in to watch a private room."""

    title = GAME_NAME
    advice = ASKED_TO_WATCH

    @property
    def headline(self) -> Text:
        return request_line(self.snapshot.request or 0)


def request_line(number: int) -> Text:
    return _("Tell the host! You are number {number}.", number=number)
