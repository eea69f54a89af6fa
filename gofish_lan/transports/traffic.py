"""How much one connection may send, and leave unread."""

from gofish_lan.common.messages import _
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api.limits import Limits


class Traffic:
    def __init__(self, limits: Limits) -> None:
        self._input = Allowance(limits.input_burst_bytes, limits.input_bytes_per_second)
        self._most_unread = limits.output_bytes

    def count_input(self, size: int) -> None:
        """After a refusal, the connection is to be dropped."""
        if not self._input.spend(size):
            raise Refusal(_("You sent too much, too fast. Connect again to go on."))

    def is_too_far_behind(self, unread_bytes: int) -> bool:
        return unread_bytes > self._most_unread
