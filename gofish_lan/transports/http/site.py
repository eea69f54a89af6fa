"""The site decides which path gives what, and who may have it."""

import re
from collections.abc import Iterable
from typing import cast
from urllib.parse import parse_qsl

from aiohttp import web
from aiohttp.http import HttpProcessingError

from gofish_lan.common.crashes import log_crash
from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.web.pages import game_page, password_page
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.http.connection import WebConnection
from gofish_lan.transports.http.cookies import PasswordCookie, remember_device
from gofish_lan.transports.http.files import static_files
from gofish_lan.transports.http.names import Names
from gofish_lan.transports.http.responses import complaint, secured
from gofish_lan.transports.http.sockets import Sockets, is_watching, key_of, language_of

LONGEST_FORM_BYTES = 16 * 1024

# A code is any printable ASCII but a slash or a backslash. The page says if it is not valid.
_CODE = r"[!-.0-\[\]-~]+"
_PAGE = re.compile(rf"/|/watch/?|/(?:join|watch)/{_CODE}/?")
_PROJECTOR_PASS = "/projector/"
_ONLY_WATCHING = "This address is only for the projector, which is at /watch."
_UNKNOWN_NAME = (
    "Go Fish does not answer to this name. Use the host's numeric address, "
    "or start the host with --web-name and this name."
)
_NO_PAGE = _("There is no such page. The game is at /.")
_WRONG_PASSWORD = _("That is not the password. Try again.")


class Site:
    """A site answers every request that is addressed to one of the host's own names."""

    def __init__(
        self,
        host: Host,
        capacity: Capacity,
        password_cookie: PasswordCookie,
        names: Iterable[str],
        only_watching: bool,
    ) -> None:
        self._only_watching = only_watching
        self._host = host
        self._names = Names(names)
        self._password_cookie = password_cookie
        self._sockets = Sockets(host, capacity)
        self._files = static_files()

    async def answer(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.transport is None:
            raise ConnectionAbortedError
        connection = cast(WebConnection, request.transport.get_protocol())
        await connection.wait_for_turn()
        if connection.is_dropped:
            connection.close()  # Otherwise aiohttp would answer with an error page.
            raise ConnectionAbortedError
        connection.close_in(self._host.runtime.limits.login_seconds)
        host = request.headers.get("Host", "")
        if not self._names.answers_to(host):
            return secured(complaint(403, _UNKNOWN_NAME))
        try:
            response = await self._route(request, connection, host)
        except Exception as error:
            if not isinstance(error, ConnectionError):
                log_crash("a browser's connection", error)
            connection.close()
            raise
        return response if response.prepared else secured(response, host)

    async def _route(
        self, request: web.BaseRequest, connection: WebConnection, host: str
    ) -> web.StreamResponse:
        path = request.rel_url.raw_path
        origin = request.headers.get("Origin")
        if path in ("/socket", "/login") and not self._names.trusts(origin, host):
            return complaint(403, "Only the game's own page may do this.")
        if path == "/login" and request.method == "POST":
            return await self._log_in(request, connection)
        if request.method not in ("GET", "HEAD"):
            refusal = complaint(405, "This address can only be read.")
            refusal.headers["Allow"] = "GET, HEAD"
            return refusal
        if self._only_watching and _is_for_playing(request, path):
            return complaint(403, _ONLY_WATCHING)
        if path.startswith(_PROJECTOR_PASS):
            return self._let_projector_in(request, connection, path.removeprefix(_PROJECTOR_PASS))
        if path == "/socket":
            is_let_in = self._password_cookie.lets_in(request)
            return await self._sockets.serve(request, connection, is_let_in)
        if path == "/login":
            return _go_to("/")
        if _PAGE.fullmatch(path):
            return self._page(request, path)
        if path in self._files:
            return self._files[path].response(request)
        return web.Response(status=404, text=language_of(request, self._host).say(_NO_PAGE) + "\n")

    def _page(self, request: web.BaseRequest, path: str) -> web.Response:
        if not self._password_cookie.lets_in(request):
            return self._ask_for_password(request, None, path)
        page = game_page(language_of(request, self._host))
        response = web.Response(text=page, content_type="text/html")
        response.enable_compression()
        remember_device(request, response)
        return response

    def _let_projector_in(
        self, request: web.BaseRequest, connection: WebConnection, secret: str
    ) -> web.Response:
        """Redeem a projector's pass, and redirect so that its secret leaves the address bar."""
        response = _go_to("/watch")
        device = Device("", connection.address, key_of(remember_device(request, response)))
        was_in = device in self._host.projectors
        self._host.projectors.redeem(secret, device)
        if device in self._host.projectors and not was_in:
            # Otherwise the teacher would type the password in front of the class.
            self._password_cookie.give(request, response)
        return response

    async def _log_in(self, request: web.BaseRequest, connection: WebConnection) -> web.Response:
        if request.content_length is None or request.content_length > LONGEST_FORM_BYTES:
            return complaint(413, f"A form must give its length, {LONGEST_FORM_BYTES} at most.")
        try:
            body = await request.read()
            form = dict(parse_qsl(body.decode(), max_num_fields=8))
        except (ValueError, HttpProcessingError, web.RequestPayloadError):
            return complaint(400, "This form is malformed.")
        path = form["next"] if _PAGE.fullmatch(form.get("next", "")) else "/"
        typed = form.get("password", "")
        tries = connection.password
        try:
            if tries and not await tries.is_right(typed, connection.address):
                return self._ask_for_password(request, _WRONG_PASSWORD, path)
            response = _go_to(path)
            self._password_cookie.give(request, response)
        except Refusal as refusal:
            response = self._ask_for_password(request, refusal.reason, path)
        # Tries are counted by connection, and a proxy would use this one for the next person.
        response.force_close()
        return response

    def _ask_for_password(
        self, request: web.BaseRequest, problem: Text | None, path: str
    ) -> web.Response:
        page = password_page(problem, path, language_of(request, self._host))
        return web.Response(status=403 if problem else 200, text=page, content_type="text/html")


def _is_for_playing(request: web.BaseRequest, path: str) -> bool:
    if path == "/socket":
        return not is_watching(request)
    return bool(_PAGE.fullmatch(path)) and not path.startswith("/watch")


def _go_to(path: str) -> web.Response:
    return web.Response(status=303, headers={"Location": path})
