"""A season of twelve players of known strength, who play between 5 and 60 games each."""

from random import Random
from statistics import correlation, mean

from gofish_lan.bots.levels import LEVELS
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.result import decide
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.ladder.rating import NEWCOMER, fairly_rated, points

PLAYERS = range(12)


def player_of_strength(strength, random):
    """That is the share of their asks for which they use their memory."""
    careful, careless = LEVELS["pike"](random), LEVELS["minnow"](random)
    return lambda view: (careful if random.random() < strength else careless).choose(view)


def season(seed, preset):
    """Returns the rank correlation of the ratings with strength, and with attendance."""
    random = Random(seed)
    attendance = random.sample(range(5, 61, 5), len(PLAYERS))
    left, skills = list(attendance), [NEWCOMER for _player in PLAYERS]
    while len(keen := [x for x in PLAYERS if left[x]]) > 1:
        keen.sort(key=lambda x: random.expovariate(left[x]))
        table = random.sample(keen[: (size := min(len(keen), random.randint(2, 4)))], size)
        seats = [player_of_strength(x / PLAYERS[-1], random) for x in table]
        result = decide(autoplay(PRESETS[preset], seats, 0, random).view(0))
        rated = fairly_rated({seat: skills[x] for seat, x in enumerate(table)}, result)
        for seat, player in enumerate(table):
            skills[player] = rated[seat]
            left[player] -= 1
    order = _ranks(list(map(points, skills)))
    return correlation(order, PLAYERS), correlation(order, _ranks(attendance))


def mean_of_seasons(seeds, preset):
    return [mean(each) for each in zip(*(season(seed, preset) for seed in seeds), strict=True)]


def _ranks(values):
    return [sum(other < value for other in values) + values.count(value) / 2 for value in values]


if __name__ == "__main__":
    for name in ("classic", "most-sets"):
        strength, attendance = mean_of_seasons(range(1000, 1100), name)
        print(f"{name}: {strength:.2f} with strength, {attendance:.2f} with attendance")
