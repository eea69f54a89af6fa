"""The decks that a table can choose from."""

from collections.abc import Sequence
from pathlib import Path

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import unknown
from gofish_lan.decks.built_in import TITLES
from gofish_lan.decks.deck import Deck


class Shelf:
    def __init__(self, given: Sequence[Deck], folder: Path) -> None:
        self._folder = folder
        self.decks: tuple[Deck, ...] = (*map(Deck, TITLES), *given)
        """The playing cards come first. No two have the same name."""

    def find(self, name: str) -> Deck | None:
        return next((x for x in self.decks if x.name.casefold() == name.casefold()), None)

    def named(self, name: str) -> Deck:
        if deck := self.find(name):
            return deck
        raise unknown(_("Unknown deck: {given}."), name, (x.name for x in self.decks))
