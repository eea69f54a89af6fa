"""Make `shark`'s weights. docs/bots.md has the command.

Proximal policy optimisation against a mix of opponents, rules and table sizes. A second
network, the critic, sees every hand and judges each position; it only tells the learner how
much an ask helped, and is thrown away afterwards.
"""

import argparse
import os
from itertools import pairwise
from pathlib import Path
from random import Random

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import gofish_lan.bots
from gofish_lan.bots.shark import WEIGHTS_FILE, Shark, activations
from gofish_lan.bots.simple import Minnow, Perch, Pike
from gofish_lan.engine.cards import by_rank, shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Fish
from gofish_lan.engine.rules import PRESETS, Rules

RULES = [
    (PRESETS["classic"], 36),
    (PRESETS["most-sets"], 36),
    (PRESETS["books"], 7),
    (PRESETS["quick"], 5),
    (PRESETS["places"], 4),
    (PRESETS["pairs"], 3),
    (PRESETS["double"], 2),
    (Rules(robbed_is_out=False), 4),
    (Rules(goal="most-sets", set_size=2), 2),
    (Rules(goal="most-sets", decks=2), 1),
]
TABLE_SIZES = [2, 2, 2, 3, 4, 4, 4, 5, 6, 6, 6]
CLIP = 0.2
TRACE_DECAY = 0.8
MINIBATCH = 512


class Gambler(Pike):
    """Takes sure hits like `pike`, but otherwise asks for any rank that may hit."""

    def choose(self, view):
        super().choose(view)
        legal = view.legal_asks()
        return self._random.choice(
            self._memory.sure_hits(legal) or self._memory.not_hopeless(legal)
        )


class Stubborn(Pike):
    """Asks for its longest rank even when everyone is known to lack it."""

    def choose(self, view):
        ask = super().choose(view)
        legal, held = view.legal_asks(), by_rank(view.hand)
        if sure := self._memory.sure_hits(legal):
            return self._random.choice(sure)
        longest = max(map(len, held.values()))
        long = [each for each in legal if len(held[each.rank]) == longest]
        return self._random.choice(self._memory.not_hopeless(long)) if view.pond else ask


class Adam:
    def __init__(self, network):
        self.network = network
        self.mean = [np.zeros_like(part) for part in network]
        self.square = [np.zeros_like(part) for part in network]
        self.steps = 0

    def descend(self, layers, gradient, rate):
        """Backpropagate the gradient of the scores, and take one step."""
        self.steps += 1
        gradients = [None] * len(self.network)
        for depth in reversed(range(len(layers) - 1)):
            gradients[2 * depth] = layers[depth].T @ gradient
            gradients[2 * depth + 1] = gradient.sum(0)
            if depth:
                gradient = gradient @ self.network[2 * depth].T * (layers[depth] > 0)
        rate *= (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for part, slope, mean, square in zip(
            self.network, gradients, self.mean, self.square, strict=True
        ):
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            part -= rate * mean / (np.sqrt(square) + 1e-8)


def new_network(sizes, generator):
    network = []
    for inputs, outputs in pairwise(sizes):
        scale = 0.01 if outputs == 1 else (2 / inputs) ** 0.5
        network += [generator.normal(0, scale, (inputs, outputs)), np.zeros(outputs)]
    return [part.astype(np.float32) for part in network]


def open_hands(game, seat, memory):
    """What only the critic sees: the shape of each hand, starting with the learner's."""
    hands = [by_rank(hand) for hand in game.hands]
    row = []
    for step in range(game.players):
        other = (seat + step) % game.players
        hand, shown = hands[other], memory.holds[other]
        rest = [s for s in range(game.players) if s != other]
        row += [
            1,
            len(hand) / 5,
            1 / (1 + len(hand)),
            sum(len(cards) == 2 for cards in hand.values()) / 2,
            sum(len(cards) == 3 for cards in hand.values()) / 2,
            sum(not shown[rank] for rank in hand) / 4,
            sum(any(memory.holds[s][rank] for s in rest) for rank in hand) / 2,
            sum(any(rank in hands[s] for s in rest) for rank in hand if shown[rank]) / 2,
            (len(game.sets[other]) - len(game.sets[seat])) / 3,
        ]
    return row + [0] * (len(row) // game.players * (6 - game.players))


def opponents(count, random, policy):
    kinds = [Pike, Stubborn, Gambler, Perch, Minnow, lambda random: Shark(random, policy)]
    if random.random() < 0.75:
        return [random.choices(kinds, [62, 16, 8, 5, 2, 7])[0]] * count
    return random.choices(kinds, [25, 15, 15, 20, 10, 15], k=count)


def play_game(policy, random, generator):
    """The learner's decisions in seat 0, as (rows, choice, its probability, critic's row)."""
    rules = random.choices(*zip(*RULES, strict=True))[0]
    players = random.choice(TABLE_SIZES)
    game = Game(rules, players, random.randrange(players), shuffled_deck(rules.decks, random))
    learner = Shark(random, policy)
    bots = [learner] + [kind(random) for kind in opponents(players - 1, random, policy)]
    decisions = []
    while (seat := game.turn) is not None:
        if game.fishing:
            game.play(Fish(0))
        elif seat:
            game.play(bots[seat].choose(game.view(seat)))
        else:
            asks, reading = learner.consider(game.view(0))
            rows = reading.describe(asks)
            scores = activations(policy, rows)[-1][:, 0]
            choice = int((scores + generator.gumbel(size=len(asks))).argmax())
            odds = np.exp(scores - scores.max())
            judged = reading.situation() + open_hands(game, 0, learner._memory)
            decisions.append((rows, choice, odds[choice] / odds.sum(), judged))
            game.play(asks[choice])
    winners = game.outcome.winners
    won = (0 in winners) / len(winners)
    # Sets are a steadier sign of good play than the win alone.
    margin = len(game.sets[0]) - max(map(len, game.sets[1:]))
    bonus = 0.03 * margin * rules.set_size / 4 / rules.decks if rules.goal == "most-sets" else 0
    return decisions, won + bonus, won


def advantages(values, reward):
    following, trace, result = reward, 0, []
    for value in reversed(values):
        trace = following - value + TRACE_DECAY * trace
        result.append(trace)
        following = value
    return result[::-1]


def improve_policy(adam, decisions, gains, rate, curiosity):
    rows, choices, old_odds, _ = zip(*decisions, strict=True)
    sizes = np.array([len(each) for each in rows])
    starts = np.cumsum(sizes) - sizes
    layers = activations(adam.network, np.vstack(rows))
    scores = layers[-1][:, 0]
    odds = np.exp(scores - np.repeat(np.maximum.reduceat(scores, starts), sizes))
    odds /= np.repeat(np.add.reduceat(odds, starts), sizes)
    chosen = starts + np.array(choices)
    ratio = odds[chosen] / np.array(old_odds)
    pull = gains * ratio * np.where(gains > 0, ratio < 1 + CLIP, ratio > 1 - CLIP)
    gradient = odds * np.repeat(pull, sizes)
    gradient[chosen] -= pull
    logs = np.log(odds + 1e-12)
    gradient += curiosity * odds * (logs - np.repeat(np.add.reduceat(odds * logs, starts), sizes))
    adam.descend(layers, (gradient[:, None] / len(sizes)).astype(np.float32), rate)


def train(rounds, games, seed, save):
    random, generator = Random(seed), np.random.default_rng(seed)
    example = Game(Rules(), 2, 1, shuffled_deck(1, random))
    probe = Shark(random, [np.zeros(0)])
    asks, reading = probe.consider(example.view(0))
    judged_width = len(reading.situation() + open_hands(example, 0, probe._memory))
    policy = Adam(new_network([reading.describe(asks).shape[1], 96, 48, 1], generator))
    critic = Adam(new_network([judged_width, 128, 64, 1], generator))
    for number in range(rounds):
        left = 1 - number / rounds
        decisions, gains, targets, wins = [], [], [], 0
        for _ in range(games):
            made, reward, won = play_game(policy.network, random, generator)
            wins += won
            if made:
                judged = np.array([each[3] for each in made], np.float32)
                values = activations(critic.network, judged)[-1][:, 0]
                gained = advantages(values, reward)
                decisions += made
                gains += gained
                targets += list(values + gained)
        gains = np.array(gains) / np.std(gains)
        judged = np.array([each[3] for each in decisions], np.float32)
        targets = np.array(targets, np.float32)[:, None]
        for _ in range(2):
            order = generator.permutation(len(decisions))
            for batch in np.array_split(order, max(1, len(order) // MINIBATCH)):
                some = [decisions[index] for index in batch]
                improve_policy(policy, some, gains[batch], 1e-3 * left + 3e-5, 0.02 * left)
                layers = activations(critic.network, judged[batch])
                error = (layers[-1] - targets[batch]) / len(batch)
                critic.descend(layers, error, 1e-3 * left + 1e-4)
        print(f"round {number + 1} of {rounds}: won {wins / games:.1%}", flush=True)
        np.savez(save, *policy.network)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=600)
    parser.add_argument("--games", type=int, default=600, help="games in each round")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--save", default=Path(gofish_lan.bots.__file__).with_name(WEIGHTS_FILE))
    train(**vars(parser.parse_args(arguments)))


if __name__ == "__main__":
    main()
