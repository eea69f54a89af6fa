"""The dispatcher, and what the orders of several kinds share."""

from functools import singledispatch

from gofish_lan.common.messages import _
from gofish_lan.host.host import Host

ERASED = _("The host has erased your name and results.")


@singledispatch
def carry_out(order: object, host: Host) -> str:
    raise NotImplementedError(type(order))
