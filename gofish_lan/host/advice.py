"""The console gives advice about the room, and this module remembers what that rests on."""

from gofish_lan.host.events.events import Events
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime

_LESSON_SECONDS = 3600


class Advice:
    """Advice holds what the console has yet to be told, and what it has waved away.

    `service/concerns.py` turns it into the list of what needs the teacher. It is not stored.
    """

    def __init__(self, runtime: Runtime, roster: Roster, events: Events) -> None:
        self.dismissed: set[str] = set()
        self.may_slip_back = False
        """Somebody has been muted or removed, and could return as a stranger."""
        self.other_groups: set[str] = set()
        """These are the names of other groups whose rejoin codes have been typed here."""
        self._runtime = runtime
        self._events = events
        last_seen = max((player.seen_at for player in roster.players.values()), default=0)
        # A restart in the middle of an event is no new lesson, so it has left nothing over.
        resumes = events.running and runtime.clock.wall() - last_seen < _LESSON_SECONDS
        self._left_over = [] if resumes else self._in_force()

    def note_other_group(self, name: str) -> None:
        self.other_groups.add(name)
        self._runtime.progress.post()

    def left_over(self) -> list[str]:
        """Return, in words, what an earlier lesson left in force and nobody has undone since."""
        self._left_over = [each for each in self._left_over if each in self._in_force()]
        return self._left_over

    def _in_force(self) -> list[str]:
        switches, status = self._runtime.switches, self._events.status()
        states = []
        if switches.door_closed:
            states.append("the door is closed")
        if switches.paused:
            states.append("games are paused")
        if status:
            unfinished = f"a {status.kind} is unfinished"
            states.append("the podium is showing" if status.over else unfinished)
        return states
