"""The manual's links lead somewhere, its lists are fresh, and its commands work."""

import re
import shlex
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

from gofish_lan.frontends.bot import example_bot
from tests import reference_page
from tests.store.samples import frozen
from tests.support.hosts import LOOPBACK, gofish_here
from tests.support.manual import PAGES, blocks, commands
from tests.support.screens import MODERN, ProgramScreen
from tests.support.tools import ROOT
from tests.support.waiting import until

DOCS = ROOT / "docs"
EACH_PAGE = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
INSTALLING = ("python3 -m venv", "uv tool install")
"""Run by tests/e2e/test_installing.py."""
NOT_RUN = ("sudo ", ".ci/uv run")
"""They would change this machine or this checkout."""
FIRST_SCREENS = {
    "gofish-lan host": "ssh -p",
    "gofish-lan play --text": "Your name",
    "gofish-lan play ": "Your name",
    "gofish-lan replay": "Go Fish",
}
OVER_SSH = {
    "": "Your name",
    "status": "rejoin code",
    "ladder": "ladder",
    "who": "online",
    "join REEF": "Your name",
    "watch REEF": "REEF",
    "watch": "To play",
    "text": "name",
    "help": "watch",
}


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def links(page):
    return re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))


@EACH_PAGE
def test_every_link_leads_somewhere(page):
    for path, anchor in links(page):
        target = page.parent / path if path else page
        assert target.is_file(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_every_page_is_in_the_index_and_every_picture_is_shown():
    assert {ROOT / path for path, _anchor in links(PAGES[0])} >= set(PAGES[1:])
    linked = {(page.parent / path).resolve() for page in PAGES for path, _anchor in links(page)}
    assert linked >= set(DOCS.iterdir())


def test_every_file_that_a_recipe_names_is_there():
    recipes = (DOCS / "architecture.md").read_text("utf-8").split("## Recipes")[1]
    paths = re.findall(r"`([\w.]+/[\w./-]*)`", recipes)
    assert len(paths) > 10
    assert [
        x for x in paths if not ((ROOT / x).exists() or (ROOT / "gofish_lan" / x).exists())
    ] == []


async def test_the_reference_is_up_to_date():
    written = reference_page.PAGE.read_text(encoding="utf-8")
    assert written == await reference_page.up_to_date(), "Run python -m tests.reference_page."


def test_with_no_arguments_it_says_what_to_type():
    assert "gofish-lan host " in gofish_here().stdout


def test_ci_runs_the_readmes_test_command():
    assert commands(PAGES[0])[-1] in (ROOT / ".ci" / "run").read_text()


@pytest.fixture
def desk(tmp_path):
    """A folder with the files that the commands speak of, and a host's data."""
    (data := tmp_path / "gofish-lan").mkdir()
    frozen(data, 3)
    (tmp_path / "class.csv").write_text("Mia Larsen\nAl Lee")
    (tmp_path / "halves.csv").write_text(*blocks(DOCS / "files.md", "csv"))
    (tmp_path / "gofish_lan").symlink_to(ROOT / "gofish_lan")
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots" / "mia.py").write_bytes(Path(example_bot.__file__).read_bytes())
    return tmp_path


async def shows(screen, phrase):
    try:
        await until(lambda: phrase in screen.text, lambda: screen.text)
    finally:
        screen.close()


async def run_over_ssh(command, room):
    match = re.fullmatch(r"ssh( -t)? -p 2222 (?:HOST|[\d.]+) ?(.*)", command)
    words = [*room.ssh(*(match[1] or "").split()), *match[2].split()]
    await shows(ProgramScreen(words, MODERN), OVER_SSH[match[2]])


async def run_here(command, desk):
    program, *arguments = shlex.split(command)
    words = [Path(sys.executable).with_name(program), *arguments]
    words += ["--bind", LOOPBACK, "--port=0", "--web-port=0"] if "host" in arguments else []
    words += ["--games=8"] if "contest" in arguments else []
    environment = {**MODERN, "XDG_DATA_HOME": str(desk)}
    if first := next((y for x, y in FIRST_SCREENS.items() if command.startswith(x)), None):
        await shows(ProgramScreen(words, environment), first)
    else:
        done = subprocess.run(words, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, f"{command}: {done.stderr}"


@pytest.mark.slow
@pytest.mark.needs("ssh")
@pytest.mark.parametrize(
    "page",
    # The bot's guide has a test of its own.
    [page for page in PAGES if commands(page) and page.stem != "bot-lesson"],
    ids=lambda page: page.stem,
)
async def test_the_commands_of_a_page_work_in_their_order(page, desk, room, monkeypatch):
    monkeypatch.chdir(desk)
    for command in commands(page):
        if command.startswith((*INSTALLING, *NOT_RUN)):
            subprocess.run(["bash", "-n", "-c", command], check=True)
            assert all(map(find_spec, re.findall(r"python -m (\S+)", command)))
        elif command.startswith("ssh "):
            await run_over_ssh(command, room)
        else:
            await run_here(command, desk)
