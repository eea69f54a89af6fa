"""What the console has yet to be told, or has been told and waved away."""

from gofish_lan.host.events.events import Events
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime

_LESSON_SECONDS = 3600


class Advice:
    def __init__(self, runtime: Runtime, roster: Roster, events: Events) -> None:
        self.dismissed: set[str] = set()
        self.may_slip_back = False
        """Somebody has been muted or removed, and could return as a stranger."""
        self.other_groups: set[str] = set()
        """Those whose rejoin codes have been typed here."""
        self._runtime = runtime
        self._events = events
        last_seen = max((player.seen_at for player in roster.players.values()), default=0)
        resumes = events.running and runtime.clock.wall() - last_seen < _LESSON_SECONDS
        self._left_over = [] if resumes else self._in_force()

    def note_other_group(self, name: str) -> None:
        self.other_groups.add(name)
        self._runtime.progress.post()

    def left_over(self) -> list[str]:
        """What an earlier lesson left behind, and has held ever since."""
        self._left_over = [each for each in self._left_over if each in self._in_force()]
        return self._left_over

    def _in_force(self) -> list[str]:
        switches, status = self._runtime.switches, self._events.status()
        states = {
            "the door is closed": switches.door_closed,
            "games are paused": switches.paused,
            f"a {status and status.kind} is unfinished": status and not status.over,
            "the podium is showing": status and status.over,
        }
        return [words for words, holds in states.items() if holds]
