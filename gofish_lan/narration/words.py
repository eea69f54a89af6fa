"""Name cards, ranks, counts, places and dates."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from functools import cache
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, in_a_row, ngettext, pgettext
from gofish_lan.decks.words import CardName, CardsOfRank, RankName
from gofish_lan.engine.cards import Card, Rank, by_rank, rank_of, suit_of


class _RankWords(NamedTuple):
    one: Message
    many: Message
    counted: Message


_RANKS = (
    _RankWords(pgettext("rank", "ace"), _("aces"), ngettext("one ace", "{number} aces", 1)),
    _RankWords(pgettext("rank", "two"), _("twos"), ngettext("one two", "{number} twos", 1)),
    _RankWords(pgettext("rank", "three"), _("threes"), ngettext("one three", "{number} threes", 1)),
    _RankWords(pgettext("rank", "four"), _("fours"), ngettext("one four", "{number} fours", 1)),
    _RankWords(pgettext("rank", "five"), _("fives"), ngettext("one five", "{number} fives", 1)),
    _RankWords(pgettext("rank", "six"), _("sixes"), ngettext("one six", "{number} sixes", 1)),
    _RankWords(pgettext("rank", "seven"), _("sevens"), ngettext("one seven", "{number} sevens", 1)),
    _RankWords(pgettext("rank", "eight"), _("eights"), ngettext("one eight", "{number} eights", 1)),
    _RankWords(pgettext("rank", "nine"), _("nines"), ngettext("one nine", "{number} nines", 1)),
    _RankWords(pgettext("rank", "ten"), _("tens"), ngettext("one ten", "{number} tens", 1)),
    _RankWords(pgettext("rank", "jack"), _("jacks"), ngettext("one jack", "{number} jacks", 1)),
    _RankWords(pgettext("rank", "queen"), _("queens"), ngettext("one queen", "{number} queens", 1)),
    _RankWords(pgettext("rank", "king"), _("kings"), ngettext("one king", "{number} kings", 1)),
)
_SAID_WITH_AN = (0, 7)
"""English says "an ace" and "an eight"."""
_SUITS = (_("spades"), _("hearts"), _("clubs"), _("diamonds"))
_NUMBERS = (
    pgettext("number", "no"),
    pgettext("number", "one"),
    pgettext("number", "two"),
    pgettext("number", "three"),
    pgettext("number", "four"),
    pgettext("number", "five"),
    pgettext("number", "six"),
    pgettext("number", "seven"),
    pgettext("number", "eight"),
    pgettext("number", "nine"),
    pgettext("number", "ten"),
)
_MONTHS = (
    pgettext("short month", "Jan"),
    pgettext("short month", "Feb"),
    pgettext("short month", "Mar"),
    pgettext("short month", "Apr"),
    pgettext("short month", "May"),
    pgettext("short month", "Jun"),
    pgettext("short month", "Jul"),
    pgettext("short month", "Aug"),
    pgettext("short month", "Sep"),
    pgettext("short month", "Oct"),
    pgettext("short month", "Nov"),
    pgettext("short month", "Dec"),
)
_ORDINALS = {
    1: pgettext("21st, 31st", "{place}st"),
    2: pgettext("2nd, 22nd", "{place}nd"),
    3: pgettext("3rd, 23rd", "{place}rd"),
}


@cache
def singular(rank: Rank) -> Message:
    return _RANKS[rank].one._replace(meaning=RankName(rank))


@cache
def plural(rank: Rank) -> Message:
    return _RANKS[rank].many._replace(meaning=RankName(rank, is_plural=True))


def listed(rank: Rank) -> Message:
    """Name a rank as an item of a list, where it stands outside any sentence."""
    return _RANKS[rank].many._replace(meaning=RankName(rank, is_plural=True, stands_alone=True))


def number(count: int) -> Text:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


@cache
def some(count: int, rank: Rank) -> Message:
    """Name some cards of a rank by their number, as in "one queen" or "two queens"."""
    words = _RANKS[rank].counted.filled(count=count, number=number(count))
    return words._replace(meaning=CardsOfRank(rank, count, number(count)))


@cache
def a_few(count: int, rank: Rank) -> Message:
    """Name some cards of a rank as in "a queen", "an ace" or "two queens"."""
    # Translators: {cards} is all that most languages need. {rank} is the bare name of the rank.
    usual = ngettext("a {rank}", "{cards}", count)
    words = ngettext("an {rank}", "{cards}", count) if rank in _SAID_WITH_AN else usual
    cards = some(count, rank)
    return words.filled(rank=singular(rank), cards=cards)._replace(meaning=cards.meaning)


def card_words(card: Card) -> Message:
    rank = singular(rank_of(card))
    suit = _SUITS[suit_of(card)]
    return _("the {rank} of {suit}", rank=rank, suit=suit)._replace(meaning=CardName(card))


def hand_words(hand: Iterable[Card]) -> Text:
    held = [some(len(cards), rank) for rank, cards in by_rank(hand).items()]
    return in_a_row(held) if held else _("no cards")


def sets_words(sets: Sequence[Rank]) -> Message:
    if not sets:
        return _("no sets")
    laid = in_a_row(
        _("{ranks} x{times}", ranks=listed(rank), times=times) if times > 1 else listed(rank)
        for rank, times in Counter(sets).items()
    )
    return ngettext("{count} set ({ranks})", "{count} sets ({ranks})", len(sets), ranks=laid)


def cards_counted(count: int) -> Message:
    return ngettext("{count} card", "{count} cards", count)


def games_counted(count: int) -> Message:
    return ngettext("{count} game", "{count} games", count)


def wins_in(wins: int, games: int) -> Message:
    played = games_counted(games)
    return ngettext("{count} win in {games}", "{count} wins in {games}", wins, games=played)


def seconds_counted(seconds: float) -> Message:
    count = 1 if seconds == 1 else max(2, round(seconds))
    return ngettext("{number} second", "{number} seconds", count).filled(number=f"{seconds:g}")


def ordinal(place: int) -> Message:
    if place == 1:
        return _("1st")
    usual = pgettext("4th, 11th", "{place}th")
    form = usual if place % 100 in (11, 12, 13) else _ORDINALS.get(place % 10, usual)
    return form.filled(place=place)


def minutes_and_seconds(seconds: float) -> str:
    minutes, rest = divmod(max(0, round(seconds)), 60)
    return f"{minutes}:{rest:02}"


def day(when: float) -> Message:
    on = date.fromtimestamp(when)
    return _("{day} {month} {year}", day=on.day, month=_MONTHS[on.month - 1], year=on.year)


def day_and_month(when: float) -> Message:
    on = date.fromtimestamp(when)
    return _("{day} {month}", day=on.day, month=_MONTHS[on.month - 1])


def rating_change(before: int, after: int) -> str:
    return f"{after - before:+}" if after != before else "0"
