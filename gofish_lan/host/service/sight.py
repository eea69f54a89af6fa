"""Decide who may see the names in the room. Whoever may not come in sees nobody."""

from gofish_lan.common.messages import _
from gofish_lan.host.host import Host
from gofish_lan.host.players.attendance import SessionHandle
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.requests import Request, Wish


class Sight:
    """Sight is one session's right to see names, and its request for that if it only watches."""

    def __init__(self, host: Host, handle: SessionHandle, belongs_to_console: bool) -> None:
        self._host = host
        self._handle = handle
        self._belongs_to_console = belongs_to_console
        self._was_let_in = False
        self._request: Request | None = None

    def sees_names(self, player: Player | None) -> bool:
        """Return whether the session may see names.

        This alone decides, for every front end and command. An address proves nothing.
        """
        if player or self._belongs_to_console or self._was_let_in:
            return True
        runtime = self._host.runtime
        is_public = runtime.is_open and not runtime.is_class
        return is_public or self._handle.device in self._host.projectors

    @property
    def request_number(self) -> int | None:
        return self._request.number if self._request else None

    def ask_if_need_be(self) -> None:
        """Ask the console to let this watcher in, or withdraw the request if it is not needed."""
        requests = self._host.requests
        if self.sees_names(None):
            requests.withdraw(self._request)
        elif not requests.is_waiting(self._request):
            self._request = requests.add(Wish("projector"), self._handle.device, self._answered)

    def grant(self) -> None:
        """Let a session that gave a player's code or key see names without signing in."""
        self._was_let_in = True

    def end(self) -> None:
        """Drop this session's sight, and its request.

        A projector that was let in stays in `host.projectors`, until the group changes.
        """
        self._was_let_in = False
        self._host.requests.withdraw(self._request)

    def _answered(self, wish: Wish, let_in: bool) -> None:
        self._host.requests.withdraw(self._request)
        if let_in:
            self._was_let_in = True
            self._host.projectors.let_in(self._handle.device)
            self._handle.notify()
        else:
            self._handle.dismiss(_("The host has not let you watch."))
