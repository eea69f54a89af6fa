"""What the console has chosen for a group."""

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
    """Settings of the host that a group can have of its own. None is no choice."""

    rules: Rules | None = None
    pace: float | None = None
    turn_seconds: float | None = None
    chat: ChatMode | None = None
    deck: str | None = None
    practice: bool | None = None
    questions: Questions | None = None
    direction: Direction | None = None
    language: str | None = None
    """If it is empty, each device starts in its own."""


@dataclass(frozen=True, slots=True)
class Switches:
    """What the console has set for a group."""

    paused: bool = False
    door_closed: bool = False
    newcomers: Newcomers = "open"
    is_class: bool | None = None
    """None until somebody says so, or until the group does something that only a class does."""
    shows_ladder: bool = False
    """In a class. Any other group always has its ladder."""
    hides_names: bool = False
    """Pupils of the class list play under made-up names."""
    chosen: Choices = field(default_factory=Choices)
    flags: Choices = field(default_factory=Choices)
    """The flags that were given when those were chosen. Repeating one does not undo the choice."""
    host_language: str | None = None
    """What the file or a flag said when the group was last in use, for commands that lack them."""
    blocked_words: tuple[str, ...] = ()
    allowed_words: tuple[str, ...] = ()
    cleared_podium: str | None = None
    """The id of a tournament that is no longer news."""

    @property
    def makes_up_names(self) -> bool:
        return self.newcomers == "made-up" or self.hides_names

    def as_class(self) -> "Switches":
        """The group is a class from now on, unless somebody has said that it is not."""
        return replace(self, is_class=self.is_class is not False)

    def with_class_list(self) -> "Switches":
        """Only those on the list come in without being asked about."""
        newcomers = self.newcomers if self.newcomers == "ask" else "list"
        return replace(self.as_class(), newcomers=newcomers, hides_names=self.makes_up_names)
