import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from gofish_lan.frontends.bot import example_bot, launcher
from tests.support.cases import slow_except
from tests.support.hosts import GOFISH, gofish_here
from tests.support.screens import MODERN, ProgramScreen

EXAMPLE = Path(example_bot.__file__).read_text()
RANDOM = 'return random.choice(turn["legal"])'
REMEMBERS = """held = set()
    for event in events:
        if event["type"] == "asked":
            held.add((event["seat"], event["rank"]))
            held.discard((event["target"], event["rank"]))
    sure = [{"ask": seat, "rank": rank} for seat, rank in held]
    return random.choice([ask for ask in sure if ask in turn["legal"]] or turn["legal"])"""


def edited(body):
    assert EXAMPLE.count(RANDOM) == 1
    return EXAMPLE.replace(RANDOM, body)


def before_playing(line):
    return EXAMPLE.replace("\nPORT =", f"\n{line}\nPORT =")


def fill(folder, sources):
    for name, source in sources.items():
        (folder / f"{name}.py").write_bytes(source.encode() if isinstance(source, str) else source)


def contest(folder, *flags):
    """From inside the folder, where a pupil's file could be imported by mistake."""
    command = [Path(GOFISH[0]).with_name("gofish-lan"), "contest", ".", "--json", *map(str, flags)]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stderr) == (0, "")
    return {bot["file"] or bot["name"]: bot for bot in json.loads(done.stdout)["bots"]}


def running(folder):
    def is_ours(process):
        return str(folder) in " ".join(process.info["cmdline"] or [])

    return list(filter(is_ours, psutil.process_iter(["cmdline"])))


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.mark.slow
def test_skill_shows_and_a_seed_repeats_on_any_number_of_cores(tmp_path):
    fill(tmp_path, {"plain": EXAMPLE, "clever": edited(REMEMBERS)})
    bots = contest(tmp_path, "--games", 100, "--seed", 1, "--jobs", 1)
    assert bots == contest(tmp_path, "--games", 100, "--seed", 1, "--jobs", 3)
    assert bots["clever.py"]["interval"][0] > bots["plain.py"]["interval"][1]
    rates = [bot["win_rate"] for bot in bots.values()]
    assert rates == sorted(rates, reverse=True)
    assert sum(rates) == pytest.approx(6 / 4)
    assert {(bot["games"], bot["faults"]) for bot in bots.values()} == {(100, 0)}


@pytest.mark.slow
def test_broken_files_come_last_with_their_causes_and_leave_nothing_running(tmp_path):
    child = "subprocess.Popen([sys.executable, '-c', 'import time; time.sleep(200)', __file__])"
    broken = {
        "syntax": ("x = 1\ndef choose(:", "crashes", "SyntaxError on line 2"),
        "crash": (edited("return 1 / 0"), "crashes", "ZeroDivisionError on line"),
        "exits": (edited("sys.exit(3)"), "crashes", "SystemExit"),
        "empty": ("", "crashes", "ended without answering"),
        "floods": ("while True: print('x')", "crashes", "printed without end"),
        "loops": (edited(f"{child}\n    while True: print('x')"), "late_answers", "No answer"),
        "deaf": ("import time; time.sleep(200)", "late_answers", "No answer"),
        "slow": (edited(f"__import__('time').sleep(0.4); {RANDOM}"), "late_answers", "too slow"),
        "none": (edited("pass"), "bad_answers", "None"),
    }
    fill(tmp_path, {name: source for name, (source, _, _) in broken.items()})
    bots = contest(tmp_path, "--games", 4, "--seed", 1, "--bot-seconds", 1, "--jobs", 4)
    for name, (_, kind, cause) in broken.items():
        bot = bots[f"{name}.py"]
        assert (bot["name"], bot["rank"], bot["win_rate"]) == (name, 5, 0)
        assert bot["faults"] and bot[kind]
        assert cause in " ".join(bot["causes"])
    until(lambda: not running(tmp_path))


@pytest.mark.slow
def test_odd_names_encodings_and_prints_do_no_harm(tmp_path):
    accented = before_playing("assert '€é' == '\\u20ac\\xe9'").replace("\n", "\r\n")
    sources = {
        "powershell": accented.encode("utf-16"),
        "notepad": accented.encode("cp1252"),
        "-小明's bot, (1)": accented.encode("utf-8-sig"),
        "pike": EXAMPLE,
        "random": edited(f"print('hm €'); {RANDOM}"),
        "signal": before_playing("print('Hello'); open('litter', 'w')"),
    }
    fill(tmp_path, {**sources, "._pike": b"\0\5"})
    bots = contest(tmp_path, "--games", 4, "--seed", 1)
    assert len(bots) == len(sources) + 4
    assert {(bot["games"], bot["faults"]) for bot in bots.values()} == {(4, 0)}
    assert [file for file, bot in bots.items() if bot["causes"]] == ["signal.py"]
    assert bots["pike.py"]["name"] == bots["pike"]["name"] == "pike"
    assert not (tmp_path / "litter").exists()


@pytest.mark.slow
def test_a_game_that_had_to_be_finished_for_a_file_is_lost(tmp_path):
    # It gets through the trial, where it meets only minnows, and later fails when nearly done.
    source = edited(f'assert turn["pond"] or TRIAL\n    {REMEMBERS}')
    trial = "TRIAL = 'trial' in os.environ['GOFISH_SEED']"
    fill(tmp_path, {"quitter": source.replace("\nPORT =", f"\n{trial}\nPORT =")})
    fill(tmp_path, {"idle": before_playing(trial).replace(RANDOM, f"{RANDOM} if TRIAL else 0")})
    bots = contest(tmp_path, "--games", 40, "--seed", 1, "--preset", "classic")
    assert (bots["idle.py"]["games"], bots["idle.py"]["win_rate"]) == (40, 0)
    assert 0 < bots["quitter.py"]["crashes"] < 40


@pytest.mark.slow
def test_a_file_that_keeps_hanging_is_not_waited_for_again(tmp_path):
    hangs = f"while 'trial' not in os.environ['GOFISH_SEED']: input()\n    {RANDOM}"
    fill(tmp_path, {"hangs": edited(hangs)})
    bot = contest(tmp_path, "--games", 8, "--bot-seconds", 0.5, "--jobs", 4)["hangs.py"]
    assert (bot["late_answers"], bot["win_rate"]) == (4, 0)
    assert "remaining games" in bot["causes"][-1]


@pytest.mark.parametrize("name", slow_except(["SIGINT", "SIGHUP", "SIGKILL"], "SIGINT"))
def test_stopping_it_leaves_no_process(tmp_path, name):
    fill(tmp_path, {"busy": "open(__file__ + '.began', 'w')\nwhile True: pass"})
    command = [*GOFISH, "contest", tmp_path, "--bot-seconds", "200"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, start_new_session=True) as process:
        until((tmp_path / "busy.py.began").exists)
        family = psutil.Process(process.pid).children(recursive=True)
        (os.kill if name == "SIGKILL" else os.killpg)(process.pid, getattr(signal, name))
        complaints = process.communicate(timeout=100)[1]
    if name == "SIGINT":
        assert (process.returncode, complaints) == (130, b"")
    until(lambda: not running(tmp_path))
    until(lambda: not any(each.is_running() and each.status() != "zombie" for each in family))


async def test_a_terminal_shows_progress_and_then_the_ranking(room, tmp_path):
    fill(tmp_path, {"mia": EXAMPLE, "sam": "oops"})
    command = [*GOFISH, "contest", str(tmp_path), "--games", "4"]
    screen = room.in_terminal(command, {**MODERN, "HOME": tmp_path})
    await screen.sees("[y/N]")
    screen.press("y", "enter")
    assert await screen.ends() == 0
    assert b"Playing" in screen.received
    for words in ("95% interval", "mia.py", "tables of 4, under most-sets", "NameError on line 1"):
        assert words in screen.text


@pytest.mark.parametrize("flag", ["--preset=teams", "--rule=teams=true"])
def test_teams_are_refused_with_the_reason(tmp_path, flag):
    fill(tmp_path, {"plain": EXAMPLE})
    done = gofish_here("contest", tmp_path, flag)
    assert done.returncode and "would depend on its partners" in done.stderr


def test_the_launcher_loads_nothing_of_the_package_for_a_plain_file(tmp_path):
    fill(tmp_path, {"nosy": "import sys\r\nprint(*sys.modules)  # Zoë".encode("utf-8-sig")})
    command = [sys.executable, "-P", launcher.__file__, tmp_path / "nosy.py", "1"]
    loaded = set(subprocess.check_output(command, text=True).split())
    assert "random" in loaded
    assert not loaded & {"gofish_lan", "bs4", "re", "typing", "pathlib"}


def test_a_folder_without_bots_is_refused(tmp_path):
    assert "no .py file" in gofish_here("contest", tmp_path).stderr
    assert "No such file" in gofish_here("contest", tmp_path / "gone").stderr


@pytest.mark.slow
def test_a_file_gets_none_of_the_teachers_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("GOFISH_PASSWORD", "sesame")
    fill(tmp_path, {"nosy": "import os; raise ValueError(' '.join(os.environ))"})
    seen = str(contest(tmp_path, "--games=4", "--jobs=1")["nosy.py"]["causes"])
    assert "GOFISH_SEED" in seen
    assert not {"GOFISH_PASSWORD", "HOME", "PATH"} & set(seen.split())


@pytest.mark.slow
async def test_in_a_terminal_a_folder_is_run_only_after_a_yes_which_is_kept(tmp_path):
    (folder := tmp_path / "bots").mkdir()
    fill(folder, {"ada": f"open({str(ran := tmp_path / 'ran')!r}, 'w')"})
    command = [*GOFISH, "contest", folder, "--games=4", "--jobs=1"]
    for answer, runs in (("\r", False), ("y\r", True), (None, True)):
        terminal = ProgramScreen(command, {**MODERN, "HOME": tmp_path})
        try:
            if answer:
                await terminal.sees("[y/N]")
                assert not ran.exists()
                terminal.press(answer)
            await terminal.ends()
        finally:
            terminal.close()
        assert ran.exists() == runs
        ran.unlink(missing_ok=True)
