"""The benchmarks. docs/performance.md explains the method."""

import argparse
import asyncio
import statistics
import subprocess
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from gofish_lan.cli.operating_system import allow_open_files
from tests.bench import floor
from tests.bench.disturbances import CONSOLE_KEY, DISTURBANCES
from tests.bench.engine_speed import games_a_second, shark_ms_an_ask
from tests.bench.players import FloorTable, HostTable, Player
from tests.bench.school import School
from tests.bench.years import start_up_and_lobby_key
from tests.support.hosts import HostProcess, new_key


@asynccontextmanager
async def school_on(server_kind, motion=True):
    with tempfile.TemporaryDirectory() as temporary:
        folder, key = Path(temporary), new_key()
        key.write_private_key(folder / CONSOLE_KEY)
        config = folder / "gofish.toml"
        config.write_text(f"console-keys = ['{key.export_public_key().decode().strip()}']")
        if server_kind is FloorTable:
            server = HostProcess(folder / "data", command=[sys.executable, floor.__file__])
        else:
            server = HostProcess(
                folder / "data",
                "--config",
                config,
                "--pace",
                0,
                *([] if motion else ["--no-motion"]),
            )
        school = School(await server.start(), server_kind)
        try:
            yield school
        finally:
            school.unpin()
            await school.close_browsers()
            await server.stop()


async def measure(kind, players, seconds, size, motion=False, in_browsers=0):
    async with school_on(kind, motion) as school:
        empty = school.mebibytes()
        joining = await school.fill(players, size, in_browsers)
        play = await school.play(seconds)
        return {
            "CPU per move seen, ms": play.cpu_ms_per_move_seen,
            "CPU to the first screen, ms": joining,
            "key to paint, median, ms": play.median_ms,
            "key to paint, 99th percentile, ms": play.p99_ms,
            "bytes per move seen, median": play.median_bytes_per_move_seen,
            "bytes per move seen, mean": play.mean_bytes_per_move_seen,
            "memory per player, MiB": (school.mebibytes() - empty) / players,
            "idle CPU, % of a core": 100 * await school.idle_share_of_a_core(seconds / 5),
            "moves a second": play.moves_per_second,
            "motion shown, %": 100 * play.share_of_motion,
        }


async def sizes(options):
    for players in options.players:
        load = players, options.seconds, tuple(options.window)
        repeats = []
        for _run in range(options.runs):
            bare = await measure(FloorTable, *load)
            runs = {x: await measure(HostTable, *load, x == "moving") for x in options.motion}
            print_beside_floor(f"{players} players", bare, runs)
            repeats.append((bare, runs))
        if len(repeats) > 1:
            print_medians(repeats, options.motion)


def print_medians(repeats, kinds):
    print(f"\nThe median and range of {len(repeats)} runs. Times are in multiples of the floor.")
    for name in repeats[0][0]:
        print(f"{name.removesuffix(', ms'):36}", end="")
        for kind in kinds:
            figures = [
                runs[kind][name] / (bare[name] if name.endswith("ms") else 1)
                for bare, runs in repeats
            ]
            spread = f"({min(figures):.2f} to {max(figures):.2f})"
            print(f"{statistics.median(figures):9.2f} {spread:22}", end="")
        print()


async def browsers(options):
    load = options.crowd, options.seconds, (80, 24)
    bare = await measure(FloorTable, *load)
    shares = {"ssh": 0, "browser": 1, "half": 0.5}
    runs = {name: await measure(HostTable, *load, True, share) for name, share in shares.items()}
    print_beside_floor(f"{options.crowd} players, with motion", bare, runs)


def print_beside_floor(title, bare, runs):
    print(f"\n{title:36}{'floor':>9}" + "".join(f"{name:>9}{'':8}" for name in runs))
    for name, least in bare.items():
        print(f"{name:36}{least:9.2f}", end="")
        for run in runs.values():
            ratio = f"{run[name] / least:6.1f} x" if name.endswith("ms") else ""
            print(f"{run[name]:9.2f}{ratio:8}", end="")
        print()


async def disturbances(options):
    async with school_on(FloorTable) as school:
        await school.fill(options.crowd)
        bare = (await school.play(options.seconds)).p99_ms
    print(f"\nKey to paint at {options.crowd} players, 99th percentile (the floor: {bare:.2f} ms)")
    for name in options.during:
        async with school_on(HostTable) as school:
            await school.fill(options.crowd)
            server = school.server
            command = ["-m", "tests.bench.disturbances", name, server.folder, str(server.port)]
            other = await asyncio.create_subprocess_exec(
                sys.executable, *command, stdout=subprocess.PIPE
            )
            await other.stdout.readline()
            play = await school.play(options.seconds)
            assert other.returncode is None, f"The disturbance {name} ended early."
            mebibytes = school.mebibytes()
            other.kill()
            await other.communicate()
        figures = f"{play.p99_ms:6.1f} ms {play.p99_ms / bare:5.1f} x {mebibytes:4.0f} MiB"
        print(f"{figures}  {DISTURBANCES[name].__doc__}")


async def memory(options):
    print(f"\nMemory per player at {options.crowd} players, with every table playing flat out")
    async with school_on(HostTable) as school:
        empty = school.mebibytes()
        await school.fill(options.crowd)
        for fifths in range(1, 6):
            await school.play_flat_out_until(games := options.games * fifths // 5)
            print(f"after {games:3} games: {(school.mebibytes() - empty) / options.crowd:.3f} MiB")


async def churn(options):
    print("\nThe host's memory, as players join and are cut off")
    async with school_on(HostTable) as school:
        for joins in range(25, 2001, 25):
            players = await asyncio.gather(*(Player.connect(school.server, ()) for _ in range(25)))
            await asyncio.gather(*(player.sees("Your name") for player in players))
            school.server.hang_up_everyone()
            if not joins % 500:
                print(f"after {joins:4} joins: {school.mebibytes():.1f} MiB")


async def years(options):
    games, names = options.stored
    empty, full = await start_up_and_lobby_key(0, 0), await start_up_and_lobby_key(games, names)
    print(f"\n{f'{games} games and {names} names':36}{'empty':>9}{'full':>9}{'ratio':>8}")
    for name, bare, real in zip(("start-up, s", "a lobby key, CPU ms"), empty, full, strict=True):
        print(f"{name:36}{bare:9.2f}{real:9.2f}{real / bare:8.2f}")


async def engine(options):
    print("\nRandom games a second on one core")
    for players in (2, 4, 6):
        ours, theirs = games_a_second(players, 100 * options.seconds)
        print(f"{players} players: {ours:.0f}, OpenSpiel {theirs:.0f}, ratio {ours / theirs:.2f}")
    for preset, players in (("classic", 4), ("double", 6)):
        ms = shark_ms_an_ask(preset, players, 5 * options.seconds)
        print(f"shark, {preset} for {players}: {ms:.2f} ms an ask")


MOTION = ("still", "moving")
PARTS = {
    part.__name__: part for part in (sizes, browsers, disturbances, memory, churn, years, engine)
}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--players", nargs="+", type=int, default=[30, 300, 1000], help="for sizes")
    parser.add_argument("--window", nargs=2, type=int, default=[80, 24], help="for sizes")
    parser.add_argument("--runs", type=int, default=5, help="for sizes")
    parser.add_argument("--motion", nargs="+", choices=MOTION, default=MOTION, help="for sizes")
    parser.add_argument("--crowd", type=int, default=300, help="players in the other parts")
    parser.add_argument("--during", nargs="+", choices=DISTURBANCES, default=DISTURBANCES)
    parser.add_argument("--seconds", type=int, default=30, help="for each measurement")
    parser.add_argument("--games", type=int, default=50, help="at each table, for memory")
    parser.add_argument(
        "--stored", nargs=2, type=int, default=[50_000, 10_000], help="games and names, for years"
    )
    options = parser.parse_args(arguments)
    allow_open_files(4096)
    for part in options.parts:
        asyncio.run(PARTS[part](options))


if __name__ == "__main__":
    main()
