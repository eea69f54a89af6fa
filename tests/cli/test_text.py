"""`play --text` and `replay --text`, as processes on plain pipes."""

import json
import subprocess
import sys

import pytest

from gofish_lan.engine.cards import DECK, card_name

COMMAND = [sys.executable, "-m", "gofish_lan"]
PIPES = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)


def run(*arguments, typed):
    done = subprocess.run(
        [*COMMAND, *arguments], input=typed.encode(), capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, b"")
    return done.stdout.decode().splitlines()


@pytest.fixture
def record():
    deck = list(map(card_name, DECK))
    game = {"format": 1, "players": ["Ada", "Ben\x1b"], "dealer": 1, "deck": deck, "rules": {}}
    return json.dumps(game | {"moves": [{"ask": 1, "rank": deck[0][:-1]}]}) + "\n"


def test_play_needs_no_host_and_no_terminal():
    lines = run("play", "--text", typed="Zoë\r\nbrief\r\nsolo\r\nwhose turn\r\n")
    assert "Hello, Zoë." in lines
    assert lines[-3:] == ["Your turn.", "Your turn.", "Goodbye!"]


@pytest.mark.skipif(sys.platform == "win32", reason="terminate() cannot be caught there")
def test_play_stops_cleanly_while_it_waits_for_a_line():
    with subprocess.Popen([*COMMAND, "play", "--text"], **PIPES) as process:
        process.stdin.write(b"Ada\n")
        process.stdin.flush()
        assert any(b"type brief" in line for line in process.stdout)
        process.terminate()
        assert (process.wait(60), process.stderr.read()) == (0, b"")


def test_replay_steps_through_a_file(tmp_path, record):
    (path := tmp_path / "games.jsonl").write_text(record * 2)
    lines = run("replay", "--text", path, typed="\nnext\nback\nxyzzy\nnext game\ngame 3\nquit\n")
    assert lines[0] == "Game 1 of 2, with moves 0 to 1: Ada and Ben."
    assert lines[5].startswith("Move 1: Ada asked Ben for")
    assert lines[6].startswith("Ada's chance was 29%.")
    assert lines[7:11] == [
        "That was the last move.",
        "Move 0: Ben dealt.",
        "That is not a command, so try help.",
        "Game 2 of 2, with moves 0 to 1: Ada and Ben.",
    ]
    assert lines[-1] == "That needs a number up to 2, not '3'."


def test_replay_reads_out_what_is_piped_to_it(record):
    lines = run("replay", "--text", "-", typed=record * 2)
    assert sum(line.startswith("Move 1: Ada asked") for line in lines) == 2
