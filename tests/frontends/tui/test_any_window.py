"""From 44x18 up everything can be played, and painting the changes leaves the right screen."""

from itertools import combinations

import pyte
import pytest

from gofish_lan.engine.cards import RANK_NAMES, rank_of
from gofish_lan.frontends.tui.table.places import ROUND_FROM
from gofish_lan.frontends.tui.toolkit.looks import palette
from gofish_lan.frontends.tui.toolkit.painted_screen import PaintedScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.narration.words import plural
from tests.frontends.explorers import new_window, show
from tests.frontends.situations import SITUATIONS, rehearsal
from tests.frontends.tui.apps import App, app_of, apps_at_table, cells_on, text_of, until_next_frame
from tests.support.cases import slow_except
from tests.support.screens import Emulator

pytestmark = pytest.mark.usefixtures("crashes")

# The keys take one row or two, so each layout begins at one of two heights.
SIZES = [
    *((44, 18), (44, 60), (59, 20), (71, 24), (72, 22), (72, 23), (79, 24), (80, 22), (80, 24)),
    *((ROUND_FROM[0] + x, ROUND_FROM[1] + y) for x, y in ((-1, 2), (0, 0), (0, 1), (0, 2))),
    *((120, 36), (150, 47), (160, 31), (200, 55), (300, 18), (300, 100)),
]
NAMES = ["Wilhelmina Smith", "小明小红小刚小丽", "Bartholomew Jone", "Di", "さくらももこ", "Flo"]
WORST = " | ".join(" ".join(RANK_NAMES) for _seat in range(6))


def check_tiles(canvas):
    tiles = [box for box in canvas.tiles if box.width > 0 and box.height > 0]
    for box in tiles:
        assert 0 <= box.x < box.right <= canvas.width, (canvas.size, box)
        assert 0 <= box.y < box.bottom <= canvas.size[1], (canvas.size, box)
    for a, b in combinations(tiles, 2):
        apart = a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y
        assert apart, (canvas.size, a, b)


def clickable(canvas, cells):
    """The numbers of the table's seats and cards, by kind, with the text under each."""
    found = {}
    for box, action_id in canvas.zones:
        kind, _space, number = action_id.partition(" ")
        inside = box.middle[0] < canvas.width and box.middle[1] < canvas.height
        if number.isdigit() and inside and canvas.action_at(*box.middle) == action_id:
            under = " ".join("".join(row[box.x : box.right]) for row in cells[box.y : box.bottom])
            found.setdefault(kind, {})[int(number)] = under
    return found


def phrase_for(app):
    table, view = app.table, app.view
    if view.outcome:
        return "Game over"
    if table.question:
        mine = table.question.target == table.me
        return f"your {plural(table.question.rank)}. Press Enter!" if mine else "is answering."
    if view.turn == table.me:
        return "Pick a card" if view.fishing else "Your turn"
    return "is fishing." if view.fishing else "is thinking."


def check_table(app):
    view = app.view
    for size in SIZES:
        canvas = app.window.draw(*size, for_click=True)
        cells = cells_on(canvas)
        text, zones = "\n".join(map("".join, cells)), clickable(canvas, cells)
        check_tiles(canvas)
        assert phrase_for(app) in " ".join(text.split()), text
        if view.outcome:
            continue
        others = [seat for seat in range(len(view.counts)) if seat != view.seat]
        assert list(zones["target"]) == others, text
        assert all(app.table.names[seat][:4] in text for seat in others), text
        ranks = {rank_of(card): under for card, under in zones.get("card", {}).items()}
        assert list(ranks) == view.ranks(), text
        assert all(RANK_NAMES[rank] in under for rank, under in ranks.items()), text
        if view.must_fish:
            assert len(zones["fish"]) == view.pond, text


async def step(room, apps):
    """One ask, answer or card."""
    if question := apps[0].table.question:
        await apps[question.target].press("enter")
    else:
        await apps[apps[0].view.turn].move()


async def check_a_game(room, names):
    apps = await apps_at_table(room, *names)
    apps.sort(key=lambda app: app.table.me)
    watcher, seen = App(room, Purpose.WATCH, "REEF"), set()
    while True:
        await room.advance(2)  # All that moves has landed.
        for app in (apps[0], apps[-1], watcher):
            words = phrase_for(app).split()[-1]
            if (moment := (words, app is watcher, app.view.step > 30)) not in seen:
                seen.add(moment)
                check_table(app)
        if watcher.view.outcome:
            return seen
        await step(room, apps)


@pytest.mark.parametrize(
    ("players", "decks"), slow_except([(2, 1), (3, 1), (4, 1), (5, 1), (6, 2)], (3, 1))
)
async def test_a_game_can_be_played_in_any_window(direct, players, decks):
    seen = await check_a_game(await direct(rules={"decks": decks}, pace=1), NAMES[:players])
    assert {"turn", "card", "Enter!", "over"} <= {moment[0] for moment in seen}


async def test_thirteen_ranks_fit_beside_five_long_names(direct):
    room = await direct(WORST, rules={"decks": 2}, pace=1, motion=False)
    apps = await apps_at_table(room, *(f"{letter}ilhelmina Smith" for letter in "BDFGHW"))
    check_table(apps[0])
    for _hit_then_miss in range(2):
        await apps[0].ask(apps[2].me.name, "K")
        check_table(apps[2])
        await room.advance(3)
    assert apps[0].view.must_fish
    check_table(apps[0])


@pytest.mark.parametrize("situation", SITUATIONS)
async def test_every_situation_fits_any_window(situation):
    async with rehearsal(situation) as scene:
        window = new_window(scene)
        for size in SIZES:
            canvas = show(window, size)
            check_tiles(canvas)
            for y in range(size[1]):
                assert all(0 <= x <= size[0] - len(cells) for x, cells, _ink in canvas.row(y))
            assert canvas.height < size[1], "There are no keys."


class Emulated:
    def __init__(self, size):
        self._screen, self._painter = Emulator(*size), PaintedScreen()
        self._stream = pyte.Stream(self._screen)

    def paint(self, canvas):
        self._stream.feed(self._painter.changes_for(canvas, palette("sea", "true")))

    def looks(self):
        """The colour of a blank's letter cannot be seen."""
        screen = self._screen
        rows = ([screen.buffer[y][x] for x in range(screen.columns)] for y in range(screen.lines))
        return [[x.bg if x.data == " " else x for x in row] for row in rows]


@pytest.mark.parametrize(
    ("columns", "rows"), slow_except([(44, 18), (80, 24), (120, 36), (160, 48)], (80, 24))
)
async def test_painting_the_changes_gives_the_same_screen_as_painting_it_whole(
    direct, columns, rows
):
    size = columns, rows
    room = await direct("Q Q Q 2 3 | Q 7 8 9 J | 4 5 6 K K", pace=1)
    terminal, frames = Emulated(size), 0

    async def watch():
        nonlocal frames
        for number in range(40):
            terminal.paint(canvas := ada.show())
            frames += 1
            if number % 8 == 3 or not canvas.is_moving:
                whole = Emulated(size)
                whole.paint(canvas)
                assert terminal.looks() == whole.looks(), text_of(canvas)
            if not canvas.is_moving:
                return
            await room.advance(min(0.12, until_next_frame(canvas)))

    ada = await app_of(room, NAMES[0], "REEF", size)
    await watch()
    ben, cy = [await app_of(room, name, "REEF") for name in NAMES[1:3]]
    for key in ("enter", "q", "enter"):
        await ada.press(key)
        await watch()
    await ben.press("enter")
    terminal.paint(ada.show())
    for key in ("/", "好", "enter", "?", "escape", "ctrl+c", "escape"):
        await ada.press(key)
        await watch()
    for _step in range(7):
        await step(room, [ada, ben, cy])
        await watch()
    await room.order(o.EndGames())
    await watch()
    await ada.do(c.Leave())
    await watch()
    assert frames > 30
