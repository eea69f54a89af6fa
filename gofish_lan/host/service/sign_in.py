"""One visitor's way from the name prompt to being somebody."""

from collections.abc import Callable, Coroutine

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.api.session import StillConnected
from gofish_lan.host.api.snapshots import Claim, NamePrompt
from gofish_lan.host.host import Host
from gofish_lan.host.players.admission import HELD, Recognised, Trust
from gofish_lan.host.players.attendance import SessionHandle
from gofish_lan.host.players.codes import guesses_in, possible_codes, resembles_code, spellings_of
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.requests import Request
from gofish_lan.store import players
from gofish_lan.store.row_types import Kind

_NOT_ON_THE_LIST = _("That name is not on the list. Type the name or the rejoin code on your slip.")


class SignIn:
    def __init__(
        self, host: Host, device: Device, handle: SessionHandle, enter: Callable[[Player], None]
    ) -> None:
        self._host = host
        self._device = device
        self._handle = handle
        self._enter = enter
        self._known: Recognised | None = None
        self._suggestion = ""
        self._claimed: Player | None = None
        self._request: Request | None = None
        self._wrong_codes = 0

    def open(self) -> None:
        self.close()
        self._known = self._host.admission.recognise(self._device)
        if not self._known or self._known.trust is Trust.ASKED:
            self._suggestion = self._host.admission.suggest(self._device)
        if standing := self._host.requests.left_by(self._device):
            self._ask(standing.name, standing.player, standing.number)

    def close(self) -> None:
        self._host.admission.withdraw(self._suggestion)
        self._known, self._suggestion = None, ""
        self.drop_claim()

    def hang_up(self) -> None:
        self._host.requests.keep_for_reload(self._request)
        self.close()

    def drop_claim(self) -> None:
        self._host.requests.withdraw(self._request)
        self._claimed = self._request = None

    def review(self) -> bool:
        """Let go of a player who has gone meanwhile. Returns whether there was one."""
        if self._known and self._is_gone(self._known.player):
            self.open()
        elif self._claimed and self._is_gone(self._claimed):
            self.drop_claim()
        else:
            return False
        return True

    def prompt(self) -> NamePrompt:
        player, trust = self._known or (None, None)
        request = self._request if self._host.requests.is_waiting(self._request) else None
        return NamePrompt(
            suggestion=self._suggestion or (player.name if player else ""),
            returning=trust is Trust.ENOUGH,
            perhaps=player.name if player and trust is not Trust.ENOUGH else None,
            newcomers=self._host.runtime.switches.newcomers,
            claim=self._claim(self._claimed) if self._claimed else None,
            asked_as=request.name if request else None,
            request=request.number if request else None,
        )

    def enter(self, typed: str) -> Coroutine[None, None, None] | None:
        """By a name or a rejoin code. Whatever may be a guess at a code has to wait its turn."""
        if possible_codes(typed) or self._is_meant_as_code(typed):
            return self._by_code_or_name(typed)
        self._by_name(typed)
        return None

    async def by_code(self, typed: str, kind: Kind) -> None:
        self._enter(await self._owner_of(typed, kind))

    async def identify(self, code: str | None) -> Player:
        """Who this is, without letting them in."""
        if code:
            return await self._owner_of(code, "person")
        if player := self._host.admission.owner_of_key(self._device):
            return player
        raise Refusal(_("The host does not know you by your key. Add your rejoin code."))

    async def resume(self, code: str) -> None:
        self.come_back(await self._owner_of(code, "person"))

    def come_back(self, player: Player) -> None:
        """Only on the device where the player is still signed in."""
        is_signed_in = player.last_device == self._device.id and not player.signed_out
        if is_signed_in and not self._is_gone(player):
            self._enter(player)

    async def resume_program(self, code: str) -> None:
        program = await self._owner_of(code, "program")
        if program in self._host.attendance.present:
            raise StillConnected(f"{program.name} is still connected.")
        self._enter(program)

    async def _by_code_or_name(self, typed: str) -> None:
        if self._is_meant_as_code(typed):
            await self.by_code(typed, "person")
        elif player := await self._look_up(typed, "person"):
            self._enter(player)
        else:
            self._host.throttle.suspect(self._device.address)
            self._by_name(typed)

    def _is_meant_as_code(self, typed: str) -> bool:
        return resembles_code(typed) and not self._host.roster.named(clean(typed))

    async def _owner_of(self, code: str, kind: Kind) -> Player:
        if player := await self._look_up(code, kind):
            return player
        self._wrong_codes += 1
        await self._host.throttle.penalise(self._device.address, self._wrong_codes)
        raise Refusal(
            _("Nobody has that rejoin code. Check your code, or type your name to ask the host.")
        )

    async def _look_up(self, typed: str, kind: Kind) -> Player | None:
        host = self._host
        await host.throttle.wait_in_line(self._device.address)
        self._check_group()
        if player := host.admission.with_code_in(typed, kind):
            return player
        codes = [spelling for guess in guesses_in(typed) for spelling in spellings_of(guess)]
        if group := players.other_group_with(host.runtime.database, codes, host.runtime.group.id):
            host.advice.note_other_group(group)
            raise Refusal(
                _("That code belongs to another class. Tell the host, and keep your slip.")
            )
        return None

    def _by_name(self, typed: str) -> None:
        self._check_group()
        host, admission = self._host, self._host.admission
        holder = admission.holder_of(typed)
        if holder and self._trust_as(holder) is Trust.ENOUGH:
            self._enter(holder)
        elif holder:
            self.drop_claim()
            self._claimed = holder
        elif host.runtime.switches.newcomers in ("ask", "list"):
            self._ask(admission.vet(self._device, typed, self._suggestion), None)
            if host.runtime.switches.newcomers == "list":
                self._handle.tell(_NOT_ON_THE_LIST)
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
        if player.held_for:
            self._handle.tell(HELD)
        return player

    def _ask(self, name: str, player: Player | None, number: int | None = None) -> None:
        self.drop_claim()
        self._claimed = player
        self._request = self._host.requests.add(name, player, self._device, self._answered, number)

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
        return known.trust if known and known.player is player else None

    def _is_gone(self, player: Player) -> bool:
        return player.removed or player.id not in self._host.roster.players

    def _check_group(self) -> None:
        if self._host.runtime.switching:
            raise Refusal(_("One moment, please."))
