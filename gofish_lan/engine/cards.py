"""This module has cards and ranks, and the names that records and the bot protocol give them.

Both are small integers, because the engine plays millions of them in `simulate`. A rank is 0 (ace)
to 12 (king). A card is `rank * 4 + suit`, so sorting cards groups them by rank.
"""

from collections.abc import Iterable
from random import Random

from gofish_lan.common.refusal import Refusal, excerpt

Rank = int
Card = int

RANK_NAMES = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
RANKS = range(len(RANK_NAMES))
SUIT_LETTERS = "SHCD"
SUITS = len(SUIT_LETTERS)
DECK = range(len(RANKS) * SUITS)


def rank_of(card: Card) -> Rank:
    return card // SUITS


def suit_of(card: Card) -> int:
    return card % SUITS


def card_name(card: Card) -> str:
    return RANK_NAMES[rank_of(card)] + SUIT_LETTERS[suit_of(card)]


def card_names(cards: Iterable[Card]) -> list[str]:
    return [card_name(card) for card in cards]


def rank_names(ranks: Iterable[Rank]) -> list[str]:
    return [RANK_NAMES[rank] for rank in ranks]


def by_rank(cards: Iterable[Card]) -> dict[Rank, list[Card]]:
    groups: dict[Rank, list[Card]] = {}
    for card in cards:
        groups.setdefault(card // SUITS, []).append(card)
    return groups


def shuffled_deck(cards: Iterable[Card], random: Random) -> list[Card]:
    draw = random.random
    # Sorting by random keys is as fair as `shuffle` and three times as fast.
    return sorted(cards, key=lambda _: draw())


_CARDS_BY_NAME = {card_name(card): card for card in DECK}


def parse_rank(name: object) -> Rank:
    text = str(name).strip().upper() if type(name) in (str, int) else ""
    if text not in RANK_NAMES:
        raise Refusal(f"{excerpt(name)} is not a rank. Ranks are A, 2 to 10, J, Q and K.")
    return RANK_NAMES.index(text)


def parse_card(name: object) -> Card:
    card = _CARDS_BY_NAME.get(name.strip().upper()) if isinstance(name, str) else None
    if card is None:
        raise Refusal(f"{excerpt(name)} is not a card. Cards are written like AS or 10H.")
    return card
