from gofish_lan.decks.deck import Deck, Family
from gofish_lan.decks.shelf import MOST_FILES, Shelf
from tests.decks.samples import PETS, saved


def own(shelf):
    return {deck.name: len(deck.families) for deck in shelf.decks if deck.families}


def catch_up(shelf):
    return [shelf.take_up(shelf.look()) for _ in range(2)]


def test_files_come_change_and_go_once_they_stand_still(tmp_path):
    shelf = Shelf((), folder := tmp_path / "decks", "cp1252")
    file = saved(folder / "pets.csv")
    saved(folder / "~$pets.xlsx", "a lock"), saved(folder / "picture.png", "")
    assert catch_up(shelf) == [False, True]
    assert (own(shelf), shelf.problems) == ({"pets": 6}, [])
    assert catch_up(shelf) == [False, False]
    saved(file, PETS + "cow,Kuh")
    catch_up(shelf)
    assert own(shelf) == {"pets": 7}
    saved(file, PETS + "cow,cow.png")
    catch_up(shelf)
    assert own(shelf) == {"pets": 7}
    assert shelf.problems[0].startswith("pets.csv: In row 7, cell B7")
    file.unlink()
    catch_up(shelf)
    assert (own(shelf), shelf.problems) == ({}, [])


def test_no_two_decks_share_a_name_and_none_loses_its_own(tmp_path):
    tmp_path /= "decks"
    for name in ("Fractions.csv", "times tables.csv", "pets.tsv"):
        saved(tmp_path / name)
    shelf = Shelf((), tmp_path, "cp1252")
    saved(tmp_path / "Pets.csv", PETS + "cow,Kuh")
    catch_up(shelf)
    assert own(shelf) == {"Fractions 2": 6, "times tables 2": 6, "pets": 6, "Pets 2": 7}


def test_files_beyond_the_limit_are_reported(tmp_path):
    tmp_path /= "decks"
    for number in range(MOST_FILES + 5):
        saved(tmp_path / f"{number:03}.csv")
    shelf = Shelf((), tmp_path, "cp1252")
    assert len(own(shelf)) == MOST_FILES
    assert shelf.problems == ["100.csv: Only 100 deck files are read."]


def test_a_deck_that_was_there_opens_but_a_new_one_has_to_be_certain(tmp_path):
    in_doubt = PETS.replace("\n", ",x{}\n").format(*"abcdef")
    saved(tmp_path / "decks" / "old.csv", in_doubt)
    saved(tmp_path / "decks" / "dates.csv", PETS + "half,02-Jan\n")
    assert own(Shelf((), tmp_path / "decks", None)) == {"old": 6}
    saved(tmp_path / "decks" / "new.csv", in_doubt + "cow,Kuh,xg\n")
    shelf = Shelf((), tmp_path / "decks", None)
    assert own(shelf) == {"old": 6}
    assert [problem.partition(":")[0] for problem in shelf.problems] == ["dates.csv", "new.csv"]


def test_a_deck_that_was_confirmed_opens_on_a_running_host_and_after_a_restart(tmp_path):
    running = Shelf((), tmp_path / "decks", None)
    days = tuple(Family.of(f"0{x}/05/1945", [f"day {x}"]) for x in range(1, 7))
    Shelf((), tmp_path / "decks", None).add(Deck("history", days))
    catch_up(running)
    assert own(running) == own(Shelf((), tmp_path / "decks", None)) == {"history": 6}
