"""`ssh … status` tells a script whose move it is."""

from gofish_lan.host.players.throttle import Throttle
from tests.support.hosts import new_key


async def status(room, code="", **login):
    connection = await room.connect(**login)
    done = await connection.run(f"status {code}")
    return done.exit_status, done.stdout


async def test_it_says_whose_move_it_is_and_disturbs_nobody(rigged):
    room = await rigged("Q 2 | K 3")
    key = new_key()
    ada, ben = await room.talker("Ada", "REEF", key=key), await room.talker("Ben", "REEF")
    await ada.says("slow on", then="waits a week")
    await ada.says("start", then="Your turn")
    exit_status, lines = await status(room, key=key)
    assert (exit_status, lines.count("\n")) == (0, 1)
    assert lines.startswith("REEF: Your move until ")
    exit_status, lines = await status(room, room.named("Ben").code)
    assert exit_status == 1
    assert lines.startswith("REEF: Waiting for Ada until ")
    await ben.says("hand", then="Your hand")
    await ada.says("hand", then="Your hand")


async def test_an_unknown_player_is_refused_and_a_wrong_code_is_counted(room, monkeypatch):
    counted = []

    async def penalise(_throttle, misses):
        counted.append(misses)

    monkeypatch.setattr(Throttle, "penalise", penalise)
    await room.talker("Ada")
    assert await status(room) == (2, "")
    assert await status(room, "QPJND5") == (2, "")
    assert len(counted) == 1
