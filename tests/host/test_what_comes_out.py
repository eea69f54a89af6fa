"""Whatever leaves the host is safe to send, as it is, to whoever it is for."""

import json
from contextlib import contextmanager, suppress
from itertools import groupby, islice
from random import Random
from typing import get_args

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import RANKS
from gofish_lan.engine.events import Asked
from gofish_lan.engine.rules import CHOICES, MAX_PLAYERS, PRESETS, Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.service.news_finder import NewsFinder
from gofish_lan.values.table_settings import MemoryAid
from tests.support.cases import slow_except
from tests.support.direct import USUAL_HANDS
from tests.support.serialising import serialised

QUESTIONS = (
    *(c.GetHint(), c.GetReview(), c.ListTables(), c.ListNeighbours()),
    *(c.ListStandings("ladder"), c.ListStandings("tournament")),
    *(c.ListPeople(), c.GetHistory(), c.ReviewPast(1), c.ListStandings("ladder", season=1)),
)
AIDS = get_args(MemoryAid)
MOST_MOVES = 30


def answer(client, command):
    try:
        return client.session.do(command)
    except Refusal as refusal:
        return refusal.reason


def everything_for(room, client, last):
    """In the form that is sent. It is all built afresh, with the news since snapshot `last`."""
    room.host.runtime.post_news()
    client.session.notify()
    client.look()
    finder = NewsFinder()
    list(finder.news(last, []))
    parts = [client.snapshot, *finder.news(client.snapshot, []), *client.news[-10:]]
    parts += [answer(client, question) for question in QUESTIONS]
    if client.view and client.view.must_ask:
        lacked = set(RANKS) - set(client.view.ranks())
        at = client.table.game, client.view.step, client.view.targets()[0]
        parts += [answer(client, c.AskFor(*at, rank)) for rank in lacked]
    if client is room.console:
        parts.append(client.session.overview())
    hash(tuple(parts))
    plain = serialised(tuple(parts), client.session.language)
    sent = json.dumps(plain, allow_nan=False)
    assert json.loads(sent) == plain
    return sent


@contextmanager
def hidden_cards_swapped(game, viewer, random):
    """Every card that the viewer has not held changes places, as does the others' past."""
    kept = dict(vars(game))
    others = [seat for seat in range(game.players) if seat != viewer]
    hidden = [*game.pond, *(card for seat in others for card in game.hands[seat])]
    cards = iter(random.sample(hidden, len(hidden)))
    game.hands, game.dealt, game.drawn = list(game.hands), list(game.dealt), list(game.drawn)
    for seat in others:
        game.hands[seat] = sorted(islice(cards, len(game.hands[seat])))
        game.dealt[seat] = tuple(random.sample(game.shuffled, len(game.dealt[seat])))
        game.drawn[seat] = tuple((at, random.choice(game.shuffled)) for at, _ in game.drawn[seat])
    game.pond, game.shuffled = list(cards), tuple(random.sample(game.shuffled, len(game.shuffled)))
    try:
        yield
    finally:
        vars(game).update(kept)


def check_everyone(room, last, random):
    match = next((table.game for table in room.tables.values() if table.playing), None)
    for client in (*room.clients, room.console):
        before = last.get(client, client.snapshot)
        sent = everything_for(room, client, before)
        for other in room.clients:
            if other.me:
                assert (other.me.code in sent) == (other is client)
        if match:
            # Not the seat that the snapshot claims, which would be wrong along with its hand.
            seats = {player.id: seat for seat, player in enumerate(match.seats)}
            with hidden_cards_swapped(match._cards, seats.get(client.me and client.me.id), random):
                assert everything_for(room, client, before) == sent
        last[client] = client.snapshot


def check_memory(client, game):
    """At most one turn for each player is left of the log, until the game is over."""
    view = serialised(client.snapshot, client.session.language)["table"]["view"]
    if game.outcome:
        assert len(view["events"]) == len(game.events)
        return
    kept = game.events[len(game.events) - len(view["events"]) :]
    turns = list(groupby(event.seat for event in kept if type(event) is Asked))
    assert len(turns) <= game.players
    assert view["dealt"] == []
    assert all(at >= len(game.events) - len(kept) for at, _ in view["drawn"])


@pytest.mark.parametrize("seed", slow_except(range(24), 0, 1))
async def test_it_is_plain_data_with_no_hidden_card_and_no_other_code(direct, seed):
    random, last, memory_aid = Random(seed), {}, AIDS[seed % len(AIDS)]
    rules = {key: random.choice(values) for key, values in CHOICES.items()}
    rules["teams"] &= rules["goal"] == "most-sets"
    most = (Rules(**rules).cards - 1) // MAX_PLAYERS
    rules["hand_size"] = random.choice([None, 2, min(5, most), min(8, most)])
    room = await direct(rules=rules, chance=Chance(seed))
    people = await room.people(*["Ada", "Ben", "Cy"][: random.randint(1, 3)], table="REEF")
    await room.program("Robo", "REEF", players=room.settings.rules.seats_for(2))
    onlooker, _ = await room.people("Olga", "Lou")
    await onlooker.do(c.Watch("REEF"))
    people += [onlooker, room.watcher("REEF")]
    room.watcher()
    room.connect()
    for _ in range(random.randint(0, 2)):
        await people[0].do(c.AddBot(random.choice(["minnow", "pike", "shark"])))
    await people[0].do(c.Configure(memory_aid=memory_aid))
    check_everyone(room, last, random)
    await people[0].do(c.Deal())
    game = room.game()
    for _ in range(MOST_MOVES):
        check_everyone(room, last, random)
        for person in people if memory_aid == "memory" else ():
            check_memory(person, game)
        if game.outcome:
            break
        with suppress(Refusal):
            await random.choice(people).do(c.SayPhrase(0))
        await next(each for each in room.clients if each.on_turn).move()
    await room.play_out()
    check_everyone(room, last, random)
    check_memory(people[0], game)
    for client in room.clients:
        serialised(tuple(client.news), client.session.language)


async def test_the_same_holds_through_a_tournament(direct):
    room, last, random = await direct(), {}, Random(1)
    ada, *_ = await room.people("Ada", "Ben", "Cy")
    await (await room.program("Robo")).do(c.EnterTournament())
    await room.order(orders.StartTournament(PRESETS["quick"], 1, 10, 5))
    await room.order(orders.Announce("Good luck"))
    await room.first_move()
    stages = []
    for seconds in (0, 11, 6):
        await room.advance(seconds)
        check_everyone(room, last, random)
        stages.append(ada.stage)
    assert stages == ["playing", "result", "podium"]


async def test_the_same_holds_for_claims_invitations_history_and_a_slow_table(direct):
    room, last, random = await direct(USUAL_HANDS), {}, Random(1)
    ada, ben, cy = await room.people("Ada", "Ben", "Cy")
    await room.beat(ada, ben)
    await room.order(orders.StartSeason())
    await ada.do(c.Invite("Ben"))
    await ada.do(c.Configure(private=True, slow=True))
    claimant = await room.person("Ada")
    await claimant.do(c.AskToBeLetIn())
    room.watcher()
    check_everyone(room, last, random)
    assert ben.snapshot.invitations
    await ben.do(c.AcceptInvitation())
    await ada.do(c.Deal())
    await ada.do(c.Leave())
    await cy.do(c.ReplaceCode())
    check_everyone(room, last, random)
    assert ada.snapshot.due_elsewhere
    assert claimant.prompt.claim


@pytest.mark.parametrize("value", [[1], {"a": 1}, {1}, b"bytes", object(), ([],)])
async def test_what_is_not_frozen_plain_data_cannot_be_serialised(direct, value):
    with pytest.raises(TypeError, match="must not leave the host"):
        serialised(value, (await direct()).console.session.language)
