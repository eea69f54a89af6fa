"""This module works out where the parts of the table lie, in a window of any size.

There are three kinds of table. The smallest gives each of the other players a line, the usual one
gives each a box along the top, and the largest seats them round the pond, beside a panel.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.tui.art.cards import HUGE, LARGE, MEDIUM, TINY, TOKEN
from gofish_lan.frontends.tui.art.creatures import CREATURE_ROWS
from gofish_lan.frontends.tui.art.seats import FAN_ROWS, NARROWEST_BESIDE
from gofish_lan.frontends.tui.toolkit.box import Box, Size

ROUND_FROM = (106, 32)
_BOXES_FROM = (72, 22)
_NARROWEST_SEAT = 15
_ROWS_FOR_A_POND = 9
"""With fewer rows than this, there is no pond, and the log has the whole width."""
_LARGEST = (220, 60)
_NOWHERE = Box(0, 0, 0, 0)


class Places(NamedTuple):
    """The places are the boxes of all the parts of a table, in one window."""

    kind: Literal["lines", "boxes", "round"]
    """The kind says how the other players are shown."""
    seats: tuple[Box, ...]
    speech: dict[int, Box]
    """A seat's speech stands beneath it. Seats that are side by side share one box."""
    pond: Box
    aside: Box
    """The pond's cards or a hint stand here, and the log makes room for them."""
    log: Box
    words: Box
    """The news and the prompt stand here."""
    hand: Box
    name_rows: int = 1
    flying: Size = TOKEN
    race: Box = _NOWHERE
    chat: Box = _NOWHERE

    def with_more_words(self, rows: int) -> "Places":
        """Return places with more rows for the words, taken from whatever lies above them."""
        top = self.words.y - rows
        words = self.words._replace(y=top, height=self.words.height + rows)
        if self.kind == "round":
            speech = {seat: _above(box, top) for seat, box in self.speech.items()}
            return self._replace(words=words, pond=_above(self.pond, top), speech=speech)
        pond, aside, log = (_above(box, top) for box in (self.pond, self.aside, self.log))
        return self._replace(words=words, pond=pond, aside=aside, log=log)

    def with_log_for_news(self) -> "Places":
        """Return places in which the log takes the row of the news, which is just beneath it."""
        words = self.words.below(1)
        return self._replace(words=words, log=self.log._replace(height=words.y - self.log.y))

    def with_log_above(self, y: int) -> "Places":
        return self if self.kind == "round" else self._replace(log=_above(self.log, y))

    @property
    def log_beside(self) -> Box:
        """Return what is left of the log while something stands aside."""
        if self.kind == "boxes":
            return self.log._replace(width=self.aside.x - self.log.x - 1)
        return _above(self.log, self.aside.y)


def _above(box: Box, y: int) -> Box:
    """Return the part of a box that lies above this row."""
    return box._replace(height=max(0, min(box.height, y - box.y)))


@lru_cache(maxsize=256)
def table_places(columns: int, rows: int, players: int, me: int, longest_name: int) -> Places:
    others = [*range(me + 1, players), *range(me)]  # This is the order of play.
    room = Box(0, 1, columns, rows - 1)
    if columns >= ROUND_FROM[0] and rows >= ROUND_FROM[1]:
        return _round(room.centred(*_LARGEST), others, me, longest_name)
    across = len(others) if len(others) < 6 else 3
    if columns >= max(_BOXES_FROM[0], (_NARROWEST_SEAT + 1) * across) and rows >= _BOXES_FROM[1]:
        return _boxes(room, others, across, me, longest_name)
    return _lines(room, others, me)


def _lines(room: Box, others: list[int], me: int) -> Places:
    seats = {seat: room.row(y) for y, seat in enumerate(others)}
    room = room.below(len(others))
    middle, words, hand = _foot(room, seats, me, MEDIUM if room.height >= 14 else TINY, 3)
    aside = middle.below(middle.height // 3)
    return Places("lines", _in_order(seats), {}, middle, aside, middle.inset(1), words, hand)


def _boxes(room: Box, others: list[int], across: int, me: int, longest_name: int) -> Places:
    is_tall = room.height >= 28
    room = room.below(int(room.height >= 25))
    width = min(28, room.width // across - 1)
    name_rows, height = _seat_rows(longest_name, width)
    seats: dict[int, Box] = {}
    speech: dict[int, Box] = {}
    for row in (others[:across], others[across:]):
        if row:
            seats |= _side_by_side(row, room.row(0, height), width, 1)
            speech |= dict.fromkeys(row, room.row(height, 1 + is_tall))
            room = room.below(height + 1 + is_tall)
    middle, words, hand = _foot(room, seats, me, LARGE if is_tall else MEDIUM, 2)
    middle = middle._replace(height=min(middle.height, 24)).inset(1)
    aside = middle.split(middle.width // 2)[1]
    log, pond = middle, aside._replace(height=0)
    if middle.height >= _ROWS_FOR_A_POND:
        log, pond = middle.split(max(25, middle.width * 3 // 10), 1)
        pond = pond.centred(pond.width, pond.width // 3)
    return Places("boxes", _in_order(seats), speech, pond, aside, log, words, hand, name_rows)


def _round(room: Box, others: list[int], me: int, longest_name: int) -> Places:
    panel_columns = max(30, min(room.width - 83, 38 + room.width // 20))
    table, panel = room.inset(1).split(panel_columns)
    table, panel = table.below(1), panel.below(1)
    is_huge = room.height >= 48 and table.width >= 110
    width = 32 if is_huge and table.width >= 140 else min(25, table.width // 3 - 1)
    name_rows, height = _seat_rows(longest_name, width)
    if is_huge:
        height += FAN_ROWS
    seats: dict[int, Box] = {}
    if me == WATCHER:
        nearest, *others = others
        seats |= _side_by_side([nearest], table.row(-height, height), width, 0)
        table = table._replace(height=table.height - height)
    middle, words, hand = _foot(table, seats, me, HUGE if is_huge else LARGE, 3 + is_huge)
    if room.width < 160 and me != WATCHER:  # A long hand may reach beneath the panel.
        hand = hand._replace(width=room.width - 2)
        panel = panel._replace(height=hand.y - panel.y)
    has_sides = len(others) > 3
    across = others[1:-1] if has_sides else others
    gap = min(8, (table.width - width * len(across)) // len(across))
    seats |= _side_by_side(across, middle.row(0, height), width, gap)
    speech = dict.fromkeys(across, middle.row(height, 2))
    pond = middle.below(height + 2)
    beside = 2 * (width + 1) if has_sides else 0
    pond = pond.centred(min(pond.width - beside, 5 * pond.height), pond.height)
    if has_sides:
        y = pond.y + max(0, (pond.height - height - 2) // 2)
        apart = min(4, (table.width - beside - pond.width) // 2 + 1)
        for seat, x in ((others[0], pond.x - apart - width), (others[-1], pond.right + apart)):
            seats[seat] = Box(x, y, width, height)
            speech[seat] = _above(Box(x, y + height, width, 2), words.y)
    race = panel.row(0, len(seats) + 1)
    chat_rows = max(3, panel.height // 6)
    log = panel.below(race.height + 1)
    log, chat = log._replace(height=log.height - chat_rows), log.row(-chat_rows, chat_rows)
    return Places(
        kind="round",
        seats=_in_order(seats),
        speech=speech,
        pond=pond,
        aside=log.row(-(log.height // 2), log.height // 2),
        log=log,
        words=words,
        hand=hand,
        name_rows=name_rows,
        flying=MEDIUM,
        race=race,
        chat=chat,
    )


def _foot(
    room: Box, seats: dict[int, Box], me: int, cards: Size, word_rows: int
) -> tuple[Box, Box, Box]:
    """Add the player's own seat to `seats`, and return the room left, the words and the hand."""
    hand = room.row(room.height, 0)
    if me != WATCHER:
        seats[me] = room.row(-1)
        hand = room.row(-cards.height - 2, cards.height + 1)
    words = Box(room.x, hand.y - word_rows, room.width, word_rows)
    return room._replace(height=words.y - room.y), words, hand


def _side_by_side(seats: list[int], row: Box, width: int, gap: int) -> dict[int, Box]:
    left = row.centred(len(seats) * (width + gap) - gap, row.height).x
    return {
        x: Box(left + at * (width + gap), row.y, width, row.height) for at, x in enumerate(seats)
    }


def _seat_rows(longest_name: int, columns: int) -> tuple[int, int]:
    """Return the rows of a seat's name, and of all of it: name, creature, any count, and asks."""
    name_rows = 1 if longest_name < columns else 2
    count_rows = 1 if columns < NARROWEST_BESIDE else 0
    return name_rows, name_rows + CREATURE_ROWS + count_rows + 1


def _in_order(seats: dict[int, Box]) -> tuple[Box, ...]:
    return tuple(seats[seat] for seat in sorted(seats))
