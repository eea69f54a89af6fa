"""Which list each pupil of a lesson plays with."""

from collections.abc import Iterator, Sequence

from gofish_lan.decks.deck import Deck
from gofish_lan.decks.shelf import Shelf
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.events.tournament import Tournament
from gofish_lan.host.players.player import Player


def list_for(player: Player, lesson: Tournament, shelf: Shelf) -> Deck:
    return (shelf.to_practise(player.own_list) if lesson.own_lists else None) or lesson.deck


def by_list(
    players: Sequence[Player], lesson: Tournament, shelf: Shelf
) -> Iterator[tuple[Deck, list[Player]]]:
    """Those with the same list sit together. Whoever would be alone joins the largest group."""
    groups: dict[Deck, list[Player]] = {}
    for player in players:
        groups.setdefault(list_for(player, lesson, shelf), []).append(player)
    largest = max(groups, key=lambda deck: (len(groups[deck]), deck == lesson.deck))
    for deck in [x for x in groups if x != largest and len(groups[x]) < MIN_PLAYERS]:
        groups[largest] += groups.pop(deck)
    yield from groups.items()
