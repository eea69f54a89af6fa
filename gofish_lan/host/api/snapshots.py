"""What comes out of the host: frozen plain data, safe to send to that player as it is.

A snapshot holds no hidden card and nobody else's rejoin code, and a memory game's log is
already cut. Times are on the clock of `Session.now`.
"""

from enum import StrEnum
from typing import Literal, NamedTuple

from gofish_lan.common.messages import Message, Text, _
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.engine.cards import Rank
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import View
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.language.catalogues import LanguageName
from gofish_lan.narration.race import Race
from gofish_lan.values.group_settings import ChatMode, Newcomers
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.results import Answer, PastGame, RatingChange, Rival, Standing
from gofish_lan.values.table_settings import TableSettings

Board = Literal["ladder", "tournament"]
Tag = Literal["", "bot", "away", "left", "idle"]

OwnState = Literal["yours", "your move", "over", "challenge", "challenged"]
"""Of a slow table that concerns this player. A game that they left is `yours` too.

A `challenge` is one to them, and `challenged` is their own. Both name the challenger first.
"""
YesOrNo = Literal["", "yes", "no"]
_LABELS = {
    "bot": _("{name} (bot)"),
    "away": _("{name} (away)"),
    "left": _("{name} (left)"),
    "idle": _("{name} (idle)"),
}


class Stage(StrEnum):
    NAME = "name"
    LOBBY = "lobby"
    WAITING = "waiting"
    PLAYING = "playing"
    RESULT = "result"
    PODIUM = "podium"
    PROJECTOR = "projector"
    """Watching all tables, without a name."""
    OUTSIDE = "outside"
    """Wanting to watch, and waiting for the console's yes."""


class Me(NamedTuple):
    id: str
    name: str
    code: str
    level: str
    """Of the bots that this player adds."""
    sits_out: bool
    has_entered: bool
    """Has been seated in the tournament that is running."""
    creature: str
    is_new: bool
    """Has yet to finish a game."""


class Claim(NamedTuple):
    """The visitor has typed a name that exists."""

    name: str
    spare: str | None
    may_confirm: bool
    """Their key or login was this player's alone, so a yes is enough."""
    connected: bool


class NamePrompt(NamedTuple):
    suggestion: str
    returning: bool
    """The suggestion is this visitor's own name, which needs no code."""
    perhaps: str | None
    """Who the visitor may be."""
    newcomers: Newcomers
    claim: Claim | None
    asked_as: str | None
    """The name under which they are waiting for the console to let them in."""
    request: int | None
    """The console shows this number too, which tells apart two who ask for one name."""


class Room(NamedTuple):
    """What is the same for everyone."""

    halt: Message | None
    """Why no move can be made just now."""
    paused: bool
    door_closed: bool
    cannot_save: bool
    chat: ChatMode
    rules: Rules
    """What a new table starts with."""
    join_commands: tuple[str, ...]
    web_addresses: tuple[str, ...]
    """Where the page is served, as URLs. Numeric ones come first."""
    alone: bool
    is_class: bool
    has_ladder: bool
    event: EventStatus | None
    ended_event: str | None
    """The id of the latest, once it is over, whether or not it has a podium."""
    motion: bool
    """What everyone starts with."""
    paced: bool
    """False if the host has removed every wait that is there for people."""
    decks: tuple[Deck, ...]
    languages: tuple[LanguageName, ...]


class Listing(NamedTuple):
    code: str
    rules: Message
    names: tuple[str, ...]
    state: Literal["open", "away", "full", "playing", "tournament", "lesson", "final", OwnState]
    slow: bool = False
    mover: str = ""
    move_by: float = 0
    """At a slow table: whose move it is, and until when on the wall clock."""
    has_company: bool = False
    """Several people sit there, so a latecomer has probably come for them."""


class Person(NamedTuple):
    name: str
    playing: bool
    creature: str
    is_crowned: bool = False


class People(NamedTuple):
    """The others who are connected, or the first of them."""

    total: int
    some: tuple[Person, ...]


class Invitation(NamedTuple):
    number: int
    name: str
    code: str
    is_to_a_final: bool = False

    @property
    def text(self) -> Message:
        line = _("{name} invites you to table {code}.")
        if self.is_to_a_final:
            line = _("{name} invites you to the final, at table {code}.")
        return line.filled(name=self.name, code=self.code)


class Missed(NamedTuple):
    """Something that happened to this player while they were elsewhere."""

    number: int
    text: Text


class History(NamedTuple):
    total: int
    first: int
    games: tuple[PastGame, ...]
    """A page of them, the latest first."""
    ratings: tuple[int, ...]
    rivals: tuple[Rival, ...]
    bots: tuple[Rival, ...]
    """Named by their level, the weakest first."""
    standing: Standing | None
    season: int


class Standings(NamedTuple):
    board: Board
    total: int
    first: int
    rows: tuple[Standing, ...]
    own: Standing | None
    season: int
    """Counted from 1."""
    seasons: int
    withheld: bool = False
    """There are no rows, since they would give the podium away."""


class Progress(NamedTuple):
    """A table as the projector shows it. Before the deal it has only a code and names."""

    code: str
    names: tuple[str, ...]
    sets: tuple[int, ...] = ()
    turn: int | None = None
    done: float = 0
    """From 0 to 1."""
    result: Result | None = None
    race: Race | None = None
    creatures: tuple[str, ...] = ()


class LiveTable(NamedTuple):
    """The game that the projector shows move by move, as anybody who walks past could see it."""

    code: str
    game: int
    names: tuple[str, ...]
    creatures: tuple[str, ...]
    view: View
    """A watcher's, with only the last round of events."""
    question: "PendingAsk | None"
    result: Result | None
    deck: Deck
    match_point: tuple[int, ...]
    """The seats that would win the match by winning this game."""
    champions: tuple[str, ...] = ()
    """The names of those who have won the match with it."""
    is_final: bool = False

    @property
    def faces(self) -> Faces:
        return faces_of(self.deck)


class Highlight(NamedTuple):
    number: int
    text: Text


class Show(NamedTuple):
    """What only the projector gets. Its standings stop short, so that nobody is shown as last."""

    arrivals: tuple[Person, ...]
    """Those who are connected, the newest last."""
    highlights: tuple[Highlight, ...]
    in_play: bool
    """Most of the room is in games together. What single players do changes nothing."""
    also_played: tuple[str, ...]
    """The rest of a finished tournament, in the order of the alphabet."""
    live: LiveTable | None = None


class PendingAsk(NamedTuple):
    """An ask that awaits its answer. Until then it is nobody's turn."""

    seat: int
    target: int
    rank: Rank


class Question(NamedTuple):
    id: int
    deck: str
    card: str
    """What is shown. If the question is reversed, that is the name of a family."""
    options: tuple[str, ...]
    """Up to four. With none, the answer is typed."""
    is_reversed: bool = False
    accents: tuple[tuple[str, str], ...] = ()
    """For typing: each accented letter of the list, with the plain keys that stand for it."""


class Team(NamedTuple):
    """A table of a lesson."""

    code: str
    names: tuple[str, ...]
    """In the order of the alphabet. They are for the console, and never stand beside a score."""
    pearls: int
    goal: int
    """Its share of the class's, which goes by its size."""
    each: int
    """Its pearls for each pupil, by which the podium goes."""


class ClassScore(NamedTuple):
    teams: tuple[Team, ...]
    """In the order of the alphabet."""
    pearls: int
    goal: int


class Practice(NamedTuple):
    """One player's part in a game with practice, or in a lesson."""

    question: Question | None = None
    """The one that the host has chosen for them, while it waits."""
    last_answer: Answer | None = None
    answers: tuple[Answer, ...] = ()
    """These and the pearls are of this game or, in a lesson, of the whole lesson."""
    pearls: int = 0
    team: str | None = None
    """In a lesson, the code of the table for which they earn pearls."""
    class_pearls: int = 0


class Words(NamedTuple):
    """An answer for each card that a player has been asked, the latest first."""

    missed: tuple[Answer, ...]
    shaky: tuple[Answer, ...]
    """Where such a card has been missed, or nearly, this is that answer."""
    known: tuple[Answer, ...]


class Seat(NamedTuple):
    id: str
    name: str
    tag: Tag
    is_house_bot: bool
    stand_in: bool
    """A bot is playing this seat for its owner."""
    wins: int
    games: int
    """Both count the match at this table."""
    answer: YesOrNo
    """To another game."""
    gave_birthday: bool
    points: int | None
    """What a finished game of a tournament brought."""
    rating: RatingChange | None
    creature: str = ""
    alias: str = ""
    level: str = ""
    """Of a built-in bot."""
    is_crowned: bool = False
    side: int | None = None
    """In teams. In the waiting room it is their side in the next game, if they are in it."""

    @property
    def label(self) -> Text:
        return _LABELS[self.tag].filled(name=self.name) if self.tag else self.name


class TableView(NamedTuple):
    code: str
    settings: TableSettings
    seats: tuple[Seat, ...]
    me: int
    """This player's seat, or `WATCHER`."""
    has_seat: bool
    """Also true for a watcher who has one for the next game."""
    owner: str | None
    in_charge: bool
    game: int
    view: View | None
    result: Result | None
    """Whatever shows places or winners reads this, and never the view's `outcome`."""
    deadline: float | None
    idler: str | None
    """The player on turn, once they have been idle so long that a bot may be given their seat."""
    round: int | None
    question: PendingAsk | None = None
    deck: Deck = PLAYING_CARDS
    """The one that the game was dealt with, or else the one for the next."""
    practice: Practice | None = None
    waiting: tuple[Seat, ...] = ()
    """The members who are not among the `seats`."""
    answer: YesOrNo = ""
    """This player's own."""
    awaited: tuple[str, ...] = ()
    """Who has yet to answer."""
    match_winners: tuple[str, ...] = ()
    party_wins: tuple[tuple[str, int], ...] = ()
    """If this is one of a party's tables: who has won games at any of them, the best first."""
    is_final: bool = False
    """The best of a party's tables meet here."""
    finalists: tuple[str, ...] = ()
    """Between a party's games: who would play, if the final were called now."""
    final_at: str = ""
    """The code of the party's final, if that is at another table."""
    to_come: tuple[str, ...] = ()
    """The finalists, or whoever has been challenged, while they are not here yet."""
    in_mid_match: bool = False
    """This player has begun a match with other people, and nobody has won it yet."""

    @property
    def public_code(self) -> str:
        """A pupil who sits alone in a lesson goes by the table for which they earn pearls."""
        return (self.practice and self.practice.team) or self.code

    @property
    def practises(self) -> bool:
        return self.practice is not None

    @property
    def faces(self) -> Faces:
        return faces_of(self.deck)

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]


class Remark(NamedTuple):
    number: int
    speaker: str
    words: Text
    game: int
    after: int
    """How many of that game's events had happened."""

    @property
    def text(self) -> Message:
        return _("{name} says: {words}", name=self.speaker, words=self.words)


class Neighbour(NamedTuple):
    name: str
    muted: bool


class Snapshot(NamedTuple):
    stage: Stage
    offers: frozenset[str]
    """The names of the commands that the host would take now. It refuses all others."""
    room: Room
    preferences: Preferences
    me: Me | None = None
    prompt: NamePrompt | None = None
    table: TableView | None = None
    chat: tuple[Remark, ...] = ()
    listings: tuple[Listing, ...] = ()
    """Away from a table: those that somebody is at, the ones with a free seat first."""
    standings: Standings | None = None
    """Away from a table: the top of the tournament while it is news, or else of any ladder."""
    progress: tuple[Progress, ...] = ()
    online: People | None = None
    invitations: tuple[Invitation, ...] = ()
    """The latest first."""
    due_elsewhere: tuple[str, ...] = ()
    """The slow tables that are waiting for this player's move."""
    missed: tuple[Missed, ...] = ()
    """The oldest first."""
    class_score: ClassScore | None = None
    """Away from a table, while a lesson or its podium is on."""
    own_lesson: Practice | None = None
    """On a lesson's podium, this pupil's part in it."""
    show: Show | None = None
    request: int | None = None
    """The number under which the console is asked to let this watcher in."""

    @property
    def motion(self) -> bool:
        return self.room.motion if self.preferences.motion is None else self.preferences.motion

    def allows(self, command: type) -> bool:
        return command.__name__ in self.offers
