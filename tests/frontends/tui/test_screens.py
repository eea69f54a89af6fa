"""Snapshots of every screen at 80x24, as a player's terminal shows it.

`pytest --update-snapshots` accepts what is drawn now.
"""

import re
from pathlib import Path

import pytest

from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands, orders
from tests.support.hosts import new_key
from tests.support.waiting import until

SNAPSHOTS = Path(__file__).with_name("snapshots")
HANDS = "Q Q 7 7 3 9 K | Q 2 4 9 K 6 J | Q 5 5 7 J 2 8 | 6 8 10 A A 4 3"
NAMES = ("Ada", "Ben", "Cy", "Dee")


def steady(text):
    """Without the rejoin code and the dates."""
    text = re.sub(r"(?<=code: )\w{8}", "XXXXXXXX", text)
    text = re.sub(r"(?<=until )(\d\d? \w{3})(  Ada, Ben) +", r"21 Mar\2         ", text)
    return re.sub(r"\d\d? \w{3} 2\d{3} +", "14 Mar 2030  ", text)


@pytest.fixture
def matches(request):
    updating = request.config.getoption("--update-snapshots")

    async def matches(screen, name):
        def drawn():
            return steady(screen.text) + "\n"

        path = SNAPSHOTS / f"{name}.txt"
        if updating:
            await screen.settles()
            path.write_text(drawn(), encoding="utf-8")
        wanted = path.read_text(encoding="utf-8")
        await until(lambda: drawn() == wanted, lambda: f"{path.name} is now:\n{screen.text}")

    return matches


async def test_from_the_name_to_the_waiting_room(room, matches):
    await room.player("Ben", "REEF")
    ada = await room.app(login="Ada")
    await matches(ada, "name")
    await ada.does("enter", then="Tables")
    await matches(ada, "lobby")
    await ada.does("?", then="How to play")
    await matches(ada, "help")
    await ada.does("?", "c", "kelp", "enter", "b", "down", then="Perch")
    await matches(ada, "waiting")
    ada.resize(60, 12)
    await matches(ada, "too-small")


async def test_the_table(rigged, matches):
    room = await rigged(HANDS, pond="10")
    ada, ben, *_ = await room.table_of(*NAMES)
    await ada.does("q", "enter", then="You got Ben's queen")
    await matches(ben, "robbed")
    await ada.does("q", then="Cy for queens?")
    await ada.does("enter", then="You laid down the queens")
    await ada.does("7", "up", then="Ben for sevens?")
    await matches(ada, "set")
    await matches(await room.app("watch REEF"), "watching")
    await ada.does("enter", then="Pick a card")
    await matches(ada, "fishing")
    await ada.does(" ", then="You drew the ten")
    await matches(ada, "go-fish")
    await ben.does("/", "Hello there", then="Say:")
    await matches(ben, "chat")
    await ada.does("ctrl+c", then="Leave the game?")
    await matches(ada, "leaving")


async def test_the_worst_case_fits(rigged, matches):
    every_rank = "A 2 3 4 5 6 7 8 9 10 J Q K"
    hands = [f"{every_rank} {more}" for more in ("10 10", "A 2", "A 2", "3 4", "3 4", "K Q")]
    room = await rigged("|".join(hands), rules={"decks": 2})
    names = ["Maximiliana Rosa", "Wolfgang Amadeus", "小明小明小明小明", "Bartholomew-John"]
    first, *_, last = await room.table_of(*names, "Christopher Robn", "Alexandrina Vict")
    last.drop()
    await matches(first, "worst-case")
    await first.does("f2", then="^ ask")
    await matches(first, "worst-case-ascii")


async def test_hints_the_result_and_the_review(rigged, matches):
    room = await rigged(
        "7 Q | 7 K | 7 7", pond="5 6 8", rules={"pond": "stack", "goal": "most-sets"}
    )
    ada, ben, cy = [await room.player(name, "REEF") for name in NAMES[:3]]
    room.session("Ada").do(commands.Configure(memory_aid="hints"))
    await ada.does("enter", then="Your turn")
    await ada.does("7", "enter", then="Ben for sevens and got 1")
    await ada.does("q", "up", then="ask Ben for queens")
    await ada.does("enter", then="You drew")
    await ben.sees("Your turn")
    await ben.does("enter", then="You drew")
    await cy.does("h", then="Hint:")
    await matches(cy, "hint")
    await cy.does("up", "enter", then="You drew")
    await ada.sees("Your turn")
    room.order(orders.EndGames())
    await matches(cy, "result")
    await cy.does("r", "m", then="was 100%")
    await matches(cy, "review")


async def test_the_console_the_projector_and_the_podium(rigged, matches):
    room = await rigged("Q Q Q Q 2 | 3 3 3 3 4 | 5 6 7 8 9", console_key=(key := new_key()))
    ada, *_ = players = await room.table_of(*NAMES[:3])
    console = await room.app("console", key=key)
    await matches(console, "console")
    await matches(await room.app("watch"), "projector")
    await console.does("enter", then="Rename")
    await matches(console, "player-menu")
    console.press("esc")
    await console.stops_seeing("Rename")
    await console.does("t", then="New tournament")
    await matches(console, "tournament-form")
    rules = Rules(hand_size=5)
    room.order(orders.EndGames())
    await ada.sees("Game over")
    room.order(orders.StartTournament(rules, rounds=1, round_seconds=600, break_seconds=0))
    await ada.sees("round 1 of 1")
    for _turn in players:  # Whoever has not played gets no points.
        mover = await until(lambda: next((x for x in players if "Your turn" in x.text), None))
        await mover.does("enter", then="Pick a card")
        await mover.does("enter", then="You drew")
    room.order(orders.EndGames())
    await ada.sees("Podium")
    await matches(ada, "podium")


async def test_coming_back_by_name(room, matches):
    login = {"login": "Cat", "key": new_key()}
    await room.player("Cat", **login)
    stranger, cat = await room.app(), await room.app(**login)
    await stranger.sees("Your name")
    await stranger.does("Cat", "enter", then="Is that you?")
    await matches(stranger, "name-taken")
    await stranger.does("enter", then="Waiting for the host")
    await matches(stranger, "name-waiting")
    await cat.sees("Your name")
    await cat.does("enter", then="Move to this one?")
    await matches(cat, "name-confirm")
    await cat.does("y", then="Tables")
    await cat.does("?", "r", then="Replace your rejoin code?")
    await matches(cat, "new-code")


async def test_a_slow_table_the_history_and_the_seasons(rigged, matches):
    room = await rigged("Q Q Q 2 6 7 8 | Q 3 4 5 6 7 8")
    ada, ben = await room.player("Ada", "REEF"), await room.player("Ben")
    room.session("Ada").do(commands.Configure(slow=True))
    await ada.does("i", then="Choose somebody")
    await matches(ada, "inviting")
    ada.press("enter")
    await ben.sees("Press y")
    await ben.sees("1/6 slow")
    await matches(ben, "invited")
    await ben.does("y", then="Ada will deal soon")
    await ada.does("enter", then="Your turn")
    await ben.sees("Ada's go")
    await matches(ben, "slow-table")
    await ada.does("esc", then="your move, until")
    await matches(ada, "lobby-your-move")
    await ada.does("enter", then="Your turn")
    await ada.does("q", "enter", then="You laid down")
    room.order(orders.EndGames())
    await ada.sees("Your rating after this game")
    await matches(ada, "result-rated")
    await ada.does("esc", then="Tables")
    await ada.does("h", then="Against others")
    await matches(ada, "history")
    room.order(orders.StartSeason())
    await ada.does("esc", then="Tables")
    await ada.does("r", "left", then="season 1 of 2")
    await matches(ada, "past-season")
