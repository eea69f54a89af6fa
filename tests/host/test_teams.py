"""A table that plays in teams, and the other things that friends choose there."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import PRESETS
from gofish_lan.frontends.screens.score import match_score
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.ladder.rating import NEWCOMER, fairly_rated
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.lineup import line_up
from gofish_lan.host.tables.match import after_game, winners_of
from gofish_lan.narration.race import race
from gofish_lan.values.table_settings import Match

TEAMS = PRESETS["teams"]
NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve", "Flo")


async def in_teams(room, count, **settings):
    people = await room.people(*NAMES[:count], table="REEF")
    await people[0].do(c.Configure(rules=TEAMS, **settings))
    return people


def sides(client):
    return [[seat.name for seat in client.table.seats if seat.side == side] for side in (0, 1)]


def test_the_strongest_plays_with_the_weakest():
    strengths = {"Ada": 40, "Ben": 20, "Cy": 35, "Dee": 15}
    players = [Player(name, name, "person") for name in strengths]
    seats = line_up(players, {}, lambda player: strengths[player.name])
    assert [player.name for player in seats] == ["Ada", "Ben", "Dee", "Cy"]


@pytest.mark.parametrize(("count", "seats"), [(1, 4), (2, 4), (3, 4), (4, 4), (5, 6), (6, 6)])
async def test_the_sides_that_were_shown_are_dealt_and_bots_fill_them(direct, count, seats):
    ada, *_others = await in_teams(await direct(pace=1), count)
    stars, waves = sides(ada)
    assert abs(len(stars) - len(waves)) == count % 2
    await ada.do(c.Deal())
    assert [seat.side for seat in ada.table.seats] == [0, 1] * (seats // 2)
    assert [[name for name in side if name in NAMES] for side in sides(ada)] == [stars, waves]


async def test_a_swap_holds_when_somebody_else_comes(direct):
    room = await direct(pace=1)
    ada, ben = await in_teams(room, 2)
    await ben.do(c.SwapSides())
    assert sides(ada) == [["Ada", "Ben"], []]
    cy, _dee = await room.people("Cy", "Dee", table="REEF")
    assert sides(ada) == [["Ada", "Ben"], ["Cy", "Dee"]]
    with pytest.raises(Refusal, match="other side is full"):
        await cy.do(c.SwapSides())
    with pytest.raises(Refusal, match="Dee is not on the other side"):
        await cy.do(c.SwapSides("dee"))
    await cy.do(c.SwapSides("ada"))
    assert sides(ada) == [["Ben", "Cy"], ["Ada", "Dee"]]


async def test_a_partner_is_no_opponent_in_the_history(direct):
    room = await direct()
    ada, *_others = await in_teams(room, 4)
    await ada.do(c.Deal())
    [rivals] = (side for side in sides(ada) if "Ada" not in side)
    await room.play_out()
    history = await ada.do(c.GetHistory())
    assert list(history.games[0].others) == rivals
    assert {rival.name for rival in history.rivals} == set(rivals)


async def test_partners_stay_together_and_win_the_match_together(direct):
    room = await direct()
    people = ada, *_others = await in_teams(room, 4, wins_needed=2)
    await ada.do(c.Deal())
    at_first = sides(ada)
    await room.play_out()
    while not ada.table.match_winners:
        for person in people:
            await person.do(c.PlayAgain())
        assert sides(ada) == at_first
        await room.play_out()
    winners = [seat for seat in ada.table.seats if seat.id in ada.table.match_winners]
    assert [seat.name for seat in winners] in at_first
    for seat in ada.table.seats:
        assert (seat.rating.after > seat.rating.before) == (seat in winners)


async def test_beating_bots_with_a_friend_earns_no_rating(direct):
    room = await direct()
    ada, ben = await in_teams(room, 2)
    await ben.do(c.SwapSides())
    await ada.do(c.Deal())
    await room.play_out()
    assert ada.table.result
    assert [seat.rating for seat in ada.table.seats] == [None] * 4


def test_whoever_gives_up_is_rated_as_a_loser_though_their_side_wins():
    result = Result((4, 2, 1, 2), (0, 1, 0, 1), (4, 0, 3, 0), (0,), frozenset({0}))
    sure = NEWCOMER[0], 3
    after = fairly_rated(dict.fromkeys(range(4), sure), result)
    assert [after[seat][0] > sure[0] for seat in range(4)] == [False, False, True, False]


async def test_a_tournament_has_no_teams(direct):
    room = await direct()
    await room.people(*NAMES)
    with pytest.raises(Refusal, match="no teams"):
        await room.order(o.StartTournament(TEAMS, 1, 5, 0))


@pytest.mark.parametrize("hosts_choice", ["classic", "pairs"])
async def test_a_new_table_has_the_game_that_its_opener_played_last(direct, hosts_choice):
    room = await direct(rules=PRESETS[hosts_choice].changes())
    ada, ben = await in_teams(room, 2)
    await ada.do(c.Deal())
    await room.play_out()
    await ben.do(c.Join("PIER"))
    assert ben.table.settings.rules.preset == {"classic": "teams", "pairs": "pairs"}[hosts_choice]


async def test_at_the_quick_pace_nobody_answers_or_fishes_by_hand(direct):
    room = await direct("7 8 9 | 2 3 4", pace=1)
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    ben.session.answers_by_hand = True
    await ada.do(c.Configure(pace="quick"))
    await ada.do(c.Deal())
    await ada.ask("Ben", "7")
    assert (len(ada.view.hand), ben.view.must_ask) == (4, True)


async def test_a_table_with_only_bots_gives_hints(direct):
    room = await direct("7 8 9 | 2 3 4", pace=1)
    (ada,) = await room.people("Ada", table="REEF")
    await ada.do(c.AddBot())
    await ada.do(c.Deal())
    assert ada.snapshot.allows(c.GetHint)


@pytest.mark.parametrize(
    ("sides", "champions"), [((0, 1, 0, 1), {"a", "c"}), ((0, 1, 2, 3), set())]
)
def test_only_partners_share_a_match(sides, champions):
    match = after_game(Match(), "abcd", 0, Result((1, 3, 1, 3), sides, (4, 2, 4, 3)))
    assert set(winners_of(match, wins_needed=1)) == champions


async def test_a_sides_total_and_its_wins_are_shown_under_the_sides_name(direct):
    room = await direct()
    people = ada, *_others = await in_teams(room, 4)
    await ada.do(c.Deal())
    await room.play_out()
    stars, waves = ada.view.scores[:2]
    figures = [str(lane.figure) for lane in race(ada.view).lanes]
    assert figures == [f"* Stars {stars}", f"~ Waves {waves}"] * 2
    with pytest.raises(Refusal, match="in the waiting room"):
        await ada.do(c.SwapSides())
    for person in people:
        await person.do(c.PlayAgain())
    wins = f"Stars {int(stars > waves)}, Waves {int(waves > stars)}"
    assert str(match_score(ada.table)) == f"Match to 3: {wins}"


async def test_alone_in_teams_the_first_ask_is_still_the_players(direct):
    room = await direct(rules=TEAMS.changes(), pace=1)
    (ada,) = await room.people("Ada")
    await ada.do(c.PlaySolo())
    assert (len(ada.table.seats), ada.view.must_ask) == (4, True)
