import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.cli.config import options
from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.parser import build_parser
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import Rules
from gofish_lan.transports.ssh.keys import public_keys
from gofish_lan.values.group_settings import Choices

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("config") / "gofish.toml"

    def load(text, *flags, encoding="utf-8"):
        path.write_bytes(text.encode(encoding))
        return load_config(build_parser().parse_args(["host", "--config", str(path), *flags]))

    return load


def test_the_documented_file_loads(load):
    (example,) = re.findall(r"```toml\n(.*?)```", (DOCS / "configuration.md").read_text(), re.S)
    config = load(example)
    assert (config.port, config.settings.chat) == (2200, "phrases")
    assert config.settings.rules == Rules(set_size=2, pond="stack")
    assert len(public_keys(config.console_keys)) == 1


def test_the_help_lists_each_flag_under_who_needs_it(capsys):
    with pytest.raises(SystemExit):
        build_parser().parse_args(["host", "--help"])
    sections = capsys.readouterr().out.split("\n\n")[3:]
    flags = {each.split(":")[0]: set(re.findall(r"(?m)^  --(\S+)", each)) for each in sections}
    assert not any(option.help.startswith("None") for option in options())
    assert flags.keys() == {"for everybody", "for teachers", "for the network", "limits"}
    assert flags["for everybody"] >= {"preset", "rule", "pace", "turn-seconds", "language"}
    assert flags["for everybody"] >= {"no-motion", "data-dir", "headless"}
    assert flags["for teachers"] >= {"group", "newcomers", "chat", "deck", "practice", "no-filter"}
    assert flags["for the network"] >= {"port", "bind", "password", "no-announce"}
    assert flags["for the network"] >= {"web-port", "web-name", "no-web"}
    assert flags["limits"] >= {"bot-seconds"}


@pytest.mark.parametrize(
    ("text", "flags", "is_class"),
    [
        ("", [], None),
        ("", ["--class"], True),
        ("", ["--no-class"], False),
        ("class = true", [], True),
        ("class = false", [], False),
        ("class = true", ["--no-class"], False),
        ("no-class = true", ["--class"], True),
    ],
)
def test_a_group_can_be_said_to_be_a_class_or_not(load, text, flags, is_class):
    assert load(text, *flags).settings.is_class is is_class


def test_a_group_cannot_be_both(load):
    with pytest.raises(Refusal, match="a class or it is not"):
        load("", "--class", "--no-class")


def test_allow_takes_networks_addresses_and_any(load):
    allowed = load("", "--allow=198.51.100.7/24", "--allow=2001:db8::1").settings.allow
    assert list(map(str, allowed)) == ["198.51.100.0/24", "2001:db8::1/128"]
    assert list(map(str, load('allow = "any"').settings.allow)) == ["0.0.0.0/0", "::/0"]
    with pytest.raises(Refusal, match=r"--allow: .*school.* is not a network"):
        load("", "--allow=school")


def test_a_rule_flag_adds_to_the_files_rules_and_a_preset_flag_replaces_them(load):
    text = 'preset = "pairs"\n[rules]\npond = "stack"'
    assert load(text, "--rule=decks=2").settings.rules == Rules(set_size=2, pond="stack", decks=2)
    assert load(text, "--preset=double").settings.rules == Rules(decks=2)


def test_only_what_was_asked_for_is_offered_to_the_groups_memory(load):
    assert load("port = 1").settings.given == Choices()
    given = load("practice = false", "--pace=1.2", "--preset=classic").settings.given
    assert given == Choices(rules=Rules(), pace=1.2, practice=False)


def test_every_flag_has_a_key_and_flags_win(load):
    text = """
        port = 2200
        bind = "::1"
        data-dir = "/games"
        password = true
        pace = 0.5
        turn_seconds = 30
        bot-seconds = 2
        chat = "off"
        headless = true
        no-announce = true
        preset = "pairs"
        rule = ["decks=2"]
    """
    flags = "--port 2200 --bind ::1 --data-dir /games --password --pace 0.5 --turn-seconds 30"
    flags += " --bot-seconds 2 --chat off --headless --no-announce --preset pairs --rule decks=2"
    filed, flagged = load(text), load("", *flags.split())
    assert filed.settings == flagged.settings
    assert dict(filed, rule=(), rules=()) == dict(flagged, rule=(), rules=())
    config = load(text, "--port", "2300", "--pace", "0", "--rule", "decks=1")
    assert (config.port, config.settings.pace) == (2300, 0)
    assert config.settings.rules == Rules(set_size=2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_as_notepad_saves_it(load, encoding):
    assert load('# Zoë\r\npassword = "sésame"\r\n', encoding=encoding).password == "sésame"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("prot = 2200", "'prot'. Did you mean port?"),
        ('preset = "piars"', "'piars'. Did you mean pairs?"),
        ('chat = "phrase"', "Did you mean phrases?"),
        ('newcomers = "lists"', "newcomers: 'lists' is unknown. Did you mean list?"),
        ("port = true", "port: 'true' is not a whole number"),
        ('headless = "yes"', "true or false, without quotes"),
        ('deck = "C:\\temp"', "single quotes"),
        ("[rules]\nport = 5", "above the first"),
        ('[rules]\npond = "stak"', "Did you mean stack?"),
        ("[limits]\nconections = 5", "Did you mean connections?"),
        ("[limits]\nport = 5", "above the first"),
        ('data-dir = ""', "data-dir: it is empty"),
        ('data-dir = "~nobody-at-all"', "no known home"),
        ('[limits]\ntables = "many"', "limits.tables: 'many' is not a whole number"),
        ("[limits]\ntables = 1.5", "limits.tables: 1.5 is not a whole number"),
        ("[limits]\ntables = true", "limits.tables: 'true' is not a whole number"),
        ("[limits]\nwindow_rows = 5", "limits.window-rows: 5 is less than 24"),
        ("[limits]\noutput-bytes = 5", "limits.output-bytes: 5 is less than 16,384"),
        ("[limits]\ngrace-seconds = 0", "limits.grace-seconds: 0 is less than 0.1"),
        ("[limits]\ngrace-seconds = nan", "limits.grace-seconds: nan is not a number"),
        ("limits = 5", "limits go in a section"),
        ("pace = nan", "pace: nan is not a number"),
        ("pace = -1", "pace: -1 is less than 0"),
        ("group = 7", "group: 7 is not text in quotes"),
        ('blocked-words = ["a", 1]', "blocked-words: 1 is not text in quotes"),
        ("allow = [1]", "allow: 1 is not text in quotes"),
        ('encoding = "latin-99"', "encoding: 'latin-99' is unknown"),
        ("port = 99999", "port: 99999 is more than 65,535"),
        ("preset = pairs", "near 'preset': .*line 1.*Text goes in straight quotes"),
        ("preset = “pairs”", "straight quotes"),
        ('data-dir = "C:\\Users\\Ada"', "single quotes"),
    ],
)
def test_a_mistake_is_named(load, text, cause):
    with pytest.raises(Refusal, match=cause):
        load(text)


@pytest.mark.parametrize(
    "text", ["password = 8675309", "password = a8675309", "password 8675309=1"]
)
def test_a_mistake_in_the_password_does_not_show_it(load, text):
    with pytest.raises(Refusal) as refused:
        load(text)
    assert "8675309" not in str(refused.value)


HUGE = {
    "dotted key": "a." * 30_000 + "a = 1",
    "quoted dotted key": '\'a\' . "\\"".' * 30_000 + "a = 1",
    "dotted section": "[" + "a." * 30_000 + "a]",
    "dotted inline key": "rules = {" + "a." * 30_000 + "a = 1}",
    "nested lists": "rule = " + "[" * 30_000,
    "nested tables": "chat = " + "{a.a.a.a.a.a.a.a.a.a = " * 200 + "1" + "}" * 200,
    "equals signs": "=" * 500_000,
    "whole limit": "limits.connections = " + "9" * 400,
    "limit in seconds": "limits.grace-seconds = " + "9" * 400,
    "decimal": "port = " + "9" * 5000,
} | {
    f"hexadecimal {key}": f"{key} = 0x" + "f" * 5000
    for key in ("port", "pace", "chat", "headless", "rules.decks", "limits.tables", "console-keys")
}


@pytest.mark.parametrize("kind", HUGE)
def test_something_huge_is_refused_in_one_short_line(load, kind):
    with pytest.raises(Refusal) as refused:
        load(HUGE[kind])
    (line,) = str(refused.value).partition("gofish.toml: ")[2].splitlines()
    assert len(line) < 200
    assert ("too many dots" in line) == ("dotted" in kind)


KEYS = ["port", "bind", "pace", "chat", "preset", "rule", "rules", "limits", "password", "data-dir"]
KEYS += ["limits.tables", "limits.grace-seconds", "rules.hand_size", "console-keys", "headless"]
VALUES = ["1", "-1", "1.5", "nan", "inf", "true", '""', '"x"', '"~x"', "[]", "[1]", "{}", "{a=1}"]


@given(st.dictionaries(st.sampled_from(KEYS), st.sampled_from([*VALUES, "2026-01-01"]), max_size=2))
def test_a_fuzzed_file_loads_or_is_refused(load, table):
    try:
        assert 0 <= load("\n".join(f"{key} = {value}" for key, value in table.items())).port < 2**16
    except Refusal as refusal:
        assert "gofish.toml" in str(refusal)
