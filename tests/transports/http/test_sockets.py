import pytest

from gofish_lan.frontends.web.conversation import Conversation, farewell_message
from gofish_lan.host.players.device import BROWSER_KEY
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.transports.http import sockets
from gofish_lan.transports.http.cookies import DEVICE_COOKIE
from tests.support.waiting import until
from tests.support.web import HELLO, Wire, answers_ping, frame, hears, last_words


@pytest.fixture
def talks(monkeypatch):
    """The real conversations, each with what it was given."""
    made = []

    class Noted(Conversation):
        ticket_at_table = None

        def __init__(self, *given):
            super().__init__(*given)
            self.given = dict(zip(("session", "link", "device", "inherited"), given, strict=True))
            made.append(self)

    monkeypatch.setattr(sockets, "Conversation", Noted)
    return made


async def test_the_cookie_is_the_key_and_without_one_each_tab_is_new(room, browser, talks):
    phone, wary = browser(room), browser(room, cookies=False)
    cookie = (await phone.get()).cookies[DEVICE_COOKIE].value
    sockets = [await each.at_prompt(compress=15) for each in (phone, phone, wary, wary)]
    assert not any(each.compress for each in sockets)
    keys = [each.given["session"]._state.device.key for each in talks]
    assert keys[0] == keys[1] == BROWSER_KEY + cookie.encode()
    assert len(set(keys)) == 3
    devices = [each.given["device"] for each in talks]
    assert devices[0] == devices[1] != devices[2] == devices[3]
    talks[-1].ticket_at_table = "not for other browsers without cookies"
    await browser(room, cookies=False).at_prompt()
    assert talks[-1].given["inherited"] is None


async def test_a_new_tab_inherits_from_the_newest_live_one_at_a_table(room, browser, talks):
    phone, other, tabs = browser(room), browser(room), []
    await phone.get()
    await other.get()
    for ticket in ("old", "new", None):
        tabs.append(await phone.at_prompt())
        talks[-1].ticket_at_table = ticket
    tabs += [await other.at_prompt(), await phone.at_prompt()]
    await tabs[1].close()
    await until(lambda: len(room.capacity.channels) == 4)
    await phone.at_prompt()
    assert [each.given["inherited"] for each in talks] == [None, "old", "new", None, "new", "old"]


async def test_the_address_says_what_the_socket_is_for(room, browser, talks):
    await room.talker("Ada", "REEF")
    watcher = await browser(room).socket("?table=reef&watch=1")
    await watcher.send_json(HELLO)
    await hears(watcher, "")
    session = talks[0].given["session"]
    assert (session._state.purpose, session.snapshot.table.code) == (Purpose.WATCH, "REEF")
    assert await last_words(await browser(room).socket("?table=a-b")) == [
        farewell_message("A table code is 1 to 12 letters or digits, not 'a-b'.", False, ENGLISH)
    ]
    await until(lambda: len(room.capacity.channels) == 2)


async def test_text_of_any_length_arrives_whole(room, browser, talks):
    opened = await browser(room).at_prompt()
    for length in (125, 126, 2**16 - 1, 2**16):
        text = "é" + "~" * (length - 2)
        talks[0].given["link"].write(text)
        assert await hears(opened, "é~") == text


async def test_a_stopping_host_says_no_farewell_but_a_dismissal_does(room, browser, talks):
    dismissed, stays = [await browser(room).at_prompt() for _ in range(2)]
    talks[0].given["session"].dismiss("Off you go.")
    assert "Off you go." in (await last_words(dismissed))[-1]
    await room.restart()
    assert "stopped" not in "".join(await last_words(stays))
    await browser(room).at_prompt()


async def test_browsers_and_ssh_share_the_places(local, browser):
    room = await local(connections=1)
    capacity = room.capacity
    await room.talker("Ada")
    phone = browser(room)
    sockets = [await phone.at_prompt() for _ in range(capacity.reserve + 1)]
    assert "This host is full" in (await last_words(sockets[0]))[-1]
    assert len(capacity.channels) == 1 + capacity.reserve
    for each in sockets:
        await each.close()
    await until(lambda: len(capacity.channels) == 1)


async def test_the_pages_own_messages_are_no_sign_of_a_person(room, browser):
    opened = await browser(room).at_prompt()
    await answers_ping(opened)
    (channel,) = room.capacity.channels
    assert not channel.has_typed
    await opened.send_json({"anything": "else"})
    await until(lambda: channel.has_typed)


async def test_a_silent_socket_is_probed_and_kept_only_while_it_answers(local):
    room = await local(keepalive_seconds=0.5)
    with Wire(room) as wire:
        await wire.upgrade()
        for _ in range(3):
            assert b"\x89\x00" in await wire.read(b"\x89\x00")
            await wire.send(frame(b"", 0x8A))
        await wire.send(frame(b"hi", 0x89))
        assert b"\x8a\x02hi" in await wire.read(b"\x8a\x02hi")
        await wire.read()
    await until(lambda: not room.host.attendance.sessions)


async def test_a_slow_reader_is_congested_then_drained_and_a_deaf_one_is_cut(room, talks):
    with Wire(room) as wire:
        await wire.upgrade()
        link, drained = talks[0].given["link"], []
        link.on_drained = lambda: drained.append(link.congested)
        while not link.congested:
            link.write("x" * 1000)
        link.write("the end")
        await wire.read(b"the end")
        assert await until(lambda: drained) == [False]
        for _ in range(10_000):
            link.write("x" * 1000)
        await until(lambda: not room.capacity.connections, patience=10)
    assert not room.host.attendance.sessions
