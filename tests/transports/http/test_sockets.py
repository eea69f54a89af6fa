import pytest

from gofish_lan.frontends.web.conversation import Conversation
from gofish_lan.host.players.device import BROWSER_KEY
from gofish_lan.transports.http import sockets
from gofish_lan.transports.http.cookies import DEVICE_COOKIE


@pytest.fixture
def talks(monkeypatch):
    """The real conversations, each with what it was given."""
    made = []

    class Noted(Conversation):
        def __init__(self, *given):
            super().__init__(*given)
            self.given = dict(zip(("session", "link", "device"), given, strict=True))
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
