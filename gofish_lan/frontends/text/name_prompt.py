"""This module asks a newcomer's name, and reads the reply."""

from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.frontends.screens.name import (
    NOT_AN_ANSWER,
    NameQuestion,
    name_headline,
    name_question,
    suggested_name,
)
from gofish_lan.frontends.text.languages import language
from gofish_lan.frontends.text.meaning import phrasebook_of
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.frontends.text.usage import COMMANDS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import NamePrompt
from gofish_lan.language.catalogues import ENGLISH

_YES_OR_NO = ("yes", "y", "no", "n")
_ASKING = ("ask", "ask the host", "ask host", "ask the teacher", "ask teacher", "teacher")


def name_prompt(prompt: NamePrompt) -> list[Text]:
    headline, name = name_headline(prompt), prompt.suggestion
    match name_question(prompt):
        case NameQuestion.WAIT:
            number = _("You are number {number}.", number=prompt.request or 0)
            return [sentences(headline, _("Type back to stop waiting.")), number]
        case NameQuestion.CONFIRM:
            return [headline, _("Type yes or no.")]
        case NameQuestion.PROVE:
            ways = _(
                "Your name? Then type your rejoin code. No code? Then type ask to ask the host."
            )
            other = _("If it is not you, type back.")
            if prompt.claim and prompt.claim.spare:
                other = _(
                    "If it is not you, type another name, such as {spare}.",
                    spare=prompt.claim.spare,
                )
            return [headline, ways, other]
        case NameQuestion.NAME_ON_LIST:
            question = _("Your name? Type it, or the rejoin code on your slip.")
        case NameQuestion.MADE_UP_NAME:
            question = _("Your name? Press Enter for {name}, or type your rejoin code.", name=name)
        case _:
            question = _(
                "Your name? Press Enter for {name}, or type a name or your rejoin code.", name=name
            )
    return [headline, question] if headline else [question]


def answer_prompt(session: Session, prompt: NamePrompt, line: str) -> Answer:
    """Act on a line at the name prompt: a name, a rejoin code, or one of a few commands."""
    typed, allows = line.strip(), session.snapshot.allows
    meant = phrasebook_of(ENGLISH).meant(typed)
    if meant and meant.command == "language":
        return language(session, meant.rest)
    # With a capital, a word of the player's language is a name, unless it answers a question.
    english = phrasebook_of(session.language).in_english(typed)
    is_asked = prompt.claim or prompt.perhaps
    if typed.islower() or (is_asked and english in _YES_OR_NO):
        typed = english if english in (*COMMANDS, *_YES_OR_NO) else typed
    words = typed.lower().rstrip(".!") or typed
    command = phrasebook_of(ENGLISH).in_english(words)
    if command == "quit":
        return session.do(c.Quit())
    if command.partition(" ")[0] == "help":
        return [_("First say who you are. After that, help lists the commands. quit disconnects.")]
    if allows(c.ChooseAnotherName) and words in ("back", "no", "n"):
        return session.do(c.ChooseAnotherName())
    if allows(c.ConfirmName) and words in ("yes", "y", ""):
        return session.do(c.ConfirmName()) if words else [_("Enter alone does not say yes.")]
    if (prompt.claim or prompt.asked_as) and words in _ASKING:
        return session.do(c.AskToBeLetIn())
    if (prompt.claim or prompt.asked_as) and not typed:
        return [_("Enter alone does nothing here.")]
    if is_asked and words in _YES_OR_NO:
        return [NOT_AN_ANSWER]
    if typed in ("back", *_YES_OR_NO) or typed.partition(" ")[0] in COMMANDS.keys() - {"code"}:
        return [_("Give your name first. If that is your name, start it with a capital.")]
    return session.do(c.Enter(typed or suggested_name(prompt)))
