"""All that a front end holds of the host. Commands go in, and snapshots and news come out."""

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
    snapshot: Snapshot
    news: tuple[News, ...]


class StillConnected(Refusal):
    """The program that another would resume has not gone."""


class NeedsYes(Refusal):
    """It is put to the player as a question. If they say yes, the front end does `then`."""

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
    """One player's or watcher's time on the host."""

    on_change: Callable[[], None]
    """Called soon after there may be something new for `update` to give."""
    answers_by_hand: bool
    """Set by a front end at which the player says "Go fish!" themselves."""
    snapshot: Snapshot
    """The one that `update` gave last."""
    farewell: Text | None
    """Set once the session is over, to the last thing that it should be told."""

    # Commands in

    def do(self, command: Command[R]) -> R:
        """Carry out a command, or raise a `Refusal`. Await `settle` before the next one."""

    def check(self, kind: type) -> None:
        """Raise the `Refusal` that any command of this kind would meet just now."""

    async def settle(self) -> None:
        """Wait until all that was done is stored. A rejoin code is refused only here.

        So is what was answered as done for good, if it turns out that it cannot be stored.
        """

    def touch(self) -> None:
        """Call on any sign of life, which takes a seat back from a bot."""

    # Snapshots out

    def update(self) -> Update:
        """How things stand, and what has happened since the last call."""

    def notify(self) -> None:
        """Have `on_change` called soon."""

    @property
    def limits(self) -> Limits: ...

    @property
    def has_name(self) -> bool: ...

    def now(self) -> float:
        """The host's clock, on which a snapshot's times are given."""

    # Languages

    @property
    def language(self) -> Language:
        """It names cards as the game in `snapshot` shows them."""

    def language_for(self, locales: Iterable[str]) -> str | None:
        """The code of the first of a client's locales that the host can speak."""

    def language_called(self, code: str) -> Language:
        """For offering a language in its own words."""

    def start_in(self, locales: Iterable[str]) -> None:
        """Speak a client's own language, if the host can, until the player chooses one."""

    # Sharing the host's time

    async def give_way(self) -> None:
        """For input that keeps coming: let other people's keys go first."""

    def in_spare_time(self, job: Callable[[], object]) -> None: ...

    @property
    def affords_motion(self) -> bool: ...

    # The end

    async def run(self, conversation: Coroutine[None, None, None]) -> None:
        """Run a front end's input loop until it ends, or until the session does."""

    def dismiss(self, farewell: Text) -> None:
        """End the session. A front end calls this too, when its client has gone."""

    @property
    def may_return(self) -> bool:
        """Of a session that is over: nobody meant to put this player out."""


class AdminSession(Session, Protocol):
    """The session of whoever runs the host. It sees all that is public, and never a hand."""

    def overview(self) -> Overview: ...

    def player(self, key: str) -> PlayerLine | None:
        """Any player by their id, also one whom the overview leaves out."""

    def find(self, typed: str) -> PlayerLine | None:
        """The player whose name best matches what was typed."""

    def is_asked_to_let_in(self) -> bool: ...

    def imports(self) -> dict[int, list[str]]:
        """The names that each import of a class list brought, the latest first."""

    def count_hardest(self, deck: str) -> int:
        """How many of the report's hardest cards a list has. It reads every answer."""

    def order(self, order: Order) -> str:
        """Carry out an order, and return a line that says what came of it."""

    async def turn_page(self, on: bool) -> str | None:
        """Serve the page for browsers, or stop. Returns its address, if it is on."""

    async def projector_link(self) -> str:
        """An address that lets one browser on the host's machine watch. It is a secret."""

    def watch(self) -> Session:
        """A session beside this one that sees what any projector sees."""

    def take_seat(self) -> Session:
        """A player's session beside this one, for whoever had the last."""
