"""This module has the ways in which a page behaves differently from the shared screens."""

from functools import partial

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.name import Advice, NameScreen, confirming
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Stage


class PageNavigator(StageNavigator):
    notice_seconds = 15
    """A page may lie untouched for a whole round, so a notice does not wait for input."""

    def worded(self, keys: Text, taps: Text) -> Text:
        return taps

    def screen_for(self, stage: Stage) -> SessionScreen:
        return SharedNameScreen(self) if stage is Stage.NAME else super().screen_for(stage)


class SharedNameScreen(NameScreen):
    """A browser may be shared, so its last player's name is asked about and never filled in."""

    @property
    def headline(self) -> Text:
        if self._last_player and not self.prompt.returning:
            return _("Are you {name}?", name=self._last_player)
        return super().headline

    @property
    def suggestion(self) -> str:
        name = super().suggestion
        return "" if name == self._last_player else name

    def advice(self) -> list[Advice]:
        if self._last_player:
            return [Advice(_("Somebody else? Type your name, or your rejoin code."))]
        return super().advice()

    def actions(self) -> list[Action]:
        if name := self._last_player:
            return [*super().actions(), confirming(name, partial(self._come_back, name))]
        return super().actions()

    @property
    def _last_player(self) -> str | None:
        """Return who last played in this browser, or None once another name has been typed."""
        prompt = self.prompt
        if prompt.claim or prompt.asked_as:
            return None
        return prompt.suggestion if prompt.returning else prompt.perhaps

    def _come_back(self, name: str) -> None:
        self.session.do(c.Enter(name))
        if not self.session.has_name:
            self.session.do(c.ConfirmName())
