"""The two forms: a new tournament, and what new tables start with."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult

from gofish_lan.common.safe_text import width, wrap
from gofish_lan.common.wording import counted
from gofish_lan.decks.deck import LONGEST_TEXT, PLAYING_CARDS
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.console.console import ConsoleFlow
from gofish_lan.frontends.console.dialogs import COLUMNS, Confirm, Dialog
from gofish_lan.frontends.console.spans import Line, Lines, Span
from gofish_lan.frontends.screens.fields import Field, choice_field, more_field, rule_fields
from gofish_lan.frontends.tui.toolkit.canvas import scrolled
from gofish_lan.frontends.tui.toolkit.layout import Key
from gofish_lan.host.api import orders as o

_ROUND_SECONDS = tuple(60 * minutes for minutes in (1, 2, 3, 5, 8, 10, 12, 15, 20, 30, 45, 60))
_TURN_SECONDS = (0, 10, 15, 20, 30, 45, 60, 120)
_BREAK_SECONDS = (5, 10, 15, 30, 60, 120, 300)
_PACES = (0, 0.3, 0.6, 1.2, 2, 3, 5)
_OFF_AND_ON = {False: "off", True: "on"}
_FRAME_ROWS = 9
"""The border, a field's meaning and the keys."""
_LABEL_COLUMNS = 20
_VALUE_COLUMNS = LONGEST_TEXT


class _Form(Dialog):
    """Up and down choose a setting, and left and right change it. The rarer ones are folded."""

    verb: str
    rarer: str

    def __init__(self, flow: ConsoleFlow, title: str, text: str = "") -> None:
        super().__init__(flow, title, lambda: "" if self._unfolded else text)
        self._unfolded = False
        self._selected = 0
        self._rows = Lines(flow, "fields")

    def fields(self) -> tuple[list[Field], list[Field]]:
        """The usual ones, and the rarer ones."""
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def body(self) -> ComposeResult:
        yield self._rows

    def offered(self) -> list[Key]:
        on_more = not self._unfolded and self._selected == len(self._shown()) - 1
        return [
            Key("enter", "more", self._unfold)
            if on_more
            else Key("enter", self.verb, partial(self.attempt, self.submit)),
            Key("up", "", partial(self._step, -1)),
            Key("down", "choose", partial(self._step, 1)),
            Key("left", "", lambda: self._change(self._selected, -1)),
            Key("right", "change", lambda: self._change(self._selected, 1)),
            Key("m", "more", self._unfold).shown_if(not (self._unfolded or on_more)),
            Key("escape", "cancel", self.close),
        ]

    def catch_up(self) -> None:
        super().catch_up()
        fields = self._shown()
        meaning = [*wrap(str(fields[self._selected].meaning), COLUMNS), ""][:2]
        shown = scrolled(len(fields), self._selected, max(3, self.app.size.height - _FRAME_ROWS))
        rows = [self._row(index, fields[index]) for index in shown]
        more = [Span("↓ more below", "dim")] if shown[-1] < len(fields) - 1 else []
        self._rows.show([*rows, more, *([Span(line, "dim")] for line in meaning)])

    def _shown(self) -> list[Field]:
        usual, rarer = self.fields()
        more = more_field("More", self.rarer, self._unfold)
        return usual + (rarer if self._unfolded else [more])

    def _row(self, index: int, field: Field) -> Line:
        choose, back, on = (partial(self._change, index, step) for step in (0, -1, 1))
        label, value = f"{field.label!s:{_LABEL_COLUMNS}}", str(field.value)
        value = f"{value:^{max(0, _VALUE_COLUMNS + len(value) - width(value))}}"
        if index == self._selected:
            arrows = Span(" ◄ ", "select", back), Span(f"{value} ► ", "select", on)
            return [Span(label, "strong", choose), *arrows]
        return [Span(label, "", choose), Span(f"   {value}   ", "water", choose)]

    def _unfold(self) -> None:
        self._unfolded = True

    def _step(self, step: int) -> None:
        self._selected = (self._selected + step) % len(self._shown())

    def _change(self, index: int, step: int) -> None:
        self._selected = index
        if step or (not self._unfolded and index == len(self._shown()) - 1):
            self._shown()[index].change(step)


class TournamentForm(_Form):
    verb = "start"
    rarer = "The turn clock, the break between rounds, and the single rules."

    def __init__(self, flow: ConsoleFlow, plan: o.StartTournament) -> None:
        super().__init__(flow, "New tournament", "Press Enter to seat everyone who is connected.")
        self._plan = plan

    def fields(self) -> tuple[list[Field], list[Field]]:
        plan = self._plan
        game, *rules = rule_fields(plan.rules, 2, self._setter("rules"))
        rounds = choice_field(
            "Rounds",
            {number: str(number) for number in range(1, 21)},
            plan.rounds,
            "Everyone plays one game in each round.",
            self._setter("rounds"),
        )
        minutes = _time_field(
            "Time for each",
            "Games that are not over by then end by sets.",
            _ROUND_SECONDS,
            plan.round_seconds,
            self._setter("round_seconds"),
        )
        pause = _time_field(
            "Break",
            "The time between rounds, to look at the standings.",
            _BREAK_SECONDS,
            plan.break_seconds,
            self._setter("break_seconds"),
        )
        clock = _clock_field(plan.turn_seconds, self._setter("turn_seconds"))
        cards = _deck_fields(
            self.flow, plan.deck, plan.practice, self._setter("deck"), self._setter("practice")
        )
        return [rounds, minutes, game, *cards], [clock, pause, *rules]

    def submit(self) -> None:
        flow, plan = self.flow, self._plan
        try:
            flow.give(plan)
        except o.GamesInTheWay as games:
            start = partial(flow.give, replace(plan, break_off=True))
            back = partial(flow.ask, TournamentForm(flow, plan))
            flow.ask(Confirm(flow, "Start the tournament now?", str(games), start, back))

    def _setter(self, name: str) -> Callable[[Any], None]:
        def choose(value: Any) -> None:
            self._plan = replace(self._plan, **{name: value})

        return choose


class SettingsForm(_Form):
    verb = "save"
    rarer = "The single rules."

    def __init__(self, flow: ConsoleFlow) -> None:
        text = "All but the pace are for new tables."
        super().__init__(flow, "Settings", text)
        self._changes: dict[str, Any] = {}
        """Only these are sent, so that the rules count as chosen only if they were."""

    def fields(self) -> tuple[list[Field], list[Field]]:
        overview, changes = self.flow.overview, self._changes
        chosen: Rules = changes.get("rules", self.flow.room.rules)
        game, *rules = rule_fields(chosen, 2, lambda value: changes.update(rules=value))
        pace = _time_field(
            "Bots' pace",
            "How long a bot waits before each move.",
            _PACES,
            changes.get("pace", overview.pace),
            lambda value: changes.update(pace=value),
        )
        clock = _clock_field(
            changes.get("turn_seconds", overview.turn_seconds),
            lambda value: changes.update(turn_seconds=value),
        )
        usual = overview.tournament_plan
        cards = _deck_fields(
            self.flow,
            changes.get("deck", usual.deck),
            changes.get("practice", usual.practice),
            lambda value: changes.update(deck=value),
            lambda value: changes.update(practice=value),
        )
        return [pace, clock, game, *cards], rules

    def submit(self) -> None:
        if self._changes:
            self.flow.give(o.SetDefaults(**self._changes))


def _deck_fields(
    flow: ConsoleFlow,
    name: str,
    practice: bool,
    choose_deck: Callable[[str], object],
    choose_practice: Callable[[bool], object],
) -> list[Field]:
    """Both are always there, so that no row moves while the deck is being chosen."""
    decks = {deck.name: faces_of(deck) for deck in flow.room.decks}
    titles = {key: faces.title for key, faces in decks.items()}
    meaning = "What the cards show. Put your own in the data folder's decks."
    cards = choice_field("Cards", titles, name, meaning, choose_deck)
    if decks.get(name, decks[PLAYING_CARDS.name]).can_be_practised:
        meaning = "To ask with a card, a pupil picks its family. The report shows the misses."
        switch = choice_field("Practice", _OFF_AND_ON, practice, meaning, choose_practice)
    else:
        meaning = "These cards show their family, so there is nothing to practise."
        switch = choice_field("Practice", {practice: "off"}, practice, meaning, choose_practice)
    return [cards, switch]


def _clock_field(seconds: float, choose: Callable[[float], object]) -> Field:
    meaning = "When a player's time is up, the move is made for them."
    return _time_field("Turn clock", meaning, _TURN_SECONDS, seconds, choose)


def _time_field(
    label: str,
    meaning: str,
    usual: Sequence[float],
    current: float,
    choose: Callable[[float], object],
) -> Field:
    choices = {seconds: _spoken(seconds) for seconds in sorted({*usual, current})}
    return choice_field(label, choices, current, meaning, choose)


def _spoken(seconds: float) -> str:
    if seconds % 60 == 0:
        return counted(int(seconds // 60), "minute") if seconds else "none"
    return f"{seconds:g} second{'' if seconds == 1 else 's'}"
