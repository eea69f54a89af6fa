"""What a player has on every page: help, chat, the bell and the way out."""

from functools import cached_property, partial

from gofish_lan.common.messages import _, sentences
from gofish_lan.frontends.tui.flows.connected import NOTICE_SECONDS, ConnectedFlow
from gofish_lan.frontends.tui.pages.chat import PHRASE_KEYS, ChatLine
from gofish_lan.frontends.tui.pages.help import HelpPage
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm
from gofish_lan.frontends.tui.toolkit.page import Key
from gofish_lan.host.api.commands import AcceptInvitation, Quit, SayPhrase
from gofish_lan.host.api.news import DueElsewhere, Invited, MoveDue, News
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
        keys = [chat.shown_if(now.allows(SayPhrase)), *self._help_keys, *phrases]
        if now.invitation:
            accept = partial(self.session.do, AcceptInvitation())
            keys.insert(0, Key("y", _("join {name}", name=now.invitation.name), accept))
        return keys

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
        elif isinstance(news, Invited):
            free = self.session.snapshot.allows(AcceptInvitation)
            advice = (
                _("Press y to go there.") if free else _("After this game, press y to go there.")
            )
            self.ring()
            self.say(sentences(news.invitation.text, advice), NOTICE_SECONDS)
        elif isinstance(news, DueElsewhere):
            waiting = _("Table {code} is waiting for your move. It is first in the lobby's list.")
            self.ring()
            self.say(waiting.filled(code=news.code), NOTICE_SECONDS)

    def interrupt(self) -> None:
        now, quit_now = self.session.snapshot, partial(self.session.do, Quit())
        in_game = now.stage is Stage.PLAYING and now.table and now.table.me >= 0
        waits = now.table and now.table.settings.slow
        if waits or not in_game or (self.dialog and self.dialog is self._leaving):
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
