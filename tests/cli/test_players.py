import json
import os
import re
import signal
from contextlib import closing
from pathlib import Path

import pytest

from gofish_lan.cli.main import main
from gofish_lan.store import database, groups, players, ratings, ways_in
from gofish_lan.store.data_folder import claimed
from gofish_lan.store.row_types import RatingRow
from gofish_lan.values.group_settings import Switches
from tests.store.samples import GROUP, SEASON, apply, files_in, frozen, id_of, person, run_sql
from tests.support.browsers import read_qr
from tests.support.hosts import HostProcess, gofish_here

REGISTER = Path(__file__).parents[1] / "files" / "samples" / "class-register.csv"
CLASS = {"Ben": "Ben", "Mia L": "Mia Larsen", "Mia O": "Mia Okafor", "Zoë": "Zoë van Dijk"}


class Teacher:
    def __init__(self, folder, capsys):
        self.folder = folder
        self.path = folder / database.FILE_NAME
        self._capsys = capsys

    def runs(self, *arguments, status=0):
        assert main(["players", *map(str, arguments), "--data-dir", str(self.folder)]) == status
        printed = self._capsys.readouterr()
        return printed.err if status else printed.out

    def lists(self, *flags):
        return json.loads(self.runs("list", "--json", *flags))

    def names(self, *flags):
        return {x["name"]: x["full_name"] for x in self.lists(*flags)}

    def stores(self, *changes):
        self.folder.mkdir(exist_ok=True)
        with closing(database.open_for_writing(self.path)) as connection:
            apply(connection, *changes)


@pytest.fixture
def teacher(tmp_path, capsys):
    return Teacher(tmp_path / "data", capsys)


def test_a_class_is_imported_once_and_is_what_a_first_host_runs(teacher):
    assert "Added to 4B: 4\n  Mia L (Mia Larsen)" in teacher.runs("import", REGISTER, "--group=4B")
    first = teacher.lists("--codes")
    assert "Already there: 4" in teacher.runs("import", REGISTER, "--group=4b")
    assert teacher.lists("--codes") == first
    assert teacher.names() == CLASS
    assert list(teacher.lists()[0]) == ["id", "name", "full_name", "rating", "games"]
    assert first[0]["code"] in teacher.runs("list", "--codes")
    assert first[0]["code"] not in teacher.runs("list")
    assert not re.search(b"example.org|autumn", teacher.path.read_bytes())
    assert "from: 4B, main." in teacher.runs("list", "--group=4C", status=1)


@pytest.mark.parametrize("step", [1, -1])
def test_a_class_is_not_doubled_by_a_list_with_or_without_family_names(teacher, tmp_path, step):
    lists = ["Mia\nBen\nOmar\nZoë", "Mia Larsen\nBen Roux\nOmar Belhaj\nZoë Dahl"][::step]
    (file := tmp_path / "class.txt").write_text(lists[0], encoding="utf-8")
    teacher.runs("import", file)
    file.write_text(lists[1], encoding="utf-8")
    assert "4 of these pupils seem to be" in teacher.runs("import", file, status=1)
    assert len(teacher.names()) == 4
    file.write_text("Mia Okafor")
    teacher.runs("import", file)
    assert len(teacher.names()) == 5


def test_a_dry_run_or_a_refusal_changes_nothing(teacher, tmp_path):
    (config := tmp_path / "host.toml").write_text("[limits]\nnames = 3")

    def tries():
        assert "Mia O" in teacher.runs("import", REGISTER, "--dry-run", "--group=4B")
        assert "limit is 3" in teacher.runs("import", REGISTER, "--config", config, status=1)

    tries()
    assert not teacher.folder.exists()
    frozen(teacher.folder, 1)
    before = files_in(teacher.folder)
    tries()
    assert files_in(teacher.folder) == before


@pytest.mark.slow
async def test_an_import_beside_a_host_leaves_its_group_in_use(teacher):
    host = await HostProcess(teacher.folder, "--no-announce").start()
    try:
        teacher.runs("import", REGISTER, "--group=4B")
        await host.talker("Ada")
        assert teacher.names("--group=4B") == CLASS
    finally:
        await host.stop()
    assert teacher.names() == {"Ada": None}


@pytest.mark.slow
async def test_a_code_lets_its_pupil_in_whether_imported_before_the_start_or_after(
    teacher, tmp_path
):
    (late := tmp_path / "late.txt").write_text("Mia Patel")
    teacher.runs("import", REGISTER, "--group=4B")
    host = await HostProcess(teacher.folder, "--no-announce").start()
    try:
        teacher.runs("import", late)
        codes = {x["name"]: x["code"] for x in teacher.lists("--codes")}
        for name in ("Mia L", "Mia P"):
            talker = await host.text()
            await talker.hears("Your name")
            await talker.says(codes[name], then=name)
    finally:
        await host.stop()


def test_an_old_database_is_read_as_it_is_and_upgraded_only_without_its_host(teacher, tmp_path):
    frozen(teacher.folder, 1)
    before, old = teacher.path.read_bytes(), teacher.names()
    teacher.runs("slips", "--output", tmp_path / "slips.html")
    with claimed(teacher.folder):
        assert "host is already using" in teacher.runs("import", REGISTER, status=1)
    assert teacher.path.read_bytes() == before
    teacher.runs("import", REGISTER, "--group=4B")
    assert teacher.names() == old != {}
    assert teacher.names("--group=4B") == CLASS


@pytest.mark.parametrize("by_flag", [False, True])
def test_made_up_names_hide_the_real_ones(teacher, by_flag):
    if not by_flag:
        teacher.stores(groups.set_switches(GROUP, Switches(newcomers="made-up")))
    teacher.runs("import", REGISTER, *(["--made-up-names"] if by_flag else []))
    assert set(teacher.names().values()) == set(CLASS.values())
    assert not re.search("Mia|Zoë|Ben", " ".join(teacher.names()))


def test_the_rating_is_of_the_current_season(teacher):
    rating = RatingRow(id_of("Ada"), 30, 5, 1, 1)
    teacher.stores(players.put(GROUP, person("Ada")), ratings.put(SEASON, rating))
    assert teacher.lists()[0]["rating"] == 1050
    teacher.stores(groups.start_season(GROUP, 1))
    assert teacher.lists()[0]["rating"] is None


def test_the_list_marks_those_who_get_no_slip(teacher):
    teacher.runs("import", REGISTER)
    others = [person("Out", removed=True), person("Bo")._replace(kind="program")]
    teacher.stores(*(players.put(GROUP, x) for x in others))
    assert re.findall(r"\w+ \(\w+\)", teacher.runs("list")) == ["Bo (bot)", "Out (removed)"]


def test_each_slip_has_its_own_code_and_the_way_in(teacher, tmp_path):
    teacher.runs("import", REGISTER)
    others = [person("<b>&"), person("Out", removed=True), person("Bo")._replace(kind="program")]
    teacher.stores(*(players.put(GROUP, x) for x in others), ways_in.put(["ssh -p 22 lab"]))
    (page := tmp_path / "slips.html").touch(mode=0o644)
    assert "5 slips" in teacher.runs("slips", "--output", page)
    slips = page.read_text(encoding="utf-8").split("<section>")[1:]
    for player in (x for x in teacher.lists("--codes") if x["full_name"]):
        (slip,) = (x for x in slips if f"Rejoin code: {player['code']}" in x)
        assert all(x in slip for x in (player["name"], player["full_name"], "ssh -p 22 lab"))
    assert "&lt;b&gt;&amp;" in "".join(slips)
    assert os.name == "nt" or page.stat().st_mode & 0o777 == 0o600


@pytest.mark.slow
@pytest.mark.needs("zbar")
async def test_a_slips_qr_code_holds_the_pages_first_address(teacher, tmp_path, browsers):
    teacher.runs("import", REGISTER)
    addresses = ["http://192.168.1.20:2280", "http://10.0.0.7:2280"]
    teacher.stores(ways_in.put([*(f"ssh -p 22 10.0.0.{n}" for n in range(4)), *addresses]))
    teacher.runs("slips", "--output", path := tmp_path / "slips.html")
    page = await browsers.laptop(path.as_uri(), color_scheme="dark", device_scale_factor=2)
    await page.emulate_media(media="print")
    slips = await page.locator("section").all()
    assert len(slips) == 4
    for slip in slips:
        assert read_qr(await slip.screenshot()) == addresses[:1]
        assert addresses[0] in await slip.inner_text()


def test_before_any_host_the_settings_say_how_to_join(teacher, tmp_path):
    (config := tmp_path / "host.toml").write_text('port = 2022\nbind = "127.0.0.1"\ngroup = "4B"')
    teacher.runs("import", REGISTER, "--config", config)
    teacher.runs("slips", "--config", config, "--output", page := tmp_path / "slips.html")
    assert re.search("(?s)4B.*ssh -p 2022 127.0.0.1", page.read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("settings", "pages"),
    [
        ("", []),
        ("web = true", ["http://127.0.0.1:2280"]),
        ('public-url = "http://10.0.0.7"', ["http://10.0.0.7"]),
        ("web = true\nno-web = true", []),
        ("password = true\nweb-port = 8080", ["http://127.0.0.1:8080"]),
    ],
)
def test_before_any_host_the_settings_say_where_the_page_is(teacher, tmp_path, settings, pages):
    (config := tmp_path / "host.toml").write_text(f'bind = "127.0.0.1"\n{settings}')
    teacher.runs("import", REGISTER)
    teacher.runs("slips", "--config", config, "--output", page := tmp_path / "slips.html")
    text = page.read_text(encoding="utf-8")
    assert re.findall(r"http://[\d.:]+", text) == pages * 4
    assert text.count("<svg") == len(pages) * 4


@pytest.mark.slow
async def test_slips_give_the_page_that_the_host_serves(service, tmp_path):
    host = await service("--web-port", 0)
    await host.talker("Ada")
    await host.signal(signal.SIGTERM)
    gofish_here(
        "players", "slips", "--data-dir", host.folder, "--output", page := tmp_path / "a.html"
    )
    assert re.search(r"http://\S+", host.output)[0] in page.read_text(encoding="utf-8")


def test_slips_overwrite_neither_the_database_nor_the_list(teacher, tmp_path):
    (listed := tmp_path / "class.txt").write_text("Ada")
    teacher.runs("import", listed)
    os.link(teacher.path, tmp_path / "link.html")
    for output in (teacher.path, f"{teacher.path}-wal", tmp_path / "link.html", listed):
        assert "another" in teacher.runs("slips", "--output", output, status=1)
    assert teacher.names() == {listed.read_text(): "Ada"}


def test_the_last_import_is_undone_by_the_command_that_it_printed(teacher, tmp_path):
    teacher.runs("import", REGISTER, "--group=4B")
    (late := tmp_path / "late.txt").write_text("Al Lee\nBo Lee")
    printed = teacher.runs("import", late, "--group=4B", "--skip-rows=2")
    assert teacher.names() == {**CLASS, "Al": "Al Lee"}
    teacher.runs(*printed.split("gofish-lan players ")[1].split())
    assert teacher.names() == CLASS


def test_an_import_that_is_undone_leaves_no_name_in_the_data_folder(tmp_path):
    (register := tmp_path / "class.txt").write_text("Zara Hussain\nOmar Belhaj\n")
    flags = ("--data-dir", tmp_path / "data")
    assert gofish_here("players", "import", register, *flags).returncode == 0
    assert gofish_here("players", "undo", *flags).returncode == 0
    assert not any(b"Hussain" in file.read_bytes() for file in (tmp_path / "data").iterdir())
    assert run_sql(tmp_path / "data" / "gofish.db", "SELECT count(*) FROM erasures") == [(0,)]
