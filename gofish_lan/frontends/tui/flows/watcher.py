"""Watching without a name: one table, or the projector's view of them all."""

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.layouts.languages import language_keys
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.host.api.news import CameToGame, CameToWaitingRoom, News


class WatcherFlow(ConnectedFlow):
    def shared_keys(self) -> list[Key]:
        return [
            Key("f3", _("colours"), self.next_look),
            Key("m", _("motion"), self.toggle_motion),
            *language_keys(self, self.session, "l", _("language")),
        ]

    def present(self, news: News) -> None:
        super().present(news)
        # Nobody may be there to press the key that would clear "There is no table yet".
        if isinstance(news, CameToWaitingRoom) or news == CameToGame(new_table=True):
            self.say("")
