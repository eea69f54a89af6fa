"""Only that the benchmark still fits the app. Its figures are not judged here."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.bench import contest, data_commands
from tests.bench.__main__ import main
from tests.support.hosts import GOFISH


@pytest.mark.slow
def test_a_short_run_reports_the_floor_and_the_host(capsys):
    main(["--parts", "sizes", "--players", "5", "--seconds", "2", "--runs", "1"])
    line = next(x for x in capsys.readouterr().out.splitlines() if x.startswith("bytes per move"))
    floor, still, moving = map(float, line.split()[-3:])
    assert floor == 65 < min(still, moving)


@pytest.mark.slow
def test_a_short_run_reports_browsers_beside_ssh(capsys):
    main(["--parts", "browsers", "--crowd", "10", "--seconds", "1"])
    line = next(x for x in capsys.readouterr().out.splitlines() if x.startswith("bytes per move"))
    floor, *others = map(float, line.split()[-4:])
    assert floor == 65 < min(others)


@pytest.mark.slow
def test_the_console_and_the_projector_can_be_opened_beside_the_players(capsys):
    main(["--parts", "disturbances", "--during", "screens", "--crowd", "10", "--seconds", "1"])
    assert "the console and the projector are open" in capsys.readouterr().out


@pytest.mark.slow
def test_a_small_contest_is_compared_with_another_programs(capsys):
    program = Path(GOFISH[0]).with_name("gofish-lan")
    contest.main(["--bots", "1", "--games", "4", "--beside", str(program)])
    assert "The rankings are the same." in capsys.readouterr().out


@pytest.mark.slow
def test_every_data_command_is_measured_beside_the_baseline(capsys):
    data_commands.main(["--years", "0.008", "--runs", "1"])
    lines = [line for line in capsys.readouterr().out.splitlines() if "MiB" in line]
    assert [line[:26].strip() for line in lines] == ["baseline", *data_commands.COMMANDS]


@pytest.mark.slow
def test_the_hold_ups_of_a_lesson_and_of_erasing_are_measured():
    # The benchmark sets the garbage collector as a host does, so it needs a process of its own.
    command = [sys.executable, "-m", "tests.bench.hold_ups", "--years", "0.04"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert "a lesson starts" in printed
    assert "EraseEverything" in printed
