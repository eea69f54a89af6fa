"""Every screen fits 80x24 in every catalogue.

To check one language: pytest -n0 tests/frontends/tui -k "test_it_fits[pl]"
"""

import re
from gettext import NullTranslations

import pytest

from gofish_lan.frontends.tui.layouts.waiting import WaitingPage
from gofish_lan.language.catalogues import Catalogues, Language
from tests.frontends.explorers import key_presses, new_flow
from tests.frontends.situations import SITUATIONS, rehearsal
from tests.frontends.tui.apps import text_of
from tests.frontends.tui.fitting import Screen, front_of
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
    flow = new_flow(scene)
    yield "", flow
    if isinstance(flow.page, WaitingPage):
        await flow.press("m")
        for _row in range(flow.page._form.rows):
            await flow.press("down")
            yield "m down", flow
    async for keys, flow, _sent in key_presses(scene):
        yield " ".join(keys), flow


async def misfits_in(codes):
    """The screens take long to reach, so one visit serves all of the languages."""
    found, seen = {code: {} for code in codes}, set()
    for situation in SITUATIONS:
        async with rehearsal(situation) as scene:
            async for keys, flow in screens_of(scene):
                if flow.ended or flow.glyphs == "ascii":
                    continue
                if (text := steady(text_of(front_of(flow)))) in seen:
                    continue
                seen.add(text)
                screen = Screen(flow)
                for code in codes:
                    for msgid, problem in screen.misfits(LANGUAGES[code]):
                        where = f"{situation}, after {keys}" if keys else situation
                        found[code].setdefault(msgid, f"msgid {msgid} [{where}]\n    {problem}")
    return found


@pytest.mark.parametrize("code", LANGUAGES)
async def test_it_fits(code, request):
    if code not in _found:
        chosen = (x for x in request.session.items if x.originalname == "test_it_fits")
        _found.update(await misfits_in([x.callspec.params["code"] for x in chosen]))
    if _found[code]:
        pytest.fail("\n".join(_found[code].values()), pytrace=False)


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
        assert report in dict(Screen(new_flow(scene)).misfits(wordy))[repr(msgid)]
