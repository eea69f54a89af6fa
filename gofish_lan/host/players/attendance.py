"""Attendance knows who is connected, and since when the others have been away."""

from typing import NamedTuple, Protocol

from gofish_lan.common.messages import Text
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.clock import Clock


class SessionHandle(Protocol):
    """A handle is as much of a connection as the host needs to know."""

    answers_by_hand: bool

    def notify(self) -> None:
        """Have the front end fetch a new snapshot soon."""

    def tell(self, notice: Text, seconds: float | None = None) -> None:
        """Show a notice, which goes by itself after `seconds` if they are given."""

    def dismiss(self, farewell: Text) -> None:
        """End the session with these last words."""

    def sign_out(self, notice: Text, programs_too: bool = False) -> None:
        """Go back to the name prompt. The seat is kept, as after a lost connection.

        An empty notice means that the player chose to go. Programs and watchers are left alone,
        unless `programs_too` is set.
        """

    @property
    def device(self) -> Device: ...

    @property
    def sees_names(self) -> bool: ...

    @property
    def language_code(self) -> str: ...

    def review_prompt(self) -> None:
        """Check the name prompt, which may mention a player who has been removed or forgotten."""


class Absence(NamedTuple):
    """An absence says since when a player has been away, and whether they left or were cut off."""

    since: float
    on_purpose: bool


class Attendance:
    """Attendance holds every connection, and at most one for each player.

    It is not stored. Whoever has not come since the host started counts as cut off at that moment.
    """

    def __init__(self, clock: Clock) -> None:
        self.sessions: set[SessionHandle] = set()
        """These are all the connections, with a name or without."""
        self.present: dict[Player, SessionHandle] = {}
        self._clock = clock
        self._absences: dict[Player, Absence] = {}
        self._since_the_start = Absence(clock.now(), on_purpose=False)

    def is_away(self, player: Player) -> bool:
        return player.kind != "bot" and player not in self.present

    def absence(self, player: Player) -> Absence | None:
        return self._absences.get(player, self._since_the_start) if self.is_away(player) else None

    def has_left(self, player: Player) -> bool:
        """Return whether a player has been here since the host started, and is not now."""
        return player in self._absences

    def people(self) -> list[Player]:
        return [player for player in self.present if player.kind == "person"]

    def arrive(self, player: Player, handle: SessionHandle) -> SessionHandle | None:
        """Note that a player is here, and return the connection that this one takes over from."""
        older = self.present.get(player)
        self.present[player] = handle
        self._absences.pop(player, None)
        return older

    def depart(self, player: Player, on_purpose: bool) -> None:
        del self.present[player]
        self._absences[player] = Absence(self._clock.now(), on_purpose)

    def start_afresh(self) -> None:
        self._absences.clear()
        self._since_the_start = Absence(self._clock.now(), on_purpose=False)

    def forget(self, player: Player) -> None:
        self._absences.pop(player, None)

    def review_prompts(self) -> None:
        for handle in self.sessions:
            handle.review_prompt()

    def notify(self, player: Player) -> None:
        if handle := self.present.get(player):
            handle.notify()

    def tell(self, player: Player, notice: Text) -> None:
        if handle := self.present.get(player):
            handle.tell(notice)

    def dismiss(self, player: Player, farewell: Text) -> None:
        if handle := self.present.get(player):
            handle.dismiss(farewell)
