"""The report's charts are inline SVG. They hold only numbers and dates, never a name."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import pairwise

from gofish_lan.school.progress import Course, Progress

_LEFT, _RIGHT, _INSET = 32, 4, 12
_SHARE_TOP, _SHARE_BOTTOM = 18, 82
_PLACE_TOP, _PLACE_BOTTOM = 106, 132
_BARS_TOP, _BARS_BOTTOM = 154, 174
_DATE_LINE = 14
_DATE_ROOM = 72
_WIDEST_BAR = 14

Point = tuple[float, float]


def ordinal(place: int) -> str:
    return f"{place}{ {1: 'st', 2: 'nd', 3: 'rd'}.get(place, 'th') }"


class Charts:
    """Charts are drawn to the same scales for all pupils, so that they can be compared."""

    def __init__(self, progress: Progress, width: int) -> None:
        self._progress = progress
        self._width = width
        courses = [course for _, course in progress.pupils]
        periods = [each for course in courses for each in course.periods.items()]
        self._x = self._positions(sorted({start for start, _ in periods}))
        self._last_place = max([2, *(max(totals.places, default=0) for _, totals in periods)])
        self._most_games = max((totals.games for _, totals in periods), default=1)
        gaps = (right - left for left, right in pairwise(self._x.values()))
        self._bar = max(1.5, min([_WIDEST_BAR, *(0.7 * gap for gap in gaps)]))

    def of_class(self) -> str:
        parts = [*self._share_scale(), *self._line(self._shares(self._progress.everyone), "own")]
        return self._svg(parts, _SHARE_BOTTOM, "The group’s share of sure hits taken, over time")

    def of_pupil(self, course: Course) -> str:
        parts = [
            *self._share_scale(),
            _polyline(self._shares(self._progress.everyone), "class"),
            *self._line(self._shares(course), "own"),
            *self._scale("Average place", _PLACE_TOP, _PLACE_BOTTOM, self._place_labels()),
            *self._line(self._places(course), "place"),
            *self._scale("Games", _BARS_TOP, _BARS_BOTTOM, (str(self._most_games), "0")),
            *self._bars(course),
        ]
        return self._svg(parts, _BARS_BOTTOM, "Sure hits taken, place and games, over time")

    def _positions(self, starts: Sequence[datetime]) -> dict[datetime, float]:
        left, room = _LEFT + _INSET, self._width - _LEFT - _RIGHT - 2 * _INSET
        if len(starts) < 2:
            return dict.fromkeys(starts, left + room / 2)
        return {x: left + room * ((x - starts[0]) / (starts[-1] - starts[0])) for x in starts}

    def _shares(self, course: Course) -> list[Point]:
        return [
            (self._x[start], _between(_SHARE_BOTTOM, _SHARE_TOP, share))
            for start, totals in sorted(course.periods.items())
            if (share := totals.asks.taken_share) is not None
        ]

    def _places(self, course: Course) -> list[Point]:
        worst = self._last_place - 1
        return [
            (self._x[start], _between(_PLACE_TOP, _PLACE_BOTTOM, (place - 1) / worst))
            for start, totals in sorted(course.periods.items())
            if (place := totals.average_place) is not None
        ]

    def _place_labels(self) -> tuple[str, str]:
        return ordinal(1), ordinal(self._last_place)

    def _bars(self, course: Course) -> Iterator[str]:
        for start, totals in course.periods.items():
            top = _between(_BARS_BOTTOM, _BARS_TOP, totals.games / self._most_games)
            yield (
                f'<rect x="{self._x[start] - self._bar / 2:.1f}" y="{top:.1f}" '
                f'width="{self._bar:.1f}" height="{_BARS_BOTTOM - top:.1f}"/>'
            )

    def _line(self, points: Sequence[Point], style: str) -> Iterator[str]:
        yield _polyline(points, style)
        radius = 2.6 if len(points) < 20 else 1.6
        for x, y in points:
            yield f'<circle class="{style}" cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>'

    def _share_scale(self) -> Iterator[str]:
        return self._scale("Sure hits taken", _SHARE_TOP, _SHARE_BOTTOM, ("100%", "50%", "0%"))

    def _scale(self, title: str, top: int, bottom: int, labels: Sequence[str]) -> Iterator[str]:
        yield f'<text class="title" x="{_LEFT}" y="{top - 7}">{title}</text>'
        for index, label in enumerate(labels):
            y = _between(top, bottom, index / (len(labels) - 1))
            yield f'<path d="M{_LEFT} {y:g}H{self._width - _RIGHT}"/>'
            yield f'<text x="{_LEFT - 4}" y="{y + 3:g}" text-anchor="end">{label}</text>'

    def _dates(self, bottom: int) -> Iterator[str]:
        """Label the first date, the last, and as many between them as there is room for."""
        free_from, last = 0.0, max(self._x)
        for start, x in self._x.items():
            middle = min(x, self._width - _DATE_ROOM / 2.4)
            if start == last or free_from <= x <= self._x[last] - 1.2 * _DATE_ROOM:
                label = self._progress.period.label.format(start)
                yield f'<path d="M{x:.1f} {bottom}v4"/>'
                yield (
                    f'<text x="{middle:.1f}" y="{bottom + _DATE_LINE}" text-anchor="middle">'
                    f"{label}</text>"
                )
                free_from = x + _DATE_ROOM

    def _svg(self, parts: Sequence[str], bottom: int, description: str) -> str:
        box = f"0 0 {self._width} {bottom + _DATE_LINE + 3}"
        drawing = "".join([*parts, *self._dates(bottom)])
        return f'<svg viewBox="{box}" role="img" aria-label="{description}">{drawing}</svg>'


def _between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def _polyline(points: Sequence[Point], style: str) -> str:
    joined = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
    return f'<polyline class="{style}" points="{joined}"/>'
