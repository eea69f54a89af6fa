"""A session's state is what the host knows of it: who it is, and where."""

import logging
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from gofish_lan.bots.levels import LEVELS, STAND_IN
from gofish_lan.common.rates import Allowance
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.host import Departure, Host
from gofish_lan.host.players.attendance import SessionHandle
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.sight import Sight
from gofish_lan.host.service.sign_in import SignIn
from gofish_lan.host.tables.codes import says_nothing
from gofish_lan.host.tables.lobby import code_is_hidden
from gofish_lan.host.tables.table import Table
from gofish_lan.language.catalogues import Language
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.table_settings import TableSettings

log = logging.getLogger(__name__)


class Purpose(Enum):
    """A session's purpose says whether a person plays in it, a program does, or it only watches."""

    PLAY = auto()
    PROGRAM = auto()
    WATCH = auto()


class SessionState:
    """This is the part of a session that actions change, and that snapshots are built from."""

    def __init__(
        self,
        host: Host,
        device: Device,
        purpose: Purpose,
        handle: SessionHandle,
        on_entry: Callable[[], None],
        belongs_to_console: bool,
    ) -> None:
        self.host = host
        self.device = device
        self.purpose = purpose
        self.handle = handle
        self.player: Player | None = None
        self.sign_in = SignIn(host, device, handle, self._become)
        self.sight = Sight(host, handle, belongs_to_console)
        self.podium_seen: str | None = None
        """The player has left the podium of the event with this id."""
        self.first_language: str | None = None
        """This is the device's own language, which holds until the player chooses one."""
        self.quitting = False
        self.sees_private = False
        self.speech = Allowance(burst=5, per_second=0.5, now=host.runtime.clock.now)
        self._on_entry = on_entry
        self._early_preferences = Preferences()
        """These were chosen at the name prompt, and pass to the player who comes in."""
        if purpose is Purpose.PLAY:
            self.sign_in.open()

    @property
    def me(self) -> Player:
        assert self.player is not None, "Only a session with a name is permitted to get here."
        return self.player

    @property
    def sees_names(self) -> bool:
        return self.sight.sees_names(self.player)

    @property
    def table(self) -> Table | None:
        """Return the table at which this connection sits or watches."""
        if not self.sees_names:
            return None
        lobby = self.host.lobby
        return lobby.table_of(self.player) or lobby.tables.get(lobby.watchers.get(self.handle, ""))

    @property
    def preferences(self) -> Preferences:
        return self.player.preferences if self.player else self._early_preferences

    @property
    def level(self) -> str:
        level = self.preferences.level
        return level if level and level in LEVELS else STAND_IN

    @property
    def language(self) -> Language:
        runtime, chosen = self.host.runtime, self.preferences.language
        return (
            runtime.catalogues.language(chosen) if chosen else runtime.language(self.first_language)
        )

    def prefer(self, change: Prefer) -> None:
        preferences = change.applied_to(self.preferences)
        if self.player is None:
            self._early_preferences = preferences
        elif preferences != self.player.preferences:
            self.host.roster.set_preferences(self.player, preferences)
            if change.creature:
                self.host.show_anew(self.player)

    def join(self, code: str | None, settings: TableSettings | None = None) -> Table:
        """Sit at a table, which is opened if there is none."""
        host, me = self.host, self.me
        if not host.lobby.would_open(me, code):
            return host.lobby.join(me, code)
        shows_code = True
        if code and not says_nothing(code):
            host.moderator.screen(me, code, "code")
            shows_code = host.moderator.may_write(me)
        if not host.runtime.settings.alone:
            self.device.quota.spend_table(host.runtime)
        table = host.lobby.join(me, code, settings, shows_code)
        if not shows_code and me.kind == "person":
            self.handle.tell(code_is_hidden(table))
        return table

    def hang_up(self, how: Departure) -> None:
        """Let go of all that this connection holds: its prompt, its requests and its player."""
        host = self.host
        self.sign_in.close()
        self.sight.end()
        host.lobby.watchers.pop(self.handle, None)
        if self.player and host.attendance.present.get(self.player) is self.handle:
            host.depart(self.player, how)

    def sign_out(self, by_choice: bool) -> None:
        self.hang_up("signed out" if by_choice else "cut off")
        self.player = None
        self.podium_seen = None
        self._early_preferences = replace(self._early_preferences, language=None)
        if self.purpose is Purpose.PLAY:
            self.sign_in.open()

    def sign_out_other_tabs(self, player: Player) -> None:
        """Sign out this browser's other tabs, even one that is asleep or is gone back to."""
        device = self.device
        self.host.admission.sign_out(device, player)
        for handle in self.host.attendance.sessions - {self.handle}:
            if device.is_browser and handle.device.id == device.id:
                handle.sign_out("")

    def _become(self, player: Player) -> None:
        """Make this the session of a player who has just been let in."""
        host, early = self.host, self._early_preferences
        if host.runtime.is_class and self.device.is_browser:
            self.sign_out_other_tabs(player)
        self.player = player
        self.sign_in.close()
        host.admission.note_arrival(self.device, player)
        bell = None if early.bell else False
        self.prefer(
            Prefer(
                look=early.look,
                ascii=early.ascii,
                bell=bell,
                motion=early.motion,
                language=early.language,
            )
        )
        log.info("%s came in from %s.", player.name, self.device.address)
        host.arrive(player, self.handle)
        self._on_entry()
