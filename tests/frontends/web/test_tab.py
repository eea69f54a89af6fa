"""The page's side in the host, with no browser."""

import json
import re
from random import Random

import pytest

from gofish_lan.common.messages import _
from gofish_lan.frontends.web.tree import el, patch, whole
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.service import permissions
from gofish_lan.language.catalogues import ENGLISH
from tests.frontends.scenes import empty_scene
from tests.frontends.situations import FOR_PROGRAMS, SITUATIONS, rehearsal
from tests.support.devices import Tablet
from tests.support.tabs import DirectTab, elements, patched
from tests.support.waiting import until

pytestmark = pytest.mark.usefixtures("crashes")


async def sent_by_presses(scene, path=()):
    """Tries every control, and those of each sheet that one opens."""
    async with DirectTab(scene.me) as tab:
        for does in path:
            await tab.press(does, "1")
        if path and tab.tree[3] is None:
            return
        controls = dict.fromkeys(
            each[1]["data-do"] + (" 1" if each[0] == "select" else "") for each in tab.controls()
        )
    for does in controls if len(path) < 3 else ():
        if does != "close":
            await sent_by_presses(scene, (*path, does))


@pytest.mark.slow
async def test_every_command_has_a_button():
    reached = set()
    for situation in SITUATIONS:
        async with rehearsal(situation) as scene:
            await sent_by_presses(scene)
            reached |= set(map(type, scene.me.sent))
    # A tab is simply closed, and resumes by itself. The lobby's snapshot holds the tables.
    assert permissions.NEEDS.keys() - reached == FOR_PROGRAMS | {c.Quit, c.Resume, c.ListTables}


@pytest.mark.slow
async def test_random_and_made_up_presses_break_nothing_and_patches_add_up():
    random, stages = Random(1), set()
    junk = ["", "-1", "99", "1e9", "٣", "\ud800", "x" * 5000, "0", "1", "<b>", "REEF"]
    async with empty_scene(chance=None, pace=0) as scene, DirectTab(scene.me) as tab:
        for _step in range(1500):
            controls = tab.controls()
            moves = [each for each in controls if "data-move" in each[1]]
            does = random.choice(moves if moves and random.random() < 0.7 else controls)[1][
                "data-do"
            ]
            if random.random() < 0.1:
                does = f"{does.split()[0]} {random.choice(junk)}"
            await tab.press(does, random.choice([*junk, "Ada"]))
            await scene.wait(0.5)
            stages.add(scene.me.snapshot.stage)
            drawn = whole(tab._conversation._tab.draw(), scene.me.language)
            assert tab.tree == json.loads(json.dumps(drawn))
    assert {"lobby", "waiting", "playing", "result"} <= stages


@pytest.mark.parametrize("message", [[], 5, {"do": 5, "value": "", "at": ""}, {"hello": {}}])
async def test_what_no_page_sends_ends_the_conversation(message):
    async with empty_scene() as scene, DirectTab(scene.me) as tab:
        await tab.send(message)
        assert tab._task.done()


async def test_a_move_for_an_earlier_screen_is_dropped():
    async with rehearsal("about_to_ask") as scene, DirectTab(scene.me) as tab:
        scene.me.sent.clear()
        fresh = tab.message("ask")
        await tab.send(fresh | {"at": fresh["at"] - 1})
        assert not scene.me.sent
        await tab.send(fresh)
        assert [type(each) for each in scene.me.sent] == [c.AskFor]


async def test_a_congested_link_gets_one_frame_when_it_drains():
    async with empty_scene() as scene, DirectTab(scene.me) as tab:
        await tab.press("submit", "Ada")
        tab.congested, before = True, len(tab.frames)
        for words in ("one", "two"):
            await scene.do(scene.ben, c.Say(words))
            await scene.wait(2)
        tab.congested = False
        tab.on_drained()
        assert len(tab.frames) == before + 1
        assert "Ben says: one Ben says: two" in tab.text


async def test_a_paused_pupil_can_do_nothing():
    async with empty_scene() as scene, DirectTab(scene.me) as tab:
        await tab.press("submit", "Ada")
        await scene.order(o.Pause(True))
        await tab.press("join", "")
        assert "PAUSED" in tab.text
        assert scene.me.snapshot.table is None


async def test_the_phrases_of_a_turn_show_only_when_it_is_due():
    due = {"about_to_ask": "Your turn", "about_to_fish": "Pick a card", "beside_an_idler": None}
    for situation, phrase in due.items():
        async with rehearsal(situation) as scene, DirectTab(scene.me) as tab:
            assert re.findall("Your turn|Pick a card", tab.text) == ([phrase] if phrase else [])


async def test_sounds_start_off():
    async with empty_scene() as scene, DirectTab(scene.me) as tab:
        await tab.press("submit", "Ada")
        await tab.press("solo")
        assert not any("sound" in json.loads(each) for each in tab.frames)
        await tab.press("help")
        await tab.press("sound")
        assert json.loads(tab.frames[-1])["sound"] == "turn"
        assert tab.kept["sound"] is True


def test_a_patch_leaves_out_what_is_the_same_and_isolates_names():
    old = el("div", el("p", _("Hello!")), None, el("p", "a"), el("i"))
    new = el("div", el("p", _("Hello!")), el("b"), el("p", _("{name} dealt.", name="נור")))
    change = patch(old, new, ENGLISH)
    assert change == {"c": {1: ["b", {}], 2: {"t": ["\u2068נור\u2069 dealt."]}}, "n": 3}
    assert len(list(elements(patched(whole(old, ENGLISH), change)))) == 4


@pytest.mark.parametrize(
    ("situation", "said"),
    [("alone_against_bots", "That ends the game"), ("about_to_ask", "A bot plays on")],
)
async def test_giving_up_says_what_will_happen(situation, said):
    async with rehearsal(situation) as scene, DirectTab(scene.me) as tab:
        await tab.press("leave")
        assert said in tab.text


async def test_nothing_that_is_sent_in_practice_tells_an_answer():
    """The hand holds a seahorse and eels, and the question shows an eel."""
    async with rehearsal("asked_about_a_picture") as scene, DirectTab(scene.me) as tab:
        sent = json.dumps(tab.tree)
        hand = scene.me.snapshot.table.view.hand
    assert re.findall(r'"card (\d+)"', sent) == [str(place) for place in range(len(hand))]
    assert "seahorse" not in sent and "creature-eel" not in sent


async def test_an_invitation_comes_with_its_buttons_and_goes_when_declined(direct):
    room = await direct()
    ben = await Tablet(room).player("Ben")
    ada = await room.person("Ada", "REEF")
    await ada.do(c.Invite("Ben"))
    await until(lambda: ben.tab.offers("accept"))
    invitation = ENGLISH.say(ben.snapshot.invitations[0].text)
    assert invitation in ben.tab.text
    await ben.press("decline")
    assert invitation not in ben.tab.text
    assert not ben.tab.offers("accept")
