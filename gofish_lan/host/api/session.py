"""A session is all that a front end holds of the host. Commands go in, and snapshots come out."""

from collections.abc import Callable, Coroutine, Iterable
from typing import NamedTuple, Protocol, TypeVar

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api.commands import AskForSeat, Command
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.api.news import News
from gofish_lan.host.api.orders import Order
from gofish_lan.host.api.overview import Overview, PlayerLine
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.language.catalogues import Language

GOODBYE = _("Goodbye!")
NEW_CODE = _("Write it down. Rejoin code: {code}")
CRASHED = _("Sorry, something went wrong on your screen. Your seat is kept: please connect again.")
R = TypeVar("R")


class Update(NamedTuple):
    """An update is how things stand, and what has happened since the last update."""

    snapshot: Snapshot
    news: tuple[News, ...]


class StillConnected(Refusal):
    """The program that another would resume has not gone."""


class NeedsYes(Refusal):
    """This refusal is put to the player as a question. On a yes, the front end does `then`."""

    def __init__(self, reason: Text, title: Text, question: Text, then: Command[None]) -> None:
        super().__init__(reason)
        self.title = title
        self.question = sentences(reason, question)
        self.then = then


class NoSeatYet(NeedsYes):
    """The table is full or playing, but one may ask for a seat in its next game."""

    def __init__(self, reason: Text, code: str) -> None:
        question = _("Do you want a seat in the next game?")
        super().__init__(reason, _("Join the next game"), question, AskForSeat(code))
        self.code = code


class Session(Protocol):
    """A session is one player's or watcher's time on the host.

    A front end sets `on_change`, and calls `update` whenever that is called. For each thing that
    its user does, it calls `do` and then awaits `settle`.
    """

    on_change: Callable[[], None]
    """The host calls this soon after there may be something new for `update` to give."""
    answers_by_hand: bool
    """A front end sets this if its player says "Go fish!" themselves."""
    snapshot: Snapshot
    """This is the snapshot that `update` gave last."""
    farewell: Text | None
    """This is None until the session is over, and then the last thing that its user is told."""

    # Commands in

    def do(self, command: Command[R]) -> R:
        """Carry out a command, or raise a `Refusal`. Await `settle` before the next one."""

    def check(self, kind: type) -> None:
        """Raise the `Refusal` that any command of this kind would meet just now."""

    async def settle(self) -> None:
        """Wait until all that was done is stored.

        Two refusals come only from here. One is of a wrong rejoin code, which takes time to check.
        The other is of a command that was answered as done, but turns out not to be storable.
        """

    def touch(self) -> None:
        """Report a sign of life, which takes a seat back from a bot. Any key is one."""

    # Snapshots out

    def update(self) -> Update:
        """Return how things stand, and what has happened since the last call."""

    def notify(self) -> None:
        """Have `on_change` called soon."""

    @property
    def limits(self) -> Limits: ...

    @property
    def has_name(self) -> bool: ...

    def now(self) -> float:
        """Return the time on the host's clock, on which a snapshot's times are given."""

    # Languages

    @property
    def language(self) -> Language:
        """Return the session's language, which names cards as the game in `snapshot` shows them."""

    def language_for(self, locales: Iterable[str]) -> str | None:
        """Return the code of the first of a client's locales that the host can speak."""

    def language_called(self, code: str) -> Language:
        """Return the language with this code, so that it can be offered in its own words."""

    def start_in(self, locales: Iterable[str]) -> None:
        """Speak a client's own language, if the host can, until the player chooses one."""

    # Sharing the host's time

    async def give_way(self) -> None:
        """Let other people's keys go first. A front end awaits this when input keeps coming."""

    def in_spare_time(self, job: Callable[[], object]) -> None:
        """Have a job run once it holds up nobody's keys."""

    @property
    def affords_motion(self) -> bool:
        """Return whether the host has time to spare for animation."""

    # The end

    async def run(self, conversation: Coroutine[None, None, None]) -> None:
        """Run a front end's input loop until it ends, or until the session does."""

    def dismiss(self, farewell: Text) -> None:
        """End the session. A front end calls this too, when its client has gone."""

    @property
    def may_return(self) -> bool:
        """Return whether this session ended without anybody meaning to put its player out."""


class AdminSession(Session, Protocol):
    """An admin session belongs to whoever runs the host. It sees what is public, and no hand."""

    def overview(self) -> Overview: ...

    def player(self, key: str) -> PlayerLine | None:
        """Return any player by their id, even one whom the overview leaves out."""

    def find(self, typed: str) -> PlayerLine | None:
        """Return the player whose name best matches what was typed."""

    def is_asked_to_let_in(self) -> bool: ...

    def imports(self) -> dict[int, list[str]]:
        """Return the names that each import of a class list brought, the latest import first."""

    def count_hardest(self, deck: str) -> int:
        """Count the report's hardest cards that a list has. This reads every answer."""

    def order(self, order: Order) -> str:
        """Carry out an order, and return a line that says what came of it."""

    async def turn_page(self, on: bool) -> str | None:
        """Serve the page for browsers, or stop. Return its address, if it is on."""

    async def projector_link(self) -> str:
        """Return a secret address that lets one browser on the host's machine watch."""

    def watch(self) -> Session:
        """Open a session beside this one that sees what any projector sees."""

    def take_seat(self) -> Session:
        """Open a player's session beside this one, as whoever played at this console last."""
