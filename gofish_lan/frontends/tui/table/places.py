"""Where the parts of the table lie, in a window of any size."""

from functools import lru_cache
from typing import Literal, NamedTuple

from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.tui.art.cards import HUGE, LARGE, SMALL, TINY, TOKEN, Size
from gofish_lan.frontends.tui.art.seats import ROOMY_ROWS, margin
from gofish_lan.frontends.tui.toolkit.box import Box

ROUND_FROM = (106, 30)
_BOXES_FROM = (72, 21)
_SEAT_ROWS = 5
"""The frame, the cards, the sets and the asks."""
_ROWS_FOR_A_POND = 9
"""With fewer, the log has the whole width."""
_LARGEST = (220, 60)
_NOWHERE = Box(0, 0, 0, 0)


class Places(NamedTuple):
    kind: Literal["lines", "boxes", "round"]
    """How the other players are shown."""
    seats: tuple[Box, ...]
    name_rows: int
    pond: Box
    aside: Box
    """For the pond's cards or a hint. The log makes room for it."""
    log: Box
    words: Box
    """The news and the prompt."""
    hand: Box
    flying: Size
    speech: Box = _NOWHERE
    race: Box = _NOWHERE
    chat: Box = _NOWHERE

    def with_more_words(self, rows: int) -> "Places":
        """The rows come from whatever lies above the words."""
        top = self.words.y - rows
        words = self.words._replace(y=top, height=self.words.height + rows)
        if self.kind == "round":
            return self._replace(words=words, pond=_above(self.pond, top))
        pond, aside, log = (_above(box, top) for box in (self.pond, self.aside, self.log))
        return self._replace(words=words, pond=pond, aside=aside, log=log)

    @property
    def log_beside(self) -> Box:
        """What is left of the log while something stands aside."""
        if self.kind == "boxes":
            return self.log._replace(width=self.aside.x - self.log.x - 1)
        return _above(self.log, self.aside.y)


def _above(box: Box, y: int) -> Box:
    return box._replace(height=max(0, min(box.height, y - box.y)))


@lru_cache(maxsize=256)
def table_places(columns: int, rows: int, players: int, me: int, longest_name: int) -> Places:
    others = [*range(me + 1, players), *range(me)]  # In order of play.
    if columns >= ROUND_FROM[0] and rows >= ROUND_FROM[1]:
        return _round(Box(0, 1, columns, rows - 1).centred(*_LARGEST), others, me, longest_name)
    boxed = columns >= max(_BOXES_FROM[0], 16 * min(5, len(others))) and rows >= _BOXES_FROM[1]
    return (_boxes if boxed else _lines)(Box(0, 1, columns, rows - 1), others, me, longest_name)


def _lines(room: Box, others: list[int], me: int, longest_name: int) -> Places:
    seats = {seat: room.row(y) for y, seat in enumerate(others)}
    room = room.below(len(others))
    middle, words, hand = _foot(room, seats, me, SMALL if room.height >= 14 else TINY, 3)
    aside = middle.below(middle.height // 3)
    return Places("lines", _in_order(seats), 1, middle, aside, middle.inset(1), words, hand, TOKEN)


def _boxes(room: Box, others: list[int], me: int, longest_name: int) -> Places:
    seats: dict[int, Box] = {}
    for row in (others[:3], others[3:]) if len(others) == 6 else (others,):
        width = min(30, room.width // len(row))
        name_rows = _name_rows(longest_name, width)
        seats |= _side_by_side(row, room.row(0, _SEAT_ROWS + name_rows), width, 0)
        room = room.below(_SEAT_ROWS + name_rows)
    speech = room.row(0, 1 if room.height < 21 else 2)
    cards = LARGE if room.height >= 21 else SMALL
    middle, words, hand = _foot(room.below(speech.height), seats, me, cards, 2)
    middle = middle._replace(height=min(middle.height, 24)).inset(1)
    aside = middle.split(middle.width // 2)[1]
    log, pond = middle, aside._replace(height=0)
    if middle.height >= _ROWS_FOR_A_POND:
        log, pond = middle.split(max(25, middle.width * 3 // 10), 1)
        pond = pond.centred(pond.width, pond.width // 3)
    return Places(
        "boxes", _in_order(seats), name_rows, pond, aside, log, words, hand, TOKEN, speech
    )


def _round(room: Box, others: list[int], me: int, longest_name: int) -> Places:
    table, panel = room.inset(1).split(max(30, min(room.width - 83, 38 + room.width // 20)))
    is_huge = room.height >= 45 and table.width >= 110
    width = 32 if is_huge and table.width >= 140 else min(26, table.width // 4 + 1)
    name_rows = _name_rows(longest_name, width)
    height = (ROOMY_ROWS - 1 if is_huge else _SEAT_ROWS) + name_rows
    seats: dict[int, Box] = {}
    if me == WATCHER:
        nearest, *others = others
        seats |= _side_by_side([nearest], table.row(-height, height), width, 0)
        middle, words, hand = _foot(
            table._replace(height=table.height - height), seats, me, TINY, 2
        )
    else:
        middle, words, hand = _foot(table, seats, me, HUGE if is_huge else LARGE, 3 + is_huge)
    if room.width < 160 and me != WATCHER:  # A long hand may reach beneath the panel.
        hand = hand._replace(width=room.width - 2)
        panel = panel._replace(height=hand.y - panel.y)
    across = others[1:-1] if len(others) > 2 else others
    gap = min(8, (table.width - width * len(across)) // len(across))
    seats |= _side_by_side(across, middle.row(is_huge, height), width, gap)
    speech = middle.row(is_huge + height, 3)
    pond = middle.below(is_huge + height + (3 if is_huge else 1))
    beside = 2 * (width + 1) if len(others) > 2 else 0
    pond = pond.centred(min(pond.width - beside, 9 * pond.height // 2), pond.height)
    if beside:
        y = pond.y + max(2, (pond.height - height) // 2)
        apart = min(4, (table.width - beside - pond.width) // 2 + 1)
        seats[others[0]] = Box(pond.x - apart - width, y, width, height)
        seats[others[-1]] = Box(pond.right + apart, y, width, height)
    panel = panel.below(is_huge)
    race = panel.row(0, len(seats) + 1)
    chat_rows = max(3, panel.height // 6)
    log = panel.below(race.height + 1)
    log, chat = log._replace(height=log.height - chat_rows), log.row(-chat_rows, chat_rows)
    flying = LARGE if is_huge else SMALL
    return Places(
        "round",
        _in_order(seats),
        name_rows,
        pond,
        log.row(-(log.height // 2), log.height // 2),
        log,
        words,
        hand,
        flying,
        speech,
        race,
        chat,
    )


def _foot(
    room: Box, seats: dict[int, Box], me: int, cards: Size, word_rows: int
) -> tuple[Box, Box, Box]:
    """Adds the player's own seat. Returns the room that is left, the words and the hand."""
    hand = room.row(room.height, 0)
    if me != WATCHER:
        own_rows = 3 if cards == HUGE else 1
        seats[me] = room.row(-own_rows, own_rows)
        hand = room.row(-own_rows - cards.height - 1, cards.height + 1)
    words = Box(room.x, hand.y - word_rows, room.width, word_rows)
    return room._replace(height=words.y - room.y), words, hand


def _side_by_side(seats: list[int], row: Box, width: int, gap: int) -> dict[int, Box]:
    left = row.centred(len(seats) * (width + gap) - gap, row.height).x
    return {
        x: Box(left + at * (width + gap), row.y, width, row.height) for at, x in enumerate(seats)
    }


def _name_rows(longest_name: int, columns: int) -> int:
    return 1 if longest_name <= columns - 2 * margin(columns) else 2


def _in_order(seats: dict[int, Box]) -> tuple[Box, ...]:
    return tuple(seats[seat] for seat in sorted(seats))
