"""The grid's model, which the console and the command line share."""

import threading
from functools import partial
from urllib.parse import quote

import pytest

from gofish_lan.files.choices import FileChoices
from gofish_lan.files.sheet_rows import Row, Sheet
from gofish_lan.files.sheets import sheets_in
from gofish_lan.frontends.console.browsing import _entries
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.console.previews import ClassPreview, DeckPreview, Group
from gofish_lan.frontends.screens.actions import with_key
from tests.decks.samples import PETS, saved

CLASS = partial(ClassPreview, group=Group("", 5))
SECTIONS = "Girls\nMia Larsen\nZoe Roth\nBoys\nAl Lee\nBen Ode"


class Grid:
    async def opens(self, make, source):
        self.desk, self.stored = Desk(), []
        source = partial(sheets_in, source.encode()) if isinstance(source, str) else source
        self.preview = make(self.desk, "x", source, FileChoices(), self._store)
        await self.preview.load()
        self.desk.open(self.preview)

    def _store(self, reading):
        self.stored += [self.preview.described(item) for _row, item in reading.taken]

    async def press(self, *keys):
        for key in keys:
            self.preview.shown()
            await self.desk.perform(with_key(self.desk.dialog.actions(), key).effect)

    async def retypes(self, old, new):
        await self.press("r")
        assert self.desk.dialog.text_box.text == old
        self.desk.dialog.text_box.text = new
        await self.press("enter")


@pytest.fixture
def grid():
    return Grid()


async def test_only_y_confirms_and_only_once_every_reason_has_been_shown(grid):
    await grid.opens(DeckPreview, PETS + "cow,`Kuh`\nhalf,01-Feb")
    await grid.press("enter", "y", "n", "enter")
    assert grid.stored == []
    await grid.press("y")
    assert len(grid.stored) == 8


async def test_a_fault_blocks_until_its_row_is_unticked(grid):
    await grid.opens(DeckPreview, PETS + "cow,Kuh.png")
    await grid.press("n", "y", "enter")
    assert grid.stored == []
    await grid.press(" ", "enter")
    assert len(grid.stored) == 6


async def test_the_cursor_starts_on_the_doubt_and_a_tick_settles_it(grid):
    await grid.opens(CLASS, SECTIONS)
    await grid.press(" ", " ", "enter")
    assert grid.stored == ["Mia (Larsen)", "Zoe (Roth)", "Al (Lee)", "Ben (Ode)"]


async def test_a_line_of_a_typed_list_is_shown_split_and_retyped_whole(grid):
    await grid.opens(DeckPreview, PETS.replace(",", " - ") + "cow - Kuh.png")
    assert grid.preview.draft.rows[-1].cells == ("cow", "Kuh.png")
    await grid.retypes("cow - Kuh.png", "cow - Kuh, Rind")
    await grid.press("enter")
    assert grid.stored[-1] == "Kuh, Rind → cow"


async def test_a_joined_name_is_retyped_whole(grid):
    await grid.opens(CLASS, "Larsn, Mia\nLee, Al\nOde, Ben")
    await grid.retypes("Larsn, Mia", "Larsen, Mia")
    await grid.press("enter")
    assert grid.stored == ["Mia (Larsen)", "Al (Lee)", "Ben (Ode)"]


async def test_a_hidden_row_comes_unticked_and_is_read_off_the_event_loop(grid):
    def source(_code_page):
        assert threading.current_thread() is not threading.main_thread()
        rows = [Row(1, ("Mia Larsen",), is_hidden=True), Row(2, ("Al Lee",)), Row(3, ("Ben Ode",))]
        return [Sheet("One", rows)]

    await grid.opens(CLASS, source)
    assert len(grid.preview.draft.outcomes) == 2
    grid.preview.move_to(0, 0)
    await grid.press(" ", "enter")
    assert grid.stored == ["Mia (Larsen)", "Al (Lee)", "Ben (Ode)"]


async def test_a_doubt_does_not_unmask_an_unused_column(grid):
    await grid.opens(CLASS, "Name,Class\nMia Larsen,4B\nAl Lee,4C\nBen Ode,4B")
    preview = grid.preview
    assert preview.at_column == 1
    assert preview.cell(preview.draft.rows[preview.at_row], 1) == "···"


async def test_more_pupils_than_the_limit_are_not_offered(grid):
    await grid.opens(CLASS, "\n".join(f"Mia {x}arsen" for x in "BCDFGH"))
    assert "limit for a group is 5" in grid.preview.text
    await grid.press("n", "y", "enter")
    assert grid.stored == []


@pytest.mark.parametrize("form", ["{0}/Al\\'s\\ list\\ \\(2\\).csv", '"{1}"', "file://{2}", "{1}"])
def test_a_dragged_file_is_found(form, tmp_path):
    file = saved(tmp_path / "Al's list (2).csv")
    typed = form.format(tmp_path, file, quote(str(file)))
    assert _entries(tmp_path.parent, typed) == [(typed, file)]


async def test_choosing_other_columns_of_names_replaces_the_old_ones(grid):
    await grid.opens(CLASS, "First name,Last name,First name,Last name\nTom,Smith,Mia,Larsen")
    await grid.press("down", "1", "right", "2", "enter")
    assert grid.stored == ["Mia (Larsen)"]


async def test_a_second_list_beside_a_deck_gives_no_cards_to_the_first(grid):
    rows = [f"{line},{line.upper()}" for line in PETS.splitlines()]
    await grid.opens(DeckPreview, "\n".join(["English,German,English,German", *rows]))
    await grid.press("y")
    assert grid.stored == [" → ".join(line.split(",")[::-1]) for line in PETS.splitlines()]


async def test_after_one_cell_is_mended_the_cursor_is_on_the_next_fault(grid):
    await grid.opens(DeckPreview, PETS + "cow.png,Kuh.png")
    await grid.retypes("cow.png", "cow")
    await grid.retypes("Kuh.png", "Kuh")
    await grid.press("enter")
    assert grid.stored[-1] == "Kuh → cow"
