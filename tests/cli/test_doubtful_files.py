"""A file that is in doubt, on the command line."""

import json

import pytest

from gofish_lan.cli.deck_and_language import shelf_in
from gofish_lan.cli.main import main
from gofish_lan.common.refusal import Refusal
from tests.cli.test_decks import settings_of
from tests.decks.samples import PETS, saved
from tests.support.hosts import GOFISH

CLASS = "Girls\nMia Larsen\nAl Lee\nBoys\nBen Ode\nZoe Roth\n"
WORDS = PETS + "cow,`Kuh`\n"


@pytest.fixture
def run(tmp_path, capsys):
    def run(*arguments):
        status = main([*map(str, arguments), "--data-dir", str(tmp_path / "data")])
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    ("command", "text", "cause", "item"),
    [
        (["players", "import"], CLASS, "Row 4 may", "Ben Ode"),
        (["deck", "--add"], WORDS, "cell B7", "Katze"),
        (["deck", "--add", "--json"], WORDS, "cell B7", "Katze"),
    ],
)
def test_it_is_stored_only_once_it_is_accepted(command, text, cause, item, run, tmp_path):
    file = saved(tmp_path / "list.csv", text)
    status, out, err = run(*command, file)
    (line,) = err.splitlines()
    assert (status, out) == (1, "")
    assert all(words in line for words in (cause, "--dry-run", "--yes"))
    status, out, _err = run(*command, file, "--dry-run")
    assert (status, cause in out, item in out) == (1, True, True)
    assert run(*command, file, "--dry-run", "--yes")[0] == 0
    assert not (tmp_path / "data").exists()
    status, out, err = run(*command, file, "--yes")
    assert (status, item in out, cause in out + err) == (0, True, False)
    assert (tmp_path / "data").exists()


@pytest.mark.parametrize("flags", [[], ["--yes"], ["--yes", "--dry-run"]])
def test_a_fault_cannot_be_accepted(flags, run, tmp_path):
    status, _out, err = run("deck", saved(tmp_path / "x.csv", PETS + "cow,a.png"), "--add", *flags)
    assert (status, "cell B7" in err, "--yes" in err) == (1, True, False)
    assert not (tmp_path / "data").exists()


def test_rows_that_are_skipped_one_at_a_time_all_stay_out(run, tmp_path):
    file = saved(tmp_path / "pets.csv", PETS + "cow,Kuh\npig,Schwein\nduck,Ente")
    status, _out, _err = run("deck", file, "--add", "--skip-rows=7", "--skip-rows=8")
    stored = (tmp_path / "data" / "decks" / "pets.csv").read_text()
    assert (status, "Kuh" in stored, "Schwein" in stored, "Ente" in stored) == (
        0,
        False,
        False,
        True,
    )


def test_a_host_refuses_a_deck_in_doubt_and_says_how_to_confirm_it(run, tmp_path):
    file = saved(tmp_path / "words.csv", WORDS)
    status, _out, err = run("host", "--bind=127.0.0.1", "--port=0", "--deck", file)
    assert (status, f"gofish-lan deck {file} --add" in err) == (1, True)
    run("deck", file, "--add", "--yes", "--skip-rows=1", "--columns=B,A")
    with pytest.raises(Refusal, match="Confirm it"):
        settings_of("--data-dir", tmp_path / "data", "--deck", file)
    run("deck", file, "--add", "--yes")
    assert settings_of("--data-dir", tmp_path / "data", "--deck", file).deck.startswith("words")


def test_a_file_in_the_folder_of_decks_is_confirmed_where_it_lies(run, tmp_path):
    run("deck", saved(tmp_path / "pets.csv"), "--add")
    file = saved(tmp_path / "data" / "decks" / "words.csv", WORDS)
    (problem,) = shelf_in(tmp_path / "data", None).problems
    assert problem.endswith("It has to be confirmed.")
    assert run("deck", file, "--add", "--yes")[0] == 0
    assert shelf_in(tmp_path / "data", None).problems == []
    assert sorted(each.name for each in file.parent.iterdir()) == ["pets.csv", "words.csv"]
    assert len(json.loads(run("deck", "words", "--json")[1])["families"]) == 7


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "text", "key", "status", "said"),
    [
        (["players", "import"], CLASS, "y", 0, "Added to main: 4"),
        (["players", "import"], CLASS, "esc", 1, "nothing has changed"),
        (["deck", "--add"], WORDS, "y", 0, "now in the data folder"),
    ],
)
async def test_in_a_terminal_the_grid_asks(command, text, key, status, said, room, tmp_path):
    file, folder = saved(tmp_path / "list.csv", text), tmp_path / "asked"
    screen = room.in_terminal([*GOFISH, *command, file, "--data-dir", folder])
    await screen.sees("Doubt 1 of 1")
    await screen.does("enter", then="Not added")
    screen.press(key)
    assert await screen.ends() == status
    assert said.encode() in screen.received
    assert folder.exists() == (status == 0)
