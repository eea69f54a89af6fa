"""Choosing a language in the app, and its keys."""

import pytest

from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.language import catalogues
from tests.frontends.explorers import window_of
from tests.frontends.tui.apps import App, apps_at_table

_MESSAGES = (
    ("", "Your name", "Je naam"),
    ("", "{language}: press Tab", "{language}: druk op Tab"),
    ("", "To play, type this in a terminal", "Typ dit"),
    ("", "queens", "vrouwen"),
    ("letter on a queen", "Q", "M"),
    ("letter on a king", "K", "H"),
    ("the key for a hint, which no card's letter may be", "h", "i"),
)


@pytest.fixture
def only_english(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "BUILT_IN", folder := tmp_path / "po")
    folder.mkdir()
    return folder


@pytest.fixture
def dutch(only_english):
    entries = ['msgid ""\nmsgstr ""\n"Language-Team: Nederlands\\n"\n']
    for context, english, words in _MESSAGES:
        entries.append(f'msgctxt "{context}"\n' * bool(context) + f'msgid "{english}"')
        entries.append(f'msgstr "{words}"\n')
    (only_english / "nl.po").write_text("\n".join(entries))


def app_with(room, **environment):
    app = App(room)
    app.session.notify()
    app.window = window_of(app.session, Terminal.described_by(environment))
    return app


async def test_the_locale_only_offers_its_language(dutch, direct):
    room = await direct()
    app = app_with(room, LANG="en_GB.UTF-8", LC_MESSAGES="nl_BE.UTF-8")
    assert "Your name" in app.text and "Nederlands: druk op Tab" in app.text
    await app.press("tab")
    assert "Je naam" in app.text and "Tab" not in app.text
    await app.press("f5", "1")
    assert "Your name" in app.text
    assert "Tab" not in app_with(room, LANG="nl_NL.UTF-8", LC_ALL="C").text


async def test_with_only_english_nothing_is_offered(only_english, direct):
    app = app_with(await direct(), LANG="nl_NL.UTF-8")
    assert "Tab" not in app.text and "language" not in app.text


async def test_the_projector_has_a_key_for_it(dutch, direct):
    projector = App(await direct(), Purpose.WATCH)
    await projector.press("l", "2")
    assert "Typ dit" in projector.text


async def test_the_letters_on_the_cards_are_their_keys(dutch, direct):
    room = await direct("Q 7 K | 2 4 9", pace=0, motion=False)
    ada, _ben = await apps_at_table(room, "Ada", "Ben", memory_aid="hints")
    await ada.press("?", "l", "2", "m")
    assert "for vrouwen?" in ada.text and "M♠" in ada.text and "Motion" not in ada.text
    await ada.press("h")
    assert "for kings?" in ada.text and "Hint:" not in ada.text
    await ada.press("i")
    assert "Hint:" in ada.text
    await ada.press("?")
    assert "a 2-9 t j m h" in ada.text
