"""This module lets a player hear the languages, and choose one."""

from collections.abc import Iterable

from gofish_lan.common.messages import Text, _, in_a_row
from gofish_lan.frontends.screens.languages import own_name
from gofish_lan.frontends.text.spelling import words_of
from gofish_lan.frontends.text.typed import Answer
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session


def language(session: Session, typed: str) -> Answer:
    languages = session.snapshot.room.languages
    if not typed:
        names = in_a_row(f"{each.name} ({each.code})" for each in languages)
        # Translators: The word language is typed, and stays in English.
        return [_("Languages: {names}. Type language and a code.", names=names)]
    named = (each.code for each in languages if words_of(each.name) == words_of(typed))
    session.do(c.Prefer(language=next(named, typed)))
    return [
        _("Your language is now {language}.", language=own_name(session, session.language.code))
    ]


def offer(session: Session, locales: Iterable[str]) -> list[Text]:
    """Offer the client's own language, in that language, unless it is in use already."""
    code = session.language_for(locales)
    if code is None or code == session.language.code:
        return []
    # Translators: The word language is typed, and stays in English. {language} is your own.
    line = _("For {language}, type: language {code}", language=own_name(session, code), code=code)
    return [session.language_called(code).say(line)]
