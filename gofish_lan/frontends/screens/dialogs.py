"""These are the plain kinds of dialog: a note, a yes or no, a line to type, and a menu."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action, Effect, up_and_down
from gofish_lan.frontends.screens.navigator import Navigator
from gofish_lan.frontends.screens.screen import Screen, TextBox
from gofish_lan.host.api.session import NeedsYes
from gofish_lan.host.api.snapshots import Snapshot

Wording = Text | Callable[[], Text]
"""Wording that is given as a function is kept up to date."""


def closing(navigator: Navigator, *more_keys: str, brief: Text = _("back")) -> Action:
    """Make the action that closes the dialog in front."""
    return Action("close", navigator.close, ("escape", "q", *more_keys), _("Close"), brief)


class Note(Screen):
    """A note shows some text until it is closed. The other plain dialogs build on it."""

    is_panel = True

    def __init__(self, navigator: Navigator, title: Text, text: Wording) -> None:
        self.navigator = navigator
        self.title = title
        self._text = text

    @property
    def text(self) -> Text:
        return self._text() if callable(self._text) else self._text

    def actions(self) -> list[Action]:
        return [closing(self.navigator, "enter")]

    def _attempt(self, effect: Effect) -> None:
        """Close the dialog and carry out the effect, but open the dialog again if that is refused.

        If the effect leads to a question, the question takes the dialog's place.
        """
        try:
            self.navigator.close_and(effect)
        except NeedsYes:
            raise
        except Refusal:
            self.navigator.open(self)
            raise


class Confirm(Note):
    """This dialog asks for a yes or a no. Closing it is a no."""

    def __init__(
        self, navigator: Navigator, title: Text, text: Text, yes: Effect, no: Effect = lambda: None
    ) -> None:
        super().__init__(navigator, title, text)
        self.agree = partial(self.navigator.close_and, yes)
        self._no = partial(self.navigator.close_and, no)

    def actions(self) -> list[Action]:
        return [
            Action("yes", self.agree, ("y",), _("Yes"), _("yes")),
            Action("no", self._no, ("n",), _("No"), _("no")),
            Action("close", self._no, ("escape", "q"), _("Close")),
        ]


class Prompt(Note):
    """A prompt asks for a line of text, and stays open if the answer is refused."""

    text_box: TextBox

    def __init__(
        self,
        navigator: Navigator,
        title: Text,
        text: Wording,
        answer: Callable[[str], object],
        limit: int = 40,
    ) -> None:
        super().__init__(navigator, title, text)
        self.text_box = TextBox(self.text, limit)
        self._answer = answer

    def actions(self) -> list[Action]:
        submit = Action("submit", self._submit, ("enter",), _("OK"), _("done"))
        return [submit, closing(self.navigator, brief=_("cancel"))]

    def _submit(self) -> None:
        self._attempt(partial(self._answer, self.text_box.text.strip()))


class Choice(NamedTuple):
    label: Text
    effect: Effect
    key: str = ""


class Menu(Note):
    """A menu offers a list of choices, and closes when one is picked."""

    def __init__(
        self, navigator: Navigator, title: Text, text: Text, choices: Sequence[Choice]
    ) -> None:
        super().__init__(navigator, title, text)
        self.choices = choices
        self.selected = 0

    def actions(self) -> list[Action]:
        if not self.choices:
            return [closing(self.navigator)]
        chosen = partial(self.navigator.close_and, self.choices[self.selected].effect)
        return [
            *(action for action in self.targets() if action.keys),
            *up_and_down(self._step, _("choose")),
            Action("pick", chosen, ("enter",), brief=_("OK")),
            closing(self.navigator),
        ]

    def targets(self) -> Iterator[Action]:
        for number, choice in enumerate(self.choices):
            keys = (choice.key,) if choice.key else ()
            yield Action(f"pick {number}", partial(self.navigator.close_and, choice.effect), keys)

    def _step(self, step: int) -> None:
        self.selected = (self.selected + step) % len(self.choices)


class LiveMenu(Menu):
    """A live menu lists its choices again at each snapshot, and closes when none is left."""

    def __init__(
        self, navigator: Navigator, title: Text, text: Text, choices: Callable[[], Sequence[Choice]]
    ) -> None:
        super().__init__(navigator, title, text, choices())
        self._list_choices = choices

    def update(self, before: Snapshot) -> None:
        chosen = self.choices[self.selected].label if self.choices else None
        self.choices = self._list_choices()
        labels = [choice.label for choice in self.choices]
        self.selected = labels.index(chosen) if chosen in labels else 0
        if not labels:
            self.navigator.dialogs.remove(self)
