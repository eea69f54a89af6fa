"""Add pupils and decks from the console, and take an import back."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.common.wording import counted
from gofish_lan.decks.deck import LONGEST_NAME, Family
from gofish_lan.decks.file import deck_of, read_families
from gofish_lan.files.class_list import read_class_list
from gofish_lan.files.name_columns import LONGEST_FULL_NAME
from gofish_lan.files.pupils import Pupil, from_whole
from gofish_lan.files.reading import Reading
from gofish_lan.files.sheet_rows import Row, Sheet
from gofish_lan.frontends.console.browsing import Source, ask_for_file
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.preview import Preview
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Choice, Confirm, Menu, Prompt
from gofish_lan.host.api import orders as o

_MENU_COLUMNS = 56


class ClassPreview(Preview[Pupil]):
    roles = ("name", "family name")

    def __init__(self, console: Console, name: str, source: Source) -> None:
        super().__init__(
            console, f"Class list: {clean(name) or 'pasted'} (mind the projector)", source
        )

    def read(self, sheets: list[Sheet]) -> Reading[Pupil]:
        return read_class_list(sheets, self.choices, self.console.group)

    def described(self, item: Pupil) -> str:
        return f"{item.preferred or item.given} ({item.family})".removesuffix(" ()")

    def counted(self, reading: Reading[Pupil]) -> str:
        pupils = counted(len(reading.taken), "pupil")
        pupils += f" to {self.console.group}" if self.console.group else ""
        return pupils + (", but nobody twice" if self.console.overview.has_class_list else "")

    def store(self, reading: Reading[Pupil]) -> None:
        added = self.console.admin.order(o.ImportPupils(tuple(x for _row, x in reading.taken)))
        self.console.say(f"{added} Press 2 and then s for their slips.")

    def actions(self) -> list[Action]:
        *others, close = super().actions()
        order = "given-first" if self.choices.order == "family-first" else "family-first"
        turn = partial(self.change, order=order)
        return [*others, on_key("o", "turn names round", turn), close]


class DeckPreview(Preview[Family]):
    roles = ("answer", "question")

    def __init__(self, console: Console, name: str, source: Source) -> None:
        self._name = name
        super().__init__(console, f"Deck: {clean(name) or 'pasted'}", source)

    def read(self, sheets: list[Sheet]) -> Reading[Family]:
        return read_families(sheets, self.choices)

    def cell(self, row: Row, column: int) -> str:
        """Nothing in a deck is private."""
        return row.cell(column)

    def described(self, item: Family) -> str:
        return f"{', '.join(item.cards)} → {item.name}" if item.cards else item.name

    def counted(self, reading: Reading[Family]) -> str:
        return f"a deck of {len(deck_of('', reading).families)} families"

    def store(self, reading: Reading[Family]) -> None:
        console = self.console

        def add(name: str) -> None:
            before = set(console.room.decks)
            added = console.admin.order(o.AddDeck(deck_of(name, reading)))
            console.catch_up()
            console.new_deck = next((x.name for x in console.room.decks if x not in before), None)
            console.say(f"{added} Press l for a lesson with it.")

        if self._name:
            add(self._name)
        else:
            console.open(Prompt(console, "Name the deck", "Such as Animals.", add, LONGEST_NAME))


def import_class_list(console: Console) -> None:
    ask_for_file(
        console, "Import a class list", lambda *file: console.open(ClassPreview(console, *file))
    )


def add_deck(console: Console) -> None:
    ask_for_file(console, "Add a deck", lambda *file: console.open(DeckPreview(console, *file)))


def add_pupil(console: Console) -> None:
    def add(typed: str) -> None:
        console.give(o.ImportPupils((from_whole(clean(typed), None, False),)))

    text = "Type their given name, and then their family name."
    console.open(Prompt(console, "Add a pupil", text, add, LONGEST_FULL_NAME))


def undo_import(console: Console) -> None:
    def confirm(number: int, label: str) -> None:
        undo = partial(console.give, o.UndoImport(number))
        console.open(Confirm(console, "Take this import back?", label, undo))

    choices = []
    for number, names in console.admin.imports().items():
        label = clip(f"{counted(len(names), 'pupil')}: {', '.join(names)}", _MENU_COLUMNS, "…")
        choices.append(Choice(label, partial(confirm, number, label)))
    if not choices:
        raise Refusal("No class list has been imported into this group.")
    console.open(Menu(console, "Undo an import", "The latest comes first.", choices))
