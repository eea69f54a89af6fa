"""Saying yes, starting without somebody and changing the match, in text mode."""

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import orders


async def after_a_game(rigged, *others):
    room = await rigged(" | ".join(["Q Q Q", "Q 2 3", "4 5 6"][: 1 + len(others)]))
    talkers = [await room.talker(name) for name in ("Ada", *others)]
    for talker in talkers:
        await talker.says("join reef", then="Waiting at")
    await talkers[0].says("start", then="Your turn")
    await talkers[0].says("ask ben q", then="Game over")
    return room, *talkers


async def test_a_second_again_leaves_nobody_out(rigged):
    room, ada, ben, cy = await after_a_game(rigged, "Ben", "Cy")
    await ben.says("again", then="Waiting for Ada and Cy.")
    for _time in range(2):
        await ada.says("again", then="Waiting for Cy. If you do not want to wait, type")
    assert not room.table().playing
    await ada.says("start without them", then="dealt to Ada and Ben.")
    await cy.says("again", then="Cy wants to play again.")


async def test_a_change_that_would_wipe_the_score_needs_a_yes(rigged):
    room, ada, _ben = await after_a_game(rigged, "Ben")
    await ada.says("reopen", then="Waiting at")
    await ada.says("dealer ben", then="first dealer is Ben")
    await ada.says("start", then="Your turn")
    await ada.says("ask ben q", then="2 wins in 2 games")
    await ada.says("match 2", then="Type yes or no.")
    await ada.says("no", then="Nothing has changed.")
    assert room.table().match.games == 2
    await ada.says("match 2", then="Type yes or no.")
    await ada.says("yes", then="first to win 2")
    assert room.table().match.games == 0


async def test_no_next_round_is_promised_after_the_last(local):
    room = await local()
    ada, _ben = [await room.talker(name) for name in ("Ada", "Ben")]
    room.order(orders.StartTournament(PRESETS["quick"], 1, 600))
    await ada.hears("dealt to")
    room.order(orders.EndGames())
    await ada.hears("The podium follows")
    assert "next round" not in ada.text
