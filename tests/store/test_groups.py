"""Groups keep apart, and each has its seasons."""

from contextlib import closing

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.store import database, groups, imports, players, ways_in
from tests.store.samples import GROUP, apply, count, id_of, person, whole_game


@pytest.fixture
def db(tmp_path):
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        yield connection


def test_a_group_is_made_once_and_found_in_any_case_and_spacing(db):
    made = groups.ensure(db, "Year 4B", 5.0)
    assert groups.ensure(db, "year4b", 6.0) == groups.named(db, " YEAR 4 b") == made
    assert groups.named(db, "Year 4") is None
    assert groups.seasons(db, made.id) == [(made.season, 5.0)]
    assert groups.current(db).name == "main"


def test_the_group_last_used_is_current_even_if_the_clock_went_back(db):
    apply(db, groups.use("A", 3e9), groups.use("B", 2.0), groups.use("a", 1.0))
    assert [group.name for group in groups.every(db)] == ["A", "B", "main"]


@pytest.mark.parametrize("typed", ["", " \u200b ", "x" * 25, "組" * 13])
def test_a_name_that_is_empty_or_too_wide_is_refused(typed):
    with pytest.raises(Refusal, match="1 to 24"):
        groups.checked_name(typed)


def test_a_name_is_cleaned():
    assert groups.checked_name("  Year\t\x1b[31m4B ") == "Year 4B"


def test_a_new_season_is_its_own_groups_alone(db):
    other = groups.ensure(db, "B", 1.0)
    groups.start_season(GROUP, 9.0)(db)
    (_, (season, started)) = groups.seasons(db, GROUP)
    assert (groups.named(db, "main").season, started) == (season, 9.0)
    assert groups.named(db, "B") == other


def test_deleting_a_group_leaves_the_others_whole(db):
    other, namesake = groups.ensure(db, "B", 1.0), person("Mia", id="other")
    apply(db, players.put(GROUP, person("Mia")), players.put(other.id, namesake))
    apply(db, *whole_game(1, ["Mia", "Ben"]), groups.delete(GROUP))
    assert (groups.every(db), players.load(db, other.id)) == ([other], [namesake])
    tables = ("players", "games", "seats", "seasons", "erasures")
    assert [count(db, table) for table in tables] == [1, 0, 0, 1, 1]


def test_imports_are_counted_for_each_group(db):
    other = groups.ensure(db, "B", 1.0)
    apply(db, *(imports.add(other.id, [person(name)], []) for name in ("Al", "Bo")))
    assert [imports.count(db, group) for group in (GROUP, other.id, 99)] == [0, 2, 0]


def test_a_host_that_saves_a_player_keeps_the_full_name(db):
    players.put(GROUP, person("Mia", full_name="Mia Larsen"))(db)
    players.put(GROUP, person("Mia", games=1))(db)
    assert players.load(db, GROUP) == [person("Mia", games=1, full_name="Mia Larsen")]


def test_a_mark_from_other_groups_has_a_name_only_if_they_agree(db):
    b, c = (groups.ensure(db, name, 1.0).id for name in "BC")
    for group, name in ((GROUP, "Ada"), (b, "Ben"), (c, "Cy")):
        apply(
            db, players.put(group, person(name)), players.put_device(group, "key:lab", id_of(name))
        )
    apply(
        db, players.put_device(b, "key:ben", id_of("Ben")), players.put_device(GROUP, "own", None)
    )
    assert players.devices_elsewhere(db, GROUP) == {"key:lab": None, "key:ben": "Ben"}


def test_the_ways_in_are_replaced_and_keep_their_order(db):
    assert ways_in.load(db) == []
    apply(db, ways_in.put(["a", "b", "c"]), ways_in.put(["ssh z", "ssh a"]))
    assert ways_in.load(db) == ["ssh z", "ssh a"]
