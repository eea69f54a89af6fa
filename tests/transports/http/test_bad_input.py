import asyncio
import ssl
from contextlib import suppress
from random import Random

import pytest

from gofish_lan.transports.http.channel import LONGEST_MESSAGE_BYTES
from tests.support.waiting import until
from tests.support.web import UPGRADE, Wire, answers_ping, frame, last_words, request

PING = b'{"ping":1}'
CLOSE = frame(b"", 0x88)
SCRAPS = (b"\r\n", b"\0", b"\xff", b"%", b"%ff", b"[", b"//", b":", b" ", b'"', b"\xc3\xa9", b"-1")


@pytest.fixture
async def bystander(room, browser):
    opened = await browser(room).at_prompt()
    yield
    await answers_ping(opened)
    await until(lambda: len(room.capacity.channels) == len(room.host.attendance.sessions) == 1)


def mangled(data, chance):
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(data))
        scrap = chance.choice([*SCRAPS, chance.randbytes(3)])
        data = data[:at] + scrap + data[at + chance.choice([0, 0, 1, 5]) :]
    return data


async def test_a_tls_hello_is_closed_without_a_word(room):
    sent = ssl.MemoryBIO()
    with suppress(ssl.SSLWantReadError):
        ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT).wrap_bio(
            ssl.MemoryBIO(), sent, server_hostname="localhost"
        ).do_handshake()
    with Wire(room) as wire:
        await wire.send(sent.read())
        assert await wire.read() == b""


async def test_a_bad_request_ends_only_its_connection(room, bystander):
    for sent in (
        b"SSH-2.0-OpenSSH\r\n\r\n",
        request("/" + "a" * 9000),
        request("/", "X: " + "a" * 9000),
        request("/", *(f"X{number}: y" for number in range(100))),
        request("http://localhost:x/"),
        request("http://[/"),
        request("http://xn--/"),
        request("http://localhost:99999/"),
        request("localhost:x", method="CONNECT"),
        request("/", method="DELETE"),
        request("/socket"),
        request("/socket", *UPGRADE[:3], "Sec-WebSocket-Key: é"),
        request("/login", "Transfer-Encoding: chunked", method="POST") + b"0\r\n\r\n",
        request("/login", "Content-Length: 1", method="POST") + b"\xff",
    ):
        with Wire(room) as wire:
            await wire.send(sent)
            assert (await wire.read())[9:10] in (b"4", b""), sent[:80]


async def test_a_request_that_never_ends_is_closed(local):
    room = await local(login_seconds=0.2)
    for sent in (b"", b"GET / HT", request("/login", "Content-Length: 9", method="POST")):
        with Wire(room) as wire:
            await wire.send(sent)
            assert await wire.read() == b""


async def test_a_bad_message_ends_only_its_socket(room, bystander):
    for sent in (
        frame(b"{"),
        frame(b"[" * 15_000),
        frame(b'{"ping":NaN}'),
        frame(b'{"ping":' + b"1" * 5000 + b"}"),
        frame(b'"\xff"'),
        frame(PING, 0x82),
        frame(PING, 0xC1),
        frame(PING.ljust(LONGEST_MESSAGE_BYTES + 1)),
        frame(PING, 0x01) + frame(b" " * 9000, 0) * 2,
    ):
        with Wire(room) as wire:
            await wire.upgrade()
            await wire.send(sent + frame(PING) + CLOSE)
            assert b"pong" not in await wire.read(), sent[:40]
    with Wire(room) as wire:
        await wire.upgrade()
        await wire.send(frame(PING.ljust(LONGEST_MESSAGE_BYTES)))
        assert b"pong" in await wire.read(b"pong")


async def test_a_flood_is_dropped_and_told_why(local, browser):
    room = await local(input_burst_bytes=2**16, input_bytes_per_second=1)
    flooder, other = [await browser(room).at_prompt() for _ in range(2)]
    with suppress(ConnectionError):
        for _ in range(100):
            await flooder.send_json({"ping": 1})
    assert "too much, too fast" in (await last_words(flooder))[-1]
    with Wire(room) as wire:
        await wire.send(request("/nosuch") * 100)
        assert 0 < (await wire.read()).count(b"HTTP/1.1 404") < 64
    await answers_ping(other)


async def test_mangled_requests_harm_nobody(room, bystander):
    chance = Random(1)
    sound = (
        request("/join/REEF?a=b", "Cookie: gofish_device=1; a=b", 'If-None-Match: "a"'),
        request("http://localhost:80/static/style.css", "Accept-Encoding: gzip"),
        request("/socket?table=REEF&watch=1", "Origin: http://localhost", *UPGRADE),
        request("/login", "Content-Length: 22", method="POST") + b"password=a&next=/watch",
    )
    for _ in range(1000):
        with Wire(room) as wire:
            await wire.send(mangled(chance.choice(sound), chance))
            with suppress(TimeoutError):  # The host may rightly be waiting for the rest.
                await asyncio.wait_for(wire.read(b"\r\n"), 0.01)


async def test_mangled_frames_harm_nobody(room, bystander):
    chance = Random(2)
    for _ in range(300):
        payload = chance.choice([PING, b'{"hello":{"ticket":"abc"}}', b'[1,{"a":null}]'])
        inside, outside = frame(mangled(payload, chance)), mangled(frame(payload), chance)
        with Wire(room) as wire:
            await wire.upgrade()
            await wire.send(chance.choice([inside, outside]) + CLOSE)
            with suppress(TimeoutError):
                await asyncio.wait_for(wire.read(), 0.02)
