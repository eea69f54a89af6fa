"""Screens that only say why there is nothing to do just now."""

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.host.api.snapshots import Snapshot

ASKED_TO_WATCH = _("This room is private, so the host has been asked to let you watch.")


class SignScreen(SessionScreen):
    headline: Text

    @property
    def advice(self) -> Text:
        raise NotImplementedError


class OutsideScreen(SignScreen):
    title = GAME_NAME
    headline = ASKED_TO_WATCH

    @property
    def advice(self) -> Text:
        return request_line(self.snapshot)


def request_line(now: Snapshot) -> Text:
    return _("Tell the host! You are number {number}.", number=now.request or 0)
