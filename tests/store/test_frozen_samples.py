"""Samples of the current formats, which every later release must read."""

import json
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import DECK, RANK_NAMES
from gofish_lan.engine.moves import Pass
from gofish_lan.engine.record import Record
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import PRESETS
from gofish_lan.store import answers, database, events, imports, missed, ways_in
from gofish_lan.store.migrations import upgrade
from gofish_lan.store.packing import pack_deck
from gofish_lan.store.row_types import MemberRow, RoundGame
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.table_settings import Match, TableSettings
from tests.store.samples import BEN, EVE, ZOE, everything, frozen, result_of, run_sql


def records():
    lines = Path(__file__).with_name("records-1.jsonl").read_text(encoding="utf-8").splitlines()
    return [Record.from_map(json.loads(line)) for line in lines]


def test_game_records_of_format_1():
    assert [record.result()["places"] for record in records()] == [[2, 1], [2, 1]]


@pytest.mark.parametrize(("version", "signed_out", "held_for"), [(2, False, None), (3, True, BEN)])
def test_a_database(tmp_path, version, signed_out, held_for):
    with closing(database.open_for_writing(frozen(tmp_path, version))) as connection:
        found = everything(connection)
        assert ways_in.load(connection) == ["ssh -p 2222 192.168.1.20"]
        assert imports.count(connection, 1) == 2
    ben = found["players"]["Ben"]
    assert found["group"].switches.door_closed
    assert (ben.code, ben.has_muted, ben.muted) == ("QPJND5", (EVE,), True)
    assert ben.preferences == Preferences("dark", True, False, True, "pike")
    assert ben.last_device
    assert ben.signed_out == signed_out
    assert found["players"]["Zoë"].held_for == held_for
    assert found["bans"].keys() == {EVE}
    assert len(found["marks"]) == 3
    assert round(found["ratings"][ZOE].mean, 2) == 27.64
    result = Result((2, 1), sides=(0, 1), sets=(1, 4), gave_up=(0,), unplayed=frozenset({0}))
    assert [entrant.player for entrant in found["entrants"]] == [ZOE, BEN]
    assert found["event's games"] == [RoundGame((BEN, ZOE), ("person", "person"), 1, result)]
    played_out, given_up = records()
    assert found["games"][3].record == replace(played_out, stored_result=result_of(played_out))
    assert found["games"][1].record == replace(given_up, stored_result=result)
    assert found["games"][2].record.replay().fishing
    assert (found["games"][1].forced, found["games"][2].forced) == ({0, 1}, {0})
    assert found["games"][1].gave_up == (0,)
    assert found["games"][1].ratings == ((0, (1000, 927)), (1, (1000, 1138)))
    assert ben.full_name == "Ben Okafor"
    assert found["next game"] == 4
    playing, waiting = found["tables"]
    assert playing.game == 2
    assert playing.members == (MemberRow(ZOE, "playing"), MemberRow(BEN, "playing", True))
    assert waiting.members == (MemberRow("bot:perch:1", "ready"),)
    assert waiting.settings == TableSettings(PRESETS["books"], 30, "birthday", "winner", "hints", 3)
    assert waiting.match == Match(1, {ZOE: 1}, {ZOE: 1}, (BEN, ZOE), (ZOE,))


@pytest.mark.parametrize("version", range(1, upgrade.FORMAT + 1))
def test_a_new_database_has_the_tables_of_the_sample(tmp_path, version):
    """A folder that was upgraded must not differ from one that is new."""
    sample, new = frozen(tmp_path, version), tmp_path / "new"
    for path in (sample, new):
        database.open_for_writing(path).close()
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert run_sql(new, query) == run_sql(sample, query)


@pytest.mark.parametrize("name", ["sea-creatures", "times-tables", "fractions", "own"])
def test_the_picks_of_format_2_become_answers(tmp_path, name):
    """Game 1 is finished, and game 2 is not."""
    own = tuple(Family(x, tuple(x + suit for suit in "CDHS")) for x in RANK_NAMES)
    deck, path = Deck(name, own if name == "own" else ()), frozen(tmp_path, 2)
    run_sql(path, "UPDATE games SET faces = ?", pack_deck(deck))
    for card in DECK:
        run_sql(path, "INSERT INTO picks VALUES (?, ?, 0, ?, 3)", 1 + card % 2, card, card)
    with closing(database.open_for_writing(path)) as connection:
        found = list(answers.of_group(connection, 1))
    faces = faces_of(deck)
    assert sorted(x.fact for x in found) == sorted(map(faces.fact, DECK))
    assert {(x.deck, x.picked) for x in found} == {(name, faces.families[3].name)}
    assert all(x.player and x.time for x in found)


def test_the_lesson_of_format_3(tmp_path):
    with closing(database.open_for_writing(frozen(tmp_path, 3))) as connection:
        found = everything(connection)
        (answer,) = answers.of_player(connection, BEN)
    assert answer[2:] == ("times:6,7,8", "7 × 8", "56", "54", "wrong", False, False, None)
    assert found["players"]["Ben"].own_list == "times:2,5,10"
    lesson = found["event"]
    assert (lesson.kind, lesson.table_size, lesson.own_lists) == ("lesson", 4, True)


def test_the_results_states_and_events_of_format_4(tmp_path):
    with closing(database.open_for_writing(frozen(tmp_path, 4))) as connection:
        found = everything(connection)
        kinds = [event.kind for event in events.of_group(connection, 1)]
    assert kinds == ["tournament", "tournament", "lesson", "lesson"]
    assert found["games"][6].result == Result(
        places=(1, 4, 2, 3), sides=(0, 1, 2, 3), sets=(1, 0, 0, 0), gave_up=(1, 3), unplayed={1, 3}
    )
    assert found["games"][7].result.unplayed == {0}
    tables = {table.code: table for table in found["tables"]}
    reef, wave = tables["REEF"], tables["WAVE"]
    assert [x.state for x in reef.members] == ["ready", "undecided", "sitting_out"]
    assert [x.state for x in wave.members] == ["stand_in", "playing", "playing", "undecided"]
    omar, pia, lena = (member.id for member in reef.members)
    assert reef.match == Match(
        2, {omar: 2, pia: 1}, {omar: 2, pia: 2, lena: 2}, (lena, pia, omar), (pia, omar)
    )
    chosen = wave.settings
    assert (chosen.pace, chosen.memory_aid, chosen.answers_by_hand) == ("quick", "hints", False)


def test_the_challenge_the_news_and_the_typed_lesson_of_format_5(tmp_path):
    with closing(database.open_for_writing(frozen(tmp_path, 5))) as connection:
        found = everything(connection)
        ada, ben = (found["players"][name].id for name in ("Ada", "Ben"))
        news = missed.of_player(connection, ben)
        (answer,) = answers.of_group(connection, 1)
    assert [(row.kind, row.other) for row in news] == [("challenge", ada)]
    assert [x.settings.challenged for x in found["tables"] if x.settings.slow] == [ben]
    assert (found["event"].questions, found["event"].direction) == ("type", "both")
    assert answer[5:] == ("no idea", "wrong", False, True, 60)
    assert found["games"][1].record.moves[0] == Pass()
    assert len({entrant.team for entrant in found["entrants"]} - {None}) == 1
    assert [round(entrant.seconds_late) for entrant in found["entrants"]] == [0, 0, 60]
