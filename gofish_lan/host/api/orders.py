"""Orders are what whoever runs the host may ask of it. Each is answered with a line of English."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from gofish_lan.files.pupils import Pupil
from gofish_lan.host.api.commands import Checked, Count, Seconds, Typed, Word
from gofish_lan.values.group_settings import ChatMode, Newcomers
from gofish_lan.values.table_settings import Direction, Questions

NEWCOMERS: dict[Newcomers, str] = {
    "open": "anybody may come in",
    "ask": "you are asked about each",
    "list": "only the class list, and whom you let in",
    "made-up": "they get made-up names",
}


class GamesInTheWay(Refusal):
    """The order would break off games. The console asks, and gives it again with `break_off`."""


class Order(Checked):
    """An order is one thing that the console asks of the host."""


@dataclass(frozen=True)
class SeatEveryone(Order):
    """Deal those in the lobby, or alone with bots, into balanced tables. Start waiting tables."""

    with_bots: bool = False


@dataclass(frozen=True)
class Pause(Order):
    paused: bool


@dataclass(frozen=True)
class CloseDoor(Order):
    closed: bool


@dataclass(frozen=True)
class SetChat(Order):
    mode: ChatMode


@dataclass(frozen=True)
class SetDefaults(Order):
    """Set the bots' pace, and what new tables start with. None leaves a setting as it is."""

    rules: Rules | None = None
    pace: Seconds | None = None
    turn_seconds: Seconds | None = None
    deck: Typed | None = None
    practice: bool | None = None
    language: Word | None = None
    """The language holds for everybody at once. If it is empty, each device starts in its own."""


@dataclass(frozen=True)
class ClearRoom(Order):
    """Open the door, resume, and clear the event, the chat and all tables but slow ones."""

    break_off: bool = False


@dataclass(frozen=True)
class SignEveryoneOut(Order):
    """Sign everybody out, even those whose devices are asleep. Their seats are kept."""


@dataclass(frozen=True)
class Dismiss(Order):
    """Take something off the list of what needs the teacher."""

    concern: Word


@dataclass(frozen=True)
class ShowAddress(Order):
    """Show one of this machine's addresses as the way in. None leaves the choice to the host."""

    address: Typed | None = None


@dataclass(frozen=True)
class ListWord(Order):
    """Have the word filter block a word, or allow it."""

    word: Typed
    blocked: bool


@dataclass(frozen=True)
class Announce(Order):
    words: Typed


@dataclass(frozen=True)
class EndGames(Order):
    """End every game where it stands, and decide it by the sets laid so far."""


@dataclass(frozen=True)
class StartTournament(Order):
    rules: Rules
    rounds: Annotated[int, Field(ge=1, le=100)]
    round_seconds: Seconds
    break_seconds: Seconds = 15
    turn_seconds: Seconds = 0
    break_off: bool = False
    """Unless this is set, the order is refused while people are playing one another."""
    deck: Typed = "cards"
    practice: bool = False


@dataclass(frozen=True)
class StartLesson(Order):
    """Start a lesson, in which games with practice follow one another until the time is up."""

    rules: Rules
    seconds: Seconds
    deck: Typed
    table_size: Annotated[int, Field(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    questions: Questions = "pick"
    direction: Direction = "forward"
    only_hardest: bool = False
    """The lesson uses only the cards of the list that this group has missed most."""
    own_lists: bool = False
    break_off: bool = False


@dataclass(frozen=True)
class ShowLadder(Order):
    """Show or hide a class's ladder. Any other group always has one."""

    shown: bool


@dataclass(frozen=True)
class EndEvent(Order):
    pass


@dataclass(frozen=True)
class MovePlayer(Order):
    """Move a player to the table with this code or, if the code is empty, to the lobby."""

    player: Word
    code: Typed


@dataclass(frozen=True)
class GiveOwnList(Order):
    """Give pupils their own list for lessons. With no deck, they go back to the class's list."""

    players: tuple[Word, ...]
    deck: Typed | None


@dataclass(frozen=True)
class ImportPupils(Order):
    pupils: tuple[Pupil, ...]


@dataclass(frozen=True)
class UndoImport(Order):
    number: Count


@dataclass(frozen=True)
class AddDeck(Order):
    deck: Deck


@dataclass(frozen=True)
class RenamePlayer(Order):
    player: Word
    name: Typed


@dataclass(frozen=True)
class MutePlayer(Order):
    player: Word
    muted: bool


@dataclass(frozen=True)
class LetBotPlay(Order):
    """Let a bot play for somebody until they press a key, or the second time for the whole game."""

    player: Word


@dataclass(frozen=True)
class HideTableCode(Order):
    """Show a made-up code in place of the one that somebody gave a table."""

    code: Word


@dataclass(frozen=True)
class GiveMadeUpName(Order):
    player: Word


@dataclass(frozen=True)
class ShowCode(Order):
    player: Word


@dataclass(frozen=True)
class RemovePlayer(Order):
    player: Word


@dataclass(frozen=True)
class Readmit(Order):
    player: Word


@dataclass(frozen=True)
class ErasePlayer(Order):
    player: Word


@dataclass(frozen=True)
class EraseEverything(Order):
    """Erase every player, game and result of the group in use."""


@dataclass(frozen=True)
class Answer(Order):
    """Answer somebody who asks to be let in."""

    request: Count
    let_in: bool


@dataclass(frozen=True)
class GiveNewCode(Order):
    """Replace a player's rejoin code, and cut off whoever is playing under that name."""

    player: Word


@dataclass(frozen=True)
class SetNewcomers(Order):
    policy: Newcomers


@dataclass(frozen=True)
class SwitchGroup(Order):
    """Put the group of this name in use. It is made if there is none."""

    name: Typed


@dataclass(frozen=True)
class DeleteGroup(Order):
    name: Typed


@dataclass(frozen=True)
class StartSeason(Order):
    pass
