import json
import sys

import pytest

from gofish_lan.frontends.bot import example_bot
from tests.support.hosts import GOFISH, gofish, gofish_here

ONE_ASK = """
turn = next(m for m in map(json.loads, sys.stdin) if m["type"] == "turn")
print(json.dumps(turn["legal"][0]))
"""


@pytest.mark.slow
def test_a_seed_plays_the_same_games_on_any_number_of_cores(tmp_path):
    def run(seed, jobs):
        path = tmp_path / "games"
        flags = ("--games", 250, "--seed", seed, "--jobs", jobs, "--json", "--record", path)
        return gofish("simulate", "--bots", "pike,minnow,shark", *flags).stdout, path.read_text()

    printed, recorded = run(seed=7, jobs=1)
    assert run(seed=7, jobs=3) == (printed, recorded) != run(seed=8, jobs=1)
    assert [json.loads(line)["dealer"] for line in recorded.splitlines()[:4]] == [0, 1, 2, 0]
    replayed = gofish("replay", "--json", "-", input=recorded).stdout.splitlines()
    places = [json.loads(line)["places"] for line in replayed]
    summary = json.loads(printed)
    assert summary["games"] == len(places) == 250
    for seat, name in enumerate(["pike", "minnow", "shark"]):
        share = sum((each[seat] == 1) / each.count(1) for each in places) / 250
        assert summary["bots"][seat]["name"] == name
        assert summary["bots"][seat]["win_rate"] == pytest.approx(share)


@pytest.mark.parametrize("bots", ["pike,minnow,perch,minnow", "pike,minnow,perch,pike,minnow,pike"])
def test_in_teams_every_other_bot_is_a_partner_and_shares_the_win(tmp_path, bots):
    path, levels = tmp_path / "games", bots.split(",")
    flags = ("--preset=teams", f"--bots={bots}", "--games=20", "--seed=1")
    results = json.loads(gofish_here("simulate", *flags, "--json", "--record", path).stdout)["bots"]
    for line in path.read_text().splitlines():
        assert [name.split()[0] for name in json.loads(line)["players"]] == levels
    ends = [json.loads(line) for line in gofish_here("replay", "--json", path).stdout.splitlines()]
    assert {end["reason"] for end in ends} == {"majority"}
    won = [sum(end["places"][side] == 1 for end in ends) / 20 for side in (0, 1)]
    partners = len(levels) // 2
    for seat, bot in enumerate(results):
        low, high = bot["interval"]
        assert bot["win_rate"] == pytest.approx(won[seat % 2] / partners)
        assert low < high <= 1 / partners
    assert f"The first bot's side won {won[0]:.1%}" in gofish_here("simulate", *flags).stdout


@pytest.mark.parametrize("count", [2, 3, 5])
def test_teams_need_four_or_six_bots(count):
    done = gofish_here("simulate", "--preset=teams", "--bots", ",".join(["pike"] * count))
    assert done.returncode and f"Teams take four or six players, not {count}." in done.stderr


@pytest.mark.slow
async def test_a_terminal_shows_progress_and_then_intervals(room):
    screen = room.in_terminal([*GOFISH, "simulate", "--games", "300"])
    assert await screen.ends() == 0
    assert b"Playing" in screen.received
    assert "95% interval" in screen.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "lesson"),
    [
        ("for line in sys.stdin:\n if 'legal\": [' in line: print('hm', flush=True)", "not JSON"),
        ("time.sleep(600)", "No answer came within 1 seconds"),
        (ONE_ASK, "exited or crashed"),
        ("while True: print('x' * 5000)", "longer than 1000 bytes"),
    ],
)
def test_a_broken_program_is_taught_and_the_games_go_on(tmp_path, source, lesson):
    (path := tmp_path / "bot.py").write_text(f"import json, sys, time\n{source}")
    bots = f"exec:{sys.executable} {path},pike"
    done = gofish("simulate", "--bots", bots, "--games", 5, "--bot-seconds", 1, "--json")
    assert json.loads(done.stdout)["games"] == 5
    assert lesson in done.stderr
    assert [bot["faults"] > 0 for bot in json.loads(done.stdout)["bots"]] == [True, False]


@pytest.mark.parametrize(
    ("source", "cause"),
    [(None, "can't open file"), ("def choose(:", "SyntaxError"), ("exit(3)", "status was 3")],
)
def test_a_program_that_never_plays_is_an_error_that_names_the_cause(tmp_path, source, cause):
    path = tmp_path / "bot.py"
    if source:
        path.write_text(source)
    done = gofish("simulate", "--bots", f"exec:{sys.executable} {path},perch")
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr.splitlines()[-1].startswith("gofish-lan: ")
    assert cause in done.stderr.splitlines()[-1]


@pytest.mark.slow
def test_a_seed_repeats_the_example_bot(tmp_path):
    def run(seed):
        bots = f"exec:{sys.executable} {example_bot.__file__},minnow,minnow"
        done = gofish("simulate", "--bots", bots, "--games", 5, "--seed", seed, "--record", record)
        assert done.stderr == ""
        return record.read_text()

    record = tmp_path / "games"
    assert run(1) == run(1) != run(2)


def test_a_program_is_given_each_finished_game(tmp_path):
    (path := tmp_path / "bot.py").write_text("""import json, sys
for message in map(json.loads, sys.stdin):
    if message["type"] == "turn": print(json.dumps(message["legal"][0]), flush=True)
    if message["type"] == "end": print(json.dumps(message["record"]), file=sys.stderr)""")
    bots, record = f"exec:{sys.executable} {path},pike", tmp_path / "games"
    done = gofish("simulate", "--bots", bots, "--games", 2, "--record", record)
    assert done.stderr == record.read_text() != ""
