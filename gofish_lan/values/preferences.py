"""What a player has chosen for themselves."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Preferences:
    """A player's own choices. None leaves it to the front end."""

    look: str | None = None
    ascii: bool | None = None
    bell: bool = True
    text_bell: bool = False
    level: str | None = None
    """Of the bots that they add."""
    motion: bool | None = None
    language: str | None = None
    brief: bool | None = None
    """Text mode's shorter sentences. None until they have been offered."""
    last_game: str | None = None
    """The preset that they last played with friends. A table that they open starts with it."""
    creature: str | None = None
    """The roster gives everybody one to start with."""
