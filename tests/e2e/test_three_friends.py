import asyncio
import re

import pytest


@pytest.mark.needs("ssh")
async def test_three_openssh_clients_play_two_games_and_the_deal_moves_on(service):
    host = await service()
    ada, ben, cy = friends = [host.in_terminal(host.ssh(login=x)) for x in ("Ada", "Ben", "Cy")]
    for friend in friends:
        await friend.sees("Your name")
        await friend.does("enter", then="Tables")
        await friend.sees("Open a new table" if friend is ada else "/6 classic")
        await friend.does("enter", then="Waiting")
    await ada.sees(" Cy")

    ada.press("enter")
    for played in ("1 game", "2 games"):
        await asyncio.gather(*(friend.play_to_the_end() for friend in friends))
        assert all("wins the match" in friend.text for friend in friends)
        if played == "1 game":
            await asyncio.sleep(1)  # An Enter that follows the last move at once is ignored.
            for friend in friends:
                friend.press("enter")
            for friend in friends:
                await friend.stops_seeing("Game over")

    for friend in (ada, ben, cy):
        assert re.search(r"▌\d(st|nd|rd) ", friend.text)
        friend.press("ctrl+c")
        assert await friend.ends() == 0
        assert not friend.modes_left_on
    first, second = host.exported()
    assert first["players"] == second["players"] == ["Ada", "Ben", "Cy"]
    assert second["dealer"] == (first["dealer"] + 1) % 3
