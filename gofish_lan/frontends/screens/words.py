"""My words shows what a player knows and what they have missed, and lets them practise that."""

from typing import NamedTuple

from gofish_lan.common.messages import Text, _
from gofish_lan.decks.built_in import SEA, written
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import closing
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Words
from gofish_lan.values.results import Answer

_HOW_TO_KNOW = _("A missed word is known after two right answers in a row, one over an hour later.")


class Section(NamedTuple):
    heading: Text
    lines: list[Text]


def sections(words: Words) -> list[Section]:
    """Sort the words into sections.

    What needs work comes first, so that a long list of known words hides nothing.
    """
    no_advice: list[Text] = []
    parts = (
        (_("Missed: {number}"), words.missed, practice.judged, no_advice),
        (_("Getting there: {number}"), words.shaky, _pair, [_HOW_TO_KNOW]),
        (_("Known: {number}"), words.known, _pair, no_advice),
    )
    return [
        Section(heading.filled(number=len(answers)), [*advice, *map(told, answers)])
        for heading, answers, told, advice in parts
        if answers
    ]


def _pair(answer: Answer) -> Text:
    family = written(answer.deck, answer.family)
    if answer.deck == SEA:
        return family
    return _("{card} = {family}", card=written(answer.deck, answer.card), family=family)


class WordsScreen(SessionScreen):
    title = _("My words")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        words = self.session.do(c.GetWords())
        self.sections = sections(words)
        self._has_work = bool(words.missed or words.shaky)

    def actions(self) -> list[Action]:
        label = _("Practise the missed ones")
        practise = Action("practise", self._practise, ("p",), label, _("practise"), self._has_work)
        return [practise, closing(self.navigator)]

    def _practise(self) -> None:
        self.session.do(c.PractiseWords())
        self.navigator.close()
