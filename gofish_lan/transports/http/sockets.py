"""Give each of the page's WebSockets a session, and a conversation with it."""

from hashlib import sha256

from aiohttp import web

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.web.conversation import Conversation, farewell_message
from gofish_lan.host.api.session import CRASHED
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import BROWSER_KEY
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.language.catalogues import Language
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.http.channel import WebChannel
from gofish_lan.transports.http.connection import WebConnection
from gofish_lan.transports.http.cookies import device_of, new_device
from gofish_lan.transports.http.responses import complaint, secured

_LOGIN = "guest"
_NO_DEVICE = ""
"""All browsers that refuse cookies share this, so that a tab's own ticket still brings it back."""
_NEEDS_PASSWORD = _("This host asks for a password. Reload the page to give it.")


def language_of(request: web.BaseRequest, host: Host) -> Language:
    """Choose the language for what is said before there is a session.

    Browsers list their wishes in order, so the first that the host knows is taken.
    """
    wishes = request.headers.get("Accept-Language", "").split(",")
    locales = [wish.partition(";")[0] for wish in wishes]  # "fr;q=0.8" is "fr".
    return host.runtime.language(host.runtime.catalogues.first_known(locales))


def key_of(cookie: str) -> bytes:
    """Return the key by which the host knows a browser, as it knows an SSH client by its key."""
    return BROWSER_KEY + cookie.encode()


def is_watching(request: web.BaseRequest) -> bool:
    return request.query.get("watch") == "1"


class Sockets:
    """This serves a WebSocket from its handshake until its session ends."""

    def __init__(self, host: Host, capacity: Capacity) -> None:
        self._host = host
        self._capacity = capacity

    async def serve(
        self, request: web.BaseRequest, connection: WebConnection, is_let_in: bool
    ) -> web.StreamResponse:
        channel = WebChannel(connection)
        if not channel.is_handshake(request):
            return complaint(400, "This address is for the page's WebSocket.")
        secured(channel.websocket)
        async with channel.opened(request):
            # A page cannot read why a handshake failed, so refusals come over the socket.
            if not is_let_in:
                self._refuse(request, channel, _NEEDS_PASSWORD)
            elif not self._host.runtime.closing:
                self._capacity.add_channel(channel)
                try:
                    await self._run_session(request, channel)
                finally:
                    self._capacity.remove_channel(channel)
        return channel.websocket

    def _refuse(self, request: web.BaseRequest, channel: WebChannel, reason: Text) -> None:
        language = language_of(request, self._host)
        channel.write(farewell_message(reason, retries=False, language=language))

    async def _run_session(self, request: web.BaseRequest, channel: WebChannel) -> None:
        channel.is_watching = is_watching(request)
        purpose = Purpose.WATCH if channel.is_watching else Purpose.PLAY
        # With no key at all, a browser would be recognised by its address.
        cookie = device_of(request)
        key = key_of(cookie or new_device())
        device = self._capacity.device_on(channel, _LOGIN, key)
        try:
            session = HostSession(self._host, device, purpose, request.query.get("table") or None)
        except Refusal as refusal:
            self._refuse(request, channel, refusal.reason)
            return
        channel.session = session
        # The front end gets only a digest, so it cannot give the cookie away to a script.
        digest = sha256(key).hexdigest()[:32] if cookie else _NO_DEVICE
        try:
            await self._converse(session, channel, digest)
        finally:
            session.dismiss(CRASHED)  # This does nothing, unless a bug has kept the session open.

    async def _converse(self, session: HostSession, link: WebChannel, device: str) -> None:
        conversation = Conversation(session, link, device)
        try:
            await session.run(conversation.converse())
        finally:
            # A page that gets no farewell keeps trying, and so finds the host when it is back.
            link.is_muted = self._host.runtime.closing
            conversation.finish()
