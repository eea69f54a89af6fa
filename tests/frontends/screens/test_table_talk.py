"""What a table tells its players is true: warnings, the race, the coach and the result."""

from random import Random
from types import SimpleNamespace

import pytest

from gofish_lan.coach.risks import is_risky, warning
from gofish_lan.engine.events import Out
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens import table_talk
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.narration.race import race
from gofish_lan.narration.story import how_it_was_won
from tests.support.decks import ask, game_of, random_move, shuffled_game

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo"]
TABLE = SimpleNamespace(seats=[SimpleNamespace(name=name) for name in NAMES])


@pytest.mark.parametrize(
    "options", [{}, {"set_size": 2}, {"decks": 2}, {"play_for_places": True}, {"hand_size": 3}]
)
def test_every_ask_that_robs_somebody_out_ahead_of_the_asker_was_warned_of(options):
    robberies = 0
    for seed in range(100):
        game, random = shuffled_game(Rules(**options), 2 + seed % 5, seed), Random(seed)
        while not game.outcome:
            view, move = game.view(game.turn), random_move(game, random)
            game.play(move)
            out = [x.seat for x in game.events[view.event_count :] if type(x) is Out]
            if type(move) is Ask and out[:1] == [move.target]:
                robberies += 1
                assert is_risky(view, move), (seed, view.step)
    assert robberies > 5


@pytest.mark.parametrize(
    ("hands", "options", "expected"),
    [
        ("Q 2 | Q Q", {}, "Careful: if you take Ben's last 2 cards, Ben wins."),
        ("Q | 2", {}, "Careful: if you take Ben's last card, Ben wins."),
        ("Q 2 | Q Q", {"robbed_is_out": False}, None),
        ("Q 2 | Q Q", {"goal": "most-sets"}, None),
        ("Q 2 3 4 | Q Q Q 5", {}, None),
        ("Q Q 2 | 3 4 5", {}, None),
        ("Q Q | Q Q", {}, None),
    ],
)
def test_a_warning_comes_only_where_there_is_a_risk(hands, options, expected):
    warned = warning(game_of(hands, **options).view(0), ("Ada", "Ben", "Cy", "Di"), ask(1, "Q"))
    assert (warned and str(warned)) == expected


@pytest.mark.parametrize(
    ("hands", "how"),
    [
        ("Q | Q", "Ada took Ben's last card, and"),
        ("Q 2 | Q Q", "Ada took Ben's last 2 cards, and"),
        ("Q Q | Q Q", "Ada laid down the queens, and"),
        ("Q Q Q | Q 2 3", "Ada laid down the queens, and"),
    ],
)
def test_the_result_says_how_the_game_was_won(hands, how):
    game = game_of(hands)
    game.play(ask(1, "Q"))
    assert str(how_it_was_won(game.view(WATCHER), NAMES)).startswith(how)


@pytest.mark.parametrize(
    ("goal", "title", "figures", "leader"),
    [
        ("first-out", "Race to an empty hand", ["4 cards left", "2 cards left"], 1),
        ("most-sets", "Race for the most sets", ["1 set", "0 sets"], 0),
    ],
)
def test_the_race_is_for_what_wins_the_game(goal, title, figures, leader):
    game = game_of("Q Q Q 2 3 | Q 2 2 7 8", goal=goal)
    assert not any(lane.leads for lane in race(game.view(WATCHER)).lanes)
    for rank in "Q2":
        game.play(ask(1, rank))
    shown = race(game.view(WATCHER))
    assert (str(shown.title), [str(lane.figure) for lane in shown.lanes]) == (title, figures)
    assert [lane.leads for lane in shown.lanes] == [seat == leader for seat in (0, 1)]


def coached(client):
    line = table_talk.coaching(client.snapshot, client.table, client.view)
    return line and str(line)


async def test_the_coach_follows_a_first_game_and_then_keeps_quiet(direct):
    room = await direct("Q 2 3 4 | Q 7 8 9", pond="K")
    ada, ben = await room.table_of("Ada", "Ben")
    assert coached(ada) == "Choose a card, and ask somebody for more like it."
    assert coached(room.watcher("REEF")) is None
    await ada.ask("Ben", "Q")
    assert coached(ada) == "An empty hand wins, so do not take anybody's last card!"
    await ada.ask("Ben", "2")
    assert coached(ada) == "No luck. Any card in the pond will do."
    await ada.move()
    assert coached(ada) == "Listen: whoever asks for a rank holds one."
    await room.play_out()
    for client in (ada, ben):
        await client.do(c.PlayAgain())
    assert not ada.view.outcome
    assert coached(ada) is coached(ben) is None


@pytest.mark.parametrize(("pace", "seconds"), [("relaxed", 2), ("usual", 1), ("quick", 0.4)])
async def test_a_table_sets_how_long_its_bots_take(direct, pace, seconds):
    room = await direct("Q 2 3 4 | K 7 8 9", pace=1)
    ada = await room.person("Ada", "REEF")
    for command in (c.AddBot(), c.Configure(pace=pace), c.Deal()):
        await ada.do(command)
    await room.play_out()
    await room.advance(seconds - 0.05)
    assert ada.view.step == 2
    await room.advance(0.1)
    assert ada.view.step == 3


@pytest.mark.parametrize("level", ["minnow", "perch", "pike", "shark"])
async def test_each_bot_and_seat_looks_its_own(direct, level):
    ada = await (await direct()).person("Ada", "REEF")
    for _bot in range(5):
        await ada.do(c.AddBot(level))
    assert ada.table.names[1] == level.title()
    assert len({name[:2] for name in ada.table.names[1:]}) == 5
    assert len({seat.creature for seat in ada.table.seats}) == 6


@pytest.mark.parametrize("private", [False, True])
async def test_big_moments_come_only_from_tables_that_are_not_private(direct, private):
    room = await direct("Q 2 3 4 | Q Q Q 9")
    ada, _ben = await room.people("Ada", "Ben", table="REEF")
    projector = room.watcher()
    for command in (c.Configure(private=private), c.Deal()):
        await ada.do(command)
    await ada.ask("Ben", "Q")
    await room.order(o.EndGames())
    await room.advance(2)
    told = [str(each.text) for each in projector.snapshot.show.highlights]
    assert told[-1:] == ([] if private else ["Ada caught three queens at once!"])
