"""A player's way through the app: name, lobby, waiting room, table, result."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.flows.connected import ConnectedFlow
from gofish_lan.frontends.tui.pages.chat import PHRASE_KEYS, ChatLine
from gofish_lan.frontends.tui.pages.help import HelpPage
from gofish_lan.frontends.tui.pages.lobby import LobbyPage
from gofish_lan.frontends.tui.pages.name import NamePage
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.dialogs import Confirm
from gofish_lan.frontends.tui.toolkit.page import Key, Page
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Phase, Sight


class PlayerFlow(ConnectedFlow):
    def __init__(
        self, terminal: Terminal, handle: Handle, table: str | None = None, alone: bool = False
    ) -> None:
        """`alone` is for playing with no network, where codes and chat would mean nothing."""
        super().__init__(terminal, handle)
        self._wanted_table = table
        self._alone = alone
        self._leaving: Confirm | None = None
        self._podium_seen: str | None = None
        self._rang_for: int | None = None

    def page(self) -> Page:
        handle, director = self.handle, self.handle.host.director
        if handle.player is None:
            return self._keep(NamePage, lambda: NamePage(handle, self._enter, self._alone))
        if sight := handle.sight():
            page = self._page_for(sight)
            self._ring_on_turn(sight)
            return page
        took_part = director.tournament and handle.player.id in director.tournament.scores
        if took_part and director.podium not in (None, self._podium_seen):
            podium = partial(StandingsPage, handle.host, handle.player.id, self._leave_podium)
            return self._keep(StandingsPage, podium)
        return self._keep(LobbyPage, lambda: LobbyPage(self, handle, self._alone))

    def shared_keys(self) -> list[Key]:
        if self.handle.player is None:
            return [Key("f2", "plain letters", self.toggle_ascii)]
        keys = [Key("?", "help", self._help), Key("f1", "", self._help)]
        if self._alone:
            return keys
        phrases = [Key(name, "", partial(self.handle.say, x)) for name, x in PHRASE_KEYS.items()]
        return [
            Key("/", "chat" * (self.handle.host.runtime.chat != "off"), self._chat),
            *keys,
            *phrases,
        ]

    def prefer(self, key: str, value: str) -> None:
        super().prefer(key, value)
        self.handle.prefer(key, value)

    def interrupt(self) -> None:
        table = self.handle.player.table if self.handle.player else None
        if not (table and table.playing) or (self.dialog and self.dialog is self._leaving):
            self.handle.quit()
            return
        kept = "Your seat is kept, and a bot plays it until you come back."
        text = "The game will be lost." if self._alone else kept
        self._leaving = Confirm(self, "Leave the game?", text, self.handle.quit)
        self.open(self._leaving)

    async def _enter(self, typed: str) -> None:
        await self.handle.enter(typed)
        chosen_so_far, self.preferences = self.preferences, dict(self.handle.me.preferences)
        for key, value in chosen_so_far.items():
            self.prefer(key, value)
        if self._wanted_table:
            self.handle.join(self._wanted_table)

    def _ring_on_turn(self, sight: Sight) -> None:
        mine = sight.phase is Phase.PLAYING and sight.view and sight.view.turn == sight.me
        if mine and self._rang_for != sight.game:
            self.ring()
            self.drop_passing_notice()
            if self.dialog and self.dialog.covers_page:
                self.say("The table is waiting for you! Press Esc to go back to it.")
        self._rang_for = sight.game if mine else None

    def _leave_podium(self) -> None:
        self._podium_seen = self.handle.host.director.podium

    def _help(self) -> None:
        self.open(HelpPage(self, self.handle, self._alone))

    def _chat(self) -> None:
        if self.handle.host.runtime.chat == "off":
            raise Refusal("The host has turned chat off.")
        self.open(ChatLine(self, self.handle))
