"""The form that starts a lesson, and the one that gives chosen pupils a list of their own."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial

from gofish_lan.common.messages import Text
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clip
from gofish_lan.common.wording import counted
from gofish_lan.decks.built_in import TIMES
from gofish_lan.decks.faces import Faces
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.forms import EventForm, Form, language_field, offered_decks
from gofish_lan.frontends.console.spans import on_key
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.fields import Field, choice_field
from gofish_lan.host.api import orders as o

_USUAL_TIMES = ("times:2,5,10", "times:3,4", "times:6,7,8", "times:9,11,12")
_CLASS_LIST = ""
_MOST_MINUTES = 120
_MINUTES_ROW = 1
_EXAMPLE_COLUMNS = 15
_QUESTIONS = {
    "pick": ("pick", "Pupils pick the answer from up to four."),
    "type": ("type", "Pupils type the answer. A missing accent or article is nearly right."),
    "mixed": ("mixed", "Pupils pick some answers, and type others."),
}


class LessonForm(EventForm[o.StartLesson]):
    noun = "lesson"
    is_about_lists = True

    def __init__(self, console: Console, only_hardest: bool = False) -> None:
        super().__init__(console, replace(console.overview.lesson_plan, only_hardest=only_hardest))
        self._count_hardest = cache(console.admin.count_hardest)
        self._language = console.overview.language
        self._minutes = str(max(1, round(self._plan.seconds / 60)))
        self._is_typing = False
        if console.new_deck in offered_decks(console) and not only_hardest:
            self.choose_deck(console.new_deck)

    def fields(self) -> tuple[list[Field], list[Field]]:
        plan, console = self._plan, self.console
        questions = choice_field(
            "Answers",
            {key: label for key, (label, _meaning) in _QUESTIONS.items()},
            plan.questions,
            _QUESTIONS[plan.questions][1],
            self._setter("questions"),
        )
        hardest = self._count_hardest(plan.deck) if plan.only_hardest else 0
        cards = choice_field(
            "Cards",
            {
                False: "the whole list",
                True: f"the {hardest} hardest" if hardest else "none is hard yet",
            },
            plan.only_hardest,
            "The hardest are those in the report. If they are few, others fill the deck.",
            self._setter("only_hardest"),
        )
        size = choice_field(
            "At each table",
            {number: f"{number} pupils" for number in range(MIN_PLAYERS, MAX_PLAYERS + 1)},
            plan.table_size,
            "Each table is a team. With only two, each can guess how the other is doing.",
            self._setter("table_size"),
        )
        usual = [
            _list_field(console, plan.deck, self.choose_deck, {}),
            self._minutes_field(),
            questions,
            self._direction_field(offered_decks(console, plan.deck).get(plan.deck)),
            cards,
            size,
            language_field(console, self._language, self._choose_language),
        ]
        if pupils := sum(bool(player.own_list) for player in console.overview.players):
            choices = {True: f"yes, for {counted(pupils, 'pupil')}", False: "not today"}
            meaning = "Whether pupils who were given an easier or a harder list use it today."
            choose = self._setter("own_lists")
            usual.append(choice_field("Own lists", choices, plan.own_lists, meaning, choose))
        return usual, []

    def actions(self) -> list[Action]:
        *others, close = super().actions()
        own_lists = on_key("i", "own lists", lambda: self.console.open(OwnListsForm(self.console)))
        digits = [on_key(digit, "", partial(self._type, digit)) for digit in "0123456789"]
        return [*others, own_lists, close, *digits, on_key("backspace", "", self._rub_out)]

    def submit(self) -> None:
        self._is_typing = False
        self._setter("seconds")(60 * _checked_minutes(self._minutes))
        if self._language != self.console.overview.language:
            self.console.give(o.SetDefaults(language=self._language))
        super().submit()
        self.console.new_deck = None

    def _minutes_field(self) -> Field:
        def step(index: int) -> None:
            self._is_typing = False
            self._minutes = str(_checked_minutes(str(int(self._minutes or 0) + index - 1)))

        meaning = "Type the number. Games follow one another until the time is up."
        return Field("Minutes", self._minutes, meaning, ("fewer", "as many", "more"), 1, step)

    def _type(self, digit: str) -> None:
        """The first digit takes the place of the old number."""
        goes_on = self._is_typing and self.selected == _MINUTES_ROW and len(self._minutes) < 3
        self._minutes = self._minutes + digit if goes_on else digit
        self.selected, self._is_typing = _MINUTES_ROW, True
        _checked_minutes(self._minutes)

    def _rub_out(self) -> None:
        if self.selected == _MINUTES_ROW:
            self._minutes, self._is_typing = self._minutes[:-1], True

    def _direction_field(self, faces: Faces | None) -> Field:
        direction, choose = self._plan.direction, self._setter("direction")
        if faces is None or faces.creatures or not faces.facts:
            meaning = "Pupils see a picture, and pick its name from written words."
            return choice_field(
                "Direction", {direction: "picture → name"}, direction, meaning, choose
            )
        card, family = (clip(side, _EXAMPLE_COLUMNS, "…") for side in faces.facts[0])
        choices = {
            "forward": f"{card} → {family}",
            "reverse": f"{family} → {card}",
            "both": "both ways",
        }
        meanings = {
            "forward": f"Pupils see “{card}”, and answer “{family}”.",
            "reverse": f"Pupils see “{family}”, and answer “{card}”, except on their turn.",
            "both": f"Pupils see “{card}” or “{family}”, and answer with the other.",
        }
        return choice_field("Direction", choices, direction, meanings[direction], choose)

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


def _checked_minutes(typed: str) -> int:
    if not (typed.isdigit() and 1 <= int(typed) <= _MOST_MINUTES):
        raise Refusal(f"A lesson lasts from 1 to {_MOST_MINUTES} minutes.")
    return int(typed)


def _list_field(
    console: Console, name: str, choose: Callable[[str], object], more: dict[str, Text]
) -> Field:
    decks = offered_decks(console, *_USUAL_TIMES, name)
    titles = {key: faces.title for key, faces in decks.items() if faces.can_be_practised}
    size = f"It has {counted(len(decks[name].facts), 'card')}. " if name in decks else ""
    advice = (
        "Press t to type other times tables." if name.startswith((TIMES, "times-tables")) else ""
    )
    meaning = f"{size}{advice}".strip()
    return choice_field("List", titles | more, name, meaning, choose)
