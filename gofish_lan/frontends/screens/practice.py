"""Practice: a card shows only its face, and to ask with it the player picks its family."""

from random import Random
from zlib import crc32

from gofish_lan.common.messages import Message, _
from gofish_lan.decks.faces import Faces
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.view import View
from gofish_lan.host.api.snapshots import TableView

_OPTIONS = 4


def shuffled_hand(table: TableView, view: View) -> tuple[Card, ...]:
    """In an order that lasts for the game, and does not give the families away."""
    return tuple(sorted(view.hand, key=lambda card: crc32(f"{card} {table.game} {card}".encode())))


def options(table: TableView, view: View, card: Card) -> tuple[Rank, ...]:
    """The card's family among a few others."""
    others = [rank for rank in range(view.rules.ranks) if rank != rank_of(card)]
    wrong = Random(f"{table.game} {card}").sample(others, _OPTIONS - 1)
    return tuple(sorted([rank_of(card), *wrong]))


def question(faces: Faces, card: Card) -> Message:
    if faces.creatures:
        return _("What is on this card?")
    return _("Which family does “{card}” belong to?", card=faces.text(card))


def judged(faces: Faces, card: Card, picked: Rank) -> Message:
    """Also the line for a miss on the result."""
    if picked == rank_of(card):
        line = (
            _("Right: {family}!") if faces.creatures else _("Right! “{card}” goes with {family}.")
        )
    elif faces.creatures:
        line = _("That picture goes with {family}, not with {picked}.")
    else:
        line = _("“{card}” goes with {family}, not with {picked}.")
    family = faces.name(rank_of(card))
    return line.filled(card=faces.text(card), family=family, picked=faces.name(picked))


def summary(table: TableView) -> list[Message]:
    """For the result: how this player did, and each of their misses once."""
    if not table.picks:
        return []
    misses = [each for each in table.picks if each.family != rank_of(each.card)]
    score = _("You got {right} out of {total} right.", total=len(table.picks))
    lines = (judged(table.faces, each.card, each.family) for each in misses)
    return [score.filled(right=len(table.picks) - len(misses)), *dict.fromkeys(lines)]
