"""Each socket's time on the host: a place, a session and a conversation."""

from hashlib import sha256

from aiohttp import web

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.web.conversation import Conversation, farewell_message
from gofish_lan.host.api.session import CRASHED
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import BROWSER_KEY
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.language.catalogues import Language
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.http.channel import Link
from gofish_lan.transports.http.connection import Connection
from gofish_lan.transports.http.cookies import device_of, new_device
from gofish_lan.transports.http.responses import complaint, secured

_LOGIN = "guest"
_NO_DEVICE = ""
"""For every browser that refuses cookies, so that a tab's own ticket still brings it back."""
_NEEDS_PASSWORD = _("This host asks for a password. Reload the page to give it.")


def language_of(request: web.BaseRequest, host: Host) -> Language:
    """For what is said before there is a session. Browsers list their wishes in order."""
    wishes = (
        each.partition(";")[0] for each in request.headers.get("Accept-Language", "").split(",")
    )
    return host.catalogues.language(
        host.catalogues.first_known(wishes) or host.runtime.settings.language
    )


class Visits:
    def __init__(self, host: Host, capacity: Capacity) -> None:
        self._host = host
        self._capacity = capacity
        self._conversations: dict[str, list[Conversation]] = {}
        """The live ones of each device, oldest first."""

    async def serve(
        self, request: web.BaseRequest, connection: Connection, is_let_in: bool
    ) -> web.StreamResponse:
        link = Link(connection)
        if not _is_handshake(link, request):
            return complaint(400, "This address is for the page's WebSocket.")
        await secured(link.socket).prepare(request)
        connection.become_socket()
        try:
            # A page cannot read why a handshake failed, so refusals come over the socket.
            if not is_let_in:
                link.write(
                    farewell_message(_NEEDS_PASSWORD, False, language_of(request, self._host))
                )
            elif not self._host.runtime.closing:
                await self._visit(request, connection, link)
        finally:
            connection.allow_time_for_goodbye()
        return link.socket

    async def _visit(self, request: web.BaseRequest, connection: Connection, link: Link) -> None:
        try:
            self._capacity.admit(connection)
            place = self._capacity.take_place(connection, connection.send_away)
        except Refusal as refusal:
            link.write(farewell_message(refusal.reason, True, language_of(request, self._host)))
            return
        place.watching = request.query.get("watch") == "1"
        purpose = Purpose.WATCH if place.watching else Purpose.PLAY
        # With no key at all, a browser would be recognised by its address.
        cookie = device_of(request)
        key = BROWSER_KEY + (cookie or new_device()).encode()
        device = self._capacity.device(place, _LOGIN, connection.address, key)
        try:
            session = HostSession(self._host, device, purpose, request.query.get("table") or None)
        except Refusal as refusal:
            link.write(farewell_message(refusal.reason, False, language_of(request, self._host)))
            return
        place.session = session
        link.on_input = place.note_input
        connection.on_hang_up = session.dismiss
        # The front end gets only a digest, so it cannot give the cookie away to a script.
        digest = sha256(key).hexdigest()[:32] if cookie else _NO_DEVICE
        try:
            await self._converse(session, link, digest)
        finally:
            session.dismiss(CRASHED)  # Does nothing, unless a bug has kept it from ending.

    async def _converse(self, session: HostSession, link: Link, device: str) -> None:
        others = [] if device == _NO_DEVICE else self._conversations.get(device, [])
        tickets = (each.ticket_at_table for each in reversed(others))
        conversation = Conversation(session, link, device, next(filter(None, tickets), None))
        self._conversations.setdefault(device, []).append(conversation)
        try:
            await session.run(conversation.converse())
        finally:
            self._conversations[device].remove(conversation)
            if not self._conversations[device]:
                del self._conversations[device]
            # A page that gets no farewell keeps trying, and so finds the host when it is back.
            link.is_muted = self._host.runtime.closing
            conversation.finish()


def _is_handshake(link: Link, request: web.BaseRequest) -> bool:
    try:
        return request.method == "GET" and link.socket.can_prepare(request).ok
    except ValueError:  # A key that is not ASCII.
        return False
