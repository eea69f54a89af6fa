"""These previews say how the grid reads and words a class list, and a deck."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gofish_lan.common.safe_text import clean
from gofish_lan.common.wording import counted
from gofish_lan.decks.deck import CARDS_DEALT, Family
from gofish_lan.decks.file import deck_of, read_families
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.class_list import read_class_list
from gofish_lan.files.pupils import Pupil
from gofish_lan.files.reading import Doubt, Reading
from gofish_lan.files.sheet_rows import Row, Sheet
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.console.preview import Preview, Source
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action


class Group(NamedTuple):
    name: str
    most_names: int
    has_class_list: bool = False


class ClassPreview(Preview[Pupil]):
    roles = ("name", "family name")
    most_columns = 2

    def __init__(
        self,
        desk: Desk,
        name: str,
        source: Source,
        choices: FileChoices,
        store: Callable[[Reading[Pupil]], object],
        *,
        group: Group,
    ) -> None:
        title = f"Class list: {clean(name) or 'pasted'} (mind the projector)"
        super().__init__(desk, title, source, choices, store)
        self._group = group

    def read(self, sheets: list[Sheet], choices: FileChoices) -> Reading[Pupil]:
        reading = read_class_list(sheets, choices, self._group.name)
        if (pupils := len(reading.taken)) > (most := self._group.most_names):
            cause = f"It has {pupils:,} pupils, and the limit for a group is {most:,} names."
            advice = "Take one class with c, or raise names under [limits] in the settings file."
            reading.doubts.insert(0, Doubt("rows", cause, advice, is_fault=True))
        return reading

    def described(self, item: Pupil) -> str:
        rest = f"{item.middle} {item.family}".strip()
        return f"{item.preferred or item.given} ({rest})".removesuffix(" ()")

    def counted(self, reading: Reading[Pupil]) -> str:
        pupils = counted(len(reading.taken), "pupil")
        pupils += f" to {self._group.name}" if self._group.name else ""
        return pupils + (", but nobody twice" if self._group.has_class_list else "")

    def actions(self) -> list[Action]:
        *others, close = super().actions()
        order = "given-first" if self.choices.order == "family-first" else "family-first"
        turn = partial(self.change, order=order)
        return [*others, on_key("o", "turn names round", turn), close]


class DeckPreview(Preview[Family]):
    roles = ("answer", "question")
    most_columns = 1 + CARDS_DEALT

    def __init__(
        self,
        desk: Desk,
        name: str,
        source: Source,
        choices: FileChoices,
        store: Callable[[Reading[Family]], object],
    ) -> None:
        super().__init__(desk, f"Deck: {clean(name) or 'pasted'}", source, choices, store)

    def read(self, sheets: list[Sheet], choices: FileChoices) -> Reading[Family]:
        return read_families(sheets, choices)

    def cell(self, row: Row, column: int) -> str:
        """Nothing in a deck is private."""
        return row.cell(column)

    def described(self, item: Family) -> str:
        return f"{', '.join(item.cards)} → {item.name}" if item.cards else item.name

    def counted(self, reading: Reading[Family]) -> str:
        return f"a deck of {len(deck_of('', reading).families)} families"
