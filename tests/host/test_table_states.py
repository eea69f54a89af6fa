"""A table's transitions, walked by what players do."""

import asyncio

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import parse_rank
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.tables.table import TRANSITIONS, State, Step

WALKS = """
WAITING REOPEN WAITING CLOSE CLOSED
WAITING DEAL DEALING STORED PLAYING END ENDING STORED OVER REOPEN WAITING CLOSE CLOSED
WAITING DEAL DEALING CLOSE CLOSED
WAITING DEAL DEALING STORED PLAYING CLOSE CLOSED
WAITING DEAL DEALING STORED PLAYING END ENDING STORED OVER DEAL DEALING CLOSE CLOSED
WAITING DEAL DEALING STORED PLAYING END ENDING STORED OVER CLOSE CLOSED
WAITING DEAL DEALING STORED PLAYING END ENDING CLOSE CLOSED
""".strip().splitlines()


def edges(walk):
    words = walk.split()
    triples = zip(words[::2], words[1::2], words[2::2], strict=False)
    return [(State[before], Step[step], State[after]) for before, step, after in triples]


def test_the_walks_take_every_transition_and_no_other():
    declared = {(state, *way) for state in State for way in TRANSITIONS[state].items()}
    assert {edge for walk in WALKS for edge in edges(walk)} == declared


@pytest.mark.parametrize("walk", WALKS)
async def test_a_table_goes_where_its_transitions_say(direct, walk):
    room = await direct("Q 7 | Q 2", pace=60)
    ada = await room.person("Ada", "REEF")
    await ada.do(c.AddBot())
    table = room.tables["REEF"]
    commands = {Step.DEAL: c.Deal(), Step.REOPEN: c.Reopen(), Step.CLOSE: c.Leave()}
    for _, step, state in edges(walk):
        if step is Step.STORED:
            await room.settle()
        elif step is Step.END:
            room.console.session.order(orders.EndGames())
            while table.state is State.PLAYING:
                await asyncio.sleep(0)
        else:
            ada.session.do(commands[step])
        assert table.state is state
        assert (table.game is None) == (state in (State.WAITING, State.CLOSED))
        assert (table.shown_game is not None) == (
            state in (State.PLAYING, State.ENDING, State.OVER)
        )
        assert (table.shown_result is not None) == (state is State.OVER)
    await room.settle()
    assert ada.stage is Stage.LOBBY
    await room.restart()
    assert not room.tables


@pytest.mark.parametrize("stage", [Stage.WAITING, Stage.PLAYING, Stage.RESULT])
async def test_a_restart_finds_a_table_as_it_was(direct, stage):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    await ada.do(c.AddBot("pike"))
    await ada.do(c.Configure(turn_seconds=0, memory_aid="memory"))
    if stage is not Stage.WAITING:
        await ada.do(c.Deal())
        await (ada if ada.on_turn else ben).move()
    if stage is Stage.RESULT:
        await room.play_out()
    back = await room.restart(ada, ben)
    assert ada.stage is stage
    assert [each.snapshot for each in back] == [ada.snapshot, ben.snapshot]


async def test_a_move_cannot_be_played_twice(direct):
    room = await direct("Q 7 3 | Q 2 4")
    ada, _ = await room.table_of("Ada", "Ben")
    queens, sevens = (c.AskFor(ada.table.game, 0, 1, parse_rank(rank)) for rank in "Q7")
    ada.session.do(queens)
    with pytest.raises(Refusal, match="already been made"):
        ada.session.do(sevens)
    await room.settle()
    with pytest.raises(Refusal, match="moved on"):
        ada.session.do(sevens)
