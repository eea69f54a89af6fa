"""This module holds the dispatcher of orders, and what the orders of several kinds share."""

from functools import singledispatch

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.host import Host
from gofish_lan.host.tables.codes import says_nothing
from gofish_lan.host.tables.table import Table

ERASED = _("The host has erased your name and results.")


@singledispatch
def carry_out(order: object, host: Host) -> str:
    """Carry out an order, and return a line that says what came of it."""
    raise NotImplementedError(type(order))


def hide_code(host: Host, table: Table) -> bool:
    """Hide a table's code, and return whether it was hidden. One that says nothing stays."""
    if says_nothing(table.code):
        return False
    host.journal.forget(table.code)
    host.lobby.hide_code(table)
    return True


def check_can_save(host: Host) -> None:
    """Refuse an order that must not come undone at a restart, if it might."""
    if host.runtime.writer.trouble:
        raise Refusal("The host cannot save just now (is its disk full?), so that has to wait.")
