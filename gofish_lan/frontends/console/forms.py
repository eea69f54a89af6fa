"""These are the forms for a tournament and for the settings, and the parts that all forms share."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, Generic, TypeVar

from gofish_lan.common.wording import counted
from gofish_lan.decks.built_in import TIMES, times_deck
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.decks.faces import Faces, faces_of
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action, left_and_right, up_and_down
from gofish_lan.frontends.screens.dialogs import Confirm, Note, Prompt, closing
from gofish_lan.frontends.screens.fields import (
    GAMES_WITHOUT_TEAMS,
    Field,
    choice_field,
    more_field,
    rule_fields,
)
from gofish_lan.frontends.screens.practice import HOW_PRACTICE_GOES
from gofish_lan.host.api import orders as o

_ROUND_SECONDS = tuple(60 * minutes for minutes in (1, 2, 3, 5, 8, 10, 12, 15, 20, 30, 45, 60))
_TURN_SECONDS = (0, 10, 15, 20, 30, 45, 60, 120)
_BREAK_SECONDS = (5, 10, 15, 30, 60, 120, 300)
_PACES = (0, 0.3, 0.6, 1.2, 2, 3, 5)
_OFF_AND_ON = {False: "off", True: "on"}

Plan = TypeVar("Plan", o.StartTournament, o.StartLesson)


class Form(Note):
    """In a form, up and down choose a setting, and left and right change it.

    The rarer settings stay folded behind a row called More.
    """

    verb: str
    rarer: str = ""
    is_about_lists = False
    choose_deck: Callable[[str], object]

    def __init__(self, console: Console, title: str, text: str = "") -> None:
        super().__init__(console, title, lambda: "" if self._unfolded else text)
        self.console = console
        self.selected = 0
        self._unfolded = False

    def fields(self) -> tuple[list[Field], list[Field]]:
        """Return the usual fields, and the rarer ones."""
        raise NotImplementedError

    def submit(self) -> None:
        raise NotImplementedError

    def shown_fields(self) -> list[Field]:
        usual, rarer = self.fields()
        more = more_field("More", self.rarer, self._unfold)
        return usual + (rarer if self._unfolded or not rarer else [more])

    def actions(self) -> list[Action]:
        enter = on_key("enter", self.verb, partial(self._attempt, self.submit))
        if self._is_on_more:
            enter = on_key("enter", "more", self._unfold)
        is_school = self.is_about_lists or self.console.room.is_class
        return [
            enter,
            *up_and_down(self._step, "choose"),
            *left_and_right(lambda step: self.change(self.selected, step), "change"),
            on_key("t", "times tables", self._type_times_tables, offered=is_school),
            on_key("m", "more", self._unfold, offered=self._is_folded and not self._is_on_more),
            closing(self.console, brief="cancel"),
        ]

    def change(self, row: int, step: int) -> None:
        self.selected = row
        if step or self._is_on_more:
            self.shown_fields()[row].change(step)

    def _type_times_tables(self) -> None:
        def choose(typed: str) -> None:
            deck = times_deck(TIMES + ",".join(re.findall(r"\d+", typed)))
            assert deck is not None
            self.choose_deck(deck.name)

        text = "Type the tables to practise, such as 6,7,8."
        self.console.open(Prompt(self.console, "Times tables", text, choose))

    @property
    def _is_folded(self) -> bool:
        return bool(self.rarer) and not self._unfolded

    @property
    def _is_on_more(self) -> bool:
        return self._is_folded and self.selected == len(self.shown_fields()) - 1

    def _unfold(self) -> None:
        self._unfolded = True

    def _step(self, step: int) -> None:
        self.selected = (self.selected + step) % len(self.shown_fields())


class EventForm(Form, Generic[Plan]):
    """This form fills in the order that starts a tournament or a lesson."""

    verb = "start"
    noun: str

    def __init__(self, console: Console, plan: Plan) -> None:
        super().__init__(
            console, f"New {self.noun}", "Press Enter to seat everyone who is connected."
        )
        self._plan: Plan = plan
        self.choose_deck = self._setter("deck")

    def submit(self) -> None:
        back = partial(self.console.open, self)
        give_or_ask(self.console, self._plan, f"Start the {self.noun} now?", back)

    def _setter(self, name: str) -> Callable[[Any], None]:
        def choose(value: Any) -> None:
            self._plan = replace(self._plan, **{name: value})

        return choose


class TournamentForm(EventForm[o.StartTournament]):
    noun = "tournament"
    rarer = "The turn clock, the break between rounds, and the single rules."

    def fields(self) -> tuple[list[Field], list[Field]]:
        plan = self._plan
        game, *rules = rule_fields(plan.rules, 2, self._setter("rules"), GAMES_WITHOUT_TEAMS)
        rounds = choice_field(
            "Rounds",
            {number: str(number) for number in range(1, 21)},
            plan.rounds,
            "Everyone plays one game in each round.",
            self._setter("rounds"),
        )
        minutes = time_field(
            "Time for each",
            "Games that are not over by then end by sets.",
            _ROUND_SECONDS,
            plan.round_seconds,
            self._setter("round_seconds"),
        )
        pause = time_field(
            "Break",
            "The time between rounds, to look at the standings.",
            _BREAK_SECONDS,
            plan.break_seconds,
            self._setter("break_seconds"),
        )
        clock = clock_field(plan.turn_seconds, self._setter("turn_seconds"))
        cards = _deck_fields(
            self.console, plan.deck, plan.practice, self._setter("deck"), self._setter("practice")
        )
        return [rounds, minutes, game, *cards], [clock, pause, *rules]


class SettingsForm(Form):
    """This form sets what new tables start with, the bots' pace and the language."""

    verb = "save"
    rarer = "The single rules."

    def __init__(self, console: Console) -> None:
        text = "All but the pace and the language are for new tables."
        super().__init__(console, "Settings", text)
        self._changes: dict[str, Any] = {}
        """Only what was changed is sent, so that the rules count as chosen only if they were."""
        self.choose_deck = lambda value: self._changes.update(deck=value)

    def fields(self) -> tuple[list[Field], list[Field]]:
        overview, changes = self.console.overview, self._changes
        chosen: Rules = changes.get("rules", self.console.room.rules)
        game, *rules = rule_fields(chosen, 2, lambda value: changes.update(rules=value))
        pace = time_field(
            "Bots' pace",
            "How long a bot waits before each move.",
            _PACES,
            changes.get("pace", overview.pace),
            lambda value: changes.update(pace=value),
        )
        clock = clock_field(
            changes.get("turn_seconds", overview.turn_seconds),
            lambda value: changes.update(turn_seconds=value),
        )
        usual = overview.tournament_plan
        cards = _deck_fields(
            self.console,
            changes.get("deck", usual.deck),
            changes.get("practice", usual.practice),
            self.choose_deck,
            lambda value: changes.update(practice=value),
        )
        language = language_field(
            self.console,
            changes.get("language", overview.language),
            lambda value: changes.update(language=value),
        )
        return [pace, clock, game, *cards, language], rules

    def submit(self) -> None:
        if self._changes:
            self.console.give(o.SetDefaults(**self._changes))


def give_or_ask(
    console: Console,
    order: o.StartTournament | o.StartLesson | o.ClearRoom,
    question: str,
    no: Callable[[], object] = lambda: None,
) -> None:
    """Give the order, but ask first if it would break off games."""
    try:
        console.give(order)
    except o.GamesInTheWay as games:
        yes = partial(console.give, replace(order, break_off=True))
        console.open(Confirm(console, question, str(games), yes, no))


def offered_decks(console: Console, *more: str | None) -> dict[str, Faces]:
    """Return the decks on the shelf, and any decks of times tables that `more` names."""
    times = (Deck(name) for name in more if name and name.startswith(TIMES))
    return {deck.name: faces_of(deck) for deck in (*console.room.decks, *times)}


def language_field(console: Console, code: str, choose: Callable[[str], object]) -> Field:
    names = {"": "each their own", **dict(console.room.languages)}
    meaning = "It sets every screen at once, the projector too."
    return choice_field("Language", names, code, meaning, choose)


def _deck_fields(
    console: Console,
    name: str,
    practice: bool,
    choose_deck: Callable[[str], object],
    choose_practice: Callable[[bool], object],
) -> list[Field]:
    """Make the field for the deck, and the one for practice if the deck can be practised.

    A class always has both, so that no row moves while the deck is being chosen.
    """
    decks = offered_decks(console, name)
    titles = {key: faces.title for key, faces in decks.items()}
    meaning = "What the cards show. Put your own in the data folder's decks."
    cards = choice_field("Cards", titles, name, meaning, choose_deck)
    if decks.get(name, decks[PLAYING_CARDS.name]).can_be_practised:
        switch = choice_field("Practice", _OFF_AND_ON, practice, HOW_PRACTICE_GOES, choose_practice)
    elif console.room.is_class:
        meaning = "These cards show their family, so there is nothing to practise."
        switch = choice_field("Practice", {practice: "off"}, practice, meaning, choose_practice)
    else:
        return [cards]
    return [cards, switch]


def clock_field(seconds: float, choose: Callable[[float], object]) -> Field:
    meaning = "When a player's time is up, the move is made for them."
    return time_field("Turn clock", meaning, _TURN_SECONDS, seconds, choose)


def time_field(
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
