"""Coming in, names and preferences, and going."""

import logging
from collections.abc import Coroutine
from dataclasses import replace

from gofish_lan.bots.levels import level_named
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import GOODBYE
from gofish_lan.host.players.names import checked_name
from gofish_lan.host.runtime.journal import PRIVATE
from gofish_lan.host.service.actions.common import (
    perform,
    take_breath,
)
from gofish_lan.host.service.session_state import Caller

log = logging.getLogger(__name__)
Pending = Coroutine[None, None, None] | None
"""The rest of an action that has to wait."""


@perform.register
def _enter(command: c.Enter, caller: Caller) -> Pending:
    caller.host.take_up_imports()
    if caller.entrance.takes_for_code(command.typed):
        return caller.entrance.by_code(command.typed, "person")
    caller.entrance.by_name(command.typed)
    return None


@perform.register
def _resume(command: c.Resume, caller: Caller) -> Pending:
    return caller.entrance.resume(command.code)


@perform.register
def _sign_out(command: c.SignOut, caller: Caller) -> None:
    caller.host.admission.forget_device(caller.visitor, caller.me)
    caller.sign_out(on_purpose=True)


@perform.register
def _confirm_name(command: c.ConfirmName, caller: Caller) -> None:
    caller.entrance.confirm()


@perform.register
def _ask_to_be_let_in(command: c.AskToBeLetIn, caller: Caller) -> None:
    caller.entrance.ask_the_host()


@perform.register
def _choose_another_name(command: c.ChooseAnotherName, caller: Caller) -> None:
    caller.entrance.drop_claim()


@perform.register
def _enter_as_program(command: c.EnterAsProgram, caller: Caller) -> Pending:
    if command.rejoin is not None:
        return caller.entrance.by_code(command.rejoin, "program")
    caller.entrance.as_program(command.name)
    return None


@perform.register
def _replace_code(command: c.ReplaceCode, caller: Caller) -> str:
    caller.host.admission.replace_code(caller.me, still_trusted=caller.visitor)
    return caller.me.code


@perform.register
def _quit(command: c.Quit, caller: Caller) -> None:
    caller.quitting = True
    caller.presence.dismiss(GOODBYE)


@perform.register
def _rename(command: c.Rename, caller: Caller) -> str:
    host, me, before = caller.host, caller.me, caller.me.name
    name = checked_name(command.name)
    if set(host.roster.listed_like(name)) - {me}:
        raise Refusal(_("That is somebody else's name. Try another."))
    host.moderator.check(me, name, "name")
    take_breath(caller)
    host.rename(me, name)
    host.moderator.note(me, None, f"(was called {before})")
    log.info("%s is now called %s.", before, me.name, extra=PRIVATE)
    return me.name


@perform.register
def _prefer(command: c.Prefer, caller: Caller) -> None:
    level = None if command.level is None else level_named(command.level)
    language = (
        None if command.language is None else caller.host.catalogues.checked(command.language)
    )
    caller.prefer(replace(command, level=level, language=language))
