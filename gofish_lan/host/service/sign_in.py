"""One visitor's way from the name prompt to being somebody."""

from collections.abc import Callable

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.api.session import StillConnected
from gofish_lan.host.api.snapshots import Claim, NamePrompt
from gofish_lan.host.host import Host
from gofish_lan.host.players.admission import Trust
from gofish_lan.host.players.attendance import SessionHandle
from gofish_lan.host.players.codes import as_rejoin_code, resembles_code
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.requests import Request
from gofish_lan.store.row_types import Kind


class SignIn:
    def __init__(
        self, host: Host, device: Device, handle: SessionHandle, enter: Callable[[Player], None]
    ) -> None:
        self._host = host
        self._device = device
        self._handle = handle
        self._enter = enter
        self._known: tuple[Player, Trust] | None = None
        self._suggestion = ""
        self._claimed: Player | None = None
        self._request: int | None = None
        self._wrong_codes = 0

    def open(self) -> None:
        self.close()
        self._known = self._host.admission.recognise(self._device)
        if not self._known or self._known[1] is Trust.ASKED:
            self._suggestion = self._host.admission.suggest(self._device)

    def close(self) -> None:
        self._host.admission.withdraw(self._suggestion)
        self._known, self._suggestion = None, ""
        self.drop_claim()

    def drop_claim(self) -> None:
        self._host.requests.withdraw(self._request)
        self._claimed = self._request = None

    def review(self) -> bool:
        """Let go of a player who has gone meanwhile. Returns whether there was one."""
        if self._known and self._is_gone(self._known[0]):
            self.open()
        elif self._claimed and self._is_gone(self._claimed):
            self.drop_claim()
        else:
            return False
        return True

    def prompt(self) -> NamePrompt:
        player, trust = self._known or (None, None)
        request = self._host.requests.waiting.get(self._request or 0)
        return NamePrompt(
            suggestion=self._suggestion or (player.name if player else ""),
            returning=trust is Trust.ENOUGH,
            perhaps=player.name if player and trust is not Trust.ENOUGH else None,
            newcomers=self._host.runtime.switches.newcomers,
            claim=self._claim(self._claimed) if self._claimed else None,
            asked_as=request.name if request else None,
            request=self._request if request else None,
        )

    def takes_for_code(self, typed: str) -> bool:
        is_name = self._host.roster.named(clean(typed)) and not as_rejoin_code(typed)
        return resembles_code(typed) and not is_name

    async def by_code(self, typed: str, kind: Kind) -> None:
        self._enter(await self._owner_of(typed, kind))

    async def resume(self, code: str) -> None:
        player = await self._owner_of(code, "person")
        if not self._host.admission.has_moved_on(player, self._device):
            self._enter(player)

    async def resume_program(self, code: str) -> None:
        program = await self._owner_of(code, "program")
        if program in self._host.attendance.present:
            raise StillConnected(f"{program.name} is still connected.")
        self._enter(program)

    async def _owner_of(self, code: str, kind: Kind) -> Player:
        throttle, address = self._host.throttle, self._device.address
        await throttle.wait_in_line(address)
        self._check_group()
        if player := self._host.admission.with_code(code, kind):
            return player
        self._wrong_codes += 1
        await throttle.penalise(address, self._wrong_codes)
        raise Refusal(
            _("Nobody has that rejoin code. Check your code, or type your name to ask the host.")
        )

    def by_name(self, typed: str) -> None:
        self._check_group()
        host, admission = self._host, self._host.admission
        holder = admission.holder_of(typed)
        if holder and self._trust_as(holder) is Trust.ENOUGH:
            self._enter(holder)
        elif holder:
            self.drop_claim()
            self._claimed = holder
        elif host.runtime.switches.newcomers == "ask":
            self._ask(admission.vet(self._device, typed, self._suggestion), None)
        else:
            self._enter(self._enrol(admission.vet(self._device, typed, self._suggestion)))

    def as_program(self, name: str | None) -> None:
        self._check_group()
        self._enter(self._host.admission.new_program(self._device, name or self._device.login))

    def confirm(self) -> None:
        if self._claimed and self._trust_as(self._claimed):
            self._enter(self._claimed)

    def ask_the_host(self) -> None:
        if self._claimed:
            self._ask(self._claimed.name, self._claimed)

    def _enrol(self, name: str) -> Player:
        player = self._host.admission.enrol(self._device, name, "person")
        if player.muted:
            self._handle.tell(_("The host has muted you, under this new name too."))
        return player

    def _ask(self, name: str, player: Player | None) -> None:
        self.drop_claim()
        self._claimed = player
        request = Request(name, player, self._device, lambda yes: self._answered(request, yes))
        self._request = self._host.requests.add(request)

    def _answered(self, request: Request, let_in: bool) -> None:
        self.drop_claim()
        self._handle.notify()
        if not let_in:
            refused = _("The host has not let you in as {name}. Talk to them, or try another name.")
            self._handle.tell(refused.filled(name=request.name))
            return
        try:
            self._enter(request.player or self._enrol(request.name))
        except Refusal as refusal:
            self._handle.tell(refusal.reason)
            raise

    def _claim(self, player: Player) -> Claim:
        takes_names = self._host.runtime.switches.newcomers in ("open", "ask")
        return Claim(
            player.name,
            self._host.roster.spare_name(player.name) if takes_names else None,
            may_confirm=self._trust_as(player) is not None,
            connected=not self._host.attendance.is_away(player),
        )

    def _trust_as(self, player: Player) -> Trust | None:
        """Asked afresh, since somebody else may have used this key or login meanwhile."""
        known = self._host.admission.recognise(self._device)
        return known[1] if known and known[0] is player else None

    def _is_gone(self, player: Player) -> bool:
        return player.removed or player.id not in self._host.roster.players

    def _check_group(self) -> None:
        if self._host.runtime.switching:
            raise Refusal(_("One moment, please."))
