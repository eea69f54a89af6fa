"""Drawing has no side effects."""

import pytest

from gofish_lan.host.api import commands as c
from gofish_lan.host.service import views
from tests.frontends.explorers import WINDOW, key_presses, new_window, press, rows_of
from tests.frontends.situations import SITUATIONS, rehearsal
from tests.support.cases import slow_except

pytestmark = pytest.mark.usefixtures("crashes")


def frame(canvas):
    return rows_of(canvas), canvas.zones, canvas.again_in


def state_of(scene):
    host, runtime = scene.host, scene.host.runtime
    return {
        "commands": list(scene.me.sent),
        "snapshots": {x: views.snapshot_for(x._state) for x in host.attendance.sessions},
        "saves": runtime.writer.saves,
        "timers": [(timer.number, timer.action) for timer in runtime.clock._timers],
        "chance": runtime.chance.random.getstate(),
        "news": (runtime.lobby_news.edition, runtime.progress.edition),
    }


def drawn_twice(scene, window):
    before = state_of(scene)
    canvas = window.draw(*WINDOW, for_click=True)
    window.draw(120, 40)
    assert frame(window.draw(*WINDOW, for_click=True)) == frame(canvas)
    assert state_of(scene) == before
    return canvas


async def sent_by(scene, window, key):
    scene.me.sent.clear()
    await press(window, key)
    # The twins share a session, so only the first to look refreshes a list.
    return [each for each in scene.me.sent if not isinstance(each, c.ListStandings)]


@pytest.mark.parametrize(
    "situation", slow_except(SITUATIONS, "at_the_prompt", "about_to_ask", "after_a_game")
)
async def test_drawing_changes_nothing(situation):
    """An app that is drawn again and again must act like a twin that is never drawn."""
    async with rehearsal(situation) as scene:
        for keys in [keys async for keys, _window, _sent in key_presses(scene)]:
            drawn, twin = new_window(scene), new_window(scene)
            canvas = drawn.draw(*WINDOW, for_click=True)
            for key in keys:
                drawn.shown(canvas)
                twin.shown(canvas)
                assert await sent_by(scene, drawn, key) == await sent_by(scene, twin, key), keys
                canvas = (
                    drawn_twice(scene, drawn)
                    if key is keys[-1]
                    else drawn.draw(*WINDOW, for_click=True)
                )
            assert frame(twin.draw(*WINDOW, for_click=True)) == frame(canvas), keys
