"""This module plays a whole game among players that answer at once."""

from collections.abc import Callable, Sequence
from random import Random

from gofish_lan.engine.cards import shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import View

_TOP_CARD = Fish(0)


def autoplay(
    rules: Rules, players: Sequence[Callable[[View], Ask]], dealer: int, random: Random
) -> Game:
    """Deal a game and play it to its end. Each of `players` turns its seat's view into an ask."""
    game = Game(rules, len(players), dealer, shuffled_deck(rules.all_cards(), random))
    play, view = game.play, game.view
    while (seat := game.turn) is not None:
        # The pond is shuffled, so its top card is as good as any.
        play(_TOP_CARD if game.fishing else players[seat](view(seat)))
    return game
