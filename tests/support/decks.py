"""Stack a deck from a string, so that a test can tell its game."""

from random import Random

from gofish_lan.engine.cards import SUITS, parse_rank, shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.engine.rules import Rules
from gofish_lan.host.runtime.chance import Chance


def stacked(hands, pond="", rules=None):
    """`hands` is like "Q Q 7 | Q 2 3", from seat 0 on. The last seat deals."""
    left = sorted((rules or Rules()).all_cards())

    def take(ranks):
        cards = []
        for rank in ranks.split():
            cards.append(next(card for card in left if card // SUITS == parse_rank(rank)))
            left.remove(cards[-1])
        return cards

    dealt, top = [take(hand) for hand in hands.split("|")], take(pond)
    return [card for cards in zip(*dealt, strict=True) for card in cards] + top + left


class Rigged(Chance):
    """Always deals these hands, with seat 0 to start, and seats players as they come."""

    def __init__(self, hands, pond=""):
        super().__init__(seed=1)
        self._hands, self._pond = hands, pond

    def shuffle(self, rules):
        return stacked(self._hands, self._pond, rules)

    def dealer(self, players):
        return players - 1

    def shuffled(self, items):
        return list(items)


def game_of(hands, pond="", **options):
    seats = hands.split("|")
    rules = Rules(hand_size=len(seats[0].split()), **options)
    return Game(rules, len(seats), len(seats) - 1, stacked(hands, pond, rules))


def team_game(hands, pond, *misses):
    game = game_of(hands, pond, goal="most-sets", teams=True)
    for miss in misses:
        game.play(miss)
        game.play(Fish(0))
    return game


def ask(target, rank):
    return Ask(target, parse_rank(rank))


def shuffled_game(rules, players, seed):
    random = Random(seed)
    return Game(rules, players, random.randrange(players), shuffled_deck(rules.all_cards(), random))


def random_move(game, random):
    if game.fishing:
        return Fish(random.randrange(len(game.pond)))
    return random.choice(game.view(game.turn).legal_asks())
