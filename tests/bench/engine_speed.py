"""Games on one core: `simulate` beside OpenSpiel's go_fish driven from Python, and `shark`."""

import time
from random import Random

from gofish_lan.bots.rules_of_thumb import Minnow
from gofish_lan.bots.shark import Shark
from gofish_lan.bots.simulation import Entrant, Simulation
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.rules import PRESETS


def games_a_second(players, games):
    """Ours, and OpenSpiel's."""
    import pyspiel

    simulation = Simulation(PRESETS["books"], [Entrant("minnow", Minnow)] * players, 1, False)
    began = time.process_time()
    simulation.play(range(games))
    between = time.process_time()
    random, game = Random(1), pyspiel.load_game("go_fish", {"players": players})
    for _ in range(games):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                state.apply_action(random.choices(*zip(*state.chance_outcomes(), strict=True))[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
    return games / (between - began), games / (time.process_time() - between)


def shark_ms_an_ask(preset, players, games):
    simulation = Simulation(PRESETS[preset], [Entrant("shark", Shark)] * players, 1, True)
    began = time.thread_time()
    records = simulation.play(range(games)).records
    asks = sum(isinstance(move, Ask) for record in records for move in record.moves)
    return 1000 * (time.thread_time() - began) / asks
