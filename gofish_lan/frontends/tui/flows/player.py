"""What a player has on every page: help, chat, the bell and the way out."""

from functools import cached_property, partial

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.frontends.tui.flows.connected import NOTICE_SECONDS, ConnectedFlow
from gofish_lan.frontends.tui.layouts.chat import PHRASE_KEYS, ChatLine
from gofish_lan.frontends.tui.layouts.dialogs import Confirm
from gofish_lan.frontends.tui.layouts.help import HelpPage
from gofish_lan.frontends.tui.layouts.languages import language_keys
from gofish_lan.frontends.tui.layouts.paused import PausedPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.host.api.commands import AcceptInvitation, Quit, Reply, SayPhrase
from gofish_lan.host.api.news import CameToGame, DueElsewhere, Invited, MoveDue, News
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot, Stage


class PlayerFlow(ConnectedFlow):
    _shared: tuple[object, list[Key]] = (None, [])
    _leaving: Confirm | None = None
    _call: tuple[Invited | DueElsewhere, Text] | None = None
    """The last call to another table, and the line that told of it."""

    def __init__(self, terminal: Terminal, session: Session) -> None:
        session.answers_by_hand = True
        super().__init__(terminal, session)

    def shared_keys(self) -> list[Key]:
        now = self.session.snapshot
        if (basis := (now.offers, now.invitation, now.stage)) != self._shared[0]:
            self._shared = basis, self._list_shared_keys(now)
        return self._shared[1]

    def _list_shared_keys(self, now: Snapshot) -> list[Key]:
        if now.stage is Stage.NAME:
            plain = Key("f2", _("plain letters"), self.toggle_ascii)
            return [plain, *language_keys(self, self.session, "f5", _("language"))]
        if now.room.alone:
            return self._help_keys
        chat, *phrases = self._chat_keys
        keys = [chat.shown_if(now.allows(SayPhrase)), *self._help_keys, *phrases]
        if now.invitation:
            accept = partial(self.session.do, AcceptInvitation())
            join = Key("y", _("join {name}", name=now.invitation.name), accept)
            # The lobby has a line for it.
            keys.insert(
                0, join.shown_if(now.allows(AcceptInvitation) and now.stage is not Stage.LOBBY)
            )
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
        elif isinstance(news, CameToGame) and (table := self.session.snapshot.table):
            if table.round and table.me >= 0:
                self.close()
        elif isinstance(news, Invited):
            self._call_away(news, sentences(news.invitation.text, self._how_to_accept()))
        elif isinstance(news, DueElsewhere):
            waiting = _("Table {code} is waiting for your move. It is first in the lobby's list.")
            self._call_away(news, waiting.filled(code=news.code))

    def note(self, snapshot: Snapshot) -> None:
        if snapshot.allows(Reply):
            self.drop_passing_notice()
        self.curtain = PausedPage() if snapshot.room.paused and snapshot.me else None
        match self._call:
            case Invited(invitation), line if invitation != snapshot.invitation:
                self.take_back(line)
            case DueElsewhere(code), line if code not in snapshot.due_elsewhere:
                self.take_back(line)

    def interrupt(self) -> None:
        now, quit_now = self.session.snapshot, partial(self.session.do, Quit())
        in_game = now.stage is Stage.PLAYING and now.table and now.table.me >= 0
        waits = now.table and now.table.settings.slow
        if waits or self.curtain or not in_game or (self.dialog and self.dialog is self._leaving):
            quit_now()
            return
        kept = _("Your seat is kept, and a bot plays it until you come back.")
        text = _("The game will be lost.") if now.room.alone else kept
        self._leaving = Confirm(self, _("Leave the game?"), text, quit_now)
        self.open(self._leaving)

    def _call_away(self, news: Invited | DueElsewhere, line: Text) -> None:
        self._call = news, line
        self.ring()
        self.say(line, NOTICE_SECONDS)

    def _how_to_accept(self) -> Text:
        if not self.session.snapshot.allows(AcceptInvitation):
            return _("After this game, press y to go there.")
        return _("Press Esc, then y, to go there.") if self.dialog else _("Press y to go there.")

    def _help(self) -> None:
        self.open(HelpPage(self, self.session))

    def _chat(self) -> None:
        self.session.check(SayPhrase)
        self.open(ChatLine(self, self.session))
