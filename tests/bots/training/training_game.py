"""This module plays one game for the learner to learn from."""

from random import Random
from typing import NamedTuple

import numpy as np

from gofish_lan.bots.features import Estimate, Matrix
from gofish_lan.bots.memory import Memory
from gofish_lan.bots.shark import Network, Shark, score
from gofish_lan.engine.cards import by_rank, shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Fish
from gofish_lan.engine.rules import MAX_PLAYERS, PRESETS, Rules
from tests.bots.training.opponents import opponents

WEIGHT_OF_RULES = {
    PRESETS["classic"]: 36,
    PRESETS["most-sets"]: 36,
    PRESETS["books"]: 7,
    PRESETS["quick"]: 5,
    PRESETS["places"]: 4,
    PRESETS["pairs"]: 3,
    PRESETS["double"]: 2,
    Rules(robbed_is_out=False): 4,
    Rules(goal="most-sets", set_size=2): 2,
    Rules(goal="most-sets", decks=2): 1,
}
TABLE_SIZES = [2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6]


class Decision(NamedTuple):
    """A decision is one ask of the learner's, with all that is needed to learn from it."""

    rows: Matrix
    """There is a row for each ask that could have been made."""
    choice: int
    odds: float
    """This is how likely that choice was."""
    judged: list[float]
    """This is the position as the critic sees it."""


class TrainingGame(NamedTuple):
    decisions: list[Decision]
    reward: float
    won: float


def input_widths(random: Random) -> tuple[int, int]:
    """Return how many numbers the policy takes, and how many the critic."""
    game = Game(Rules(), 2, 1, shuffled_deck(Rules().all_cards(), random))
    probe = Shark(random, [np.zeros(0, np.float32)])
    asks, estimate = probe.consider(game.view(0))
    return estimate.describe(asks).shape[1], len(_judged(game, probe, estimate))


def play_game(policy: Network, random: Random, generator: np.random.Generator) -> TrainingGame:
    """Play a game in which the learner has seat 0, and asks with the odds that the policy gives."""
    (rules,) = random.choices(list(WEIGHT_OF_RULES), list(WEIGHT_OF_RULES.values()))
    players = random.choice(TABLE_SIZES)
    game = Game(rules, players, random.randrange(players), shuffled_deck(rules.all_cards(), random))
    learner = Shark(random, policy)
    bots = [learner, *opponents(players - 1, random, policy)]
    decisions = []
    while (seat := game.turn) is not None:
        if game.fishing:
            game.play(Fish(0))
        elif seat:
            game.play(bots[seat].choose(game.view(seat)))
        else:
            asks, estimate = learner.consider(game.view(0))
            rows = estimate.describe(asks)
            scores = score(policy, rows)
            choice = int((scores + generator.gumbel(size=len(asks))).argmax())
            odds = np.exp(scores - scores.max())
            judged = _judged(game, learner, estimate)
            decisions.append(Decision(rows, choice, odds[choice] / odds.sum(), judged))
            game.play(asks[choice])
    assert game.outcome is not None
    winners = game.outcome.winners
    won = 1 / len(winners) if 0 in winners else 0
    # Sets are a steadier sign of good play than the win alone.
    margin = len(game.sets[0]) - max(map(len, game.sets[1:]))
    bonus = 0.03 * margin * rules.set_size / 4 / rules.decks if rules.goal == "most-sets" else 0
    return TrainingGame(decisions, won + bonus, won)


def _judged(game: Game, learner: Shark, estimate: Estimate) -> list[float]:
    return estimate.situation() + _open_hands(game, learner.recall(game.view(0)))


def _open_hands(game: Game, memory: Memory) -> list[float]:
    """Return what only the critic sees: the shape of each hand, starting with the learner's."""
    hands = [by_rank(hand) for hand in game.hands]
    row: list[float] = []
    for other in range(game.players):
        hand, shown = hands[other], memory.holds[other]
        rest = [seat for seat in range(game.players) if seat != other]
        row += [
            1,
            len(hand) / 5,
            1 / (1 + len(hand)),
            sum(len(cards) == 2 for cards in hand.values()) / 2,
            sum(len(cards) == 3 for cards in hand.values()) / 2,
            sum(not shown[rank] for rank in hand) / 4,
            sum(any(memory.holds[seat][rank] for seat in rest) for rank in hand) / 2,
            sum(any(rank in hands[seat] for seat in rest) for rank in hand if shown[rank]) / 2,
            (len(game.sets[other]) - len(game.sets[0])) / 3,
        ]
    return row + [0] * (len(row) // game.players * (MAX_PLAYERS - game.players))
