"""`gofish-lan deck`: check a deck, and show its cards."""

import argparse
import json
import sys

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.config_values import WantedDeck
from gofish_lan.cli.deck_and_language import named_deck, shelf_in
from gofish_lan.common.safe_text import width
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.decks.file import DeckFile, read_deck
from gofish_lan.engine.cards import RANK_NAMES, parse_card


def run(options: argparse.Namespace) -> int:
    if file := WantedDeck(options.deck).file:
        deck, notes = read_deck(file)
    else:
        deck, notes = DeckFile(named_deck(shelf_in(load_config(options).data_folder), options.deck))
    faces = faces_of(deck)
    rows = _rows(faces)
    if options.json:
        print(json.dumps({"families": [{"name": name, "cards": cards} for name, *cards in rows]}))
    else:
        print(f"{faces.title}: {len(rows)} families.")
        _print_table([["Family", *(f"Card {number}" for number in range(1, 5))], *rows])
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


def _print_table(rows: list[list[str]]) -> None:
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (x + " " * (room - width(x)) for x, room in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())
