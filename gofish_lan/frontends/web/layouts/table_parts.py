"""Lay out the seats, the pond and the hand.

Much of each is the same from one move to the next, so their elements are cached.
"""

from functools import cache, lru_cache

from gofish_lan.common.messages import Message, Text, _
from gofish_lan.decks.faces import Faces
from gofish_lan.engine.cards import Card, Rank, by_rank, rank_of
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import table_talk
from gofish_lan.frontends.screens.score import Badge, Score, badge
from gofish_lan.frontends.screens.standings import crowned
from gofish_lan.frontends.screens.table import TableScreen
from gofish_lan.frontends.screens.table_talk import pond_label
from gofish_lan.frontends.web.cards import card_picture, family_picture, laid_sets
from gofish_lan.frontends.web.parts import creature, fitted, line, spoken
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.host.api.snapshots import Seat, TableView
from gofish_lan.narration.race import Lane, race
from gofish_lan.narration.sides import SIDE_NAMES
from gofish_lan.narration.words import cards_counted, some

_FLOATING = 12
"""This many of the pond's cards are shown while they cannot be taken."""


def seats(table: TableView, view: View, target: int | None, seconds: int | None) -> list[Element]:
    """Lay out each seat, in the order of the table. `seconds` are those left for the move."""
    said = dict(table_talk.bubbles(table, view))
    lanes = race(view).lanes
    asks = table_talk.latest_asks(table, view)
    askable = view.targets() if table.me >= 0 else ()
    mover = table.question.seat if table.question else view.turn
    return [
        _seat(
            faces=table.faces,
            at=at,
            seat=seat,
            count=view.counts[at],
            sets=view.sets[at],
            asks=() if at == table.me else asks[at],
            lane=lanes[at],
            badge=badge(view, at),
            says=said.get(at),
            is_mover=at == mover,
            seconds=seconds if at == mover else None,
            is_target=(at == target) if at in askable else None,
        )
        for at, seat in enumerate(table.seats)
    ]


@lru_cache(maxsize=4096)
def _seat(
    faces: Faces,
    at: int,
    seat: Seat,
    count: int,
    sets: tuple[Rank, ...],
    asks: tuple[Rank, ...],
    lane: Lane,
    badge: Badge | None,
    says: Message | None,
    is_mover: bool,
    seconds: int | None,
    is_target: bool | None,
) -> Element:
    """Lay out one seat. `is_target` is None for a seat that cannot be asked."""
    content = (
        creature(seat.creature),
        el("span.name", _sign(badge) if badge else None, crowned(seat.label, seat.is_crowned)),
        el("span.count", cards_counted(count)),
        el("span.partner", badge.note) if badge and badge.note else None,
        laid_sets(faces, sets, asks),
        el("span.meter.leads" if lane.leads else "span.meter", share=round(lane.share, 2)),
    )
    if is_target is None:
        plate = el("div.plate", *content)
    else:
        pressed = str(is_target).lower()
        plate = el(
            "button.plate", *content, type="button", data_do=f"target {at}", aria_pressed=pressed
        )
    bubble = fitted("bubble", el("p", says), key=says, aria_hidden="true") if says else None
    timer = None if seconds is None else el("span.timer", str(seconds), role="timer")
    kind = "div.seat.turn" if is_mover else "div.seat"
    return el(f"{kind}.side{badge.side}" if badge else kind, plate, bubble, timer, id=f"place{at}")


def _sign(badge: Badge) -> Element:
    sign = el("span", badge.sign, aria_hidden="true")
    return el("span.team-sign", sign, spoken(SIDE_NAMES[badge.side]))


@lru_cache(maxsize=1024)
def scores(score: Score | None, match: Text) -> Element | None:
    """Lay out the score of the two sides, and that of the match."""
    if not (score or match):
        return None
    sides = [
        el(f"p.team.side{side.number}", el("span", side.label), el("b", str(side.sets)))
        for side in (score.sides if score else ())
    ]
    note = (line(score.stakes, "stakes") or line(score.goal)) if score else None
    notes = fitted("notes", note, line(match), key=(note, match))
    return el("div.scores", *sides, notes, aria_live="polite")


@lru_cache(maxsize=1024)
def pond(count: int, chosen: int | None) -> Element:
    """Lay out the pond. `chosen` is the selected card, or None unless this player is fishing."""
    if chosen is None:
        cards = [el("span.back")] * min(count, _FLOATING)
    else:
        cards = [_pond_card(at, at == chosen) for at in range(count)]
    return el(
        "div.pond" if chosen is None else "div.pond.open",
        fitted("water", *cards, key=chosen is None, id=f"place{table_talk.POND}"),
        el("span.count", pond_label(count)),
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
        aria_label=_("Card {number}", number=at + 1),
    )


@lru_cache(maxsize=1024)
def hand(
    faces: Faces, cards: tuple[Card, ...], new: tuple[Card, ...], chosen: Rank | None
) -> Element:
    groups = by_rank(cards)
    buttons = [
        _rank(faces, tuple(held), tuple(x for x in new if rank_of(x) == rank), rank == chosen)
        for rank, held in groups.items()
    ]
    return _hand(cards, buttons)


def practice_hand(screen: TableScreen) -> Element:
    """Lay out the hand card by card.

    A picture is called by its place, as its name is the answer.
    """
    faces, chosen = screen.table.faces, screen.card
    buttons = [
        _choice(
            screen.card_id(card),
            card == chosen,
            card_picture(faces, card, card in screen.new_cards),
            spoken(_("Card {number}", number=number)) if faces.creatures else None,
        )
        for number, card in enumerate(screen.hand, 1)
    ]
    return _hand(screen.hand, buttons)


def _hand(cards: tuple[Card, ...], buttons: list[Element]) -> Element:
    return fitted("hand", *buttons, key=cards, id="hand", role="group", aria_label=_("Your hand"))


@lru_cache(maxsize=2048)
def _rank(faces: Faces, cards: tuple[Card, ...], new: tuple[Card, ...], is_chosen: bool) -> Element:
    rank = rank_of(cards[0])
    if faces.are_playing_cards:
        pictures = [card_picture(faces, card, card in new) for card in cards]
    else:
        pictures = [family_picture(faces, cards, bool(new))]
    return _choice(f"card {cards[0]}", is_chosen, *pictures, spoken(some(len(cards), rank)))


def _choice(does: str, is_chosen: bool, *content: Element | None) -> Element:
    return el(
        "button.rank", *content, type="button", data_do=does, aria_pressed=str(is_chosen).lower()
    )
