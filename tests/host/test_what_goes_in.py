"""Any command or order, with any values and at any stage, works or is refused and does nothing."""

from dataclasses import fields, replace

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck, Family
from gofish_lan.engine.rules import PRESETS, RULE_KEYS, Rules
from gofish_lan.files.pupils import Pupil
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.service import actions, permissions
from gofish_lan.host.service.orders.common import carry_out
from gofish_lan.host.service.session_state import Purpose
from tests.support.cases import slow_except
from tests.support.parties import split_party


def declared(module, base):
    kinds = (each for each in vars(module).values() if isinstance(each, type))
    return [kind for kind in kinds if issubclass(kind, base) and kind is not base]


COMMANDS, ORDERS = declared(c, c.Command), declared(orders, orders.Order)
JUNK = (
    *(None, True, -1, 0, 5, 13, 99, 2**53, 10**5000, 0.5, float("nan"), float("inf")),
    *(
        "",
        " ",
        "{x}",
        "\x1b[2J\n\0",
        "\ud800",
        "²",
        "x" * 5000,
        "x" * 100_001,
        "bot:x",
        "TOURNAMENT",
    ),
    *(b"x", [], {}, object()),
)
JUNK_RULES = (
    *(Rules(**{key: junk}) for key in RULE_KEYS for junk in (-1, "x", [])),
    *(Rules(hand_size=size) for size in (0, 25, 26, 51, 52, 10**8)),
)
SOUND = {
    "typed": "Zed",
    "name": "Ben",
    "code": "KELP",
    "words": "Hello",
    "board": "ladder",
    "game": 0,
    "step": 0,
    "target": 1,
    "rank": 0,
    "card": 0,
    "question": 0,
    "given": 0,
    "deck": "fractions",
    "index": 0,
    "players": 2,
    "mode": "off",
    "rules": Rules(),
    "rounds": 1,
    "round_seconds": 60,
    "request": 1,
    "policy": "ask",
    "concern": "lesson",
    "word": "turnip",
    "pupils": (Pupil("Zed"),),
    "number": 1,
    **dict.fromkeys(("sits_out", "muted", "paused", "closed", "let_in", "blocked", "shown"), True),
}
"""A good value for each field that has no default."""
PLACES = (
    *("name", "program's name", "lobby", "program's lobby", "projector", "waiting", "asking"),
    *("fishing", "off turn", "program's turn", "watching", "paused", "result", "round", "podium"),
    *(
        "claiming",
        "confirming",
        "asking in",
        "invited",
        "slow",
        "outside",
        "private",
        "teams",
        "party",
    ),
)
ONLY_AT = {
    "claiming": (c.AskToBeLetIn, c.ChooseAnotherName),
    "confirming": (c.ConfirmName,),
    "invited": (c.AcceptInvitation,),
    "slow": (c.Resign,),
    "private": (c.PutOut,),
    "teams": (c.SwapSides,),
    "party": (c.CallFinal,),
    "result": (c.ReviewPast,),
}
"""Interpreter that need such a place to work."""


def test_every_command_has_its_needs_and_its_action():
    assert set(COMMANDS) == set(permissions.NEEDS) == set(actions.perform.registry) - {object}


def test_every_order_has_its_action():
    assert set(ORDERS) == set(carry_out.registry) - {object}


async def arrive_at(place, room):
    if place == "outside":
        await room.order(orders.CloseDoor(True))
        return room.connect(Purpose.WATCH)
    if place in ("name", "program's name", "projector"):
        await room.person("Ben")
        purposes = {"name": Purpose.PLAY, "projector": Purpose.WATCH}
        return room.connect(purposes.get(place, Purpose.PROGRAM))
    if place in ("claiming", "confirming", "asking in"):
        await room.person("Ben", login="ben", key=b"ben")
        device = await room.person(
            "Ben", login="ben", key=b"ben" if place == "confirming" else b"?"
        )
        if place == "asking in":
            await device.do(c.AskToBeLetIn())
        return device
    if place == "party":
        people = await split_party(room)
        for person in (people[0], people[-1]):
            await person.do(c.Deal())
        await room.play_out()
        return next(person for person in people if person.snapshot.allows(c.CallFinal))
    if place == "invited":
        ada, ben = await room.people("Ada", "Ben")
        await ben.do(c.Invite("Ada"))
        return ada
    if place.startswith("program"):
        robo = await room.program("Robo", "REEF" if place == "program's turn" else None)
        await room.program("Ben", "REEF")
        return robo
    ada, ben = await room.people("Ada", "Ben", table=None if place == "lobby" else "REEF")
    if place == "private":
        await ada.do(c.Configure(private=True))
    elif place == "teams":
        await ada.do(c.Configure(rules=PRESETS["teams"]))
    elif place == "waiting":
        await ada.do(c.AddBot())
        await ada.do(c.Configure(first_dealer="birthday"))
    elif place in ("round", "podium"):
        await room.order(orders.StartTournament(room.settings.rules, 1, 5, 0))
        if place == "podium":
            await room.first_move()
            await room.advance(6)
    elif place != "lobby":
        await ada.do(c.Configure(memory_aid="hints", slow=place == "slow"))
        await ada.do(c.Deal())
    if place == "fishing":
        await ada.ask("Ben", "7")
    elif place == "paused":
        await room.order(orders.Pause(True))
    elif place == "result":
        await room.order(orders.EndGames())
    return room.watcher("REEF") if place == "watching" else ben if place == "off turn" else ada


def example(kind, room, client):
    view = client.view
    sound = {**SOUND, "player": next(iter(room.host.roster.players), "nobody")}
    if kind is orders.GiveOwnList:
        sound["players"] = (sound["player"],)
    if kind is orders.StartLesson:
        sound |= {"seconds": 60, "deck": "fractions"}
    if kind is orders.AddDeck:
        sound["deck"] = Deck("mine", tuple(Family.of(x, [x * 2]) for x in "abcdef"))
    if view and view.hand:
        sound |= {"game": client.table.game, "step": view.step, "rank": view.ranks()[0]}
    return kind(**{each.name: sound[each.name] for each in fields(kind) if each.name in sound})


def spoilings(kind):
    """Each piece of junk in each field, and last of all none."""
    for each in fields(kind):
        for junk in JUNK + (JUNK_RULES if each.name == "rules" else ()):
            yield {each.name: junk}
    yield {}


def state_of(room):
    room.host.runtime.post_news()
    for client in room.clients:
        client.session.notify()
        client.look()
    seen = [(client.snapshot, len(client.news)) for client in room.clients]
    return seen, room.console.session.overview(), list(room.tables), room.host.runtime.writer.saves


async def try_them_all(direct, place, kinds, send):
    """Whenever one leads elsewhere, the host must restart, and the next is tried on a new one."""
    room, worked, refused = None, set(), set()
    for kind, junk in ((each, junk) for each in kinds for junk in spoilings(each)):
        if room is None:
            room = await direct("Q 7 3 | K 2 4", pace=60)
            client = await arrive_at(place, room)
            offers = client.snapshot.offers
        before = state_of(room)
        try:
            await send(room, client, replace(example(kind, room, client), **junk))
        except Refusal as refusal:
            assert str(refusal).isprintable(), kind
            assert len(str(refusal)) < 300, kind
            assert state_of(room) == before, kind
            refused.add(kind)
        else:
            worked.add(kind)
            if not client.connected or client.snapshot.offers != offers:
                await room.restart()
                room = None
    return worked, refused


@pytest.mark.parametrize("place", slow_except(PLACES, "asking"))
async def test_a_command_works_or_is_refused_and_changes_nothing(direct, place):
    worked, refused = await try_them_all(direct, place, COMMANDS, lambda _, x, each: x.do(each))
    assert worked >= {c.Quit, *ONLY_AT.get(place, ())}
    assert refused >= {kind for kind in COMMANDS if fields(kind)}


@pytest.mark.parametrize(
    "place",
    slow_except(
        ["lobby", "waiting", "asking", "paused", "round", "podium", "asking in", "slow"], "lobby"
    ),
)
async def test_an_order_works_or_is_refused_and_changes_nothing(direct, place):
    worked, refused = await try_them_all(direct, place, ORDERS, lambda x, _, each: x.order(each))
    assert worked >= {orders.EraseEverything, orders.SwitchGroup, orders.GiveNewCode}
    assert (orders.Answer in worked) == (place == "asking in")
    assert refused >= {kind for kind in ORDERS if fields(kind)}


async def test_the_places_cover_every_stage(direct):
    clients = [await arrive_at(place, await direct("Q 7 3 | K 2 4")) for place in PLACES]
    assert {client.stage for client in clients} == set(Stage)


@pytest.mark.parametrize("stranger", [None, "Deal", c.Command(), c.Deal, orders.Order()])
async def test_what_is_no_command_and_no_order_is_refused(direct, stranger):
    room = await direct()
    with pytest.raises(Refusal):
        await (await room.person("Ada")).do(stranger)
    with pytest.raises(Refusal):
        await room.order(stranger)


async def test_a_player_cannot_give_an_order(direct):
    with pytest.raises(Refusal):
        await (await (await direct()).person("Ada")).do(orders.EraseEverything())
