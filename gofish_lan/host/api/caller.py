"""The host's side of one connection: who it is, and where."""

import logging
from enum import Enum, auto

from gofish_lan.bots.levels import LEVELS, STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.host import Host
from gofish_lan.host.players.attendance import Presence
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.visitor import Visitor
from gofish_lan.host.tables.table import Table
from gofish_lan.language.catalogues import Language
from gofish_lan.store.rows import Kind
from gofish_lan.store.shapes import Preferences

log = logging.getLogger(__name__)


class Purpose(Enum):
    PLAY = auto()
    PROGRAM = auto()
    WATCH = auto()


class Caller:
    def __init__(
        self,
        host: Host,
        visitor: Visitor,
        purpose: Purpose,
        presence: Presence,
        wanted_table: str | None,
    ) -> None:
        self.host = host
        self.visitor = visitor
        self.purpose = purpose
        self.presence = presence
        self.player: Player | None = None
        self.returning: Player | None = None
        self.suggestion = ""
        self.podium_seen: str | None = None
        self.quitting = False
        self.speech = Allowance(burst=5, per_second=0.5, now=host.runtime.clock.now)
        self._wanted_table = wanted_table
        self._wrong_codes = 0
        self._early_preferences = Preferences()
        if purpose is Purpose.PLAY:
            self._prepare_prompt()

    @property
    def me(self) -> Player:
        assert self.player is not None, "The journey lets only a named caller get here."
        return self.player

    @property
    def table(self) -> Table | None:
        """Where this connection sits or watches."""
        lobby = self.host.lobby
        return lobby.table_of(self.player) or lobby.tables.get(
            lobby.watchers.get(self.presence, "")
        )

    @property
    def preferences(self) -> Preferences:
        return self.player.preferences if self.player else self._early_preferences

    @property
    def level(self) -> str:
        level = self.preferences.level
        return level if level and level in LEVELS else STAND_IN

    @property
    def language(self) -> Language:
        return self.host.catalogues.language(self.host.runtime.settings.language)

    def prefer(self, change: Prefer) -> None:
        preferences = change.applied_to(self.preferences)
        if self.player is None:
            self._early_preferences = preferences
        elif preferences != self.player.preferences:
            self.player.preferences = preferences
            self.host.roster.store(self.player)

    def enter_by_name(self, typed: str) -> None:
        returning = self.returning
        if not (returning and clean(typed).casefold() == returning.name.casefold()):
            self._become(self.host.admission.new_person(self.visitor, typed))
        elif self._recognised() is returning:
            self._become(returning)
        else:
            self._prepare_prompt()
            raise Refusal(
                _("{name} needs their rejoin code now. Or type a new name.", name=returning.name)
            )

    async def enter_by_code(self, typed: str, kind: Kind) -> None:
        throttle, address = self.host.throttle, self.visitor.address
        await throttle.wait_in_line(address)
        if player := self.host.admission.with_code(typed, kind):
            self._become(player)
            return
        self._wrong_codes += 1
        await throttle.penalise(address, self._wrong_codes)
        raise Refusal(_("Nobody has that rejoin code. Check it, or ask the host to look it up."))

    def enter_as_program(self, name: str | None) -> None:
        self._become(self.host.admission.new_program(self.visitor, name or self.visitor.login))

    def hang_up(self) -> None:
        host = self.host
        self._withdraw_suggestion()
        host.lobby.watchers.pop(self.presence, None)
        if self.player and host.attendance.present.get(self.player) is self.presence:
            host.depart(self.player, self.quitting)

    def _recognised(self) -> Player | None:
        player = self.host.admission.recognise(self.visitor)
        return player if player and self.host.attendance.is_away(player) else None

    def _prepare_prompt(self) -> None:
        self._withdraw_suggestion()
        self.returning = self._recognised()
        if self.returning is None:
            self.suggestion = self.host.admission.suggest(self.visitor)

    def _withdraw_suggestion(self) -> None:
        self.host.admission.withdraw(self.suggestion)
        self.suggestion = ""

    def _become(self, player: Player) -> None:
        host, early = self.host, self._early_preferences
        self.player, self.returning = player, None
        self._withdraw_suggestion()
        host.admission.note_arrival(self.visitor, player)
        self.prefer(Prefer(early.look, early.ascii, None if early.bell else False))
        log.info("%s came in from %s.", player.name, self.visitor.address)
        host.arrive(player, self.presence)
        if self._wanted_table:
            try:
                self._sit_at(self._wanted_table)
            except Refusal as refusal:
                self.presence.tell(refusal.reason)

    def _sit_at(self, code: str) -> None:
        table = self.host.lobby.table_of(self.me)
        if table and table.playing and table.code != code:
            raise Refusal(_("You are in a game at table {code}. Leave it first.", code=table.code))
        self.host.lobby.join(self.me, code)
