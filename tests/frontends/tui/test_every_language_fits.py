"""Every screen fits 80x24 in every catalogue.

To check one language: pytest --slow -n0 tests/frontends/tui -k "test_it_fits[pl]"
"""

import re
from gettext import NullTranslations

import pytest

from gofish_lan.frontends.screens.waiting import WaitingScreen
from gofish_lan.language.catalogues import Catalogues, Language
from tests.frontends.explorers import key_presses, new_window
from tests.frontends.situations import SITUATIONS, rehearsal
from tests.frontends.tui.apps import text_of
from tests.frontends.tui.fitting import Front, front_of
from tests.frontends.tui.test_screens import steady


class Respelled(NullTranslations):
    def __init__(self, respell):
        super().__init__()
        self.gettext = respell
        self.pgettext = lambda _context, text: respell(text)
        self.ngettext = lambda one, many, count: respell(one if count == 1 else many)


def stretched(text):
    """Each word is about 30% longer, as in German or Polish."""
    return re.sub(
        r"(\{.*?\})|[A-Za-z]{3,}", lambda x: x[1] or x[0] + "ł" * round(0.33 * len(x[0])), text
    )


CATALOGUES = Catalogues()
LANGUAGES = {code: CATALOGUES.language(code) for code, _name in CATALOGUES.names}
LANGUAGES["stretched"] = Language("stretched", Respelled(stretched))
_found = {}


async def screens_of(scene):
    """The page, each row of its form, and the dialogs."""
    window = new_window(scene)
    yield "", window
    if isinstance(window.navigator.screen, WaitingScreen):
        await window.press("m")
        for _row in range(len(window.navigator.screen.fields())):
            await window.press("down")
            yield "m down", window
    async for keys, window, _sent in key_presses(scene):
        yield " ".join(keys), window


async def misfits_in(codes):
    """The screens take long to reach, so one visit serves all of the languages."""
    found, seen = {code: {} for code in codes}, set()
    for situation in SITUATIONS:
        async with rehearsal(situation) as scene:
            async for keys, window in screens_of(scene):
                if window.navigator.ended or window.glyphs == "ascii":
                    continue
                if (text := steady(text_of(front_of(window)))) in seen:
                    continue
                seen.add(text)
                screen = Front(window)
                for code in codes:
                    for msgid, problem in screen.misfits(LANGUAGES[code]):
                        where = f"{situation}, after {keys}" if keys else situation
                        found[code].setdefault(msgid, f"msgid {msgid} [{where}]\n    {problem}")
    return found


@pytest.mark.slow
@pytest.mark.parametrize("code", LANGUAGES)
async def test_it_fits(code, request):
    if code not in _found:
        chosen = (x for x in request.session.items if x.originalname == "test_it_fits")
        _found.update(await misfits_in([x.callspec.params["code"] for x in chosen]))
    if _found[code]:
        pytest.fail("\n".join(_found[code].values()), pytrace=False)


@pytest.mark.parametrize("situation", ["in_the_lobby", "waiting_in_charge", "about_to_ask"])
async def test_the_main_screens_fit(situation):
    async with rehearsal(situation) as scene:
        screen = Front(new_window(scene))
        assert [misfit for each in LANGUAGES.values() for misfit in screen.misfits(each)] == []


@pytest.mark.parametrize(
    ("situation", "msgid", "report"),
    [
        ("in_the_lobby", "+ Open a new table", "needs 90 and has 46 columns"),
        ("after_a_game", "Player", "needs 90"),
        ("about_to_ask", "ask", "needs 90"),
    ],
    ids=["clipped", "written over", "a key"],
)
async def test_a_text_that_does_not_fit_is_named(situation, msgid, report):
    wordy = Language("wordy", Respelled(lambda text: "w" * 90 if text == msgid else text))
    async with rehearsal(situation) as scene:
        assert report in dict(Front(new_window(scene)).misfits(wordy))[repr(msgid)]
