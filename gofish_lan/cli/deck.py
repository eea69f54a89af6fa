"""`gofish-lan deck`: check a deck, and show its cards."""

import argparse
import json
import sys

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.config_values import WantedDeck
from gofish_lan.cli.deck_and_language import named_deck, shelf_in
from gofish_lan.common.safe_text import aligned
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.decks.file import DeckFile, read_deck
from gofish_lan.engine.cards import RANK_NAMES, parse_card


def run(options: argparse.Namespace) -> int:
    if file := WantedDeck(options.deck).file:
        deck, notes = read_deck(file)
    else:
        shelf = shelf_in(load_config(options).data_folder)
        deck, notes = DeckFile(named_deck(shelf, options.deck))
    faces = faces_of(deck)
    rows = _rows(faces)
    if options.json:
        print(json.dumps({"families": [{"name": name, "cards": cards} for name, *cards in rows]}))
    else:
        print(f"{faces.title}: {len(rows)} families.")
        print(aligned([["Family", "Card 1", "Card 2", "Card 3", "Card 4"], *rows]))
        if not faces.can_be_practised:
            print("Each card shows its family's name, so there is nothing to practise.")
    for note in notes:
        print(note, file=sys.stderr if options.json else sys.stdout)
    return 0


def _rows(faces: Faces) -> list[list[str]]:
    return [
        [str(name), *(str(faces.text(parse_card(rank + suit))) for suit in "CDHS")]
        for rank, name in zip(RANK_NAMES, faces.names, strict=False)
    ]
