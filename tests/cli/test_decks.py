"""Decks and languages, from the command line to the table."""

import json

import pytest

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.deck_and_language import host_settings
from gofish_lan.cli.main import main
from gofish_lan.cli.parser import build_parser
from gofish_lan.host.api import orders
from gofish_lan.store import database, players
from gofish_lan.values.preferences import Preferences
from tests.cli.test_players import Teacher
from tests.decks.samples import HALVES, PETS, saved
from tests.language import made_up
from tests.store.samples import GROUP, frozen, person
from tests.support.hosts import exported
from tests.support.waiting import until


def settings_of(*flags):
    config = load_config(build_parser().parse_args(["host", *map(str, flags)]))
    return host_settings(config, config.data_folder)


@pytest.mark.parametrize(
    ("deck", "first"),
    [
        (HALVES, {"name": "1/2", "cards": ["2/4", "0,5", "50%", "3/6"]}),
        ("times-tables", {"name": "12", "cards": ["3 × 4", "4 × 3", "2 × 6", "6 × 2"]}),
        ("pets", {"name": "cat", "cards": ["Katze"] * 4}),
    ],
)
def test_a_deck_is_shown(deck, first, capsys, tmp_path):
    saved(tmp_path / "decks" / "pets.csv")
    assert main(["deck", str(deck), "--json", "--data-dir", str(tmp_path)]) == 0
    assert json.loads(capsys.readouterr().out)["families"][0] == first


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--deck", "nosuch.csv"], "There is no file or deck 'nosuch.csv'"),
        (["--deck", "broken"], "cell B7"),
        (["--deck", "cards", "--practice"], "nothing to practise"),
        (["--language", "klingon"], "Unknown language"),
    ],
)
def test_a_mistake_stops_the_host_with_one_line(flags, complaint, capsys, tmp_path):
    saved(tmp_path / "decks" / "broken.csv", PETS + "cow,cow.png")
    assert main(["host", "--data-dir", str(tmp_path), "--bind=127.0.0.1", "--port=0", *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert complaint in line


def test_the_settings_file_names_a_deck_beside_it_and_a_flag_wins(tmp_path):
    saved(tmp_path / "fractions.csv")
    text = "deck = 'fractions.csv'\npractice = true\nlanguage = 'pl'\ndata-dir = 'data'"
    found = settings_of("--config", config := saved(tmp_path / "gofish.toml", text))
    assert (found.deck, found.practice, found.language) == ("fractions 2", True, "pl")
    assert (found.given.deck, found.decks[0].families[0].name) == ("fractions 2", "cat")
    found = settings_of("--config", config, "--deck", "fractions")
    assert (found.deck, found.decks) == ("fractions", ())


@pytest.mark.slow
async def test_a_running_host_follows_its_folder_and_complains_once(service):
    host = await service("--deck", HALVES, "--practice")
    saved(host.folder / "decks" / "broken.csv", PETS + "cow,cow.png")
    await until(lambda: "broken.csv: In row 7, cell B7" in host.output)
    saved(host.folder / "decks" / "pets.csv")
    await until(lambda: "The deck pets is ready" in host.output)
    assert host.output.count("broken.csv") == 1


async def test_a_game_keeps_its_deck_and_its_record_says_ranks(direct, tmp_path):
    file = saved(tmp_path / "data0" / "decks" / "pets.csv")
    room = await direct(deck="pets")
    ada, ben = await room.table_of("Ada", "Ben")
    saved(file, PETS.replace("cat", "lion"))
    ada, ben = await room.restart(ada, ben)
    assert ada.table.faces.name(0) == "cat"
    newer, _ = await room.table_of("Cy", "Di", code="KELP")
    assert newer.table.faces.name(0) == "lion"
    file.unlink()
    ada, ben = await room.restart(ada, ben)
    assert ada.table.faces.name(0) == "cat"
    await room.play_out()
    assert ada.view.outcome
    (record,) = exported(room.folder)
    assert {"AS", "6H"} < set(record["deck"])
    assert "cat" not in json.dumps(record)


async def test_the_console_is_told_of_a_broken_file_until_it_has_noted_it(direct, tmp_path):
    saved(tmp_path / "data0" / "decks" / "pets.csv", PETS + "cow,cow.png")
    room = await direct()
    (concern,) = room.concerns("deck")
    assert "pets.csv: In row 7, cell B7" in concern.text
    await room.order(orders.Dismiss(concern.id))
    await room.advance(1)
    assert not room.concerns("deck")


def test_a_backup_takes_decks_and_languages_along(tmp_path):
    folder = frozen(tmp_path / "data", 2).parent
    saved(folder / "decks" / "pets.csv"), saved(folder / "languages" / "fy.po", "# Frysk")
    assert main(["backup", str(copy := tmp_path / "copy"), "--data-dir", str(folder)]) == 0
    assert (copy / "decks" / "pets.csv").read_text() == PETS
    assert (copy / "languages" / "fy.po").read_text() == "# Frysk"
    assert (copy / database.FILE_NAME).exists()


@pytest.mark.slow
async def test_a_slip_is_in_the_pupils_language_or_the_flags_or_the_hosts(
    tmp_path, capsys, service
):
    teacher, page = Teacher(tmp_path / "data0", capsys), tmp_path / "slips.html"
    chosen = {"Ada": "en", "Ben": None, "Cy": made_up.CODE}
    rows = (person(name, preferences=Preferences(language=x)) for name, x in chosen.items())
    teacher.stores(*(players.put(GROUP, row) for row in rows))
    (teacher.folder / "languages").mkdir()
    made_up.write_into(teacher.folder / "languages")

    def translated(*flags):
        teacher.runs("slips", "--output", page, *flags)
        slips = page.read_text(encoding="utf-8").split("<section>")[1:]
        return [made_up.respelled("Rejoin code") in slip for slip in slips]

    assert translated() == [False, False, True]
    assert translated("--language", made_up.CODE) == [False, True, True]
    host = await service("--language", made_up.CODE)
    await (await host.text()).hears(made_up.respelled("Your name"))
    assert translated() == [False, True, True]
    assert translated("--language", "en") == [False, False, True]


def test_a_deck_is_added_as_its_flags_read_it(tmp_path, capsys):
    path = saved(tmp_path / "pets.csv", PETS.replace("Katze", "żółw"))
    path.write_bytes(path.read_text("utf-8").encode("cp1250"))
    folder = ["--data-dir", str(tmp_path / "data")]
    assert main(["deck", str(path), "--add", "--columns=B,A", "--encoding=cp1250", *folder]) == 0
    capsys.readouterr()
    assert main(["deck", "pets", "--json", *folder]) == 0
    assert json.loads(capsys.readouterr().out)["families"][0]["name"] == "żółw"
