"""Invitations, and private, hidden and slow tables."""

import re

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.api.news import DueElsewhere, Invited
from gofish_lan.host.tables.lobby import SLOW_TABLES_EACH
from tests.support.direct import USUAL_HANDS

DAY = 86_400


async def slow_game(direct, **settings):
    """It is Ada's turn."""
    room = await direct(USUAL_HANDS, pond="A A A", **settings)
    ada, ben = await room.people("Ada", "Ben", table="SLOW")
    await ada.do(c.Configure(slow=True))
    await ada.do(c.Deal())
    return room, ada, ben


async def test_an_invitation_reaches_whoever_is_online_even_in_a_game_with_bots(direct):
    room = await direct()
    ada, ben, cy, di = await room.people("Ada", "Ben", "Cy", "Di")
    await di.do(c.Quit())
    await ben.do(c.PlaySolo())
    await room.advance(1)
    total, people = ada.snapshot.online
    assert (total, [(x.name, x.playing) for x in people]) == (2, [("Cy", False), ("Ben", True)])
    guest = await ada.do(c.Invite("ben"))
    assert (guest.name, guest.playing) == ("Ben", False)
    assert [each.invitation.name for each in ben.heard(Invited)] == ["Ada"]
    await ben.do(c.AcceptInvitation())
    assert (ada.table.names, ben.snapshot.invitations) == (["Ada", "Ben"], ())
    for name, cause in [("Di", "not online"), ("Ben", "already has"), ("Ada", "Nobody else")]:
        with pytest.raises(Refusal, match=cause):
            await ada.do(c.Invite(name))
    with pytest.raises(Refusal, match="No invitation"):
        await cy.do(c.AcceptInvitation())


async def test_an_invitation_waits_for_the_end_of_a_game_with_people(direct):
    room = await direct()
    ada, _ = await room.table_of("Ada", "Ben")
    assert (await (await room.person("Cy")).do(c.Invite("Ada"))).playing
    with pytest.raises(Refusal, match="Leave it first"):
        await ada.do(c.AcceptInvitation())
    await room.advance(3600)
    await room.order(orders.EndGames())
    assert [each.invitation.name for each in ada.heard(Invited)] == ["Cy"]


@pytest.mark.parametrize("how", [c.Leave(), c.Deal()])
async def test_an_invitation_lapses(direct, how):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben")
    await ada.do(c.Invite("Ben"))
    await ada.do(c.AddBot())
    await ada.do(how)
    with pytest.raises(Refusal, match="No invitation"):
        await ben.do(c.AcceptInvitation())


async def test_an_invitation_that_lapsed_at_the_deal_does_not_come_back(direct):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben")
    for command in (c.Invite("Ben"), c.AddBot(), c.Deal()):
        await ada.do(command)
    await room.order(orders.EndGames())
    assert ada.table.result
    with pytest.raises(Refusal, match="No invitation"):
        await ben.do(c.AcceptInvitation())


async def test_invitations_cannot_be_used_to_pester(direct):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben")
    for _ in range(5):
        await ada.do(c.Invite("Ben"))
    with pytest.raises(Refusal, match="Not so fast"):
        await ada.do(c.Invite("Ben"))
    await ben.do(c.Mute("Ada"))
    with pytest.raises(Refusal, match="not taking invitations"):
        await ada.do(c.Invite("Ben"))


@pytest.mark.parametrize("slow", [False, True])
async def test_a_private_table_is_in_no_list_and_is_joined_by_code_or_invitation(direct, slow):
    room = await direct()
    ada, ben, cy, _ = await room.people("Ada", "Ben", "Cy", "Di")
    await ada.do(c.Join())
    listed_as = ada.table.code
    await ada.do(c.Configure(private=True, slow=slow))
    code = ada.table.code
    assert code != listed_as
    await ben.do(c.Join(code.lower()))
    await ada.do(c.Invite("Cy"))
    await cy.do(c.AcceptInvitation())
    await ada.do(c.Deal())
    (ada,) = await room.restart(ada)
    di, projector = await room.person("Eve"), room.watcher()
    assert (ada.table.code, ada.table.names) == (code, ["Ada", "Ben", "Cy"])
    assert code not in repr([di.snapshot, await di.do(c.ListTables()), projector.snapshot])


async def test_games_against_bots_leave_the_short_codes_to_friends(direct):
    room = await direct()
    ada = await room.person("Ada")
    await ada.do(c.PlaySolo())
    assert re.fullmatch(r"[A-Z]+\d{4}", ada.table.code)


@pytest.mark.parametrize("how", [c.Quit(), c.Leave(), c.Join("KELP"), None])
async def test_a_slow_table_waits_and_no_bot_steps_in(direct, how):
    room, ada, ben = await slow_game(direct, turn_seconds=30)
    await (ada.do(how) if how else ada.drop())
    await room.advance(6 * DAY)
    assert (ben.view.step, ben.seat("Ada").tag, ben.seat("Ada").stand_in) == (0, "away", False)
    with pytest.raises(Refusal):
        await ben.do(c.ReplaceIdler())
    await ben.do(c.Quit())
    await room.advance(DAY / 2)
    (ada,) = await room.restart(ada)
    await ada.do(c.Join("SLOW"))
    assert (ada.on_turn, ada.view.step) == (True, 0)


async def test_whoever_plays_elsewhere_is_told_once_when_the_turn_is_theirs(direct):
    room, ada, ben = await slow_game(direct)
    await ben.do(c.Leave())
    assert [(x.code, x.state) for x in ben.snapshot.listings] == [("SLOW", "yours")]
    cy = await room.person("Cy", "KELP")
    await ben.do(c.Join("KELP"))
    await cy.do(c.Deal())
    await ada.ask("Ben", "2")
    assert not ben.heard(DueElsewhere)
    await ada.move()
    await cy.ask("Ben", "Q")
    assert ben.heard(DueElsewhere) == [DueElsewhere("SLOW")]
    (ben,) = await room.restart(ben)
    assert (ben.table.code, ben.heard(DueElsewhere)) == ("KELP", [DueElsewhere("SLOW")])
    await ben.do(c.Leave())
    assert (ben.snapshot.listings[0].code, ben.snapshot.listings[0].state) == ("SLOW", "your move")
    await ben.do(c.Join("SLOW"))
    assert (ben.on_turn, ben.snapshot.due_elsewhere) == (True, ())


@pytest.mark.parametrize("resigns", [True, False])
async def test_resigning_or_a_week_without_a_move_gives_the_seat_up(direct, resigns):
    room, ada, ben = await slow_game(direct)
    await (ada.do(c.Resign()) if resigns else room.advance(7 * DAY + 1))
    assert (ada.stage, ben.seat("Ada").tag) == ("lobby", "left")
    assert ben.view.step
    await ben.do(c.Leave())
    await room.order(orders.EndGames())
    assert "Your game against Ada is over." in str(ben.snapshot.missed[-1].text)
    assert (await room.standings("ladder"))[-1].name == "Ada"
    await room.advance(7 * DAY + 1)
    assert not room.tables


async def test_a_tournament_leaves_a_slow_game_as_it_was(direct):
    room, ada, _ = await slow_game(direct)
    game = ada.table.game
    await room.order(orders.StartTournament(room.settings.rules, 1, 5, 1))
    assert (ada.table.round, ada.snapshot.due_elsewhere) == (1, ("SLOW",))
    with pytest.raises(Refusal, match="Leave it first"):
        await ada.do(c.Join("SLOW"))
    await room.first_move()
    await room.advance(10)
    assert ada.stage == "podium"
    await ada.do(c.Join("SLOW"))
    assert (ada.table.game, ada.view.step, ada.on_turn) == (game, 0, True)


async def test_nobody_holds_more_slow_seats_than_the_limit(direct):
    ada = await (await direct()).person("Ada")
    for _ in range(SLOW_TABLES_EACH):
        await ada.do(c.Join())
        await ada.do(c.Configure(slow=True))
    await ada.do(c.Join())
    with pytest.raises(Refusal, match="the limit"):
        await ada.do(c.Configure(slow=True))


async def test_a_second_invitation_leaves_the_first_open(direct):
    room = await direct()
    ada, ben, cy = await room.people("Ada", "Ben", "Cy")
    for friend in (ada, ben):
        await friend.do(c.Invite("Cy"))
    assert [each.name for each in cy.snapshot.invitations] == ["Ben", "Ada"]
    await cy.do(c.AcceptInvitation(ada.table.code))
    assert cy.table.names == ["Ada", "Cy"]


async def test_a_watcher_who_reloads_goes_on_watching_until_they_leave(direct):
    room = await direct()
    await room.people("Ada", "Ben", table="REEF")
    (cy,) = await room.people("Cy")
    await cy.do(c.Watch("REEF"))
    cy = await room.rejoin(cy)
    assert cy.table.code == "REEF"
    await cy.do(c.Leave())
    assert (await room.rejoin(cy)).table is None


async def test_a_bot_is_named_in_the_language_of_whoever_adds_it(direct):
    room = await direct()
    (ada,) = await room.people("Ada", table="REEF")
    await ada.do(c.Prefer(language="de"))
    await ada.do(c.AddBot("perch"))
    assert ada.table.names == ["Ada", "Barsch"]
