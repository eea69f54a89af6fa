"""The palette, the drawings, and what is loudest on the screen."""

import re
from importlib.resources import files

import pytest
from rich.color import Color

from gofish_lan.decks.built_in import CREATURES
from gofish_lan.frontends.screens.history import rating_scale
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, colour_of
from gofish_lan.frontends.tui.art.pixels import draw_pixels, drawing
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering
from gofish_lan.frontends.tui.toolkit.cell_row import Row
from gofish_lan.frontends.tui.toolkit.looks import INKS, LOOKS, at_depth, on, palette, recipe_of
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.narration.race import race
from tests.frontends.explorers import new_window, show
from tests.frontends.situations import rehearsal
from tests.frontends.tui.apps import app_of, apps_at_table, text_of

DRAWINGS = [x.name[:-4] for x in (files("gofish_lan.frontends.tui.art") / "drawings").iterdir()]
WRITTEN = [
    *INKS,
    *(on(ink, "panel") for ink in INKS),
    *(
        on(suit, ground)
        for suit in ("spade", "heart", "club", "diamond")
        for ground in ("paper", "shade", "picked")
    ),
]


def luminance(colour):
    parts = (part / 255 for part in Color.parse(colour.full).get_truecolor())
    linear = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in parts)
    return sum(x * weight for x, weight in zip(linear, (0.2126, 0.7152, 0.0722), strict=True))


@pytest.mark.parametrize("look", LOOKS)
def test_all_text_has_the_contrast_that_wcag_asks_for(look):
    faint = {}
    for ink in WRITTEN:
        front, back = (LOOKS[look][name] for name in recipe_of(ink)[:2])
        dark, light = sorted(map(luminance, (front, back)))
        if (light + 0.05) / (dark + 0.05) < 4.5 or front.basic == back.basic:
            faint[ink] = (light + 0.05) / (dark + 0.05)
    assert faint == {}


@pytest.mark.parametrize("look", LOOKS)
def test_256_colours_look_the_same_as_full_colour(look):
    for colour in LOOKS[look].values():
        assert at_depth(colour, "256").get_truecolor() == at_depth(colour, "true").get_truecolor()


@pytest.mark.parametrize("look", LOOKS)
def test_each_creature_has_a_colour_of_its_own_that_stands_out(look):
    colours = [LOOKS[look][colour_of(creature.picture)] for creature in CREATURES]
    assert len({colour.full for colour in colours}) == len(CREATURES)
    for colour in colours:
        dark, light = sorted(map(luminance, (colour, LOOKS[look]["sea"])))
        assert (light + 0.05) / (dark + 0.05) >= 2.9, colour


@pytest.mark.parametrize("name", sorted(DRAWINGS))
def test_the_cells_show_every_pixel_of_a_drawing(name):
    pixels = drawing(name, "heart").pixels
    canvas = Canvas(len(pixels[0]), len(pixels), Lettering("unicode"))
    draw_pixels(canvas, 0, 0, pixels)
    for y, colours in enumerate(pixels):
        row = Row(canvas.row(y // 2), canvas.width)
        cells = zip(row.cells, map(recipe_of, row.inks), strict=True)
        shown = [ink.front if y % 2 and cell == "▄" else ink.back for cell, ink in cells]
        assert shown == [colour or "sea" for colour in colours]


def test_the_creatures_have_one_size_and_differ_even_without_colour():
    drawings = [drawing(creature.picture) for creature in CREATURES]
    assert len({str(x.lines) for x in drawings}) == len({x.sign for x in drawings}) == 13
    for pixels, lines, sign in drawings:
        assert (len(pixels[0]), len(pixels)) == (CREATURE_COLUMNS, 2 * CREATURE_ROWS)
        assert "".join([*lines, sign]).isascii()


@pytest.mark.parametrize("situation", ["about_to_ask", "about_to_answer", "in_the_lobby"])
async def test_only_what_must_be_done_now_stands_on_yellow(situation):
    async with rehearsal(situation) as scene:
        canvas = show(new_window(scene))
        loud = [y for y in range(24) for *_place, ink in canvas.row(y) if ink == "due"]
        assert len(set(loud)) == 1


async def test_in_a_large_review_a_gap_lies_above_each_name(direct):
    room = await direct(pace=0, motion=False)
    ada, *_others = await apps_at_table(room, "Ada", "Ben", "Cy", size=(120, 36))
    await room.order(o.EndGames())
    await ada.press("r")
    rows = ada.text.split("\n")
    for name in ("Ben", "Cy"):
        y = next(y for y, row in enumerate(rows) if f"{name}  no sets" in row)
        assert not rows[y - 1].strip() and rows[y + 1].strip()


@pytest.mark.parametrize("ratings", [(981, 967), (1000,), (700, 1400)])
def test_a_charts_scale_holds_every_rating_and_makes_no_cliff_of_one_game(ratings):
    foot, top = rating_scale(ratings)
    assert foot <= min(ratings) <= max(ratings) <= top
    assert top - foot >= 300


async def test_the_sea_creatures_stay_pictures_in_a_long_hand_and_in_flight(direct):
    hands = "A 2 3 4 5 6 7 8 9 10 J Q | Q K K K 2 2 3 3 4 4 5 5"
    room = await direct(hands, deck="sea-creatures")
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    await ada.frames()
    await ada.press("left", "enter")
    frames = await ada.frames()
    assert any(frame.sprites_at(frame.now) for frame in frames)
    arts = [drawing(creature.picture) for creature in CREATURES]
    in_letters = {row.strip() for art in arts for row in (*art.lines, art.sign) if len(row) > 4}
    for text in map(text_of, frames):
        assert not [row for row in in_letters if row in text]
    assert "▄" in "".join(ada.text.split("\n")[-6:])


async def test_a_new_card_lies_on_top_of_its_rank(direct):
    room = await direct("Q 2 3 | Q 7 8", motion=False, pace=0)
    ada, ben = await apps_at_table(room, "Ada", "Ben")
    (theirs,), (own,) = (re.findall("Q[♠♥♣♦]", app.text) for app in (ada, ben))
    assert max(ada.view.hand) < max(ben.view.hand), "By its suit it would lie beneath."
    await ada.press("2", "enter", "enter")
    await ben.press("q", "enter")
    assert theirs in ben.text
    assert own not in ben.text


async def test_the_resting_pond_shows_how_many_cards_are_left(direct):
    room = await direct("Q 2 3 | K 7 8", motion=False, pace=0)
    ada, _ben = await apps_at_table(room, "Ada", "Ben", size=(120, 36))

    def painted_as_cards():
        canvas = ada.show()
        rows = (Row(canvas.row(y), canvas.width) for y in range(9, 24))
        return sum("coral" in ink for row in rows for ink in row.inks)

    before = painted_as_cards()
    await ada.press("q", "enter", "enter")
    assert 0 < painted_as_cards() < before


async def test_a_lane_in_the_race_moves_only_with_its_own_hand(direct):
    room = await direct("Q 2 3 | K 7 8", motion=False, pace=0)
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    shares = {race(ada.view._replace(counts=(7, other))).lanes[0].share for other in (1, 9, 30)}
    assert len(shares) == 1


async def test_nothing_is_yellow_for_somebody_who_can_only_wait(direct):
    room = await direct()
    owner, guest = [await app_of(room, name, "REEF") for name in ("Ada", "Ben")]
    for app, is_loud in ((owner, True), (guest, False)):
        inks = {ink for y in range(24) for *_place, ink in app.show().row(y)}
        assert ("accent" in inks) == is_loud


async def test_not_yet_does_not_outlast_the_game(direct):
    room = await direct("Q 2 3 | K 7 8", motion=False, pace=0)
    _ada, ben = await apps_at_table(room, "Ada", "Ben")
    await ben.press("enter")
    assert "Not yet!" in ben.text
    await room.order(o.EndGames())
    assert "Game over" in ben.text
    assert "Not yet!" not in ben.text


async def test_whoever_has_none_is_told_so(direct):
    ada, ben = await apps_at_table(await direct("Q 2 3 | K 7 8", pace=1), "Ada", "Ben")
    await ada.press("q", "enter")
    assert "You don't have any. Tell them: Go fish!" in ben.text


@pytest.mark.parametrize("name", ["Ben", "Bartholomew Long"])
async def test_ready_overwrites_nothing_on_the_smallest_result(direct, name):
    room = await direct(pace=0, motion=False)
    ada, other = await apps_at_table(room, "Ada", name, size=(44, 18))
    await room.order(o.EndGames())
    await other.do(c.PlayAgain())
    assert re.search(r"(cards left|…) +ready +\d", ada.text)


@pytest.mark.parametrize("situation", ["waiting_in_charge", "after_a_game", "between_rounds"])
async def test_the_keys_take_one_row_at_80_columns(situation):
    async with rehearsal(situation) as scene:
        assert new_window(scene).draw(80, 24).height == 23


@pytest.mark.parametrize("look", LOOKS)
def test_black_is_not_bold_in_sixteen_colours_since_it_would_turn_grey(look):
    pens = palette(look, "16").pens
    assert pens["first side"] is pens[on("black", "orange")]
