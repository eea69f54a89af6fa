"""An output file is replaced whole or not at all, and nothing in the data folder is."""

import os
import resource
import subprocess

import pytest

from tests.decks.samples import saved
from tests.store.samples import frozen
from tests.support.hosts import GOFISH, gofish, gofish_here
from tests.support.waiting import until

WRITERS = pytest.mark.parametrize("command", ["export", "report", "players slips"])


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "data").mkdir()
    frozen(folder, 3)
    (folder / "decks").mkdir()
    (folder / "decks" / "mine.csv").write_text("kept")
    return folder


@WRITERS
def test_a_full_disk_leaves_the_old_file(folder, tmp_path, command):
    def fill_the_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200, 200))

    (out := tmp_path / "out").mkdir()
    (page := out / "page").write_text("last week's")
    flags = ("--data-dir", folder, "--output", page)
    # The limit holds for every file, so Python would leave its own caches cut short.
    no_caches = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    done = gofish(*command.split(), *flags, preexec_fn=fill_the_disk, env=no_caches)
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"Cannot write {page}" in done.stderr
    assert {x.name: x.read_text() for x in out.iterdir()} == {"page": "last week's"}


@WRITERS
@pytest.mark.parametrize("by_link", [False, True])
def test_nothing_in_the_data_folder_is_overwritten(folder, tmp_path, command, by_link):
    target = deck = folder / "decks" / "mine.csv"
    if by_link:
        (target := tmp_path / "link").symlink_to(deck)
    done = gofish_here(*command.split(), "--data-dir", folder, "--output", target)
    assert (done.returncode, deck.read_text()) == (1, "kept")
    assert "data folder" in done.stderr


def test_simulated_games_are_not_recorded_over_a_hosts_file(folder):
    deck = folder / "decks" / "mine.csv"
    done = gofish_here("simulate", "--games=1", "--record", deck)
    assert (done.returncode, deck.read_text()) == (1, "kept")


@pytest.mark.parametrize("command", ["export", "export --xlsx", "report", "players slips"])
def test_only_its_owner_can_read_a_file_even_if_it_replaces_an_open_one(folder, tmp_path, command):
    (page := tmp_path / "page").touch()
    page.chmod(0o644)
    done = gofish_here(*command.split(), "--data-dir", folder, "--output", page)
    assert (done.returncode, page.stat().st_mode & 0o777) == (0, 0o600)


def test_adding_a_deck_makes_a_private_data_folder(tmp_path):
    gofish_here("deck", saved(tmp_path / "pets.csv"), "--add", "--data-dir", tmp_path / "new")
    assert (tmp_path / "new").stat().st_mode & 0o777 == 0o700


@pytest.mark.slow
async def test_a_draft_is_private_and_goes_when_the_command_is_stopped(tmp_path):
    flags = ["--games=1000000", "--jobs=2", "--record", tmp_path / "games"]
    with subprocess.Popen([*GOFISH, "simulate", *flags]) as process:
        try:
            await until(lambda: any(x.stat().st_size for x in tmp_path.iterdir()))
            assert [x.stat().st_mode & 0o777 for x in tmp_path.iterdir()] == [0o600]
        finally:
            process.terminate()
    assert not any(tmp_path.iterdir())
