"""Names for cards, ranks, counts and places."""

from collections import Counter
from collections.abc import Iterable, Sequence

from gofish_lan.engine.cards import Card, Rank, by_rank, rank_of, suit_of

RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
SUIT_WORDS = ("spades", "hearts", "clubs", "diamonds")
_NUMBER_WORDS = ("no", "one", *RANK_WORDS[1:10])


def plural(rank: Rank) -> str:
    word = RANK_WORDS[rank]
    return word + ("es" if word == "six" else "s")


def number(count: int) -> str:
    return _NUMBER_WORDS[count] if count < len(_NUMBER_WORDS) else str(count)


def some(count: int, rank: Rank) -> str:
    return f"{number(count)} {RANK_WORDS[rank] if count == 1 else plural(rank)}"


def card_words(card: Card) -> str:
    return f"the {RANK_WORDS[rank_of(card)]} of {SUIT_WORDS[suit_of(card)]}"


def hand_words(hand: Iterable[Card]) -> str:
    return ", ".join(some(len(cards), rank) for rank, cards in by_rank(hand).items()) or "no cards"


def sets_words(sets: Sequence[Rank]) -> str:
    laid = [plural(rank) + (f" x{n}" if n > 1 else "") for rank, n in Counter(sets).items()]
    return f"{counted(len(sets), 'set')} ({', '.join(laid)})" if sets else "no sets"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def ordinal(place: int) -> str:
    ending = "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10)
    return f"{place}{ending or 'th'}"


def listed(items: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(items[:-1])} {joint} {items[-1]}" if len(items) > 1 else "".join(items)


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return f"{minutes}:{rest:02}"
