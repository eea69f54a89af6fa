import io
import json
import shlex
import subprocess
import sys
import tracemalloc

import pytest

from gofish_lan.cli.main import main
from tests.engine.test_rule_cases import CASES, CASES_FILE
from tests.support.cases import slow_except
from tests.support.hosts import GOFISH, gofish_here
from tests.support.screens import MODERN
from tests.support.waiting import until


@pytest.mark.parametrize("arguments", [["--help"], ["simulate", "--help"]])
def test_help_starts_without_the_heavy_libraries(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *GOFISH[1:], *arguments],
        capture_output=True,
        text=True,
    )
    imported = {line.split("|")[-1].strip() for line in done.stderr.splitlines()}
    assert "simulate" in done.stdout
    assert "argparse" in imported
    assert not imported & {"textual", "asyncssh", "numpy", "rich", "pydantic"}


@pytest.mark.parametrize(
    "command", slow_except(["replay", "simulate", "contest", "join"], "replay")
)
def test_a_command_without_settings_does_not_load_pydantic(command):
    code = f"import sys, gofish_lan.cli.{command}; sys.exit('pydantic' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hots", "invalid choice"),
        ("host --port lots", "argument --port: 'lots' is not a whole number"),
        ("host --chat loud", "argument --chat: invalid choice"),
        ("play --pace slow", "argument --pace: 'slow' is not"),
        ("host --config nowhere.toml", "Cannot read nowhere.toml"),
        ("host --password", "GOFISH_PASSWORD"),
        ("play", "needs a terminal"),
        ("play --preset pears", "Did you mean pairs?"),
        ("simulate --bots pike", "2 to 6 players"),
        ("simulate --bots pike,shrak", "Did you mean shark?"),
        ("simulate --bots pike,exec:no-such-program", "Cannot run"),
        ("simulate --record no/such/folder", "No such file"),
        ("replay nowhere.jsonl", "Cannot read"),
        ("export --data-dir nowhere", "No host has kept games"),
    ],
)
def test_a_mistake_gives_one_line_that_names_it(arguments, cause):
    done = gofish_here(*arguments.split())
    (line,) = done.stderr.splitlines()
    assert done.returncode != 0
    assert cause in line


def test_replay_goes_on_past_a_bad_record(tmp_path):
    bad = CASES[0] | {"moves": [{"fish": 0}]}
    (path := tmp_path / "games").write_text("\n".join(map(json.dumps, [bad, CASES[0]])))
    done = gofish_here("replay", "--json", path)
    error, result = map(json.loads, done.stdout.splitlines())
    assert done.returncode == 1
    assert error["error"].startswith("line 1, move 1: ")
    assert result.keys() == {"hands", "sets", "pond", "turn", "places", "reason", "events"}


def test_replay_refuses_too_much_standard_input_instead_of_cutting_it(monkeypatch, capsys):
    text = json.dumps(CASES[0]) + " " * 2**20
    monkeypatch.setattr("gofish_lan.cli.replay.MOST_BYTES", 2**20)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    assert main(["replay", "--json", "-"]) == 1
    refusal = "gofish-lan: Standard input is larger than the limit of 1 MiB.\n"
    assert capsys.readouterr() == ("", refusal)


def test_replay_refuses_a_file_of_257_mebibytes_without_reading_it(tmp_path, monkeypatch, capsys):
    with (path := tmp_path / "games").open("wb") as file:
        file.truncate(257 * 2**20)
    refusal = "is larger than the limit of 256 MiB.\n"
    with path.open() as redirected:
        monkeypatch.setattr("sys.stdin", redirected)
        assert main(["replay", "--json", "-"]) == 1
        assert redirected.tell() == 0
    assert capsys.readouterr() == ("", f"gofish-lan: Standard input {refusal}")
    tracemalloc.start()
    status = main(["replay", "--json", str(path)])
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (status, capsys.readouterr()) == (1, ("", f"gofish-lan: {path} {refusal}"))
    assert peak < 2**20


async def test_replay_steps_through_games_on_screen(room):
    screen = room.in_terminal([*GOFISH, "replay", CASES_FILE])
    await screen.sees(f"game 1 of {len(CASES)}")
    await screen.does("up", "right", then="move 1 of")
    screen.press("esc")
    assert await screen.ends() == 0


@pytest.mark.slow
async def test_play_runs_the_app_here_and_stores_nothing(room, tmp_path):
    (home := tmp_path / "home").mkdir()
    command = [*GOFISH, "play", "--pace", "0", "--preset", "quick"]
    screen = room.in_terminal(command, MODERN | {"HOME": str(home)})
    await screen.sees("Your name")
    await screen.does("enter", "s", then="Your turn")
    await screen.play_to_the_end()
    screen.press("ctrl+c")
    assert await screen.ends() == 0
    assert not screen.modes_left_on
    assert not list(home.iterdir())


@pytest.mark.slow
async def test_ctrl_z_suspends_play_and_fg_brings_the_whole_screen_back(room, tmp_path):
    shell = room.in_terminal(["/bin/sh", "-i"], MODERN | {"HOME": str(tmp_path), "PS1": "ready> "})
    await shell.sees("ready>")
    await shell.does(shlex.join([*GOFISH, "play", "--pace", "0"]), "enter", then="Your name")
    await shell.does("enter", "s", then="Your turn")
    assert "ready>" not in shell.text
    # The shell's own message starts where the last frame ended, and may wrap anywhere.
    await shell.does("\x1a", then="ready>")
    assert not shell.modes_left_on
    shell.press(r"printf '\033[2J'", "enter")
    await shell.stops_seeing("Pond")
    await shell.does("fg", "enter", then="Pond")
    shell.press("ctrl+c", "ctrl+c")
    await until(lambda: not shell.modes_left_on)
