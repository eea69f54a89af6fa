"""Two games that differ only in hidden cards must look the same, byte for byte."""

import asyncio
import logging
import re

from gofish_lan.host.api.commands import Configure
from tests.support.hosts import new_key
from tests.support.tabs import Devices, SocketTab


async def all_that_is_sent(rigged, caplog, hands, pond):
    key = new_key()
    room = await rigged(hands, pond, console_key=key)
    caplog.clear()
    ben = await room.talker("Ben", "REEF")
    ada = await room.player("Ada", "REEF")
    cy = await room.talker("Cy", "REEF")
    robo = await room.program("--table REEF --name Robo")
    await ben.hears("Robo")
    await ben.says("start", then="Your turn")
    await ben.says("ask ada queens", then="Pick a card")
    await ben.says("fish 1", then="Ben fished")
    await ada.sees("Your turn")
    await robo.gets("drew")
    before = [ada.text, cy.text, str(robo.messages)]

    ada = await room.app()
    await ada.sees("Your name")
    await ada.settles()
    await ada.does(room.named("Ada").code, "enter", then="Your turn")
    cy = await room.talker(cy.rejoin_code)
    robo = await room.program(f"--rejoin {room.named('Robo').code}")
    watcher, projector = await room.app("watch REEF"), await room.app("watch")
    listener, console = await room.text("watch REEF"), await room.app("console", key=key)
    await asyncio.gather(
        *(robo.gets("drew"), cy.hears("fished"), listener.hears("fished")),
        *(watcher.sees("Ben asked Ada"), projector.sees("REEF"), console.sees("REEF")),
    )
    await asyncio.gather(*(screen.settles() for screen in (ada, watcher, projector, console)))
    clients = (ada, cy, robo, watcher, projector, listener)
    # Textual's widgets are painted once or twice, as the timing falls, so only the words count.
    words = sorted(set(re.sub(r"\x1b\[[\d;?]*\w", " ", console.received.decode()).split()))
    sent = "\n".join(
        [*before, *words, *(each.received.decode() for each in clients), *caplog.messages]
    )
    return re.sub("|".join(player.code for player in room.host.roster.players.values()), "", sent)


async def test_joining_rejoining_and_a_draw_leak_nothing(rigged, caplog):
    caplog.set_level(logging.INFO, "gofish_lan")
    one = await all_that_is_sent(rigged, caplog, "Q 7 8 | K 2 3 | 4 5 6 | 9 9 10", pond="J A")
    other = await all_that_is_sent(rigged, caplog, "Q A J | K 2 3 | 4 5 6 | 9 9 10", pond="8 7")
    assert "Ben fished a card." in one
    assert one == other


async def all_that_browsers_get(rigged, hands, pond):
    room, devices = await rigged(hands, pond, motion=True), Devices()
    ben = await room.talker("Ben", "REEF")
    ada = await devices.player(room, "Ada", "REEF", browser := await devices.new(room))
    room.session("Ben").do(Configure(memory_aid="hints"))
    await ada.sees("Waiting")
    await ben.says("start", then="Your turn")
    await ada.sees("Ben is thinking")
    await ben.says("ask ada queens", then="Pick a card")
    await ada.sees("Ben is fishing")
    await ben.says("fish 1", then="Ben fished")
    await ada.sees("Your turn")
    await ada.does("hint", then="Ask Ben")
    tabs = [ada, await SocketTab.open(browser, ticket=ada.kept["ticket"])]
    await tabs[-1].does("help", then="Rejoin code")
    for query in ("?watch=1&table=REEF", "?watch=1"):
        tabs.append(await SocketTab.open(await devices.new(room), query))
        await tabs[-1].sees("REEF")
    await devices.close()
    sent = "\n".join(frame for tab in tabs for frame in tab.frames)
    own, ids = room.named("Ada").code, [each.id for each in room.host.roster.players.values()]
    return re.sub("|".join([own + r"(:\w+)?", r'"data-at":"\d+', *ids]), "", sent)


async def test_browsers_get_no_hidden_card_and_no_other_code(rigged):
    one = await all_that_browsers_get(rigged, "Q 7 8 | K 2 3", pond="J A")
    assert '"flights"' in one
    assert one == await all_that_browsers_get(rigged, "Q A J | K 2 3", pond="8 7")
