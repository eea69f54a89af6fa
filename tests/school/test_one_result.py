"""The history, the rivals, the CSV, the workbook and the report all show a game's one result."""

import json

import pytest

from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.store import archive, database, history, players
from tests.school.outputs import overview, report, sheets
from tests.school.two_classes import as_office, csv_rows
from tests.store.samples import GROUP, frozen
from tests.support.hosts import gofish


def shown_everywhere(folder, names):
    """Each player's places, points and wins, after checking that every reader has the same."""
    rows, book, page = csv_rows(folder), sheets(folder), overview(report(folder))
    totals = {row["player"]: row for row in book["Players"]}
    found = {}
    for name in names:
        own = [row for row in rows if row["player"] == name]
        places, points = ([int(row[column]) for row in own] for column in ("place", "points"))
        in_book = [row for row in book["Games"] if row["player"] == name]
        assert [row["place"] for row in in_book] == places
        assert [row["points"] for row in in_book] == points
        assert [game.place for game in reversed(history_of(folder, name))] == places
        average = sum(places) / len(places)
        assert totals[name]["average_place"] == average
        assert page[name]["Average place"] == f"{average:.1f}"
        assert page[name]["Wins"] == str(totals[name]["wins"])
        found[name] = places, points, totals[name]["wins"]
    return found


def id_in(copy, name):
    return next(player.id for player in players.load(copy, GROUP) if player.name == name)


def history_of(folder, name):
    with archive.snapshot(folder / database.FILE_NAME) as copy:
        return history.games(copy, id_in(copy, name), 0, 9)


def rivals_of(folder, name):
    with archive.snapshot(folder / database.FILE_NAME) as copy:
        return history.rivals(copy, id_in(copy, name), 9)


async def test_whoever_gave_up_is_last_everywhere_though_their_stand_in_went_out(direct):
    room = await direct("Q Q Q | Q 2 3 | Q 4 5", rules={"decks": 2})
    lena, omar, _pia = await room.table_of("Lena", "Omar", "Pia")
    await lena.do(c.Leave())
    await room.advance(5)
    assert omar.view.outcome.places == (1, 2, 2)
    assert shown_everywhere(room.folder, ["Lena", "Omar", "Pia"]) == {
        "Lena": ([3], [0], 0),
        "Omar": ([1], [75], 1),
        "Pia": ([1], [75], 1),
    }
    assert rivals_of(room.folder, "Lena") == [("Omar", 0, 0, 1), ("Pia", 0, 0, 1)]
    assert rivals_of(room.folder, "Omar") == [("Lena", 1, 0, 0), ("Pia", 0, 1, 0)]


async def test_the_replay_of_an_export_names_the_winners_of_the_history(direct):
    room = await direct("Q Q Q | Q 2 3 | Q 4 5", rules={"decks": 2})
    lena, _omar, _pia = await room.table_of("Lena", "Omar", "Pia")
    await lena.do(c.Leave())
    await room.advance(5)
    exported = gofish("export", "--data-dir", room.folder).stdout
    told = gofish("replay", "--text", "-", input=exported).stdout
    assert "Lena gave up, and so comes last." in told
    assert "Omar and Pia" in told
    assert "Lena wins" not in told
    by_cards = json.loads(gofish("replay", "--json", "-", input=exported).stdout)
    assert by_cards["places"] == [1, 2, 2]

    cut_short = json.dumps(json.loads(exported) | {"moves": []})
    told = gofish("replay", "--text", "-", input=cut_short).stdout
    assert "dealt" in told
    assert "gave up" not in told


async def test_a_seat_that_a_bot_played_keeps_its_place_but_earns_nothing(direct):
    room = await direct("Q Q Q | Q 2 3")
    ada, _ben = await room.table_of("Ada", "Ben")
    await room.order(orders.LetBotPlay(ada.me.id))
    await room.advance(5)
    assert shown_everywhere(room.folder, ["Ada", "Ben"]) == {
        "Ada": ([1], [0], 0),
        "Ben": ([2], [0], 0),
    }


@pytest.mark.parametrize(("first", "second"), [("Ben", "Cy"), ("Cy", "Ben")])
async def test_of_two_who_gave_up_the_first_is_last_in_the_history(direct, first, second):
    room = await direct("Q Q Q | Q 2 3 | 4 5 6")
    seated = {each.me.name: each for each in await room.table_of("Ada", "Ben", "Cy")}
    await seated[first].do(c.Leave())
    await seated[second].do(c.Leave())
    await seated["Ada"].ask("Ben", "Q")
    for name, place in {"Ada": 1, second: 2, first: 3}.items():
        (game,) = (await seated[name].do(c.GetHistory())).games
        assert game.place == place
    assert rivals_of(room.folder, second) == [("Ada", 0, 0, 1), (first, 1, 0, 0)]
    assert shown_everywhere(room.folder, [first, second]) == {
        first: ([3], [0], 0),
        second: ([2], [0], 0),
    }


def test_an_upgraded_folder_tells_the_corrected_story(tmp_path):
    database.open_for_writing(path := frozen(tmp_path / "data", "3-results")).close()
    assert shown_everywhere(as_office(path), ["Omar", "Lena", "Pia", "Ada", "Ben"]) == {
        "Omar": ([1, 1], [100, 75], 2),
        "Lena": ([2, 3], [25, 0], 0),
        "Pia": ([2, 1], [25, 75], 1),
        "Ada": ([1, 1], [100, 0], 1),
        "Ben": ([4, 2], [0, 0], 0),
    }
    assert rivals_of(path.parent, "Lena") == [("Omar", 0, 0, 2), ("Pia", 0, 1, 1)]
    standings = sheets(path.parent)["Tournaments"]
    assert [(x["place"], x["player"], x["points"], x["wins"]) for x in standings[:6]] == [
        (1, "Kit", 100, 1),
        (2, "Mute", 0, 0),
        # With practice, a tournament still goes by its games, and only a lesson by pearls.
        (1, "Kit", 50, 0),
        (1, "Zoë", 50, 0),
        (1, "Kit", 3, 0),
        (2, "Zoë", 0, 0),
    ]
