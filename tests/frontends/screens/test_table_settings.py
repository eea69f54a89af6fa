"""A setting's row, its typed command and its announcement come from one declaration."""

from dataclasses import fields

import pytest

from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.screens.table_settings import SETTINGS
from gofish_lan.frontends.text.announcer import announce
from gofish_lan.frontends.text.interpreter import Interpreter
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import CameToWaitingRoom, SettingsChanged
from tests.frontends.screens.players import player_of


def test_every_setting_that_the_host_takes_is_declared():
    assert {setting.field for setting in SETTINGS} == {x.name for x in fields(c.Configure)} - {
        "rules",
        "restarts_match",
    }


@pytest.mark.parametrize("setting", SETTINGS, ids=lambda setting: setting.field)
async def test_a_setting_can_be_chosen_and_typed_and_is_announced(direct, setting):
    room = await direct(deck="fractions")
    ada = await player_of(room, "Ada", "REEF")
    ben = await room.person("Ben", "REEF")
    usual = setting.chosen(ada.snapshot, ada.table)
    other = next(x for x in setting.options(ada.snapshot, ada.table) if x != usual)

    await ada.press("m")
    row = [field.label for field in ada.front.fields()].index(setting.label)
    await ada.tap(f"set {row} {ada.front.fields()[row].options.index(other.name)}")
    assert setting.value_in(ben.table.settings) == other.value
    # A table that turns private gets a new code, and is then described afresh.
    news = ben.heard(SettingsChanged | CameToWaitingRoom)[-1]
    told = announce(news, ben.snapshot, ben.session.language)
    assert setting.chosen(ben.snapshot, ben.table).meaning in told

    Interpreter(ada.session).obey(f"{setting.word} {usual.typed}")
    await room.settle()
    assert setting.value_in(ben.table.settings) == usual.value


async def test_what_was_changed_behind_more_is_shown_to_the_others(direct, navigator):
    room = await direct()
    ada = await room.person("Ada", "REEF")
    ben = await player_of(room, "Ben", "REEF", navigator=navigator)
    before = [ben.says(field.label) for field in ben.front.fields()]
    await ada.do(c.Configure(rules=Rules(lucky_draw=True), slow=True))
    after = [ben.says(field.label) for field in ben.front.fields()]
    assert [label for label in after if label not in before] == ["Lucky draw", "Slow table"]
