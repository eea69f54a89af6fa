"""The first part of the report: who needs help with what."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from html import escape

from gofish_lan.decks.built_in import title_of
from gofish_lan.decks.faces import Fact
from gofish_lan.practice.knowledge import Knowledge, Level
from gofish_lan.school.misses import card_shown, hardest
from gofish_lan.values.results import Answer

_SIGNS: dict[Level, str] = {"known": "✓", "shaky": "~", "wrong": "✗", "never asked": "·"}
_MEANINGS: dict[Level, str] = {
    "known": "always right, or right twice running since an earlier lesson’s miss",
    "shaky": "missed, but right the last time",
    "wrong": "missed the last time",
    "never asked": "",
}
_PUPILS_ACROSS = 35
_MOST_EMPTY_ROWS = 60
"""Of cards that nobody has been asked. Beyond that, they are only counted."""
_HARDEST = 10
_MOST_NAMES = 6
_WEEKS = 6


class LearningReport:
    def __init__(
        self,
        answers: Sequence[Answer],
        lists: Mapping[str, Sequence[Fact]],
        names: Mapping[str, str],
    ) -> None:
        """`names` are by id, in HTML, and in order. `lists` has every card of the known decks."""
        self._answers = answers
        self._lists = lists
        self._names = names
        self._own: dict[str, list[Answer]] = {key: [] for key in names}
        for answer in answers:
            self._own.get(answer.player or "", []).append(answer)
        self._knowledge = {key: Knowledge(own) for key, own in self._own.items()}

    def sections(self) -> Iterator[str]:
        if not any(self._own.values()):
            return
        yield '<section id="grid"><h2>Who knows what</h2><p class="note legend">'
        for level, meaning in _MEANINGS.items():
            yield f"<span>{_sign('b', level)} {level}{': ' if meaning else ''}{meaning}</span>"
        yield "</p>"
        for deck in dict.fromkeys(answer.deck for answer in reversed(self._answers)):
            yield from self._grids(deck)
        yield "</section>"
        yield from self._hardest()
        yield from self._weeks()

    def _grids(self, deck: str) -> Iterator[str]:
        answers = [answer for answer in self._answers if answer.deck == deck]
        asked = dict.fromkeys(answer.fact for answer in answers)
        facts = list({**dict.fromkeys(self._lists.get(deck, ())), **asked})
        left_out = len(facts) - len(asked) if len(facts) - len(asked) > _MOST_EMPTY_ROWS else 0
        facts = sorted(asked if left_out else facts, key=_numbers_in_card)
        # Those who have yet to answer anything stand in the latest list's grid.
        is_latest = deck == self._answers[-1].deck
        players = {answer.player for answer in answers}
        pupils = [x for x, own in self._own.items() if x in players or (is_latest and not own)]
        for first in range(0, len(pupils), _PUPILS_ACROSS):
            across = pupils[first : first + _PUPILS_ACROSS]
            names = "".join(f'<th scope="col"><span>{self._names[x]}</span></th>' for x in across)
            yield f'<table class="grid"><caption>{_text(str(title_of(deck)))}</caption>'
            yield f"<thead><tr><th>Card</th><th>Answer</th>{names}</tr></thead><tbody>"
            for fact in facts:
                cells = "".join(_sign("td", self._knowledge[x].level(fact)) for x in across)
                card = _text(card_shown(deck, fact.card))
                yield f'<tr><th scope="row">{card}</th><th>{_text(fact.family)}</th>{cells}</tr>'
            yield "</tbody></table>"
        if left_out:
            yield f'<p class="note">Nobody has been asked the other {left_out:,} cards yet.</p>'

    def _hardest(self) -> Iterator[str]:
        if not (cards := hardest(self._answers, self._knowledge)[:_HARDEST]):
            return
        yield '<section id="hardest"><h2>The hardest cards</h2><table class="misses">'
        yield _headings("Card", "Answer", "Mostly taken for", "Wrong or shaky for", "Who")
        for card in cards:
            pupils = [name for key, name in self._names.items() if key in card.unsure]
            if (more := len(pupils) - _MOST_NAMES) > 1:
                pupils[_MOST_NAMES:] = [f"and {more} more"]
            mistaken = max(card.mistaken_for.items(), key=lambda x: len(x[1]))[0]
            cells = (
                _text(card.family),
                _text(mistaken),
                f"{len(card.unsure)} of {len(card.asked)} players",
                ", ".join(pupils),
            )
            yield _row(" and ".join(map(_text, sorted(card.cards))), cells)
        yield "</tbody></table></section>"

    def _weeks(self) -> Iterator[str]:
        weeks = sorted({_week_of(answer) for answer in self._answers})[-_WEEKS:]
        yield '<section id="weeks"><h2>Each player, week by week</h2>'
        yield '<p class="note">Missed cards are asked more often, so a player’s share of right '
        yield 'answers is lower than the share of cards that they know.</p><table class="weeks">'
        dates = (f"Week of {week.day}&nbsp;{week:%b}" for week in weeks)
        yield _headings("Player", *dates, "Needs help with")
        for key, own in self._own.items():
            by_week: dict[date, list[bool]] = defaultdict(list)
            for answer in own:
                by_week[_week_of(answer)].append(answer.is_right)
            cells = [*(_share(by_week[week]) for week in weeks), self._to_work_on(key)]
            yield _row(self._names[key], cells)
        yield "</tbody></table></section>"

    def _to_work_on(self, pupil: str) -> str:
        decks = {answer.fact: answer.deck for answer in self._own[pupil]}
        parts = []
        for level in ("wrong", "shaky"):
            facts = (fact for fact in decks if self._knowledge[pupil].level(fact) == level)
            cards = [card_shown(decks[x], x.card) for x in sorted(facts, key=_numbers_in_card)]
            if cards:
                parts.append(f"<b>{level.title()}:</b> {', '.join(map(_text, cards))}")
        return "<br/>".join(parts)


def _numbers_in_card(fact: Fact) -> list[int]:
    """So that a times table stands together. Words keep the order of their list."""
    return [int(number) for number in re.findall(r"\d+", fact.card)]


def _week_of(answer: Answer) -> date:
    day = date.fromtimestamp(answer.time)
    return day - timedelta(days=day.weekday())


def _share(answers: Sequence[bool]) -> str:
    return f"<b>{sum(answers) / len(answers):.0%}</b> of {len(answers)}" if answers else "–"


def _sign(tag: str, level: Level) -> str:
    return f'<{tag} class="{level.split()[0]}" title="{level}">{_SIGNS[level]}</{tag}>'


def _headings(*headings: str) -> str:
    return f"<thead><tr>{''.join(f'<th>{x}</th>' for x in headings)}</tr></thead><tbody>"


def _row(heading: str, cells: Sequence[str]) -> str:
    return f'<tr><th scope="row">{heading}</th>{"".join(f"<td>{x}</td>" for x in cells)}</tr>'


def _text(text: str) -> str:
    return f"<bdi>{escape(text)}</bdi>"
