"""This module lists the decks, and reads a player's choice of one."""

import re
from collections.abc import Sequence

from gofish_lan.common.messages import Text, _
from gofish_lan.decks.deck import Deck
from gofish_lan.decks.faces import faces_of
from gofish_lan.frontends.text.spelling import pieces_of, spellings
from gofish_lan.host.api.session import Session

_SETTING = re.compile(
    r"(?:^|\s)(?:deck=(?P<deck>.*?)(?=\s+\w+=|$)|practice=(?P<practice>\S*))", re.IGNORECASE
)


def listed(decks: Sequence[Deck]) -> list[Text]:
    # Translators: The word deck is typed, and stays in English.
    return [*map(_described, decks), _("Type deck and a name to choose one for your table.")]


def deck_called(session: Session, typed: str) -> str:
    """Find a deck by its name, its title, or the start of either.

    What fits none is returned as it was typed, for the host to refuse.
    """
    decks, wanted = session.snapshot.room.decks, _loosely(typed)
    if same := [deck.name for deck in decks if deck.name.casefold() == typed.casefold()]:
        return same[0]
    known = [
        (_loosely(words), deck.name)
        for deck in decks
        for words in (deck.name, session.language.say(faces_of(deck).title))
    ]
    found = {name for words, name in known if words == wanted}
    found = found or {name for words, name in known if wanted and words.startswith(wanted)}
    return found.pop() if len(found) == 1 else typed


def parted_from_rules(typed: str) -> tuple[str | None, str | None, str]:
    """Return what follows `deck=` and `practice=`, and the rest. A deck's name may hold spaces."""
    deck = practice = None
    for found in _SETTING.finditer(typed):
        deck = deck if found["deck"] is None else found["deck"]
        practice = practice if found["practice"] is None else found["practice"]
    return deck, practice, _SETTING.sub("", typed)


def _loosely(text: str) -> str:
    return spellings(pieces_of(text))[-1]


def _described(deck: Deck) -> Text:
    faces = faces_of(deck)
    if deck.families:
        line = _("{name}: families from “{first}” to “{last}”.")
        return line.filled(name=deck.name, first=faces.names[0], last=faces.names[-1])
    return _("{name}: {title}.", name=deck.name, title=faces.title)
