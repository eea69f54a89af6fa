"""Preferences are what a player has chosen for themselves."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Preferences:
    """Preferences follow a player from device to device. None leaves one to the front end."""

    look: str | None = None
    ascii: bool | None = None
    bell: bool = True
    text_bell: bool = False
    level: str | None = None
    """The bots that the player adds have this level."""
    motion: bool | None = None
    language: str | None = None
    brief: bool | None = None
    """Text mode uses its shorter sentences. This is None until they have been offered."""
    last_game: str | None = None
    """This is the preset that they last played with friends. Their next table starts with it."""
    creature: str | None = None
    """The roster gives everybody a creature to start with."""
