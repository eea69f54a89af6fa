"""The projector shows one game live, as two benches of creatures with the pond between them."""

from collections.abc import Sequence

from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.frontends.screens.live_table import (
    Contestant,
    benches,
    goal,
    headline,
    latest_moves,
    live_title,
    side_scores,
    wanted_rank,
)
from gofish_lan.frontends.screens.projector import Flights
from gofish_lan.frontends.screens.table_talk import POND, pond_label
from gofish_lan.frontends.tui.art.cards import LARGE, TOKEN, lone_card
from gofish_lan.frontends.tui.art.creatures import CREATURE_COLUMNS, CREATURE_ROWS, draw_creature
from gofish_lan.frontends.tui.art.deck_cards import rank_label
from gofish_lan.frontends.tui.art.letters import LARGE_ROWS, capitals, draw_large, lettered
from gofish_lan.frontends.tui.art.motion import flying, play
from gofish_lan.frontends.tui.art.pond import pond_picture, spread
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor
from gofish_lan.frontends.tui.toolkit.pictures import picture
from gofish_lan.host.api.snapshots import LiveTable

LEAST_ROWS = 20
ROWS_FOR_LARGE = 33
_SEAT_COLUMNS = 22
_COLUMNS_FOR_TEXT = 11
_WIDEST_POND = 72
_COLUMNS_FOR_GOAL = 64
_MOST_WORDS_ROWS = 5


def least_columns(live: LiveTable) -> int:
    return _SEAT_COLUMNS * max(2, len(benches(live)[0]))


def draw_live_table(canvas: Canvas, box: Box, live: LiveTable, flights: Flights | None) -> None:
    language = canvas.language
    canvas.speak(language.with_faces(live.faces))
    far, near = benches(live)
    columns = box.width // len(far)
    is_large = box.height >= ROWS_FOR_LARGE and columns > 2 * CREATURE_COLUMNS + _COLUMNS_FOR_TEXT
    seat_rows = 1 + CREATURE_ROWS * (2 if is_large else 1)
    spare = box.height - (ROWS_FOR_LARGE if is_large else LEAST_ROWS)
    words_rows = min(_MOST_WORDS_ROWS, 2 + spare // 2)
    stage = box.row(1, box.height - words_rows - 1)
    middle = stage.inset(0, seat_rows + 1)

    aim = goal(live) if box.width >= _COLUMNS_FOR_GOAL else ""
    canvas.heading(box.x, box.y, canvas.labels(live_title(live), aim), box.width)
    places = {POND: _draw_middle(canvas, middle, live)}
    places |= _draw_bench(canvas, stage.row(0, seat_rows), far, columns, middle.y - 1)
    places |= _draw_bench(canvas, stage.row(-seat_rows, seat_rows), near, columns, middle.bottom)
    words = box.row(-words_rows, words_rows)
    _draw_words(canvas, words, live)
    if flights:
        legs, faces = flying(flights.cards), LARGE if is_large else TOKEN
        play(canvas, flights.started_at, legs, lambda at, _rank: places[at].middle, faces, words)
    canvas.speak(language)


def _draw_bench(
    canvas: Canvas, row: Box, bench: Sequence[Contestant], columns: int, bubble_row: int
) -> dict[int, Box]:
    """Draw a row of seats and what they say, and return the place of each seat."""
    widest = min(columns - 1, 6 * row.height)
    left = row.x + (row.width - columns * len(bench)) // 2
    places = {}
    for index, each in enumerate(bench):
        box = Box(left + index * columns, row.y, columns, row.height).centred(widest, row.height)
        canvas.tiles[box] = _seat(*box.size, canvas.lettering, each._replace(says="", catch=()))
        places[each.seat] = box
    free = row.x
    speakers = [each for each in bench if each.says]
    bubbles = [canvas.padded(each.says) for each in speakers]
    for index, (each, bubble) in enumerate(zip(speakers, bubbles, strict=True)):
        # A long bubble moves aside, so that it never covers its neighbour's.
        latest = row.right - width(" ".join(bubbles[index:]))
        x = max(free, min(places[each.seat].x, latest))
        free = canvas.fit(x, bubble_row, bubble, max(0, row.right - x), "card") + 1
    return places


@picture(kept=256)
def _seat(sheet: Canvas, who: Contestant) -> None:
    sheet.ground = "panel"
    whole, ink = Box(0, 0, *sheet.size), "select" if who.stands_out else "tab"
    sheet.fill(whole, "text")
    sheet.band(0, ink)
    sheet.fit(0, 0, cursor(who.stands_out) + sheet.say(who.label), sheet.width, ink)
    body = whole.below(1)
    portrait, facts = body.split(
        body.width - CREATURE_COLUMNS * (body.height // CREATURE_ROWS) - 1, gap=1
    )
    draw_creature(sheet, portrait, who.creature)
    if facts.height > CREATURE_ROWS:
        draw_large(sheet, Box(facts.x, facts.y + 1, 7, LARGE_ROWS), str(who.score), "title")
        facts = facts.below(LARGE_ROWS + 1)
    for y, figure in enumerate(who.figures, facts.y):
        sheet.fit(facts.x, y, figure, facts.width, "strong" if y == facts.y else "dim")
    chips = facts.below(len(who.figures))
    x, y = chips.x, chips.y
    for rank in reversed(who.sets):
        chip = clip(sheet.padded(rank_label(sheet.language, rank)), chips.width, "…")
        if x + width(chip) > chips.right:
            x, y = chips.x, y + 1
        x = sheet.put(x, y, chip, "card") + 1


def _draw_middle(canvas: Canvas, box: Box, live: LiveTable) -> Box:
    """Draw the pond between the scores of the two sides, and return its place."""
    pond = box.centred(min(_WIDEST_POND, box.width // 2 + box.width // 12), box.height)
    flank = pond.x - box.x - 1
    flanks = box._replace(width=flank), box.split(flank)[1]
    view = live.view
    most = view.rules.pond_at_first(len(live.names))
    cards = spread(*pond.size, view.pond, most, True)
    canvas.tiles[pond] = pond_picture(*pond.size, canvas.lettering, cards)
    figures = side_scores(live)
    for place, (label, score) in zip(flanks, figures, strict=False):
        rows = 2 * LARGE_ROWS if place.height > 2 * LARGE_ROWS else LARGE_ROWS
        board = place.centred(place.width, rows + 1)
        canvas.centre(board.y, label, "strong", board.x, board.width)
        draw_large(canvas, board.below(1), str(score), "accent")
    if not figures:
        canvas.paragraph(flanks[1].x + 1, box.middle[1], pond_label(view.pond), flank - 1, "dim")
        _draw_wanted(canvas, flanks[0], live)
    return pond


def _draw_wanted(canvas: Canvas, box: Box, live: LiveTable) -> None:
    """Draw the latest ask as a card, which can be read from the back of the room."""
    rank = wanted_rank(live)
    fits = box.width >= LARGE.width and box.height >= LARGE.height
    if rank is not None and fits and live.faces.are_playing_cards:
        canvas.tiles[box.centred(*LARGE)] = lone_card(*LARGE, canvas.lettering, rank, None)


def _draw_headline(canvas: Canvas, box: Box, words: str) -> int:
    """Draw the headline, in large letters if they fit, and return how many rows it took."""
    if box.height > LARGE_ROWS + 1 and lettered(canvas, capitals(words), box.width, LARGE_ROWS):
        draw_large(canvas, box.row(1, LARGE_ROWS), words, "accent")
        return LARGE_ROWS + 1
    lines = wrap(words, box.width - 2)[: box.height]
    for y, line in enumerate(lines, box.y):
        canvas.band(y, "due", box.x, box.width)
        canvas.centre(y, line, "due", box.x, box.width)
    return len(lines)


def _draw_words(canvas: Canvas, box: Box, live: LiveTable) -> None:
    """Draw the headline, and the latest moves in the rows that it leaves."""
    if words := canvas.say(headline(live)):
        box = box.below(_draw_headline(canvas, box, words))
    elif box.height > 2:
        box = box.below(1)
    moves = [
        (line, move)
        for move in latest_moves(live, box.height)
        for line in wrap(canvas.say(move), box.width)
    ]
    upwards = reversed(range(box.y, box.bottom))
    for y, (line, move) in zip(upwards, reversed(moves), strict=False):
        canvas.centre(y, line, "strong" if move is moves[-1][1] else "dim", box.x, box.width)
