"""Add pupils and decks from the console, and take an import back."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.common.wording import counted
from gofish_lan.decks.deck import LONGEST_NAME, Family
from gofish_lan.decks.file import deck_of
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.name_columns import LONGEST_FULL_NAME
from gofish_lan.files.pupils import Pupil, from_whole
from gofish_lan.files.reading import Reading
from gofish_lan.frontends.console.browsing import ask_for_file
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.preview import Source
from gofish_lan.frontends.console.previews import ClassPreview, DeckPreview, Group
from gofish_lan.frontends.screens.dialogs import Choice, Confirm, Menu, Prompt
from gofish_lan.host.api import orders as o

_MENU_COLUMNS = 56


def import_class_list(console: Console) -> None:
    def store(reading: Reading[Pupil]) -> None:
        added = console.admin.order(o.ImportPupils(tuple(x for _row, x in reading.taken)))
        console.say(f"{added} Press 2 and then s for their slips.")

    def preview(name: str, source: Source) -> ClassPreview:
        overview = console.overview
        most = max(overview.most_names, overview.names)
        group = Group(console.group, most, overview.has_class_list)
        choices = FileChoices(encoding=overview.encoding)
        return ClassPreview(console, name, source, choices, store, group=group)

    ask_for_file(console, "Import a class list", preview)


def add_deck(console: Console) -> None:
    def store(name: str, reading: Reading[Family]) -> None:
        def add(name: str) -> None:
            before = set(console.room.decks)
            added = console.admin.order(o.AddDeck(deck_of(name, reading)))
            console.catch_up()
            console.new_deck = next((x.name for x in console.room.decks if x not in before), None)
            console.say(f"{added} Press l for a lesson with it.")

        if name:
            add(name)
        else:
            console.open(Prompt(console, "Name the deck", "Such as Animals.", add, LONGEST_NAME))

    def preview(name: str, source: Source) -> DeckPreview:
        choices = FileChoices(encoding=console.overview.encoding)
        return DeckPreview(console, name, source, choices, partial(store, name))

    ask_for_file(console, "Add a deck", preview)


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
