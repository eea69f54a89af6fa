"""What a player has on every page: help, chat, the bell and the way out."""

from functools import cached_property, partial

from gofish_lan.common.messages import _
from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.pages.chat import PHRASE_KEYS, ChatLine
from gofish_lan.frontends.tui.pages.help import HelpPage
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm
from gofish_lan.frontends.tui.toolkit.page import Key
from gofish_lan.host.api.commands import Quit, SayPhrase
from gofish_lan.host.api.news import MoveDue, News
from gofish_lan.host.api.snapshots import Stage


class PlayerFlow(ConnectedFlow):
    _leaving: Confirm | None = None

    def shared_keys(self) -> list[Key]:
        now = self.session.snapshot
        if now.stage is Stage.NAME:
            return [Key("f2", _("plain letters"), self.toggle_ascii)]
        if now.room.alone:
            return self._help_keys
        chat, *phrases = self._chat_keys
        return [chat.shown_if(now.allows(SayPhrase)), *self._help_keys, *phrases]

    @cached_property
    def _help_keys(self) -> list[Key]:
        return [Key("?", _("help"), self._help), Key("f1", "", self._help)]

    @cached_property
    def _chat_keys(self) -> list[Key]:
        phrases = [Key(name, "", partial(self.session.do, x)) for name, x in PHRASE_KEYS.items()]
        return [Key("/", _("chat"), self._chat), *phrases]

    def present(self, news: News) -> None:
        super().present(news)
        if isinstance(news, MoveDue) and news.new_turn:
            self.ring()
            self.drop_passing_notice()
            if self.dialog and self.dialog.covers_page:
                self.say(_("The table is waiting for you! Press Esc to go back to it."))

    def interrupt(self) -> None:
        now, quit_now = self.session.snapshot, partial(self.session.do, Quit())
        in_game = now.stage is Stage.PLAYING and now.table and now.table.me >= 0
        if not in_game or (self.dialog and self.dialog is self._leaving):
            quit_now()
            return
        kept = _("Your seat is kept, and a bot plays it until you come back.")
        text = _("The game will be lost.") if now.room.alone else kept
        self._leaving = Confirm(self, _("Leave the game?"), text, quit_now)
        self.open(self._leaving)

    def _help(self) -> None:
        self.open(HelpPage(self, self.session))

    def _chat(self) -> None:
        self.session.check(SayPhrase)
        self.open(ChatLine(self, self.session))
