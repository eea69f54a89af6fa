"""This module is the host's side of `api.AdminSession`."""

from functools import partial

from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import faces_of
from gofish_lan.host.api.orders import Order
from gofish_lan.host.api.overview import Overview, PlayerLine
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.network import Page
from gofish_lan.host.service.checking import checked
from gofish_lan.host.service.orders import carry_out
from gofish_lan.host.service.overview import best_match, overview, player_line
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.store import imports


class HostAdminSession(HostSession):
    """This is the console's session. Only a transport that has checked who is there makes one."""

    def __init__(self, host: Host, device: Device) -> None:
        super().__init__(host, device, Purpose.WATCH, belongs_to_console=True)
        self._state.sees_private = True
        self._seat: _OwnSeat | None = None
        self.start_in(["en"])

    def overview(self) -> Overview:
        return self._runtime.progress.shared(overview, self._state.host)

    def player(self, key: str) -> PlayerLine | None:
        host = self._state.host
        player = host.roster.players.get(key)
        return player_line(host, player) if player else None

    def find(self, typed: str) -> PlayerLine | None:
        return best_match(self._state.host, typed)

    def is_asked_to_let_in(self) -> bool:
        return bool(self._state.host.requests.waiting)

    def imports(self) -> dict[int, list[str]]:
        return imports.names_by_number(self._runtime.database, self._runtime.group.id)

    def count_hardest(self, deck: str) -> int:
        return len(self._runtime.learning.hardest_in(faces_of(self._runtime.shelf.named(deck))))

    def order(self, order: Order) -> str:
        if self.farewell is not None:
            raise Refusal(self.farewell)
        if self._runtime.switching:
            raise Refusal("One moment: the group is being switched.")
        known_orders = carry_out.registry.keys() - {object}
        if type(order) not in known_orders:
            raise Refusal("That is no order.")
        action = partial(carry_out, checked(order), self._state.host)
        return str(self._carry_out(action, is_lasting=True))

    async def turn_page(self, on: bool) -> str | None:
        await self._page().turn(on)
        return next(iter(self._state.host.web_addresses), None)

    async def projector_link(self) -> str:
        return await self._page().projector_link()

    def _page(self) -> Page:
        if self.farewell is not None:
            raise Refusal(self.farewell)
        if page := self._state.host.network.page:
            return page
        raise Refusal("This host has no page for browsers.")

    def watch(self) -> HostSession:
        return HostSession(
            self._state.host, self._state.device, Purpose.WATCH, belongs_to_console=True
        )

    def take_seat(self) -> HostSession:
        player = self._seat.player if self._seat else None
        self._seat = _OwnSeat(self._state.host, self._state.device, player)
        return self._seat


class _OwnSeat(HostSession):
    """This is the session for playing at the console. Whoever played there before needs no name."""

    def __init__(self, host: Host, device: Device, player: Player | None) -> None:
        super().__init__(host, device)
        if player:
            self._state.sign_in.come_back(player)

    @property
    def player(self) -> Player | None:
        return self._state.player
