"""The first screen asks who is there."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action, Effect
from gofish_lan.frontends.screens.languages import own_name
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.screen import GAME_NAME, TextBox
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.signs import request_line
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Claim, NamePrompt, Snapshot

_LONGEST = 60
NOT_AN_ANSWER = _("Yes or no is not enough here. Type a name or a rejoin code.")


class NameQuestion(Enum):
    """These are the things that the name prompt may be asking."""

    WAIT = auto()
    """The host has been asked to let them in, and they wait for the answer."""
    CONFIRM = auto()
    PROVE = auto()
    """They have typed a name that is taken, and must prove that it is theirs."""
    WELCOME_BACK = auto()
    MOVE_HERE = auto()
    NAME_ON_LIST = auto()
    MADE_UP_NAME = auto()
    ANY_NAME = auto()


def name_question(prompt: NamePrompt) -> NameQuestion:
    if prompt.asked_as:
        return NameQuestion.WAIT
    if prompt.claim:
        return NameQuestion.CONFIRM if prompt.claim.may_confirm else NameQuestion.PROVE
    if prompt.returning:
        return NameQuestion.WELCOME_BACK
    if prompt.perhaps == prompt.suggestion:
        return NameQuestion.MOVE_HERE
    if prompt.newcomers == "list":
        return NameQuestion.NAME_ON_LIST
    return NameQuestion.MADE_UP_NAME if prompt.newcomers == "made-up" else NameQuestion.ANY_NAME


def name_headline(prompt: NamePrompt) -> Text:
    match name_question(prompt):
        case NameQuestion.WAIT:
            return _("Waiting for the host to let you in as {name}.", name=prompt.asked_as or "")
        case NameQuestion.CONFIRM | NameQuestion.PROVE if prompt.claim:
            return _claim_question(prompt.claim)
        case NameQuestion.WELCOME_BACK:
            return _("Welcome back, {name}!", name=prompt.suggestion)
        case NameQuestion.MOVE_HERE:
            return _("{name} is already playing in another window.", name=prompt.suggestion)
    return _("Are you {name}? Then type that name.", name=prompt.perhaps) if prompt.perhaps else ""


def suggested_name(prompt: NamePrompt) -> str:
    """Return the name that Enter alone stands for, or nothing if there is none."""
    has_none = (
        NameQuestion.WAIT,
        NameQuestion.CONFIRM,
        NameQuestion.PROVE,
        NameQuestion.NAME_ON_LIST,
    )
    return "" if name_question(prompt) in has_none else prompt.suggestion


def _claim_question(claim: Claim) -> Message:
    if not claim.may_confirm:
        return _("The name {name} is taken. Is that you?", name=claim.name)
    if claim.connected:
        return _("{name} is playing in another window. Move to this one?", name=claim.name)
    return _("Are you {name}?", name=claim.name)


def confirming(name: str, effect: Effect) -> Action:
    return Action("confirm", effect, ("y",), _("Yes, I am {name}", name=name), _("yes"))


class Advice(NamedTuple):
    text: Text
    action_id: str = ""
    """A click on the advice takes the action with this id."""


class NameScreen(SessionScreen):
    """This screen takes a name or a rejoin code, and asks what the host needs to know."""

    title = GAME_NAME

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self._start_typing()

    @property
    def prompt(self) -> NamePrompt:
        assert self.snapshot.prompt is not None
        return self.snapshot.prompt

    @property
    def headline(self) -> Text:
        number = self.prompt.request
        if number is None:
            return name_headline(self.prompt)
        return sentences(name_headline(self.prompt), request_line(number))

    @property
    def suggestion(self) -> str:
        """Return the text that the box starts with."""
        return suggested_name(self.prompt)

    @property
    def language_offer(self) -> str:
        """Offer the client's own language, in that language, unless it is already settled."""
        if not (code := self._offered_language):
            return ""
        # Translators: shown among another language. {language} is the name of yours.
        offer = _("{language}: press Tab", language=own_name(self.session, code))
        return self.session.language_called(code).say(offer)

    def advice(self) -> list[Advice]:
        worded = self.navigator.worded
        match self._question:
            case NameQuestion.WAIT:
                return [Advice(_("Or type your rejoin code, if you have one."))]
            case NameQuestion.CONFIRM:
                return [
                    Advice(worded(_("Press y if that is you."), taps=""), "confirm"),
                    Advice(worded(_("Press n if you are somebody else."), taps=""), "other_name"),
                ]
            case NameQuestion.PROVE:
                return self._advice_on_proving()
            case NameQuestion.NAME_ON_LIST:
                return [Advice(_("Type your name, or the rejoin code on your slip."), "submit")]
            case NameQuestion.WELCOME_BACK:
                first: Text = _("Press Enter to carry on, or type another name.")
            case NameQuestion.MOVE_HERE:
                first = _("Press Enter to move here, or type another name.")
            case NameQuestion.MADE_UP_NAME:
                keys = _("Press Enter to play under this name.")
                first = worded(keys, taps=_("This is your name today."))
            case NameQuestion.ANY_NAME:
                keys = _("Press Enter to play, or type another name.")
                first = worded(keys, taps=_("Keep this name, or type your own."))
        if self.snapshot.room.alone:
            return [Advice(first, "submit")]
        return [Advice(first, "submit"), Advice(_("Coming back? Type your rejoin code instead."))]

    def actions(self) -> list[Action]:
        question, claim = self._question, self.prompt.claim
        back = self.command(
            "other_name", c.ChooseAnotherName(), ("escape",), _("I am somebody else"), _("back")
        )
        if question is NameQuestion.CONFIRM and claim:
            yes = confirming(claim.name, partial(self.session.do, c.ConfirmName()))
            explain = partial(self.navigator.say, _("Press y for yes, or n for no."))
            no = back._replace(keys=("n", "escape"), brief=_("no"))
            actions = [yes, no, Action("explain", explain, ("enter",))]
        else:
            actions = [self._submitting(), *([back] if back.offered else [])]
        if question is NameQuestion.PROVE:
            actions.append(
                self.command("let_in", c.AskToBeLetIn(), label=_("Ask the host to let me in"))
            )
        if code := self._offered_language:
            actions.append(self.command("own_language", c.Prefer(language=code), ("tab",)))
        return actions

    def update(self, before: Snapshot) -> None:
        assert before.prompt is not None
        if _asked_of(self.prompt) != _asked_of(before.prompt):
            self._start_typing()
            self.navigator.say("")

    @property
    def _question(self) -> NameQuestion:
        return name_question(self.prompt)

    @property
    def _is_held_up(self) -> bool:
        """Return whether a name has been given, but is taken or waits for the host."""
        return bool(self.prompt.claim or self.prompt.asked_as)

    @property
    def _typed(self) -> str:
        return self.text_box.text.strip() if self.text_box else ""

    @property
    def _offered_language(self) -> str | None:
        code = self.session.language_for([self.navigator.locale])
        is_settled = self.snapshot.preferences.language or code == self.session.language.code
        return None if is_settled else code

    def _advice_on_proving(self) -> list[Advice]:
        worded, claim = self.navigator.worded, self.prompt.claim
        other = worded(_("Somebody else? Press Esc."), taps="")
        if claim and claim.spare:
            other = _("Somebody else? Type another name, such as {spare}.", spare=claim.spare)
        ask = worded(_("No code? Press Enter to ask the host to let you in."), taps="")
        return [Advice(_("If it is, type your rejoin code.")), Advice(ask, "submit"), Advice(other)]

    def _submitting(self) -> Action:
        brief: Text = _("play")
        if self._is_held_up and self._typed:
            brief = _("go on")
        elif self._is_held_up:
            brief = "" if self.prompt.asked_as else _("ask the host")
        return Action("submit", self._submit, ("enter",), _("Play"), brief)

    def _start_typing(self) -> None:
        if self._question is NameQuestion.CONFIRM:
            self.text_box = None
            return
        label = _("Your name or rejoin code") if self._is_held_up else _("Your name")
        self.text_box = TextBox(label, _LONGEST, self.suggestion)

    def _submit(self) -> None:
        prompt, typed = self.prompt, self._typed
        if (prompt.claim or prompt.perhaps) and self._is_yes_or_no(typed):
            self._start_typing()
            raise Refusal(NOT_AN_ANSWER)
        if not self._is_held_up:
            self.session.do(c.Enter(typed))
        elif typed:
            self.session.do(c.Enter(typed))
            self._start_typing()  # Only an empty box lets Enter ask the host.
        else:
            self.session.do(c.AskToBeLetIn())

    def _is_yes_or_no(self, typed: str) -> bool:
        words = (self.session.language.say(word).lower() for word in (_("yes"), _("no")))
        return typed.lower().rstrip(".!") in ("y", "n", *words)


def _asked_of(prompt: NamePrompt) -> object:
    """Sum up what is being asked. What is typed is kept for as long as this stays the same."""
    return (
        name_question(prompt),
        prompt.suggestion,
        prompt.claim and prompt.claim.name,
        prompt.request,
    )
