"""At 80x24 with six players, every rival's last turn is on the screen when yours comes."""

import pytest

from gofish_lan.engine.rules import PRESETS
from gofish_lan.frontends.screens.move_log import MoveLog, ever_shorter
from gofish_lan.host.api import commands as c
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.narration.story import rivals_began
from tests.frontends.tui.apps import apps_at_table
from tests.support.cases import slow_except

NAMES = ("Priya", "Tom", "Samantha", "Alex", "Marcus", "Jo")
GAMES = [(preset, seed) for preset in ("classic", "teams") for seed in range(12)]


def in_one_line(text):
    return " ".join(text.replace("▌", " ").split())


def plain(text, kind):
    return [(str(text), kind)]


async def turns_in_a_game(direct, preset, seed):
    """Whoever's turn has just come, in a game in which everybody only presses Enter."""
    room = await direct(chance=Chance(seed=seed))
    apps = await apps_at_table(room, *NAMES, size=(80, 24), rules=PRESETS[preset])
    while not apps[0].view.outcome:
        mover = next(app for app in apps if app.on_turn)
        if rivals_began(mover.view) is not None:
            await room.advance(2)  # Cards fly across the log.
            yield mover
        await mover.press("enter")


@pytest.mark.parametrize(("preset", "seed"), slow_except(GAMES, ("teams", 0)))
async def test_the_whole_last_round_is_in_view(direct, preset, seed):
    turns = 0
    async for mover in turns_in_a_game(direct, preset, seed):
        turns += 1
        screen = mover.text
        assert "Your turn" in screen
        tellings = ever_shorter(mover.table, mover.view, rivals_began(mover.view))
        shown = in_one_line(screen)
        assert any(all(str(x.text) in shown for x in told) for told in tellings), screen
    assert turns > len(NAMES)


async def test_a_turn_is_one_line_however_the_log_came_by_it(direct):
    room = await direct("Q Q 7 2 3 | Q 4 5 6 8 | Q 4 5 6 9", pond="10", rules={"goal": "most-sets"})
    ada, ben, _cy = await apps_at_table(room, "Ada", "Ben", "Cy")
    log = MoveLog()
    for name, rank in (("Ben", "Q"), ("Cy", "Q"), ("Ben", "7")):
        await ada.ask(name, rank)
        if (name, rank) == ("Ben", "Q"):
            await ben.do(c.Say("Oh no"))
        rows = log.rows(ben.table, ben.snapshot.chat, plain)
    assert rows == MoveLog().rows(ben.table, ben.snapshot.chat, plain)
    assert [text for text, _kind in rows] == [
        "Cy dealt.",
        "Ada asked Ben for queens (got 1), Cy (got 1, a set) and Ben for sevens. Go fish!",
        "Ben says: Oh no",
    ]
    *_longer, shortest = ever_shorter(ben.table, ben.view, 0)
    assert [str(x.text) for x in shortest] == ["Ada asked for queens (a set) and sevens."]
