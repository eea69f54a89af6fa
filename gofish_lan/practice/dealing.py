"""Choose the part of a list that a game is played with, and deal it so that no set comes free."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random

from gofish_lan.decks.deck import CARDS_DEALT, Deck, Family
from gofish_lan.decks.faces import Faces, Fact, faces_of
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.rules import Rules
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.practice.marking import Meaning, answers_of


def most_needed(deck: Deck, families: int, players: Sequence[Knowledge], random: Random) -> Deck:
    """Return the families that the players need most, with four cards each, in the list's order.

    Chance decides between those that are needed equally.
    """
    everything = faces_of(deck).families
    facts = (Fact(card, family.name) for family in everything for card in family.cards)
    needs = {fact: sum(each.need(fact) for each in players) + random.random() for fact in facts}

    def with_four_cards(family: Family) -> Family:
        cards = _greatest([needs[Fact(card, family.name)] for card in family.cards], CARDS_DEALT)
        return replace(family, cards=tuple(family.cards[at] for at in cards))

    greatest_needs = [max(needs[Fact(card, x.name)] for card in x.cards) for x in everything]
    chosen = _unlike(faces_of(deck), greatest_needs, families)
    return Deck(deck.name, tuple(with_four_cards(everything[at]) for at in chosen))


def narrowed(whole: Faces, wanted: Iterable[Fact], fewest: int) -> Deck:
    """Return a deck of these facts, with as many more of the list as it takes to play."""
    cards: dict[str, list[str]] = {}
    for card, family in wanted:
        cards.setdefault(family, []).append(card)
    for card, family in whole.facts:
        if len(cards) < fewest:
            cards.setdefault(family, [card])
    wrong = {family.name: family.wrong for family in whole.families}
    families = (Family.of(name, held, wrong.get(name, ())) for name, held in cards.items())
    return Deck(whole.deck, tuple(families))


def without_dealt_sets(shuffled: Sequence[Card], rules: Rules, players: int) -> list[Card]:
    """Reorder a shuffle so that no hand is dealt a set, where that can be done.

    A set that was dealt would be laid down with no card of it named.
    """
    left = list(shuffled)
    dealt = []
    hands: list[Counter[Rank]] = [Counter() for _player in range(players)]
    for hand in hands * rules.cards_each(players):
        card = next((x for x in left if hand[rank_of(x)] + 1 < rules.set_size), left[0])
        hand[rank_of(card)] += 1
        left.remove(card)
        dealt.append(card)
    return dealt + left


def _unlike(faces: Faces, needs: Sequence[float], count: int) -> list[int]:
    """Return the positions of the most needed families.

    One that shares a card or a value with a family that is needed more is taken last.
    """
    answers = answers_of(faces, False)
    taken: set[Meaning] = set()
    unlike: list[int] = []
    alike: list[int] = []
    for at in sorted(range(len(needs)), key=needs.__getitem__, reverse=True):
        family = faces.families[at]
        meanings = {x for text in (family.name, *family.cards) for x in answers.meanings(text)}
        if meanings & taken:
            alike.append(at)
        else:
            unlike.append(at)
            taken |= meanings
    return sorted([*unlike, *alike][:count])


def _greatest(values: Sequence[float], count: int) -> list[int]:
    """Return the positions of the greatest values, in the order in which they stand."""
    return sorted(sorted(range(len(values)), key=values.__getitem__, reverse=True)[:count])
