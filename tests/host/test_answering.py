"""Whoever is asked gives the answer, and nobody learns it sooner."""

import secrets
from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import parse_rank
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import Reason
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.news import MoveDue
from gofish_lan.host.api.snapshots import PendingAsk

HIT = "Q Q 2 3 | Q 7 8 9 | 4 5 6 J"
MISS = "Q Q 2 3 | K 7 8 9 | 4 5 6 J"


async def seated(room, **settings):
    players = await room.people("Ada", "Ben", "Cy", table="REEF")
    for each in players:
        each.session.answers_by_hand = True
    await players[0].do(c.Configure(**settings))
    await players[0].do(c.Deal())
    return players


async def asked(direct, hands=HIT):
    room = await direct(hands, pace=1)
    ada, ben, cy = await seated(room)
    await ada.ask("Ben", "Q")
    assert ada.table.question == PendingAsk(0, 1, parse_rank("Q"))
    return room, ada, ben, cy


def reply(client):
    return c.Reply(client.table.game, client.view.step)


async def test_the_cards_move_when_the_asked_player_answers(direct):
    _room, ada, ben, _cy = await asked(direct)
    assert ada.view.counts == (4, 4, 4)
    await ben.do(reply(ben))
    assert (ada.view.counts, ada.table.question, ada.on_turn) == ((5, 3, 4), None, True)


async def test_after_three_seconds_it_is_done_for_them_whatever_else_happens(direct):
    room, ada, _ben, cy = await asked(direct, MISS)
    await room.advance(2)
    await cy.do(c.SayPhrase(0))
    await room.person("Di", "REEF")
    await room.advance(0.9)
    assert ada.table.question
    await room.advance(0.2)
    assert ada.view.must_fish


async def test_only_the_asked_player_can_answer_and_nobody_can_move(direct):
    room, ada, ben, cy = await asked(direct)
    at = ada.table.game, ada.view.step
    for other in (ada, cy, room.watcher("REEF")):
        with pytest.raises(Refusal):
            await other.do(c.Reply(*at))
    for player in (ada, ben):
        with pytest.raises(Refusal, match="Wait for the answer"):
            await player.do(c.AskFor(*at, 2, parse_rank("Q")))
    assert ada.table.question


async def test_a_late_answer_does_not_answer_the_next_ask(direct):
    room, ada, ben, _cy = await asked(direct)
    late = reply(ben)
    await room.advance(3)
    await ada.ask("Ben", "2")
    with pytest.raises(Refusal, match="moved on"):
        await ben.do(late)


async def seen_while_waiting(direct, monkeypatch, hands):
    # Both hosts must make up the same ids and rejoin codes.
    random = Random(1)
    monkeypatch.setattr(secrets, "token_hex", lambda size: random.randbytes(size).hex())
    monkeypatch.setattr(secrets, "SystemRandom", lambda: random)
    room = await direct(hands + " | A A 10 10", pace=1)
    ada, ben, cy = await room.people("Ada", "Ben", "Cy", table="REEF")
    ben.session.answers_by_hand = True
    program = await room.program("Prog", "REEF", players=4)
    others = [ada, cy, program, room.watcher("REEF"), room.watcher()]
    if not ada.view:
        await ada.do(c.Deal())
    await ada.ask("Ben", "Q")
    seen = []
    for _tick in range(5):
        await room.advance(0.59)
        assert ada.table.question
        seen.append([(each.snapshot, list(each.news)) for each in others])
    await room.advance(0.1)
    return seen, ada.view.fishing


async def test_the_wait_looks_the_same_to_everyone_else_for_a_hit_and_a_miss(direct, monkeypatch):
    (hit, fishes), (miss, must_fish) = [
        await seen_while_waiting(direct, monkeypatch, x) for x in (HIT, MISS)
    ]
    assert (fishes, must_fish) == (False, True)
    assert hit == miss


@pytest.mark.parametrize("why", ["text mode", "away", "no pace", "turned off"])
async def test_nobody_waits_for_a_person_who_cannot_or_need_not_answer(direct, why):
    room = await direct(HIT, pace=int(why != "no pace"))
    ada, ben, _cy = await seated(room, answers_by_hand=why != "turned off")
    ben.session.answers_by_hand = why != "text mode"
    if why == "away":
        await ben.drop()
    await ada.ask("Ben", "Q")
    assert ada.view.counts == (5, 3, 4)


@pytest.mark.parametrize("kind", ["bot", "program"])
async def test_bots_and_programs_answer_at_once(direct, kind):
    room = await direct("Q Q 2 3 | Q 7 8 9", pace=1)
    ada = await room.person("Ada", "REEF")
    ada.session.answers_by_hand = True
    await (ada.do(c.AddBot()) if kind == "bot" else room.program("Prog", "REEF"))
    if not ada.view:
        await ada.do(c.Deal())
    await ada.ask(ada.table.names[1], "Q")
    assert ada.view.counts == (5, 3)


async def test_the_record_is_the_same_with_and_without_answers(direct):
    records, questions = [], 0
    for answers_by_hand in (True, False):
        room = await direct(HIT, pace=1)
        ada, *_others = await seated(room, answers_by_hand=answers_by_hand)
        while not ada.view.outcome:
            await room.play_out()
            if ada.table.question:
                questions += 1
                await room.advance(3)
        records.append((Record.of(room.game(), ada.table.names), room.tables["REEF"].game.forced))
    assert questions > 10
    assert records[0] == records[1]


async def test_an_unanswered_ask_is_made_once_after_a_restart(direct):
    room, *players = await asked(direct)
    ada, _ben, _cy = await room.restart(*players)
    await room.advance(4)
    assert (ada.view.step, ada.view.counts, ada.on_turn) == (1, (5, 3, 4), True)


async def test_a_pause_holds_the_answer_back(direct):
    room, ada, ben, _cy = await asked(direct)
    await room.order(o.Pause(paused=True))
    await room.advance(10)
    with pytest.raises(Refusal):
        await ben.do(reply(ben))
    await room.order(o.Pause(paused=False))
    await room.advance(2.9)
    assert ada.table.question
    await room.advance(0.2)
    assert ada.view.counts == (5, 3, 4)


async def test_ending_the_games_makes_the_stored_ask_first(direct):
    room, ada, _ben, _cy = await asked(direct)
    await room.order(o.EndGames())
    assert (ada.view.outcome.reason, ada.view.counts) == (Reason.STOPPED, (5, 3, 4))
    assert ada.table.question is None


async def test_a_catch_is_no_new_turn(direct):
    _room, ada, ben, _cy = await asked(direct)
    await ben.do(reply(ben))
    assert [each.new_turn for each in ada.heard(MoveDue)] == [True, False]
