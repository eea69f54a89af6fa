"""Lead one visitor from the name prompt to being a player.

The shape of what they type decides the way. A guess at a rejoin code goes to `_owner_of`, like a
code that comes in any other way. There it waits in the host's throttle before it is looked up, and
after a miss this connection waits again, twice as long each time.

A name in an open room makes a new player if it is free. If it is taken, the visitor comes in at
once only where `Admission` trusts their device enough. Otherwise they have a claim to the name,
which a yes, a rejoin code or the console can settle. In a room that is not open, any name but the
visitor's own becomes a request to the console.
"""

from collections.abc import Callable, Coroutine

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.host.api.limits import NAME_COLUMNS
from gofish_lan.host.api.session import NEW_CODE, StillConnected
from gofish_lan.host.api.snapshots import Claim, NamePrompt
from gofish_lan.host.host import Host
from gofish_lan.host.players.admission import HELD, REMOVED, Recognised, Trust
from gofish_lan.host.players.attendance import SessionHandle
from gofish_lan.host.players.codes import LENGTH, guess_in, resembles_code, spellings_of
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.requests import Request, Wish
from gofish_lan.store import players
from gofish_lan.store.row_types import Kind

_NEW_CODE_SECONDS = 20


class SignIn:
    """A sign-in holds one visitor's name prompt, and calls `enter` with the player they become."""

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
        self._asked_as = ""
        self._wrong_codes = 0

    def open(self) -> None:
        """Begin the prompt afresh, with whoever the device suggests or else a name to take."""
        self.close()
        self._known = self._host.admission.recognise(self._device)
        if not self._known or self._known.trust is Trust.ASKED:
            self._suggestion = self._host.admission.suggest(self._device)

    def close(self) -> None:
        self._host.admission.withdraw(self._suggestion)
        self._known, self._suggestion = None, ""
        self.drop_claim()

    def drop_claim(self) -> None:
        self._host.requests.withdraw(self._request)
        self._claimed = self._request = None

    def review(self) -> bool:
        """Let go of a player who has gone or may not be named, and return whether there was one."""
        if self._known and not self._may_claim(self._known.player):
            self.open()
        elif self._claimed and not self._may_claim(self._claimed):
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
            asked_as=self._asked_as if request else None,
            request=request.number if request else None,
        )

    def enter(self, typed: str) -> Coroutine[None, None, None] | None:
        """Take a line as a name or as a guess at a code.

        For a code, return the rest of the work.
        """
        if resembles_code(typed) and not self._is_own_name(typed):
            return self.by_code(typed, "person")
        self._by_name(typed)
        return None

    async def by_code(self, typed: str, kind: Kind) -> None:
        self._enter(await self._owner_of(typed, kind, is_typed=True))

    async def identify(self, code: str | None) -> Player:
        """Return the player with this code, or else with this key, but do not let them in."""
        if code:
            return await self._owner_of(code, "person")
        if player := self._host.admission.owner_of_key(self._device):
            return player
        raise Refusal(_("The host does not know you by your key. Add your rejoin code."))

    async def resume(self, code: str) -> None:
        self.come_back(await self._owner_of(code, "person"))

    def come_back(self, player: Player) -> None:
        """Let a player in again, but only on the device where they are still signed in."""
        is_signed_in = player.last_device == self._device.id and not player.signed_out
        if is_signed_in and not self._is_gone(player):
            self._enter(player)

    async def resume_program(self, code: str) -> None:
        program = await self._owner_of(code, "program")
        if program in self._host.attendance.present:
            raise StillConnected(f"{program.name} is still connected.")
        self._enter(program)

    async def _owner_of(self, typed: str, kind: Kind, is_typed: bool = False) -> Player:
        """Return the player whose code this is, or refuse it. Every way of giving one leads here.

        A code that a tab has kept, or that a bot resumes by, is not `is_typed`.
        """
        host, code = self._host, guess_in(typed)
        throttle = host.code_throttles[len(code) if code else LENGTH]

        def look_up() -> Player | None:
            self._check_group()
            player = host.roster.with_code(code) if code else None
            return player if player and player.kind == kind else None

        if player := await throttle.guess(self._device.address, look_up):
            if player.removed:
                raise Refusal(REMOVED)
            return player
        self._wrong_codes += 1
        await throttle.penalise(self._wrong_codes)
        if code and is_typed:
            self._check_other_groups(code)
        raise Refusal(
            _("Nobody has that rejoin code. Check your code, or type your name to ask the host.")
        )

    def _check_other_groups(self, code: str) -> None:
        """If the code is another group's, say so, and tell the console."""
        runtime = self._host.runtime
        group = players.other_group_with(runtime.database, spellings_of(code), runtime.group.id)
        if group:
            self._host.advice.note_other_group(group)
            raise Refusal(
                _("That code belongs to another class. Tell the host, and keep your slip.")
            )

    def _is_own_name(self, typed: str) -> bool:
        known = self._host.admission.recognise(self._device)
        return known is not None and self._host.admission.called(typed) == [known.player]

    def _by_name(self, typed: str) -> None:
        self._check_group()
        admission = self._host.admission
        if not (self._host.runtime.is_open or self._is_own_name(typed)):
            wish = admission.wish_of(self._device, typed)
            self._ask(wish, asked_as=clip(clean(typed), NAME_COLUMNS, "…"))
            return
        if not admission.called(typed):
            typed = admission.public_form(typed)
        if (holder := admission.holder_of(typed)) is None:
            self._enrol(admission.vet(self._device, typed, self._suggestion))
        elif self._trust_as(holder) is Trust.ENOUGH:
            self._enter(holder)
        else:
            self.drop_claim()
            self._claimed = holder

    def as_program(self, name: str | None) -> None:
        self._check_group()
        self._enter(self._host.admission.new_program(self._device, name or self._device.login))

    def confirm(self) -> None:
        if self._claimed and self._trust_as(self._claimed):
            self._enter(self._claimed)

    def ask_the_host(self) -> None:
        if player := self._claimed:
            self._ask(Wish("player", player.name, player), player.name)
            self._claimed = player  # Asking drops a claim, but this one is to stay on the screen.

    def _enrol(self, name: str) -> None:
        player = self._host.admission.enrol(self._device, name, "person")
        self._enter(player)
        # A class's lobby does not show the code.
        if self._host.runtime.is_class:
            self._handle.tell(NEW_CODE.filled(code=player.code), _NEW_CODE_SECONDS)
        if player.held_for:
            self._handle.tell(HELD)

    def _ask(self, wish: Wish, asked_as: str) -> None:
        self.drop_claim()
        self._asked_as = asked_as
        self._request = self._host.requests.add(wish, self._device, self._answered)

    def _answered(self, wish: Wish, let_in: bool) -> None:
        self.drop_claim()
        self._handle.notify()
        if not let_in:
            refused = _("The host has not let you in as {name}. Talk to them, or try another name.")
            self._handle.tell(refused.filled(name=self._asked_as))
        elif wish.kind == "namesake":
            self._handle.tell(_("The host asks you to type your whole name."))
        elif wish.player:
            self._enter(wish.player)
        else:
            try:
                self._enrol(self._host.admission.name_for(wish))
            except Refusal as refusal:
                self._handle.tell(refusal.reason)
                raise

    def _may_claim(self, player: Player) -> bool:
        may_be_named = self._host.runtime.is_open or self._trust_as(player) is not None
        return may_be_named and not self._is_gone(player)

    def _claim(self, player: Player) -> Claim:
        takes_names = self._host.runtime.is_open and not self._host.runtime.switches.makes_up_names
        return Claim(
            player.name,
            self._host.roster.spare_name(player.name) if takes_names else None,
            may_confirm=self._trust_as(player) is not None,
            connected=not self._host.attendance.is_away(player),
        )

    def _trust_as(self, player: Player) -> Trust | None:
        """Return how far the device shows that the visitor is this player.

        That is asked afresh, since somebody else may have used the key or the login meanwhile.
        """
        known = self._host.admission.recognise(self._device)
        return known.trust if known and known.player is player else None

    def _is_gone(self, player: Player) -> bool:
        return player.removed or player.id not in self._host.roster.players

    def _check_group(self) -> None:
        """Refuse to let anybody in while the host is switching groups."""
        if self._host.runtime.switching:
            raise Refusal(_("One moment, please."))
