"""How true the coach's chances are. `python -m tests.bench.odds` prints it."""

import sys
import time
from collections import defaultdict
from random import Random

from gofish_lan.bots.levels import LEVELS
from gofish_lan.coach.hints import hint
from gofish_lan.coach.odds import Odds
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Fish
from gofish_lan.engine.rules import PRESETS
from gofish_lan.narration.story import last_round_start

NAMES = "ABCDEF"


def turns(seed, share):
    """Some turns of a game whose rules, size and bots are drawn by lot."""
    random = Random(seed)
    rules = random.choice(list(PRESETS.values()))
    players = rules.seats_for(random.randint(2, 6))
    bots = [random.choice(list(LEVELS.values()))(random) for _ in range(players)]
    game = Game(rules, players, 0, random.sample(rules.all_cards(), rules.cards))
    while game.turn is not None:
        if game.fishing:
            game.play(Fish(0))
            continue
        if random.random() < share:
            yield game
        game.play(bots[game.turn].choose(game.view(game.turn)))


class Tally:
    def __init__(self):
        self.tenths = defaultdict(list)
        self.proved = self.disproved = 0

    def add(self, game, ask, chance):
        hit = ask.rank in map(rank_of, game.hands[ask.target])
        if chance in (0, 1):
            self.proved += 1
            self.disproved += hit != chance
        else:
            self.tenths[int(chance * 10)].append(hit - chance)

    def errors(self, least=1):
        """For each tenth, by how many points the hits were above the chances."""
        tenths = sorted(self.tenths.items())
        return {tenth: 100 * sum(x) / len(x) for tenth, x in tenths if len(x) >= least}


def measure(seeds, share):
    tallies, ms = defaultdict(Tally), []
    for seed in seeds:
        for game in turns(seed, share):
            view = game.view(game.turn)
            began = time.thread_time()
            hinted = hint(view, NAMES[: game.players]).ask
            ms.append(1000 * (time.thread_time() - began))
            cut = view.forgetting_before(last_round_start(view))
            for name, known in (("every ask", view), ("last round only", cut)):
                for ask, chance in Odds(known).chances.items():
                    tallies[name].add(game, ask, chance)
                    if ask == hinted and known is view:
                        tallies["hinted asks"].add(game, ask, chance)
    return tallies, sorted(ms)


if __name__ == "__main__":
    first, games = map(int, sys.argv[1:] or (100_000, 2000))
    tallies, ms = measure(range(first, first + games), share=0.1)
    for name, tally in tallies.items():
        print(f"{name}: {tally.proved} certain or hopeless, of which {tally.disproved} were wrong")
        print(*(f"{x:+.1f} ({len(tally.tenths[tenth])})" for tenth, x in tally.errors().items()))
    middle, slow = ms[len(ms) // 2], ms[len(ms) * 99 // 100]
    print(f"{len(ms)} hints: median {middle:.2f} ms, 99th percentile {slow:.2f}, most {ms[-1]:.2f}")
