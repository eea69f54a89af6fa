"""Clients of the web port that need no real browser."""

import asyncio
import socket
import struct
from contextlib import suppress

import aiohttp

from tests.support.hosts import LOOPBACK
from tests.support.waiting import PATIENCE_SECONDS

HELLO = {"hello": {"ticket": None}}
UPGRADE = (
    "Upgrade: websocket",
    "Connection: Upgrade",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==",
)


class Browser:
    def __init__(self, host, cookies=True):
        self.host = host
        self.jar = aiohttp.CookieJar(unsafe=True) if cookies else aiohttp.DummyCookieJar()
        self._client = aiohttp.ClientSession(cookie_jar=self.jar)

    async def get(self, path="/", **headers):
        return await self._fetch("GET", path, headers)

    async def log_in(self, password, path="/", **headers):
        return await self._fetch("POST", "/login", headers, {"password": password, "next": path})

    async def socket(self, query="", **options):
        options.setdefault("origin", self.host.url)
        return await self._client.ws_connect(f"{self.host.url}/socket{query}", **options)

    async def at_prompt(self, query="", **options):
        opened = await self.socket(query, **options)
        await opened.send_json(HELLO)
        await hears(opened, "Your name")
        return opened

    async def close(self):
        await self._client.close()

    async def _fetch(self, method, path, headers, form=None):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        async with self._client.request(
            method, self.host.url + path, headers=headers, data=form, allow_redirects=False
        ) as response:
            response.page = await response.text()
        return response


async def hears(opened, words):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while words not in (text := await opened.receive_str()):
            pass
    return text


async def last_words(opened):
    """All that comes until the socket is closed."""
    async with asyncio.timeout(PATIENCE_SECONDS):
        return [each.data async for each in opened if each.type is aiohttp.WSMsgType.TEXT]


async def answers_ping(opened):
    await opened.send_json({"ping": 1})
    return await hears(opened, '"pong"')


def request(path, *headers, method="GET"):
    return "\r\n".join([f"{method} {path} HTTP/1.1", "Host: localhost", *headers, "", ""]).encode()


def frame(payload, first=0x81):
    """With a mask of zeros."""
    if len(payload) < 126:
        return bytes([first, 0x80 | len(payload), 0, 0, 0, 0]) + payload
    return struct.pack("!BBHI", first, 0xFE, len(payload), 0) + payload


class Wire:
    """A bare connection, which reads only when it is told to."""

    def __init__(self, host):
        self._socket = socket.create_connection((LOOPBACK, host.web_port))
        self._socket.setblocking(False)

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._socket.close()

    async def send(self, data):
        with suppress(ConnectionError):
            await asyncio.get_running_loop().sock_sendall(self._socket, data)

    async def read(self, up_to=None):
        """Until those bytes have come, or the connection is closed."""
        got = b""
        async with asyncio.timeout(PATIENCE_SECONDS):
            with suppress(ConnectionError):
                while not (up_to and up_to in got):
                    if not (
                        more := await asyncio.get_running_loop().sock_recv(self._socket, 2**16)
                    ):
                        break
                    got += more
        return got

    async def upgrade(self):
        await self.send(request("/socket", *UPGRADE) + frame(b'{"hello":{"ticket":null}}'))
        assert b"Your name" in await self.read(b"Your name")
