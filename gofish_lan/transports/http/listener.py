"""The web server is aiohttp's low-level one, with every request answered by `Site`."""

import asyncio
import logging
from collections.abc import Iterable
from typing import Any

from aiohttp import web

from gofish_lan.host.host import Host
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.connection import GOODBYE_SECONDS
from gofish_lan.transports.gate import Rebuff
from gofish_lan.transports.http.connection import WebConnection
from gofish_lan.transports.http.cookies import PasswordCookie
from gofish_lan.transports.http.responses import forbidden
from gofish_lan.transports.http.site import Site
from gofish_lan.transports.listener import Listener
from gofish_lan.transports.password import Password

_IDLE_SECONDS = 10
_MOST_HEADERS = 64


class WebListener(Listener):
    port_flag = "--web-port"
    rebuff = Rebuff(forbidden, waits_for_request=True)

    def __init__(
        self,
        host: Host,
        capacity: Capacity,
        password: Password | None,
        secret: bytes,
        names: Iterable[str] = (),
        only_watching: bool = False,
    ) -> None:
        """`secret` signs the password's cookie, so it must be the same after a restart."""
        super().__init__(host, capacity, password)
        logging.getLogger("aiohttp").setLevel(logging.CRITICAL)
        site = Site(host, capacity, PasswordCookie(password, secret), names, only_watching)
        self._new_protocol = web.Server(
            site.answer,
            request_factory=_new_request,
            handler_cancellation=True,  # A guesser who hangs up leaves the password's queue.
            keepalive_timeout=_IDLE_SECONDS,
            lingering_time=GOODBYE_SECONDS,
            max_headers=_MOST_HEADERS,
            auto_decompress=False,
        )

    def _new_connection(self) -> WebConnection:
        return WebConnection(self._host.runtime, self._new_protocol())


def _new_request(
    message: Any, payload: Any, protocol: web.RequestHandler, writer: Any, task: asyncio.Task[None]
) -> web.BaseRequest:
    try:
        return web.BaseRequest(message, payload, protocol, writer, task, task.get_loop())
    except ValueError:
        # For some malformed addresses, aiohttp's task would crash and leave the connection open.
        protocol.force_close()
        raise asyncio.CancelledError from None
