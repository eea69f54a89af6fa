"""One game after another: who is dealt in, who waits, and who wins the match."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import NoSeatYet
from gofish_lan.host.api.snapshots import Stage

SEVEN = ("Ada", "Ben", "Cy", "Di", "Ed", "Flo", "Gus")


@pytest.fixture
async def after_a_game(direct):
    room = await direct()
    friends = await room.table_of("Ada", "Ben", "Cy")
    await room.play_out()
    return room, *friends


async def test_a_rematch_waits_for_every_answer_and_is_then_dealt_at_once(after_a_game):
    room, ada, ben, cy = after_a_game
    await ada.do(c.PlayAgain())
    await ben.do(c.PlayAgain())
    await room.advance(3600)
    assert (cy.stage, ada.table.awaited) == (Stage.RESULT, ("Cy",))
    assert [seat.answer for seat in cy.table.seats] == ["yes", "yes", ""]
    await cy.do(c.PlayAgain())
    assert ada.table.names == ["Ada", "Ben", "Cy"]
    assert ada.stage is Stage.PLAYING


@pytest.mark.parametrize("how", ["says no", "says nothing", "is cut off", "quits"])
async def test_whoever_has_not_said_yes_is_never_dealt_in(after_a_game, how):
    room, ada, ben, cy = after_a_game
    await ada.do(c.PlayAgain())
    await ben.do(c.PlayAgain())
    if how == "says no":
        await cy.do(c.SkipNextGame())
    elif how == "says nothing":
        await ada.do(c.StartWithoutThem())
    elif how == "quits":
        await cy.do(c.Quit())
    else:
        await cy.drop()
        assert ada.stage is Stage.RESULT
        await room.advance(21)
    await room.settle()
    assert (ada.stage, ada.table.names) == (Stage.PLAYING, ["Ada", "Ben"])


async def test_one_yes_deals_nothing(after_a_game):
    _room, ada, ben, cy = after_a_game
    for friend in (ben, cy):
        await friend.do(c.SkipNextGame())
    await ada.do(c.PlayAgain())
    await ada.do(c.Deal())
    with pytest.raises(Refusal, match="not waiting for anybody"):
        await ada.do(c.StartWithoutThem())
    assert ada.stage is Stage.RESULT


async def test_a_latecomer_watches_and_chats_and_plays_the_next_game(direct):
    room = await direct()
    ada, ben = await room.table_of("Ada", "Ben")
    di = await room.person("Di")
    with pytest.raises(NoSeatYet):
        await di.do(c.Join("REEF"))
    await di.do(c.AskForSeat("REEF"))
    await di.do(c.Say("Me next"))
    assert (di.stage, di.view.hand) == (Stage.PLAYING, ())
    assert [seat.name for seat in ada.table.waiting] == ["Di"]
    assert str(ada.snapshot.chat[-1].text) == "Di says: Me next"
    await room.play_out()
    assert di.stage is Stage.RESULT
    for friend in (ada, ben):
        await friend.do(c.PlayAgain())
    assert di.table.names == ["Ada", "Ben", "Di"]


async def test_a_bot_makes_way_for_a_latecomer(direct):
    room = await direct()
    ada = await room.person("Ada", "REEF")
    for _bot in range(5):
        await ada.do(c.AddBot())
    await (await room.person("Ben")).do(c.AskForSeat("REEF"))
    assert not ada.snapshot.allows(c.Split)
    await ada.do(c.Deal())
    assert [seat.name for seat in ada.table.seats if not seat.is_house_bot] == ["Ada", "Ben"]


async def test_a_seventh_friend_is_offered_two_tables(direct):
    room = await direct()
    six = await room.people(*SEVEN[:6], table="REEF")
    assert not six[0].snapshot.allows(c.Split)
    gus = await room.person("Gus")
    await gus.do(c.AskForSeat("REEF"))
    await gus.do(c.Split())
    assert six[0].table.names == list(SEVEN[:4])
    assert gus.table.names == list(SEVEN[4:])


async def test_the_first_to_the_wins_takes_the_match_and_the_score_starts_afresh(direct):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    await ada.do(c.Configure(wins_needed=2))
    await ada.do(c.Deal())
    while True:
        await room.play_out()
        wins = [seat.wins for seat in ada.table.seats]
        winner = ada.table.match_winners
        assert bool(winner) == (max(wins) == 2)
        for friend in (ada, ben):
            await friend.do(c.PlayAgain())
        if winner:
            break
    assert [seat.wins for seat in ada.table.seats] == [0, 0]


async def test_the_lobby_says_whose_move_it_is_at_a_slow_table_and_until_when(direct):
    room = await direct("Q 2 | K 3", pond="5")
    ada, _ben = await room.people("Ada", "Ben", table="REEF")
    cy = await room.person("Cy")
    await ada.do(c.Configure(slow=True))
    await ada.do(c.Deal())
    await room.advance(1000)
    await ada.move()
    await ada.move()
    await room.advance(5)
    (listing,) = cy.snapshot.listings
    assert listing.mover == "Ben"
    week = listing.move_by - room.host.runtime.clock.wall()
    assert week == pytest.approx(7 * 86_400, abs=10)
