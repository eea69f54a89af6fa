"""`gofish-lan deck` checks a deck, and shows its cards."""

import argparse
import json
import sys
from pathlib import Path

from gofish_lan.cli.config import Config
from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.config_values import WantedDeck
from gofish_lan.cli.deck_and_language import named_deck, shelf_in
from gofish_lan.cli.file_flags import (
    check_accepted,
    end_dry_run,
    file_choices,
    naming,
    needs_grid,
    print_left_out,
)
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import aligned
from gofish_lan.decks.built_in import is_built_in
from gofish_lan.decks.deck import CARDS_DEALT, Deck, Family
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.decks.file import deck_of, read_families
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.reading import Reading
from gofish_lan.files.sheets import read_sheets


def run(options: argparse.Namespace) -> int:
    config = load_config(options)
    if file := WantedDeck(options.deck).file:
        _take_file(file, config, options)
        return 0
    deck = named_deck(shelf_in(config.data_folder, config.encoding), options.deck)
    if options.add:
        raise Refusal(f"{deck.name} is there already. Give --add a file.")
    _print(deck, options.json)
    return 0


def _take_file(file: Path, config: Config, options: argparse.Namespace) -> None:
    with naming(file):
        choices = file_choices(options, config)
        reading = read_families(read_sheets(file, choices.encoding), choices)
        if options.dry_run:
            _print_reading(deck_of(file.stem, reading), reading, options.json)
        if options.add and needs_grid(reading, options):
            reading = _ask(file, choices)
        else:
            check_accepted(reading, options)
    if options.dry_run:
        return
    deck = deck_of(file.stem, reading)
    if options.add:
        deck = shelf_in(config.data_folder, config.encoding).add(deck, file)
    _print(deck, options.json)
    if options.add:
        print(f"It is now in the data folder, as the deck {deck.name}.", file=sys.stderr)


def _ask(file: Path, choices: FileChoices) -> Reading[Family]:
    # They are imported here, since Textual is slow to load.
    from gofish_lan.cli.grid import confirmed
    from gofish_lan.frontends.console.previews import DeckPreview

    return confirmed(DeckPreview, file, choices)


def _print_reading(deck: Deck, reading: Reading[Family], as_json: bool) -> None:
    if as_json:
        doubts = [f"{doubt.cause} {doubt.advice}" for doubt in reading.doubts]
        _print(deck, as_json, doubts=doubts, left_out=[row for row, _text in reading.left_out])
    else:
        _print(deck, as_json)
        print_left_out(reading, "Rows left out")
        end_dry_run(reading)


def _print(deck: Deck, as_json: bool, **more_json: object) -> None:
    # A deck with no families would be taken for a built-in one.
    faces = faces_of(deck) if deck.families or is_built_in(deck.name) else None
    rows = _rows(faces) if faces else []
    if as_json:
        families = [{"name": name, "cards": cards} for name, *cards in rows]
        print(json.dumps({"families": families, **more_json}))
    elif faces:
        print(f"{faces.title}: {len(rows)} families.")
        headings = ["Family", *(f"Card {x}" for x in range(1, max(map(len, rows))))]
        print(aligned([headings, *(row + [""] * (len(headings) - len(row)) for row in rows)]))
        if not faces.can_be_practised:
            print("Each card shows its family's name, so there is nothing to practise.")


def _rows(faces: Faces) -> list[list[str]]:
    if faces.are_playing_cards:
        return [[str(name)] * (1 + CARDS_DEALT) for name in faces.names]
    return [[family.name, *family.cards] for family in faces.families]
