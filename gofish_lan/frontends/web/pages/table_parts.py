"""The seats, the pond and the hand. Much of each is the same from one move to the next."""

from collections import Counter
from functools import cache, lru_cache

from gofish_lan.common.messages import Message, Text, _, in_a_row
from gofish_lan.engine.cards import Card, Rank, by_rank, rank_of
from gofish_lan.engine.view import View
from gofish_lan.frontends.web.parts import card_picture, creature, laid_sets
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api import telling
from gofish_lan.host.api.snapshots import Seat, TableView
from gofish_lan.language.race import Lane, race
from gofish_lan.language.words import cards_counted, sets_words, some

_PEEK = 0.3
"""How much shows of a card that lies under another."""
_FLOATING = 12
"""How many of the pond's cards are drawn while they cannot be taken."""


def seats(table: TableView, view: View, target: int | None) -> list[Element]:
    """In the order of the table."""
    said, lanes = dict(telling.bubbles(table, view)), race(view).lanes
    askable = view.targets() if table.me >= 0 else ()
    mover = table.question.seat if table.question else view.turn
    return [
        _seat(
            at,
            seat,
            view.counts[at],
            view.sets[at],
            lanes[at],
            said.get(at),
            at == mover,
            at == target if at in askable else None,
        )
        for at, seat in enumerate(table.seats)
    ]


@lru_cache(maxsize=4096)
def _seat(
    at: int,
    seat: Seat,
    count: int,
    sets: tuple[Rank, ...],
    lane: Lane,
    says: Message | None,
    is_mover: bool,
    is_target: bool | None,
) -> Element:
    """`is_target` is None for a seat that cannot be asked."""
    content = (
        creature(seat.badge),
        el("span.name", seat.label),
        el("span.count", cards_counted(count)),
        laid_sets(sets),
        el("span.meter.leads" if lane.leads else "span.meter", share=round(lane.share, 2)),
    )
    label: Text = in_a_row([seat.label, cards_counted(count), sets_words(sets)])
    if is_target is None:
        plate = el("div.plate", *content, role="img", aria_label=label)
    else:
        pressed = str(is_target).lower()
        plate = el(
            "button.plate",
            *content,
            type="button",
            data_do=f"target {at}",
            aria_pressed=pressed,
            aria_label=label,
        )
    bubble = el("span.bubble", says, key=says, aria_hidden="true") if says else None
    return el("div.seat.turn" if is_mover else "div.seat", plate, bubble, id=f"place{at}")


@lru_cache(maxsize=1024)
def pond(count: int, chosen: int | None) -> Element:
    """A card is chosen only while this player is fishing."""
    if chosen is None:
        cards = [el("span.back")] * min(count, _FLOATING)
    else:
        cards = [_pond_card(at, at == chosen) for at in range(count)]
    return el(
        "div.pond" if chosen is None else "div.pond.open",
        el("div.water", *cards, id=f"place{telling.POND}"),
        el("span.count", _("Pond {cards}", cards=count)),
        role="group",
        aria_label=_("Pond"),
    )


@cache
def _pond_card(at: int, is_chosen: bool) -> Element:
    return el(
        "button.back.chosen" if is_chosen else "button.back",
        type="button",
        data_do=f"fish {at}",
        data_move=True,
        data_focus=is_chosen,
        data_keys="enter space" if is_chosen else None,
        aria_label=_("Card {number}", number=at + 1),
    )


@lru_cache(maxsize=1024)
def hand(cards: tuple[Card, ...], gained: tuple[Card, ...], chosen: Rank | None) -> Element:
    groups = by_rank(cards)
    buttons = (
        _rank(tuple(held), tuple(x for x in gained if rank_of(x) == rank), rank == chosen)
        for rank, held in groups.items()
    )
    return el(
        "div.hand",
        *buttons,
        id="hand",
        role="group",
        aria_label=_("Your hand"),
        widths=round(len(groups) + _PEEK * (len(cards) - len(groups)), 1),
    )


def gained(before: View, view: View) -> tuple[Card, ...]:
    return tuple(Counter(view.hand) - Counter(before.hand))


@lru_cache(maxsize=2048)
def _rank(cards: tuple[Card, ...], new: tuple[Card, ...], is_chosen: bool) -> Element:
    rank = rank_of(cards[0])
    return el(
        "button.rank",
        *(card_picture(card, card in new) for card in cards),
        type="button",
        data_do=f"rank {rank}",
        aria_pressed=str(is_chosen).lower(),
        aria_label=some(len(cards), rank),
    )
