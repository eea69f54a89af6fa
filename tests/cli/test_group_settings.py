"""Which group gets a flag or a key of the file, and for how long."""

import signal

import pytest

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.group_flags import settings_for_groups
from gofish_lan.cli.parser import build_parser
from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.host.api import orders
from gofish_lan.host.settings import HostSettings
from tests.cli.test_players import REGISTER, Teacher
from tests.decks.samples import HALVES, saved
from tests.host.test_groups import switch

EACH_SETTING = pytest.mark.parametrize(
    ("key", "typed", "name", "value"),
    [
        ("preset", "pairs", "rules", PRESETS["pairs"]),
        ("rule", "decks=2", "rules", PRESETS["double"]),
        ("pace", "3", "pace", 3),
        ("turn-seconds", "20", "turn_seconds", 20),
        ("chat", "off", "chat", "off"),
        ("deck", "sea-creatures", "deck", "sea-creatures"),
        ("practice", None, "practice", True),
        ("language", "nl", "language", "nl"),
    ],
)


def flag(key, typed):
    return f"--{key}" if typed is None else f"--{key}={typed}"


def line(key, typed):
    if typed is None:
        return f"{key} = true"
    if key == "rule":
        return f"rule = ['{typed}']"
    return f"{key} = {typed}" if typed.isdigit() else f"{key} = '{typed}'"


def default(name):
    return getattr(HostSettings(), name)


class School:
    def __init__(self, room, file):
        self.room = room
        self._file = file

    async def starts(self, *flags, file=""):
        saved(self._file, file)
        words = ["host", "--data-dir", self.room.folder, "--config", self._file, *flags]
        options = build_parser().parse_args(list(map(str, words)))
        self.room.settings = settings_for_groups(load_config(options), options)
        await self.room.restart()

    def has(self, name):
        return getattr(self.room.host.runtime.settings, name)


@pytest.fixture
async def school(direct, tmp_path):
    return School(await direct(), tmp_path / "gofish.toml")


@EACH_SETTING
@pytest.mark.parametrize("by", ["flags", "flag alone", "file"])
async def test_what_is_given_for_one_group_reaches_no_other(school, by, key, typed, name, value):
    await school.starts("--group=Reception")
    if by == "flags":
        await school.starts("--group=Reception", flag(key, typed))
    elif by == "flag alone":
        await school.starts(flag(key, typed))
    else:
        await school.starts(file=f"group = 'Reception'\n{line(key, typed)}")
    assert school.has(name) == value
    await switch(school.room, "7A")
    assert school.has(name) == default(name)
    assert school.room.host.runtime.common_language == ""
    await switch(school.room, "Reception")
    assert school.has(name) == value


@EACH_SETTING
@pytest.mark.parametrize("group", ["main", "4B"])
async def test_a_flag_is_remembered_only_with_the_groups_name(
    school, group, key, typed, name, value
):
    await school.starts(f"--group={group}")
    await school.starts(flag(key, typed))
    await school.starts()
    assert school.has(name) == default(name)
    await school.starts(f"--group={group}", flag(key, typed))
    await school.starts()
    assert school.has(name) == value


@EACH_SETTING
async def test_the_file_is_for_every_group_and_is_not_remembered(school, key, typed, name, value):
    await school.starts("--group=4B", file=line(key, typed))
    assert school.has(name) == value
    await switch(school.room, "7A")
    assert school.has(name) == value
    await school.starts("--group=4B")
    assert school.has(name) == default(name)


async def test_a_groups_own_choice_wins_over_the_file_and_a_flag_over_both(school):
    file = "deck = 'fractions'"
    await school.starts("--group=Reception", "--deck=sea-creatures", file=file)
    await switch(school.room, "7A")
    assert school.has("deck") == "fractions"
    await school.starts("--group=Reception", file=file)
    assert school.has("deck") == "sea-creatures"
    for _ in range(2):
        await school.starts("--deck=fractions", file=file)
        assert school.has("deck") == "fractions"
    await school.starts(file=file)
    assert school.has("deck") == "sea-creatures"


@pytest.mark.parametrize("group", [["--group=4B"], []])
async def test_the_console_overrules_a_flag_for_as_long_as_that_is_repeated(school, group):
    await school.starts(*group, "--chat=phrases")
    await school.room.order(orders.SetChat("off"))
    assert school.has("chat") == "off"
    await school.starts(*group, "--chat=phrases")
    assert school.has("chat") == "off"
    for mode in ("free", "phrases"):
        await school.starts(*group, f"--chat={mode}")
        assert school.has("chat") == mode


async def test_a_rule_flag_adds_to_the_files_rules_for_its_group_alone(school):
    await school.starts("--rule=decks=2", file="preset = 'pairs'")
    assert school.has("rules") == Rules(set_size=2, decks=2)
    await switch(school.room, "7A")
    assert school.has("rules") == Rules(set_size=2)


async def test_two_deck_files_of_one_name_each_reach_their_groups(school, tmp_path):
    def first_family():
        return school.room.host.lobby.default_settings().deck.families[0].name

    saved(tmp_path / HALVES.name)
    await school.starts("--deck", HALVES, file=f"deck = '{HALVES.name}'")
    assert first_family() == "1/2"
    await switch(school.room, "7A")
    assert first_family() == "cat"


async def test_slips_are_in_the_language_of_their_own_group(school, tmp_path, capsys):
    def are_english(group):
        teacher.runs("slips", "--group", group, "--output", page := tmp_path / "slips.html")
        return "Rejoin code" in page.read_text(encoding="utf-8")

    teacher = Teacher(school.room.folder, capsys)
    for group in ("4B", "7A"):
        teacher.runs("import", REGISTER, "--group", group)
    await school.starts("--group=4B", "--language=nl")
    assert (are_english("4B"), are_english("7A")) == (False, True)
    await school.starts(file="language = 'de'")
    await switch(school.room, "7A")
    assert not are_english("7A")


@pytest.mark.slow
async def test_the_host_says_which_keys_of_the_file_its_group_does_not_follow(service, tmp_path):
    host = await service("--group=4B", "--chat=off", "--turn-seconds=20", "--deck=fractions")
    await host.signal(signal.SIGTERM)
    file = saved(tmp_path / "gofish.toml", "chat = 'free'\nturn-seconds = 5\ndeck = 'fractions'")
    host = await service("--config", file, "--data-dir", host.folder)
    await host.signal(signal.SIGTERM)
    assert "wins over the file's for: turn-seconds, chat.\n" in host.output
