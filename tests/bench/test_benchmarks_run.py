"""Only that the benchmark still fits the app. Its figures are not judged here."""

from pathlib import Path

import pytest

from tests.bench import contest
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
def test_a_small_contest_is_compared_with_another_programs(capsys):
    program = Path(GOFISH[0]).with_name("gofish-lan")
    contest.main(["--bots", "1", "--games", "4", "--beside", str(program)])
    assert "The rankings are the same." in capsys.readouterr().out
