"""A player is whoever can hold a seat: a person, a pupil's program, or a built-in bot.

This is the account alone. `Attendance` knows who is connected, and the `Lobby` who sits where.
"""

from dataclasses import dataclass, field
from string import ascii_uppercase

from gofish_lan.common.messages import _
from gofish_lan.language.catalogues import ENGLISH, Language
from gofish_lan.store.row_types import BOT_PREFIX, ERASED_NAME, REMOVED_NAME, Kind, PlayerRow
from gofish_lan.values.preferences import Preferences

_NO_PREFERENCES = Preferences()
_BOT_NAMES = {
    # Translators: Six names for bots, with commas between. The first is the name of their level.
    "minnow": _("Minnow, Tiddler, Sprat, Goby, Blenny, Anchovy"),
    "perch": _("Perch, Bream, Haddock, Wrasse, Flounder, Gudgeon"),
    "pike": _("Pike, Catfish, Marlin, Sturgeon, Barracuda, Eel"),
    "shark": _("Shark, Orca, Hammerhead, Mako, Thresher, Dogfish"),
}


@dataclass(eq=False, slots=True)
class Player:
    """A player is an account. Players compare by identity, and the roster holds one for each id."""

    id: str
    name: str
    kind: Kind
    code: str = field(default="", repr=False)
    preferences: Preferences = _NO_PREFERENCES
    has_muted: tuple[str, ...] = ()
    """This player does not want to hear the players with these ids."""
    muted: bool = False
    """The console has muted this player for everybody."""
    removed: bool = False
    sits_out: bool = False
    origin: str | None = None
    """This is the digest of the address and login last used, unless that login is generic."""
    games: int = 0
    seen_at: float = 0
    full_name: str | None = None
    """Only those on a class list have a full name."""
    name_locked: bool = False
    """The console has chosen the name, and the player may not change it."""
    last_device: str | None = None
    signed_out: bool = False
    held_for: str | None = None
    """This newcomer may not chat, since a muted or removed player of this id used the device."""
    own_list: str | None = None
    """In lessons the pupil practises the deck of this name, and not the class's."""

    @classmethod
    def bot(cls, level: str, number: int, language: Language = ENGLISH) -> "Player":
        names = language.listed(_BOT_NAMES[level])
        return cls(f"{BOT_PREFIX}{level}:{number}", names[(number - 1) % len(names)], "bot")

    @classmethod
    def from_row(cls, row: PlayerRow) -> "Player":
        return cls(**row._asdict())

    @property
    def public_name(self) -> str:
        """Return the name to show. A removed player's is hidden, since it may be why they went."""
        return REMOVED_NAME if self.removed and self.name != ERASED_NAME else self.name

    @property
    def creature(self) -> str:
        return self.preferences.creature or ""

    @property
    def is_silenced(self) -> bool:
        return self.muted or self.held_for is not None

    @property
    def level(self) -> str:
        """Return the level of a built-in bot, which is a part of its id."""
        return self.id.split(":")[1]

    @property
    def alias(self) -> str:
        """Return text mode's other name for a bot: Perch in any language, Perch B for the next."""
        if self.kind != "bot":
            return ""
        number, level = int(self.id.split(":")[2]), self.level.title()
        alias = f"{level} {ascii_uppercase[number - 1]}" if number > 1 else level
        return "" if alias == self.name else alias

    def to_row(self) -> PlayerRow:
        return PlayerRow._make(getattr(self, name) for name in PlayerRow._fields)
