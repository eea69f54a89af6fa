"""The form that starts a lesson, and the one that gives chosen pupils a list of their own."""

from collections.abc import Callable
from functools import partial

from gofish_lan.common.messages import Text
from gofish_lan.common.wording import counted
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.forms import (
    ROUND_SECONDS,
    EventForm,
    Form,
    language_field,
    offered_decks,
    time_field,
)
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.fields import (
    GAMES_WITHOUT_TEAMS,
    Field,
    choice_field,
    rule_fields,
)
from gofish_lan.host.api import orders as o

_USUAL_TIMES = ("times:2,5,10", "times:3,4", "times:6,7,8", "times:9,11,12")
_CLASS_LIST = ""


class LessonForm(EventForm[o.StartLesson]):
    noun = "lesson"
    is_about_lists = True
    rarer = "The turn clock, and the rules of the game."

    def __init__(self, console: Console) -> None:
        super().__init__(console, console.overview.lesson_plan)
        self._language = console.overview.language
        if console.new_deck and console.new_deck in offered_decks(console):
            self.choose_deck(console.new_deck)

    def fields(self) -> tuple[list[Field], list[Field]]:
        plan, console = self._plan, self.console
        minutes = time_field(
            "Minutes",
            "Games follow one another until the time is up.",
            ROUND_SECONDS,
            plan.seconds,
            self._setter("seconds"),
        )
        size = choice_field(
            "At each table",
            {number: f"{number} pupils" for number in range(MIN_PLAYERS, MAX_PLAYERS + 1)},
            plan.table_size,
            "Where the numbers do not work out, a table has one more or one fewer.",
            self._setter("table_size"),
        )
        usual = [
            _list_field(console, plan.deck, self.choose_deck, {}),
            minutes,
            size,
            language_field(console, self._language, self._choose_language),
        ]
        if pupils := sum(bool(player.own_list) for player in console.overview.players):
            choices = {True: f"yes, for {counted(pupils, 'pupil')}", False: "not today"}
            meaning = "Whether pupils who were given an easier or a harder list use it today."
            choose = self._setter("own_lists")
            usual.append(choice_field("Own lists", choices, plan.own_lists, meaning, choose))
        rules = rule_fields(plan.rules, MIN_PLAYERS, self._setter("rules"), GAMES_WITHOUT_TEAMS)
        return usual, list(rules)

    def actions(self) -> list[Action]:
        *others, close = super().actions()
        own_lists = on_key("i", "own lists", lambda: self.console.open(OwnListsForm(self.console)))
        return [*others, own_lists, close]

    def submit(self) -> None:
        if self._language != self.console.overview.language:
            self.console.give(o.SetDefaults(language=self._language))
        super().submit()
        self.console.new_deck = None

    def _choose_language(self, code: str) -> None:
        self._language = code


class OwnListsForm(Form):
    verb = "give"
    is_about_lists = True

    def __init__(self, console: Console) -> None:
        text = "Choose a list, and who gets it. They keep it for later lessons. Mind the projector."
        super().__init__(console, "An easier or a harder list", text)
        self._deck = _USUAL_TIMES[0]
        self._chosen: set[str] = set()
        pupils = (x for x in console.overview.players if not (x.is_program or x.removed))
        self._pupils = sorted(pupils, key=lambda pupil: pupil.name.casefold())
        self.choose_deck = self._choose_deck

    def fields(self) -> tuple[list[Field], list[Field]]:
        back: dict[str, Text] = {_CLASS_LIST: "the class's list"}
        rows = [_list_field(self.console, self._deck, self.choose_deck, back)]
        for pupil in self._pupils:
            is_private = self.console.revealed_for and pupil.own_list
            meaning = f"They now have {pupil.own_list}." if is_private else ""
            choices = {False: "-", True: "gets this list"}
            tick = partial(self._tick, pupil.id)
            rows.append(choice_field(pupil.name, choices, pupil.id in self._chosen, meaning, tick))
        return rows, []

    def submit(self) -> None:
        self.console.give(o.GiveOwnList(tuple(self._chosen), self._deck or None))

    def _choose_deck(self, name: str) -> None:
        self._deck = name

    def _tick(self, pupil: str, is_chosen: bool) -> None:
        self._chosen = self._chosen | {pupil} if is_chosen else self._chosen - {pupil}


def _list_field(
    console: Console, name: str, choose: Callable[[str], object], more: dict[str, Text]
) -> Field:
    decks = offered_decks(console, *_USUAL_TIMES, name)
    titles = {key: faces.title for key, faces in decks.items() if faces.can_be_practised}
    size = f"It has {counted(len(decks[name].facts), 'card')}. " if name in decks else ""
    meaning = f"{size}Press t to type other times tables."
    return choice_field("List", titles | more, name, meaning, choose)
