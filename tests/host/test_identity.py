"""Nobody loses an identity, or borrows one."""

from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.name import _claim_question
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.players.codes import new_rejoin_code, resembles_code
from gofish_lan.host.service.session_state import Purpose

CAT = {"login": "cat", "key": b"cat's laptop"}


async def press_enter(client):
    await client.do(c.Enter(client.prompt.suggestion))
    return client


async def ada_with_code(room, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("gofish_lan.host.players.roster.new_rejoin_code", lambda: "B7D33B")
        return await room.person("Ada")


async def run_bot(room, login, **how):
    client = room.connect(Purpose.PROGRAM, login=login)
    await client.do(c.EnterAsProgram(**how))
    return client


@pytest.mark.parametrize("login", ["student", "Pupil07", "guest", "schueler", "pc-12", "pi"])
@pytest.mark.parametrize("quits", [True, False])
async def test_enter_at_a_shared_computer_makes_a_new_player(direct, login, quits):
    room = await direct()
    ada = await room.person("Ada", login=login)
    await ada.do(c.PlaySolo())
    await (ada.do(c.Quit()) if quits else ada.drop())
    pupil = room.connect(login=login)
    assert pupil.prompt.perhaps == (None if quits else "Ada")
    await press_enter(pupil)
    assert pupil.me.id != ada.me.id
    assert pupil.table is None


@pytest.mark.parametrize(("seconds", "may_confirm"), [(30, True), (700, False)])
async def test_only_just_after_a_dropped_game_is_a_yes_enough(direct, seconds, may_confirm):
    room = await direct()
    ada = await room.person("Ada")
    await ada.do(c.PlaySolo())
    await ada.drop()
    await room.advance(seconds)
    back = await room.person("ada")
    assert (back.me, back.prompt.claim.may_confirm) == (None, may_confirm)
    if may_confirm:
        await back.do(c.ConfirmName())
        assert back.view.hand == ada.view.hand
    else:
        with pytest.raises(Refusal):
            await back.do(c.ConfirmName())


async def test_a_second_window_offers_to_move_and_the_key_stays_hers(direct):
    room = await direct()
    cat = await room.person("Cat", **CAT)
    second = await press_enter(room.connect(**CAT))
    assert "Move to this one?" in str(_claim_question(second.prompt.claim))
    assert cat.connected
    await second.do(c.ConfirmName())
    assert (second.me, cat.connected) == (cat.me, False)
    await room.restart()
    assert (await press_enter(room.connect(**CAT))).me == cat.me


async def test_a_second_computer_needs_the_code_once_and_again_after_a_new_code(direct):
    room, desk = await direct(), {"login": "cat", "key": b"cat's desk"}
    cat = await room.person("Cat", **CAT)
    await (await room.person(cat.me.code, **desk)).do(c.Quit())
    assert [room.connect(**each).prompt.returning for each in (CAT, desk)] == [True, True]
    back = await press_enter(room.connect(**CAT))
    code = await back.do(c.ReplaceCode())
    await back.do(c.Quit())
    await room.restart()
    assert [room.connect(**each).prompt.returning for each in (CAT, desk)] == [True, False]
    with pytest.raises(Refusal, match="Check your code"):
        await room.rejoin(cat)
    assert (await room.person(code)).me.id == cat.me.id


async def test_a_replaced_code_is_never_shown_to_the_one_cut_off(direct):
    room, lair = await direct(), {"login": "eve", "key": b"eve"}
    ada = await room.person("Ada")
    thief = await room.person(ada.me.code, **lair)
    said = await room.order(orders.GiveNewCode(ada.me.id))
    code = room.host.roster.named("Ada").code
    thief.look()
    assert not thief.connected
    for shown in (said, thief.snapshot, thief.news, room.overview()):
        assert code not in repr(shown)
    assert "Rejoin code" not in str(thief.session.parting_words) + str(ada.session.parting_words)
    assert not (await room.person("Ada", **lair)).prompt.claim.may_confirm
    assert (await room.person(code)).me.id == ada.me.id


async def test_a_bots_new_code_shuts_out_the_login_that_used_the_old_one(direct):
    room = await direct()
    bot = await run_bot(room, "ada", name="AdaBot")
    await run_bot(room, "eve", rejoin=bot.me.code)
    await room.order(orders.GiveNewCode(bot.me.id))
    assert (await run_bot(room, "eve", name="AdaBot")).me.name == "AdaBot 2"


@pytest.mark.parametrize(
    ("first", "second", "name"),
    [("ada", "eve", "AdaBot 2"), ("student", "student", "AdaBot 2"), ("ada", "ada", "AdaBot")],
)
async def test_only_its_own_login_gets_an_absent_bot_back(direct, first, second, name):
    room = await direct()
    bot = await run_bot(room, first, name="AdaBot")
    await bot.drop()
    other = await run_bot(room, second, name="AdaBot")
    assert other.me.name == name
    assert (other.me.code == bot.me.code) == (name == "AdaBot")


async def test_a_code_rejoins_however_it_is_spelled(direct, monkeypatch):
    room = await direct()
    ada = await ada_with_code(room, monkeypatch)
    for typed in (
        *("B7D 33B", "b7d-33b", " b 7 d 3 3 b ", "B7D.33B", "'B7D33B'", "Ｂ７Ｄ３３Ｂ", "B7D_33B"),
        *("rejoin B7D33B", "--rejoin=b7d33b", "Rejoin code: B7D33B", "my code is B7D 33B"),
        *("Ada B7D33B", "rejoinB7D33B", "\u04127D33\u0412"),
        *("Adab7d33b", "87D338", "b7d33bAda"),
    ):
        assert (await room.person(typed)).me == ada.me, typed


async def test_a_mistyped_code_is_never_a_name(direct, monkeypatch):
    room = await direct()
    ada = await ada_with_code(room, monkeypatch)
    for typed in ("B7D33", "7d 33b", "B7D333B", "B7D38B", "B7O33B", "BD733B", "rejoin B7D3B"):
        with pytest.raises(Refusal, match="Check your code"):
            await room.person(typed)
        with pytest.raises(Refusal, match="looks like a rejoin code"):
            await ada.do(c.Rename(typed))
    assert len(room.host.roster.players) == 1


def test_any_code_with_any_letter_missing_is_still_seen_as_one():
    random = Random(1)
    for _ in range(500):
        code = "".join(random.choices("BCDKMXZ23456789", k=6))
        for gap in range(6):
            assert resembles_code(code[:gap] + code[gap + 1 :]), code


async def test_names_with_digits_or_few_vowels_stay_names(direct):
    room = await direct()
    for name in (
        *("Tom 4B", "Ben123", "R2D2", "C3PO", "Mia 2", "Max2015", "4B Sam", "Matt 2nd", "007"),
        *("Schmidt", "Brandt", "Krzysztof", "Rhys", "Cody", "May 5", "1e5", "Марк 2", "12345"),
        *("Mrs Ng", "PJ 2024", "Mr Chv", "JP Ng", "McNg", "DJ 2000", "Dr. Strnd", "TJ-BK"),
    ):
        assert (await room.person(name)).me.name == name


@pytest.mark.parametrize("typed", ["help", "HELP", "help!", "h\u0435lp"])
async def test_nobody_is_called_help(direct, typed):
    with pytest.raises(Refusal):
        await (await direct()).person(typed)


async def test_real_names_that_look_different_are_different(direct):
    room = await direct()
    for name in (
        *("Ian", "Lan", "Ina", "Lna", "Ila", "Lia", "Ali", "All", "Anna", "Ann A", "Jose", "José"),
        *("Иван", "Иванна", "Ваня", "Таня", "Νίκος", "Νίκη", "李明", "李朋", "علي", "عمر", "Minh"),
    ):
        assert (await room.person(name)).me.name == name


async def test_a_look_alike_leads_to_the_name_that_it_looks_like(direct):
    room = await direct()
    for name, twins in {
        "Alice": ("AIice", "A|ice", "ALICE", "\u0410lic\u0435", "\u0391lice", "Ａｌｉｃｅ"),
        "Ian": ("lan", "\u0406an", "\u0399an"),
        "Вера": ("вера", "Bepa"),
        "Zoë": ("Zoe\u0308",),
    }.items():
        await room.person(name)
        for twin in twins:
            device = await room.person(twin)
            assert device.me is None, twin
            assert device.prompt.claim.name == name


async def test_no_name_may_hold_anybodys_code(direct, monkeypatch):
    room = await direct()
    await ada_with_code(room, monkeypatch)
    ben = await room.person("Ben")
    with pytest.raises(Refusal, match="looks like a rejoin code"):
        await ben.do(c.Rename("Miab7d33b"))
    with pytest.raises(Refusal, match="looks like a rejoin code"):
        await room.order(orders.RenamePlayer(ben.me.id, "Mia87d338"))


def test_no_two_signs_of_new_codes_look_alike():
    signs = set("".join(new_rejoin_code() for _ in range(500)))
    for twins in ("S5", "Z2", "B8", "G6", "O0", "I1L", "UV"):
        assert len(signs & set(twins)) <= 1
