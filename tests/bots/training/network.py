"""This module makes a network, and nudges it down a gradient."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from gofish_lan.bots.features import Matrix
from gofish_lan.bots.shark import Network


class Adam:
    """This is the Adam optimiser, which changes its network in place."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.mean = [np.zeros_like(part) for part in network]
        self.square = [np.zeros_like(part) for part in network]
        self.steps = 0

    def descend(self, layers: Sequence[Matrix], gradient: Matrix, rate: float) -> None:
        """Backpropagate the gradient of the scores, and take one step."""
        self.steps += 1
        gradients: list[Matrix] = []
        for depth in reversed(range(len(layers) - 1)):
            gradients[:0] = layers[depth].T @ gradient, gradient.sum(0)
            if depth:
                gradient = np.where(layers[depth] > 0, gradient @ self.network[2 * depth].T, 0)
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, mean, square in zip(
            self.network, gradients, self.mean, self.square, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)


def new_network(sizes: Sequence[int], generator: np.random.Generator) -> Network:
    network = []
    for inputs, outputs in pairwise(sizes):
        scale = 0.01 if outputs == 1 else (2 / inputs) ** 0.5
        network += [generator.normal(0, scale, (inputs, outputs)), np.zeros(outputs)]
    return [part.astype(np.float32) for part in network]
