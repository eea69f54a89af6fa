"""The shark is the strongest bot. A small neural network scores every ask for it.

`features` makes the network's input, and docs/bots.md says how its weights are trained.
"""

from functools import cache
from importlib.resources import files
from random import Random

import numpy as np

from gofish_lan.bots.duel import duel_ask, is_duel
from gofish_lan.bots.features import Estimate, Hunches, Matrix
from gofish_lan.bots.teams import rivals_first
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View

WEIGHTS_FILE = "shark.npz"
_TIE = 1e-4
"""Equal asks are rounded differently by each processor, and must not be told apart by that."""

Network = list[Matrix]
"""A network is a list of weights and biases in turn, layer by layer."""


class Shark:
    """A shark plays one seat of one game, with the trained network unless it is given another."""

    def __init__(self, random: Random, network: Network | None = None) -> None:
        self._network = network or trained_network()
        self._memory: Hunches | None = None

    def choose(self, view: View) -> Ask:
        memory = self.recall(view)
        return self.best_of(memory.worth_making(view), view)

    def best_of(self, asks: list[Ask], view: View) -> Ask:
        """Return the best of some asks. Of those that score alike, it is the first."""
        memory = self.recall(view)
        if is_duel(view):
            return duel_ask(asks, view, memory)
        if view.rules.teams:  # The network has never played with a partner.
            asks = rivals_first(memory.likeliest(asks), view)
        scores = score(self._network, Estimate(view, memory).describe(asks))
        return asks[int(np.argmax(scores >= scores.max() - _TIE))]

    def consider(self, view: View) -> tuple[list[Ask], Estimate]:
        """Return the asks worth making and what is known of them, for training."""
        memory = self.recall(view)
        return memory.worth_making(view), Estimate(view, memory)

    def recall(self, view: View) -> Hunches:
        """Return the memory, brought up to date with this view."""
        self._memory = self._memory or Hunches(len(view.counts), view.rules.set_size)
        self._memory.catch_up(view.events)
        return self._memory


def score(network: Network, rows: Matrix) -> Matrix:
    return activations(network, rows)[-1][:, 0]


def activations(network: Network, rows: Matrix) -> list[Matrix]:
    """Return the input, and what each layer makes of it. The last holds one score a row."""
    layers = [rows]
    for index in range(0, len(network), 2):
        out = layers[-1] @ network[index] + network[index + 1]
        layers.append(out if index == len(network) - 2 else np.maximum(out, 0))
    return layers


@cache
def trained_network() -> Network:
    with files("gofish_lan.bots").joinpath(WEIGHTS_FILE).open("rb") as file:
        return list(np.load(file).values())
