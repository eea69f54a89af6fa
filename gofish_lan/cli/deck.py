"""`gofish-lan deck`: check a deck, and show its cards."""

import argparse
import json
from functools import partial

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.config_values import WantedDeck
from gofish_lan.cli.deck_and_language import named_deck, shelf_in
from gofish_lan.cli.file_flags import file_choices, print_notes
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import aligned
from gofish_lan.decks.deck import CARDS_DEALT
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.decks.file import read_deck


def run(options: argparse.Namespace) -> int:
    config = load_config(options)
    shelf = partial(shelf_in, config.data_folder, config.encoding)
    notes: list[str] = []
    if file := WantedDeck(options.deck).file:
        deck = read_deck(file, file_choices(options, config))
    else:
        deck = named_deck(shelf(), options.deck)
    if options.add and not file:
        raise Refusal(f"{deck.name} is there already. Give --add a file.")
    if options.add:
        deck = shelf().add(deck)
        notes.append(f"It is now in the data folder, as the deck {deck.name}.")
    faces = faces_of(deck)
    rows = _rows(faces)
    if options.json:
        print(json.dumps({"families": [{"name": name, "cards": cards} for name, *cards in rows]}))
    else:
        print(f"{faces.title}: {len(rows)} families.")
        headings = ["Family", *(f"Card {x}" for x in range(1, max(map(len, rows))))]
        print(aligned([headings, *(row + [""] * (len(headings) - len(row)) for row in rows)]))
        if not faces.can_be_practised:
            print("Each card shows its family's name, so there is nothing to practise.")
    print_notes(notes)
    return 0


def _rows(faces: Faces) -> list[list[str]]:
    if faces.are_playing_cards:
        return [[str(name)] * (1 + CARDS_DEALT) for name in faces.names]
    return [[family.name, *family.cards] for family in faces.families]
