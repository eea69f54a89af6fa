"""Who a browser is taken for."""

from tests.support.tabs import SocketTab
from tests.support.waiting import until


async def test_a_ticket_works_only_with_its_own_cookie_and_not_after_a_long_sleep(room, devices):
    browser = await devices.new(room)
    ticket = (await devices.player(room, "Ada", browser=browser)).kept["ticket"]
    await room.restart()  # The host no longer knows which device was the last.
    stranger = await SocketTab.open(await devices.new(room), ticket=ticket)
    assert "Your name" in stranger.text
    assert "Ada" not in stranger.text
    assert "Welcome back" in (await SocketTab.open(browser, ticket=ticket, slept=3600)).text
    assert "Hello, Ada!" in (await SocketTab.open(browser, ticket=ticket, slept=60)).text


async def test_the_next_pupil_on_a_tablet_is_asked_who_they_are(room, devices):
    tablet = await devices.new(room)
    await (await devices.player(room, "Ada", browser=tablet)).socket.close()
    await until(lambda: room.is_away("Ada"))
    tab = await SocketTab.open(tablet)
    assert "Welcome back, Ada!" in tab.text
    assert room.named("Ada").code not in "".join(tab.frames)
    await tab.does("submit", "", then="Type a name first")
    await tab.does("submit", "Ben", then="Hello, Ben!")
    third = await SocketTab.open(tablet)
    assert not third.offers("confirm")


async def test_a_device_forgets_whoever_hands_it_on(room, devices):
    tablet = await devices.new(room)
    tab = await devices.player(room, "Ada", browser=tablet)
    await tab.does("sign_out")
    await tab.does("yes", then="Your name")
    assert tab.kept["ticket"] is None
    await tab.does("submit", "Ada", then="The name Ada is taken")
    assert not tab.offers("confirm")


async def test_a_seat_moves_between_terminal_and_browser_and_is_not_snatched_back(rigged, devices):
    room = await rigged("Q 7 8 | K 2 3")
    ada, _ben = await room.table_of("Ada", "Ben")
    browser = await devices.new(room)
    tab = await devices.player(room, room.named("Ada").code, browser=browser)
    await tab.sees("Your turn")
    await ada.sees("rejoined from somewhere else")
    ticket = tab.kept["ticket"]
    ada = await room.player(room.named("Ada").code)
    await until(lambda: tab.farewell)
    assert tab.farewell["retries"] is False
    woken = await SocketTab.open(browser, ticket=ticket)
    assert "Your name" in woken.text
    await ada.sees("Your turn")
