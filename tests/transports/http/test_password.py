import asyncio

import pytest

from gofish_lan.host.players.throttle import FREE_MISSES
from gofish_lan.transports.password import Password
from tests.support.web import Wire, last_words, request

FORM = 'action="/login"'


@pytest.fixture
async def locked(local):
    return await local(password="café 🐟")


async def test_the_password_opens_the_page_that_was_asked_for(locked, browser):
    phone = browser(locked)
    asked = await phone.get("/join/REEF")
    assert FORM in asked.page
    assert 'value="/join/REEF"' in asked.page
    assert (await phone.get("/static/style.css")).status == 200
    (refusal,) = await last_words(await phone.socket())
    assert "password" in refusal
    assert not locked.host.attendance.sessions

    wrong = await phone.log_in("cafe", "/join/REEF")
    assert (wrong.status, len(wrong.cookies)) == (403, 0)
    assert "not the password" in wrong.page
    assert locked.host.throttle._misses._left < FREE_MISSES

    right = await phone.log_in("cafe\u0301 🐟", "/join/REEF")
    assert (right.status, right.headers["Location"]) == (303, "/join/REEF")
    assert FORM not in (await phone.get("/join/REEF")).page
    await phone.at_prompt()


async def test_the_cookie_outlives_a_restart_but_not_the_password(locked, local, browser):
    phone = browser(locked)
    ((name, cookie),) = (await phone.log_in("café 🐟")).cookies.items()
    phone.host = await local(password="café 🐟")
    assert FORM in (await phone.get()).page
    await phone.log_in("café 🐟")
    phone.host = locked
    await locked.restart()
    await phone.at_prompt()
    for forged in ("", "é", cookie.value[:-1]):
        assert FORM in (await browser(locked).get(Cookie=f"{name}={forged}")).page
    locked._password = Password("kelp")
    await locked.restart()
    assert FORM in (await phone.get()).page


async def test_a_connection_gets_six_tries(locked, monkeypatch):
    monkeypatch.setattr(locked.host.runtime.clock, "sleep", lambda seconds: asyncio.sleep(0))
    with Wire(locked) as wire:
        await wire.send(
            (request("/login", "Content-Length: 10", method="POST") + b"password=x") * 9
        )
        answers = await wire.read()
    assert (answers.count(b"not the password"), answers.count(b"Too many")) == (6, 1)


async def test_the_form_leads_nowhere_else_and_its_text_stays_text(locked, browser):
    phone = browser(locked)
    assert "<b>" not in (await phone.log_in("x", '/join/"><b>')).page
    for path in ("//other.example", "https://other.example/", "/\\other", "/join/a\r\nX: y", ""):
        assert (await phone.log_in("café 🐟", path)).headers["Location"] == "/"
    assert (await phone.log_in("x" * 20_000)).status == 413
