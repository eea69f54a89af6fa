"""The shark learns by proximal policy optimisation, with mixed opponents, rules and table sizes.

A second network, the critic, sees every hand and judges each position. It only tells the learner
how much an ask helped, and is thrown away afterwards.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from gofish_lan.bots.features import Matrix
from gofish_lan.bots.shark import Network, activations, score
from tests.bots.training.network import Adam, new_network
from tests.bots.training.training_game import Decision, input_widths, play_game

CLIP = 0.2
TRACE_DECAY = 0.8
MINIBATCH = 512


class Trainer:
    """A trainer holds the learner's network and the critic's, and improves both round by round."""

    def __init__(self, seed: int) -> None:
        self._random, self._generator = Random(seed), np.random.default_rng(seed)
        ask_width, judged_width = input_widths(self._random)
        self._learner = Adam(new_network([ask_width, 96, 48, 1], self._generator))
        self._critic = Adam(new_network([judged_width, 128, 64, 1], self._generator))

    @property
    def policy(self) -> Network:
        return self._learner.network

    def play_round(self, games: int, left: float) -> float:
        """Play some games, learn from them, and return the share that the learner won.

        It learns more gently as the share of the training that is `left` falls.
        """
        decisions: list[Decision] = []
        gains: list[float] = []
        targets: list[float] = []
        wins = 0.0
        for _ in range(games):
            made, reward, won = play_game(self.policy, self._random, self._generator)
            wins += won
            if made:
                values = score(self._critic.network, _judged_rows(made))
                gained = advantages(list(values), reward)
                decisions += made
                gains += gained
                targets += list(values + gained)
        if decisions:
            scaled = np.array(gains) / (np.std(gains) or 1)
            self._learn(decisions, scaled, np.array(targets, np.float32)[:, None], left)
        return wins / games

    def _learn(
        self, decisions: list[Decision], gains: Matrix, targets: Matrix, left: float
    ) -> None:
        judged = _judged_rows(decisions)
        for _ in range(2):
            order = self._generator.permutation(len(decisions))
            for batch in np.array_split(order, max(1, len(order) // MINIBATCH)):
                some = [decisions[index] for index in batch]
                improve_policy(self._learner, some, gains[batch], 1e-3 * left + 3e-5, 0.02 * left)
                layers = activations(self._critic.network, judged[batch])
                error = (layers[-1] - targets[batch]) / len(batch)
                self._critic.descend(layers, error, 1e-3 * left + 1e-4)


def advantages(values: Sequence[float], reward: float) -> list[float]:
    """Estimate how much better each of a game's decisions turned out than the critic expected."""
    following = reward
    trace = 0.0
    result = []
    for value in reversed(values):
        trace = following - value + TRACE_DECAY * trace
        result.append(trace)
        following = value
    return result[::-1]


def improve_policy(
    adam: Adam, decisions: Sequence[Decision], gains: Matrix, rate: float, curiosity: float
) -> None:
    """Take one step that makes the asks that gained likelier. `curiosity` keeps others open."""
    rows, choices, old_odds, _ = zip(*decisions, strict=True)
    sizes = np.array([len(each) for each in rows])
    starts = np.cumsum(sizes) - sizes
    layers = activations(adam.network, np.vstack(rows))
    scores = layers[-1][:, 0]
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    odds /= np.repeat(np.add.reduceat(odds, starts), sizes)
    chosen = starts + np.array(choices)
    ratio = odds[chosen] / np.array(old_odds)
    unclipped = np.where(gains > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    pull = np.where(unclipped, gains * ratio, 0)
    gradient = odds * np.repeat(pull, sizes)
    gradient[chosen] -= pull
    logs = np.log(odds + 1e-12)
    gradient += curiosity * odds * (logs - np.repeat(np.add.reduceat(odds * logs, starts), sizes))
    adam.descend(layers, (gradient[:, None] / len(sizes)).astype(np.float32), rate)


def _judged_rows(decisions: Sequence[Decision]) -> Matrix:
    return np.array([each.judged for each in decisions], np.float32)
