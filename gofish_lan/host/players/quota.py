"""A quota limits the names and tables that one connection may make, over all of its channels."""

from gofish_lan.common.messages import _
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.runtime.runtime import Runtime

_SECONDS_A_NAME = 60
_SECONDS_A_TABLE = 5


class Quota:
    """A quota allows a burst of new names and tables, and then refills slowly."""

    def __init__(self) -> None:
        self._names: Allowance | None = None
        self._tables: Allowance | None = None

    def spend_name(self, runtime: Runtime) -> None:
        most = runtime.limits.connection_names
        self._names = self._names or Allowance(most, 1 / _SECONDS_A_NAME, runtime.clock.now)
        if not self._names.spend():
            raise Refusal(_("This connection has made too many names. Wait a minute."))

    def spend_table(self, runtime: Runtime) -> None:
        most = runtime.limits.connection_tables
        self._tables = self._tables or Allowance(most, 1 / _SECONDS_A_TABLE, runtime.clock.now)
        if not self._tables.spend():
            raise Refusal(_("You have opened too many tables. Join one, or wait a few seconds."))
