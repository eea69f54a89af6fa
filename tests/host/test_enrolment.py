from contextlib import closing
from itertools import combinations

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.pupils import from_whole
from gofish_lan.host.players.enrolment import enrol, storing
from gofish_lan.host.players.names import checked_name, likenesses
from gofish_lan.host.players.short_names import public_name_for
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.store import database, imports, players
from tests.store.samples import GROUP, apply, person


@pytest.fixture
def connection(tmp_path):
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        yield connection


def add(connection, text):
    pupils = [from_whole(name, None, False) for name in text.split(", ")]
    present = players.load(connection, GROUP)
    results = enrol(present, pupils, ENGLISH, makes_up_names=False, most_names=100, when=1)
    apply(connection, storing(GROUP, results))
    return results


def names_of(results):
    return [result.player.name for result in results]


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        ("Mia Larsen, Mia Lopez, Mia Okafor", "Mia La, Mia Lo, Mia O"),
        ("Ben, Ben Smith", "Ben, Ben S"),
        ("Mia Lee, Mia Leeson", "Mia Le, Mia Le 2"),
        ("Mia Li, Mia Lin", "Mia L, Mia L 2"),
        ("Mia O, Mia Okafor, Mia Ng", "Mia, Mia Ok, Mia N"),
        ("明 王, 明 李", "明, 明 2"),
        ("Mia Rose Larsen, Mia Jo Larsen", "Mia R L, Mia J L"),
        ("Mia Larsen, Mia Larsen", "Mia, Mia L"),
        ("Ben, Ben", "Ben, Ben 2"),
        ("Mia Larsen, Mia Larsen, Mia Okafor", "Mia L, Mia La, Mia O"),
        ("Pike Smith, Perch Brown", "Pike S, Perch Br"),
        ("Maximiliane-Charlotte Roth", "Maximiliane"),
        ("Venkatanarasimharaju Rao, Venkatanarasimharaju Das", "Venkatanarasi R, Venkatanarasi D"),
    ],
)
def test_a_name_has_as_much_as_tells_two_apart(connection, listed, names):
    assert ", ".join(names_of(add(connection, listed))) == names


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Zara Smith", "Zara S"),
        ("Smith, Zara", "Zara S"),
        ("Zara Jane Smith", "Zara S"),
        (" Zara ", "Zara"),
        ("Mia O", "Mia O"),
        ("Pupil 12", "Pupil 12"),
        ("Venkatanarasimharaju Rao", "Venkatanarasi R"),
        ("Venkatanarasimharaju", "Venkatanarasimha"),
        ("", ""),
    ],
)
def test_a_whole_name_that_was_typed_is_shortened(typed, name):
    assert public_name_for(typed) == name


def test_everybody_gets_a_usable_name_once(connection):
    listed = (
        "Pike, Host, B7D33B, Alice Roe, AIice Roe, 小明, Maximilian Schneider, "
        "Maximilian Schneiders, Ben, Ben, Ben, Welcomeback Jones"
    )
    names = names_of(add(connection, listed))
    assert [checked_name(name) for name in names] == names
    assert all(likenesses(a).isdisjoint(likenesses(b)) for a, b in combinations(names, 2))
    assert {x.outcome for x in add(connection, listed)} == {"known"}
    assert len(players.load(connection, GROUP)) == 12
    assert imports.count(connection, GROUP) == 1


def test_a_latecomer_is_told_apart_and_nobody_is_renamed(connection):
    add(connection, "Mia Larsen, Ben Lee, Ben Ode")
    later = add(connection, "mia larsen, Mia Okafor, Ben Lim, Ben Park")
    assert names_of(later) == ["Mia", "Mia O", "Ben Li", "Ben P"]


def test_only_a_person_who_typed_a_pupils_own_name_is_that_pupil(connection):
    typed = [
        person("zoë"),
        person("Mia"),
        person("Ben Lee"),
        person("Cat")._replace(kind="program"),
    ]
    apply(connection, *(players.put(GROUP, x) for x in typed))
    results = add(connection, "Zoë van Dijk, Mia Larsen, Mia Okafor, Ben Lee, Cat Roe")
    assert [x.player.name for x in results if x.outcome == "matched"] == ["zoë", "Ben"]
    assert {x.name: x.full_name for x in players.load(connection, GROUP)} == {
        "zoë": "Zoë van Dijk",
        "Ben": "Ben Lee",
        "Mia": None,
        "Cat": None,
        "Mia L": "Mia Larsen",
        "Mia O": "Mia Okafor",
        "Cat R": "Cat Roe",
    }


def test_undoing_takes_away_what_one_import_brought_and_no_more(connection):
    apply(connection, players.put(GROUP, person("Zoë")))
    add(connection, "Ben Lee")
    add(connection, "Ben Lee, Mia Larsen, Zoë van Dijk")
    assert imports.check_undoable(connection, GROUP, 2) == ["Mia", "Zoë"]
    apply(connection, imports.undo(GROUP, 2))
    left = {x.name: x.full_name for x in players.load(connection, GROUP)}
    assert left == {"Ben": "Ben Lee", "Zoë": None}
    with pytest.raises(Refusal, match=r"no import 2.*1 \(Ben\)"):
        imports.check_undoable(connection, GROUP, 2)
