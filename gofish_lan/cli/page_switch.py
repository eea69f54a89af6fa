"""Serve the page for browsers only once the host has asked for it, and remember that."""

import asyncio
import importlib
import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from gofish_lan.cli.config import DEFAULT_WEB_PORT, Config
from gofish_lan.cli.join_commands import starts_with_page, web_address
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.host import Host
from gofish_lan.store.data_folder import PAGE_IS_ON
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.password import Password

if TYPE_CHECKING:
    from gofish_lan.transports.http.listener import WebListener

_LOOPBACK = "127.0.0.1"
_TURNED_OFF = _("The host has turned this page off.")

log = logging.getLogger(__name__)


class PageSwitch:
    """The switch starts and stops the listeners for the players' page and for the projector."""

    def __init__(
        self,
        config: Config,
        host: Host,
        capacity: Capacity,
        password: Password | None,
        secret: bytes,
    ) -> None:
        self.can_turn_on = not config.no_web
        self.on_switch: Callable[[int | None], None] = lambda port: None
        self._config = config
        self._host = host
        self._capacity = capacity
        self._password = password
        self._secret = secret
        self._page: WebListener | None = None
        self._projector: WebListener | None = None
        self._one_at_a_time = asyncio.Lock()  # There may be two consoles.

    @property
    def port(self) -> int | None:
        return self._page.port if self._page else None

    async def start(self) -> None:
        await self._turn(starts_with_page(self._config))

    async def turn(self, on: bool) -> None:
        if on and not self.can_turn_on:
            raise Refusal("This host was started with --no-web. For a page, start it without.")
        async with self._one_at_a_time:
            await self._turn(on)
        log.info("The page for browsers is %s.", "on" if on else "off")

    async def projector_link(self) -> str:
        """Return a link to the projector. It has its own port, so it outlasts a page turned off."""
        async with self._one_at_a_time:
            if self._projector is None:
                listener = await self._new_listener(only_watching=True)
                await listener.listen(_LOOPBACK, 0)
                self._projector = listener
        address = web_address(_LOOPBACK, self._projector.port)
        return f"{address}/projector/{self._host.projectors.new_pass()}"

    async def close(self) -> None:
        await asyncio.gather(*(each.close() for each in (self._page, self._projector) if each))

    async def _turn(self, on: bool) -> None:
        if on and self._page is None:
            self._page = await self._listen()
        elif self._page and not on:
            page, self._page = self._page, None
            await page.close(_TURNED_OFF)
        self._remember()
        self.on_switch(self.port)

    async def _listen(self) -> "WebListener":
        config, page = self._config, await self._new_listener()
        bind = config.bind or None
        if config.is_behind_https and bind != "::1":
            bind = _LOOPBACK
        if config.web_port is None:
            await page.listen_from(bind, DEFAULT_WEB_PORT)
        else:
            await page.listen(bind, config.web_port)
        return page

    async def _new_listener(self, only_watching: bool = False) -> "WebListener":
        # aiohttp is slow to import, and games may be running.
        await asyncio.to_thread(importlib.import_module, "aiohttp.web")
        from gofish_lan.transports.http.listener import WebListener

        names = self._config.web_names
        return WebListener(
            self._host, self._capacity, self._password, self._secret, names, only_watching
        )

    def _remember(self) -> None:
        """Remember whether the page is on, for the next start.

        Whoever asks for a page behind HTTPS has not agreed to one without it.
        """
        mark = self._config.data_folder / PAGE_IS_ON
        try:
            if self._page and not self._config.is_behind_https:
                mark.touch(mode=0o600)
            else:
                mark.unlink(missing_ok=True)
        except OSError as error:
            log.warning("Whether the page is on cannot be remembered: %s.", error.strerror)
