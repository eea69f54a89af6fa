"""These actions are for coming in and going, and for names and preferences."""

import logging
from dataclasses import replace

from gofish_lan.bots.levels import level_named
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import GOODBYE
from gofish_lan.host.players.creatures import checked_creature
from gofish_lan.host.players.names import checked_name
from gofish_lan.host.runtime.journal import PRIVATE
from gofish_lan.host.service.actions.common import (
    Pending,
    limit_speech,
    perform,
)
from gofish_lan.host.service.session_state import SessionState

log = logging.getLogger(__name__)


@perform.register
def _enter(command: c.Enter, session: SessionState) -> Pending:
    session.host.take_up_imports()
    return session.sign_in.enter(command.typed)


@perform.register
def _resume(command: c.Resume, session: SessionState) -> Pending:
    return session.sign_in.resume(command.code)


@perform.register
def _sign_out(command: c.SignOut, session: SessionState) -> None:
    session.sign_out_other_tabs(session.me)
    session.handle.sign_out("")


@perform.register
def _confirm_name(command: c.ConfirmName, session: SessionState) -> None:
    session.sign_in.confirm()


@perform.register
def _ask_to_be_let_in(command: c.AskToBeLetIn, session: SessionState) -> None:
    session.sign_in.ask_the_host()


@perform.register
def _choose_another_name(command: c.ChooseAnotherName, session: SessionState) -> None:
    session.sign_in.drop_claim()


@perform.register
def _enter_as_program(command: c.EnterAsProgram, session: SessionState) -> Pending:
    if command.rejoin is not None:
        return session.sign_in.by_code(command.rejoin, "program")
    session.sign_in.as_program(command.name)
    return None


@perform.register
def _replace_code(command: c.ReplaceCode, session: SessionState) -> str:
    session.host.admission.replace_code(session.me, still_trusted=session.device)
    return session.me.code


@perform.register
def _quit(command: c.Quit, session: SessionState) -> None:
    session.quitting = True
    session.handle.dismiss(GOODBYE)


@perform.register
def _rename(command: c.Rename, session: SessionState) -> str:
    host, me, before = session.host, session.me, session.me.name
    name = checked_name(command.name)
    if set(host.roster.listed_like(name)) - {me}:
        raise Refusal(_("That is somebody else's name. Try another."))
    host.moderator.check(me, name, "name")
    limit_speech(session)
    host.rename(me, name)
    host.moderator.note(me, None, f"(was called {before})")
    log.info("%s is now called %s.", before, me.name, extra=PRIVATE)
    return me.name


@perform.register
def _prefer(command: c.Prefer, session: SessionState) -> None:
    level = None if command.level is None else level_named(command.level)
    catalogues = session.host.runtime.catalogues
    language = None if command.language is None else catalogues.checked(command.language)
    creature = None if command.creature is None else checked_creature(command.creature)
    session.prefer(replace(command, level=level, language=language, creature=creature))
