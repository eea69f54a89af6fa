import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from tests.support.direct import USUAL_HANDS


async def test_a_player_sees_their_games_ratings_and_rivals_under_todays_names(direct):
    room = await direct(USUAL_HANDS)
    ada, ben, cy = await room.people("Ada", "Ben", "Cy")
    games = [await room.beat(*pair) for pair in [(ada, ben), (ben, ada), (ada, cy), (ben, cy)]]
    await ben.do(c.Rename("Benno"))
    (ada,) = await room.restart(ada)
    history = await ada.do(c.GetHistory())
    assert [(game.id, game.place, game.others) for game in history.games] == [
        (games[2], 1, ("Cy",)),
        (games[1], 2, ("Benno",)),
        (games[0], 1, ("Benno",)),
    ]
    changes = [game.rating for game in reversed(history.games)]
    assert history.ratings == tuple(change.after for change in changes)
    assert [change.before for change in changes] == [1000, *history.ratings[:-1]]
    assert history.standing.points == history.ratings[-1]
    assert history.rivals == (("Benno", 1, 0, 1), ("Cy", 1, 0, 0))
    later = await ada.do(c.GetHistory(first=2))
    assert (later.total, later.games) == (3, history.games[2:])


async def test_an_erased_player_is_in_nobodys_history(direct):
    room = await direct(USUAL_HANDS)
    ada, ben = await room.people("Ada", "Benedikt")
    game = await room.beat(ada, ben)
    await room.order(orders.ErasePlayer(ben.me.id))
    history = await ada.do(c.GetHistory())
    assert (history.games[0].others, history.rivals) == (("(erased)",), ())
    assert (await ada.do(c.ReviewPast(game))).names == ("Ada", "(erased)")


async def test_only_ones_own_finished_games_can_be_reviewed(direct):
    room = await direct(USUAL_HANDS)
    ada, ben, cy = await room.people("Ada", "Ben", "Cy")
    finished = await room.beat(ada, ben)
    for client in (ada, ben):
        await client.do(c.Join("REEF"))
    await ada.do(c.Deal())
    review = await ben.do(c.ReviewPast(finished))
    assert (review.names, review.me) == (("Ada", "Ben"), 1)
    for client, game in [(cy, finished), (ada, ada.table.game), (ada, 999)]:
        with pytest.raises(Refusal, match="no such game"):
            await client.do(c.ReviewPast(game))
    assert (await ada.do(c.GetHistory())).total == 1
