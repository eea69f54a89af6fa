"""Commands are all that a front end may ask of the host. `Command[R]` is answered with an R.

`service/permissions.py` says when each may be used, and `service/actions/` what it does.
"""

from dataclasses import asdict, dataclass, replace
from typing import Annotated, ClassVar, Generic, TypeVar

from pydantic import ConfigDict, Field

from gofish_lan.coach.hints import Hint
from gofish_lan.coach.review import Review
from gofish_lan.common.messages import _
from gofish_lan.engine.cards import DECK, RANKS
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from gofish_lan.host.api.snapshots import (
    Board,
    History,
    Listing,
    Neighbour,
    People,
    Person,
    Question,
    Standings,
    Words,
)
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.results import Answer, Winners
from gofish_lan.values.table_settings import DealPasses, MemoryAid, Pace

R = TypeVar("R", covariant=True)

Typed = Annotated[str, Field(max_length=100_000)]
"""This is whatever somebody typed. Each action has its own, smaller limit, and says what it is."""
Word = Annotated[str, Field(max_length=40, pattern=r"^[\w :-]*$")]
Count = Annotated[int, Field(ge=0, le=2**53)]
Seconds = Annotated[float, Field(ge=0, le=86_400)]


PHRASES = (
    _("Hello!"),
    _("Good luck!"),
    _("Nice one!"),
    _("Oh no!"),
    _("Good game!"),
    _("Play again?"),
)


class Checked:
    """A checked dataclass has its fields held to their annotations when the host takes it."""

    __pydantic_config__: ClassVar[ConfigDict] = ConfigDict(
        strict=True, extra="forbid", revalidate_instances="always", allow_inf_nan=False
    )


class Command(Checked, Generic[R]):
    """A command is one thing that a player asks of the host."""


# Coming and going


@dataclass(frozen=True)
class Enter(Command[None]):
    """Answer the name prompt, with a name or a rejoin code."""

    typed: Typed


@dataclass(frozen=True)
class Resume(Command[None]):
    """Come back by a rejoin code that the front end kept, if the player is still signed in here."""

    code: Typed


@dataclass(frozen=True)
class SignOut(Command[None]):
    """Hand a device on: all its tabs go back to the name prompt. The seat is kept."""


@dataclass(frozen=True)
class ConfirmName(Command[None]):
    """Say yes to the question whether the visitor is the player whose name they typed."""


@dataclass(frozen=True)
class AskToBeLetIn(Command[None]):
    """Ask the console to let the visitor in as the player whose name they typed."""


@dataclass(frozen=True)
class ChooseAnotherName(Command[None]):
    """Take back the name that was typed, and any request to be let in under it."""


@dataclass(frozen=True)
class ReplaceCode(Command[str]):
    """Get a new rejoin code. The old one stops working."""


@dataclass(frozen=True)
class EnterAsProgram(Command[None]):
    """Come in as a program, by a rejoin code or else by a name, which defaults to the login."""

    name: Typed | None = None
    rejoin: Typed | None = None


@dataclass(frozen=True)
class Quit(Command[None]):
    """Leave on purpose. A seat in a game is kept, but nobody is made to wait for it."""


@dataclass(frozen=True)
class Rename(Command[str]):
    name: Typed


@dataclass(frozen=True)
class Prefer(Command[None]):
    """Change the player's preferences. None leaves a preference as it is."""

    look: Word | None = None
    ascii: bool | None = None
    bell: bool | None = None
    text_bell: bool | None = None
    level: Typed | None = None
    motion: bool | None = None
    language: Typed | None = None
    brief: bool | None = None
    creature: Typed | None = None

    def applied_to(self, preferences: Preferences) -> Preferences:
        return replace(preferences, **{k: v for k, v in asdict(self).items() if v is not None})


# Finding a table


@dataclass(frozen=True)
class Join(Command[None]):
    """Sit at a table, which is opened if there is none. With no code, open a new one."""

    code: Typed | None = None


@dataclass(frozen=True)
class JoinAsProgram(Command[None]):
    """Seat a program. The rules and the number of players count only if the table is new."""

    code: Typed | None
    """With no code, a private table is opened."""
    rules: Rules
    players: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)]
    against: tuple[Typed, ...] = ()
    """Bots of these levels take the other seats of a new table in turn."""


@dataclass(frozen=True)
class ResumeAsProgram(Command[None]):
    """Come back by a rejoin code, but never put out a program that is still connected."""

    code: Typed


@dataclass(frozen=True)
class GetRecord(Command[Record]):
    """Get the record of the game that has just ended."""


@dataclass(frozen=True)
class EnterTournament(Command[None]):
    """Enter a program for the tournament. People take part unless they sit out."""


@dataclass(frozen=True)
class PlaySolo(Command[None]):
    """Start a game against bots. With no level, they have the one that the player prefers."""

    level: Typed | None = None


@dataclass(frozen=True)
class Watch(Command[None]):
    """Watch a table, or wait for it to open. With no code, watch any that is playing."""

    code: Typed | None = None


@dataclass(frozen=True)
class AskForSeat(Command[None]):
    """Ask for a seat in the next game at a table that is full or playing.

    With no code, the table is the one being watched.
    """

    code: Typed | None = None


@dataclass(frozen=True)
class Leave(Command[None]):
    """Go to the lobby. That gives up a seat, unless it is in a slow table's game.

    While the game lasts, `Join` takes the seat back.
    """


@dataclass(frozen=True)
class Resign(Command[None]):
    """Give up a seat in a slow table's game."""


@dataclass(frozen=True)
class ListPeople(Command[People]):
    pass


@dataclass(frozen=True)
class Invite(Command[Person]):
    """Invite somebody to this player's table, which is opened if they have none.

    A guest who is `playing` hears of it when their game is over.
    """

    name: Typed


@dataclass(frozen=True)
class AcceptInvitation(Command[None]):
    """Accept the invitation to a table. With no code, accept the latest."""

    code: Word | None = None


@dataclass(frozen=True)
class ListColleagues(Command[tuple[str, ...]]):
    """List the names of those who can be challenged, online or not."""


@dataclass(frozen=True)
class Challenge(Command[str]):
    """Challenge somebody to a slow game, and get their name as it is spelled.

    This opens a slow table, which deals when they `Join` it.
    """

    name: Typed


@dataclass(frozen=True)
class CallOff(Command[None]):
    """Turn a challenge down, or take one's own back."""

    code: Typed


@dataclass(frozen=True)
class GetHistory(Command[History]):
    """Get a page of this player's finished games, from number `first` on."""

    first: Count = 0


@dataclass(frozen=True)
class ReviewPast(Command[Review]):
    """Get the review of one of this player's finished games."""

    game: Count


@dataclass(frozen=True)
class GetWords(Command[Words]):
    """Get the cards that this player has practised, sorted by how well they know them."""


@dataclass(frozen=True)
class PractiseWords(Command[None]):
    """Play a bot, with the cards that this player has missed."""


@dataclass(frozen=True)
class SitOut(Command[None]):
    """Stay out of the tournament, or take part again."""

    sits_out: bool


@dataclass(frozen=True)
class ListTables(Command[tuple[Listing, ...]]):
    pass


@dataclass(frozen=True)
class ListStandings(Command[Standings]):
    """Get a page of the ladder or of the latest event's standings, from row `first` on."""

    board: Board
    first: Count = 0
    season: Count | None = None


@dataclass(frozen=True)
class ListWinners(Command[tuple[Winners, ...]]):
    """List the winners of past tournaments and seasons, the latest first."""


# Before a game


@dataclass(frozen=True)
class AddBot(Command[None]):
    level: Typed | None = None


@dataclass(frozen=True)
class RemoveBot(Command[None]):
    """Take a bot from the table. With no id, the last one goes."""

    id: Word | None = None


@dataclass(frozen=True)
class SwapSides(Command[None]):
    """Change places with somebody on the other side. With no name, a bot makes way."""

    name: Typed | None = None


@dataclass(frozen=True)
class CallFinal(Command[None]):
    """Open a table for the best of each table of a party, and invite them to it."""


@dataclass(frozen=True)
class PutOut(Command[None]):
    """Send somebody away from a private table, which then gets a code that they do not know."""

    name: Typed


@dataclass(frozen=True)
class Configure(Command[None]):
    """Change the table's settings. None leaves a setting as it is."""

    rules: Rules | None = None
    turn_seconds: Seconds | None = None
    first_dealer: Word | None = None
    deal_passes: DealPasses | None = None
    memory_aid: MemoryAid | None = None
    private: bool | None = None
    slow: bool | None = None
    pace: Pace | None = None
    answers_by_hand: bool | None = None
    deck: Typed | None = None
    practice: bool | None = None
    wins_needed: Annotated[int, Field(ge=0, le=99)] | None = None
    restarts_match: bool = False
    """Unless this is set, a change that would wipe the score of a match is refused."""


@dataclass(frozen=True)
class GiveBirthday(Command[None]):
    """Give this player's birthday, for a table at which the next birthday deals."""

    typed: Typed


@dataclass(frozen=True)
class Deal(Command[None]):
    """Deal in the waiting room. On a result it is only a yes, like `PlayAgain`."""


# During a game. A move names the game and the step that it answers, so it cannot be made twice.


@dataclass(frozen=True)
class AskFor(Command[None]):
    """Ask the player in seat `target` for the cards of a rank."""

    game: Count
    step: Count
    target: Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
    rank: Annotated[int, Field(ge=0, lt=len(RANKS))]


@dataclass(frozen=True)
class ChooseCard(Command[Question]):
    """Choose a card of one's hand in practice, and get the question about it."""

    game: Count
    step: Count
    card: Annotated[int, Field(ge=0, lt=len(DECK))]


@dataclass(frozen=True)
class AskWith(Command[Answer]):
    """Answer the question about a card, and ask with it. After a wrong answer, nobody is asked."""

    game: Count
    step: Count
    target: Annotated[int, Field(ge=0, lt=MAX_PLAYERS)]
    question: Count
    given: Count | Typed
    """This is the number of an option, or what was typed."""


@dataclass(frozen=True)
class AnswerQuestion(Command[Answer]):
    """Answer the question that the host has chosen for this player."""

    question: Count
    given: Count | Typed
    """This is the number of an option, or what was typed."""


@dataclass(frozen=True)
class AskAtRandom(Command[None]):
    """Have a random ask made for a program that has given too many bad answers."""

    game: Count
    step: Count


@dataclass(frozen=True)
class TakeCard(Command[None]):
    """Take a card from the pond. With no position, the host picks one."""

    game: Count
    step: Count
    position: Count | None = None


@dataclass(frozen=True)
class Reply(Command[None]):
    """Hand the cards over, or say "Go fish!". The host knows which, so nobody can lie."""

    game: Count
    step: Count


@dataclass(frozen=True)
class GetHint(Command[Hint]):
    pass


@dataclass(frozen=True)
class ReplaceIdler(Command[None]):
    """Let a bot play for whoever has been keeping the table waiting."""


# After a game


@dataclass(frozen=True)
class PlayAgain(Command[None]):
    """Say yes to the next game. It holds until the player says no."""


@dataclass(frozen=True)
class StartWithoutThem(Command[None]):
    """Deal to those who have said yes. Whoever has not answered then sits out."""


@dataclass(frozen=True)
class SkipNextGame(Command[None]):
    """Say no, and stay to watch. It holds until the player says yes."""


@dataclass(frozen=True)
class Split(Command[None]):
    """Make two tables of one that has more players than seats."""


@dataclass(frozen=True)
class Reopen(Command[None]):
    """Go back to the waiting room, to change the rules or the bots."""


@dataclass(frozen=True)
class GetReview(Command[Review]):
    pass


# Talk


@dataclass(frozen=True)
class Say(Command[None]):
    words: Typed


@dataclass(frozen=True)
class SayPhrase(Command[None]):
    index: Annotated[int, Field(ge=0, lt=len(PHRASES))]


@dataclass(frozen=True)
class ListNeighbours(Command[tuple[Neighbour, ...]]):
    """List those whom this player might want to mute or unmute."""


@dataclass(frozen=True)
class Mute(Command[str]):
    """Stop hearing somebody, and get their name as it is spelled. Others still hear them."""

    name: Typed
    muted: bool = True
