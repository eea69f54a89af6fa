"""Snapshots are what comes out of the host: frozen data that is safe to send to its player.

A snapshot holds no hidden card and nobody else's rejoin code, and a memory game's log is already
cut. Times are on the clock of `Session.now`.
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
"""These are the states of a slow table that concerns this player.

A game that they left is `yours` too. A `challenge` is one to them, and `challenged` is their own.
Both name the challenger first.
"""
YesOrNo = Literal["", "yes", "no"]
_LABELS = {
    "bot": _("{name} (bot)"),
    "away": _("{name} (away)"),
    "left": _("{name} (left)"),
    "idle": _("{name} (idle)"),
}


class Stage(StrEnum):
    """A stage is where a session has got to, and decides which screen it is shown."""

    NAME = "name"
    LOBBY = "lobby"
    WAITING = "waiting"
    PLAYING = "playing"
    RESULT = "result"
    PODIUM = "podium"
    PROJECTOR = "projector"
    """The session watches all tables, without a name."""
    OUTSIDE = "outside"
    """The session wants to watch, and is waiting for the console's yes."""


class Me(NamedTuple):
    """This is what a player is told of themselves, and nobody else is."""

    id: str
    name: str
    code: str
    level: str
    """The bots that this player adds have this level."""
    sits_out: bool
    has_entered: bool
    """The player has been seated in the event that is running."""
    creature: str
    is_new: bool
    """The player has yet to finish a game."""


class Claim(NamedTuple):
    """A claim is made by a visitor who types a name that exists."""

    name: str
    spare: str | None
    """This is a free name like it, if the visitor may choose their own."""
    may_confirm: bool
    """Their key or login was this player's alone, so a yes is enough."""
    connected: bool


class NamePrompt(NamedTuple):
    """The name prompt is what a visitor is shown until they are let in."""

    suggestion: str
    returning: bool
    """The suggestion is this visitor's own name, which needs no code."""
    perhaps: str | None
    """This is the name of the player whom the visitor may be."""
    newcomers: Newcomers
    claim: Claim | None
    asked_as: str | None
    """They are waiting for the console to let them in under this name."""
    request: int | None
    """The console shows this number too, which tells apart two who ask for one name."""


class Room(NamedTuple):
    """The room is the part of a snapshot that is the same for everyone."""

    halt: Message | None
    """This says why no move can be made just now."""
    paused: bool
    door_closed: bool
    cannot_save: bool
    chat: ChatMode
    rules: Rules
    """A new table starts with these rules."""
    join_commands: tuple[str, ...]
    web_addresses: tuple[str, ...]
    """The page is served at these URLs. Numeric ones come first."""
    alone: bool
    is_class: bool
    has_ladder: bool
    event: EventStatus | None
    ended_event: str | None
    """This is the id of the latest event once it is over, whether or not it has a podium."""
    motion: bool
    """This decides whether cards move for a player who has not chosen."""
    paced: bool
    """This is false if the host has removed every wait that is there for people."""
    decks: tuple[Deck, ...]
    languages: tuple[LanguageName, ...]


class Listing(NamedTuple):
    """A listing is one table's line in the lobby."""

    code: str
    rules: Message
    names: tuple[str, ...]
    state: Literal["open", "away", "full", "playing", "tournament", "lesson", "final", OwnState]
    slow: bool = False
    mover: str = ""
    move_by: float = 0
    """At a slow table, `mover` has to move by this time on the wall clock."""
    has_company: bool = False
    """Several people sit at the table, so a latecomer has probably come for them."""


class Person(NamedTuple):
    name: str
    playing: bool
    creature: str
    is_crowned: bool = False


class People(NamedTuple):
    """These are the other people who are connected: how many, and the first of them."""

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
    """A missed message tells of something that happened to a player while they were away."""

    number: int
    text: Text
    is_challenge: bool


class History(NamedTuple):
    """A history is one player's past games, and how they have done against each opponent."""

    total: int
    first: int
    games: tuple[PastGame, ...]
    """This is one page of the games, the latest first."""
    ratings: tuple[int, ...]
    rivals: tuple[Rival, ...]
    bots: tuple[Rival, ...]
    """The bots are named by their level, the weakest first."""
    standing: Standing | None
    season: int


class Standings(NamedTuple):
    """Standings are one page of the ladder or of an event's table, with the player's own row."""

    board: Board
    total: int
    first: int
    rows: tuple[Standing, ...]
    own: Standing | None
    season: int
    """Seasons are counted from 1."""
    seasons: int
    withheld: bool = False
    """There are no rows, since they would give the podium away."""


class Progress(NamedTuple):
    """Progress is a table as the projector shows it. Before the deal it has no score."""

    code: str
    names: tuple[str, ...]
    sets: tuple[int, ...] = ()
    turn: int | None = None
    done: float = 0
    """This says how far the game has got, from 0 to 1."""
    result: Result | None = None
    race: Race | None = None
    creatures: tuple[str, ...] = ()


class LiveTable(NamedTuple):
    """The live table is the game that the projector shows move by move, as a passer-by sees it."""

    code: str
    game: int
    names: tuple[str, ...]
    creatures: tuple[str, ...]
    view: View
    """This is a watcher's view, with only the last round of events."""
    question: "PendingAsk | None"
    result: Result | None
    deck: Deck
    match_point: tuple[int, ...]
    """These seats would win the match by winning this game."""
    champions: tuple[str, ...] = ()
    """These are the names of those who have won the match with this game."""
    is_final: bool = False

    @property
    def faces(self) -> Faces:
        return faces_of(self.deck)


class Highlight(NamedTuple):
    """A highlight is one big moment at a table, in words for the projector."""

    number: int
    text: Text


class Show(NamedTuple):
    """The show is what only the projector gets.

    Its standings stop short, so nobody is seen last.
    """

    arrivals: tuple[Person, ...]
    """These are the people who are connected, the newest last."""
    highlights: tuple[Highlight, ...]
    in_play: bool
    """Most of the room is in games together. What single players do changes nothing."""
    also_played: tuple[str, ...]
    """These are the other players of a finished tournament, in the order of the alphabet."""
    live: LiveTable | None = None


class PendingAsk(NamedTuple):
    """A pending ask awaits its answer. Until that comes, it is nobody's turn."""

    seat: int
    target: int
    rank: Rank


class Question(NamedTuple):
    """A question is what a player is asked in practice. It does not hold its answer."""

    id: int
    deck: str
    card: str
    """This is what is shown. If the question is reversed, it is the name of a family."""
    options: tuple[str, ...]
    """There are up to four options. With none, the answer is typed."""
    is_reversed: bool = False
    accents: tuple[tuple[str, str], ...] = ()
    """For a typed answer, this pairs each accented letter of the list with plain keys for it."""


class Team(NamedTuple):
    """A team is a table of a lesson."""

    code: str
    names: tuple[str, ...]
    """The names are in alphabetical order. They are for the console, and never beside a score."""
    pearls: int
    goal: int
    """This is the team's share of the class's goal, which goes by its size."""
    each: int
    """These are the team's pearls for each pupil, by which the podium goes."""


class ClassScore(NamedTuple):
    """The class's score is the sum of its teams' pearls and goals in a lesson."""

    teams: tuple[Team, ...]
    """The teams are in the alphabetical order of their codes."""
    pearls: int
    goal: int


class Practice(NamedTuple):
    """This is one player's own part in a game with practice, or in a lesson."""

    question: Question | None = None
    """The host has chosen this question for them, and it awaits their answer."""
    last_answer: Answer | None = None
    answers: tuple[Answer, ...] = ()
    """The answers and the pearls are of this game or, in a lesson, of the whole lesson."""
    pearls: int = 0
    team: str | None = None
    """In a lesson, this is the code of the table for which they earn pearls."""
    class_pearls: int = 0


class Words(NamedTuple):
    """A player's words have one answer for each card that they were asked, the latest first."""

    missed: tuple[Answer, ...]
    shaky: tuple[Answer, ...]
    """Where a shaky card has been missed, or nearly, it is that answer which stands for it."""
    known: tuple[Answer, ...]


class Seat(NamedTuple):
    """A seat is one player at a table, as everybody there sees them."""

    id: str
    name: str
    tag: Tag
    is_house_bot: bool
    stand_in: bool
    """A bot is playing this seat for its owner."""
    wins: int
    games: int
    """The wins and the games are those of the match at this table."""
    answer: YesOrNo
    """This says whether the player wants another game. It is empty until they say."""
    gave_birthday: bool
    points: int | None
    """A finished game of a tournament brought the player these points."""
    rating: RatingChange | None
    creature: str = ""
    alias: str = ""
    level: str = ""
    """This is the level of a built-in bot, and is empty for anybody else."""
    is_crowned: bool = False
    side: int | None = None
    """Only teams have sides. In the waiting room it is their side in the next game, if any."""

    @property
    def label(self) -> Text:
        return _LABELS[self.tag].filled(name=self.name) if self.tag else self.name


class TableView(NamedTuple):
    """A table's view is all that one player or watcher may see of it."""

    code: str
    settings: TableSettings
    seats: tuple[Seat, ...]
    me: int
    """This is the number of this player's seat, or `WATCHER`."""
    has_seat: bool
    """This is true even for a watcher who has a seat only for the next game."""
    owner: str | None
    in_charge: bool
    game: int
    view: View | None
    result: Result | None
    """Whatever shows places or winners reads this result, and never the view's `outcome`."""
    deadline: float | None
    idler: str | None
    """This names the player on turn, once they are so idle that a bot may be given their seat."""
    round: int | None
    question: PendingAsk | None = None
    deck: Deck = PLAYING_CARDS
    """This is the deck that the game was dealt with, or else the one for the next game."""
    practice: Practice | None = None
    waiting: tuple[Seat, ...] = ()
    """These members of the table are not among the `seats`."""
    answer: YesOrNo = ""
    """This says whether this player wants another game."""
    awaited: tuple[str, ...] = ()
    """These players have yet to say whether they want another game."""
    match_winners: tuple[str, ...] = ()
    party_wins: tuple[tuple[str, int], ...] = ()
    """At a party's table, these have won games at any of its tables. The best comes first."""
    is_final: bool = False
    """The best of a party's tables meet here."""
    finalists: tuple[str, ...] = ()
    """Between a party's games, these would play if the final were called now."""
    final_at: str = ""
    """This is the code of the party's final, if that is at another table."""
    to_come: tuple[str, ...] = ()
    """These are the finalists, or whoever has been challenged, until they arrive."""
    in_mid_match: bool = False
    """This player has begun a match with other people, and nobody has won it yet."""

    @property
    def public_code(self) -> str:
        """Return the code that others may see. A pupil alone in a lesson goes by their team's."""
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
    """A remark is one line of chat."""

    number: int
    speaker: str
    words: Text
    game: int
    after: int
    """This many of that game's events had happened when it was said."""

    @property
    def text(self) -> Message:
        return _("{name} says: {words}", name=self.speaker, words=self.words)


class Neighbour(NamedTuple):
    name: str
    muted: bool


class Snapshot(NamedTuple):
    """A snapshot is all that one session may see now. Its stage decides which parts are filled."""

    stage: Stage
    offers: frozenset[str]
    """These name the commands that the host would take now. It refuses all others."""
    room: Room
    preferences: Preferences
    me: Me | None = None
    prompt: NamePrompt | None = None
    table: TableView | None = None
    chat: tuple[Remark, ...] = ()
    listings: tuple[Listing, ...] = ()
    """Away from a table, this lists the lobby's tables. Those with a free seat come early."""
    standings: Standings | None = None
    """Away from a table, this is the top of the event while it is news, or else of any ladder."""
    progress: tuple[Progress, ...] = ()
    online: People | None = None
    invitations: tuple[Invitation, ...] = ()
    """The latest invitation comes first."""
    due_elsewhere: tuple[str, ...] = ()
    """These are the codes of the slow tables that are waiting for this player's move."""
    missed: tuple[Missed, ...] = ()
    """The oldest message comes first."""
    class_score: ClassScore | None = None
    """This is given away from a table, while a lesson or its podium is on."""
    own_lesson: Practice | None = None
    """On a lesson's podium, this is the pupil's own part in the lesson."""
    show: Show | None = None
    request: int | None = None
    """The console is asked under this number to let this watcher in."""

    @property
    def motion(self) -> bool:
        return self.room.motion if self.preferences.motion is None else self.preferences.motion

    def allows(self, command: type) -> bool:
        return command.__name__ in self.offers
