"""A group's own settings are what the console has chosen for it."""

from dataclasses import dataclass, field, replace
from typing import Literal, get_args

from gofish_lan.engine.rules import Rules
from gofish_lan.values.table_settings import Direction, Questions

ChatMode = Literal["free", "phrases", "off"]
Newcomers = Literal["open", "ask", "list", "made-up"]

CHAT_MODES: tuple[ChatMode, ...] = get_args(ChatMode)
NEWCOMER_MODES: tuple[Newcomers, ...] = get_args(Newcomers)


@dataclass(frozen=True, slots=True)
class Choices:
    """Choices are the host's settings that a group can overrule. None means no choice."""

    rules: Rules | None = None
    pace: float | None = None
    turn_seconds: float | None = None
    chat: ChatMode | None = None
    deck: str | None = None
    practice: bool | None = None
    questions: Questions | None = None
    direction: Direction | None = None
    language: str | None = None
    """An empty language lets each device start in its own."""


@dataclass(frozen=True, slots=True)
class Switches:
    """The switches are all that the console has set for a group. They are stored with it."""

    paused: bool = False
    door_closed: bool = False
    newcomers: Newcomers = "open"
    is_class: bool | None = None
    """This is None until somebody says, or until the group does what only a class does."""
    shows_ladder: bool = False
    """This matters only in a class. Any other group always has its ladder."""
    hides_names: bool = False
    """Pupils of the class list play under made-up names."""
    chosen: Choices = field(default_factory=Choices)
    flags: Choices = field(default_factory=Choices)
    """These flags were in force when `chosen` was chosen.

    Repeating one does not undo the choice.
    """
    host_language: str | None = None
    """The file or a flag last gave the group this language. Commands that have neither use it."""
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    cleared_podium: str | None = None
    """This is the id of the event whose podium has been taken down."""

    @property
    def makes_up_names(self) -> bool:
        return self.newcomers == "made-up" or self.hides_names

    def as_class(self) -> "Switches":
        """Return the switches of a class, unless somebody has said that this group is none."""
        return replace(self, is_class=self.is_class is not False)

    def with_class_list(self) -> "Switches":
        """Return the switches of a class in which the console is asked about anybody unlisted."""
        newcomers = self.newcomers if self.newcomers == "ask" else "list"
        return replace(self.as_class(), newcomers=newcomers, hides_names=self.makes_up_names)
