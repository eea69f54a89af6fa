from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, width
from gofish_lan.host.players.names import checked_name, fitted_name, likenesses
from gofish_lan.host.tables.birthdays import nearness, parse_birthday
from gofish_lan.language.catalogues import Catalogues


@pytest.mark.parametrize(
    "name",
    [
        "Host",
        "the h\u043est",
        "Pike",
        "shark B",
        "Ada (bot)",
        "Ada says: hi",
        "Your turn",
        "B2C3D4",
    ],
)
def test_nobody_can_pose_as_the_host_a_bot_or_a_message(name):
    with pytest.raises(Refusal):
        checked_name(name)


@pytest.mark.parametrize("twin", ["ELI", "E li", "\u0415li", "EIi", "Ｅｌｉ", "El\u200di"])
def test_look_alikes_are_one_name(twin):
    assert likenesses(checked_name(twin)) & likenesses("Eli")


@given(st.text())
def test_a_fitted_name_is_clean_and_short(given_name):
    name = fitted_name(given_name) or "Ada"
    assert name == clean(name) == checked_name(name)
    assert 0 < width(name) <= 16


@pytest.mark.parametrize("typed", ["14 March", "march 14th", "14/3", "3-14", "2015-03-14", "14MAR"])
def test_a_birthday_is_typed_freely(typed):
    assert parse_birthday(typed) == (3, 14)


@pytest.mark.parametrize(
    ("typed", "cause"), [("3/4", "4 March or 3 April"), ("30 Feb", "day and a month")]
)
def test_an_unclear_birthday_gets_a_question(typed, cause):
    with pytest.raises(Refusal, match=cause):
        parse_birthday(typed)


@given(st.text(alphabet="0123456789 /-marchjun²", max_size=12))
def test_a_fuzzed_birthday_is_a_real_day_or_a_refusal(typed):
    try:
        month, day = parse_birthday(typed)
    except Refusal as refusal:
        assert "month" in str(refusal)
    else:
        assert date(2000, month, day).day == day


def test_the_next_birthday_may_be_next_year():
    birthdays = [(12, 24), (1, 5), (12, 25)]
    birthdays.sort(key=lambda each: nearness(each, date(2026, 12, 25)))
    assert birthdays == [(12, 25), (1, 5), (12, 24)]


@pytest.mark.parametrize(
    ("code", "typed", "month"),
    [
        *(("pl", "14 marca", 3), ("pl", "14 października", 10), ("pl", "14 maja", 5)),
        *(("de", "14. März", 3), ("fr", "14 aout", 8), ("fr", "14 juin", 6)),
        *(("es", "14 de enero", 1), ("nl", "14 mei", 5), ("nl", "14 March", 3)),
    ],
)
def test_a_month_may_be_written_in_the_players_language(code, typed, month):
    assert parse_birthday(typed, Catalogues().language(code)) == (month, 14)
