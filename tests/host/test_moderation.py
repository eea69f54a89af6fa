"""No way of putting words before others gets round the filter, the chat setting or a mute."""

import logging
from dataclasses import replace

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.players.names import friendly_names
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.language.catalogues import ENGLISH
from tests.support.direct import USUAL_HANDS


def shown(*clients):
    """All that their screens could be drawn from."""
    return repr([(each.snapshot, each.news) for each in clients]).lower()


def projected(room):
    overview = room.overview()
    texts = [each.text for each in overview.concerns]
    return repr((room.console.snapshot, overview.log, overview.tables, texts)).lower()


@pytest.fixture
def journal(caplog):
    """Call it with a room, so that the console is given the log as it is in a real host."""
    caplog.set_level(logging.INFO, "gofish_lan")
    log, before = logging.getLogger("gofish_lan"), list(logging.getLogger("gofish_lan").handlers)
    yield lambda room: log.addHandler(room.host.journal)
    log.handlers = before


@pytest.mark.parametrize("command", [c.Say("oh sh1t"), c.Rename("S h i t"), c.Join("VICSHIT")])
async def test_a_rude_word_is_refused_and_flagged(direct, journal, command):
    room = await direct(is_class=True)
    journal(room)
    vic, ada = await room.people("Vic", "Ada")
    with pytest.raises(Refusal, match="not allowed here"):
        await vic.do(command)
    [flag] = room.concerns("flag")
    [typed] = vars(command).values()
    assert flag.private_text.startswith("Vic tried") and flag.private_text.endswith(typed)
    assert "Vic" not in flag.text
    assert typed.lower() not in shown(ada) + projected(room)
    assert "rude" not in projected(room)
    await room.order(flag.yes.order)
    assert (vic.notices[-1], room.concerns("flag")) == ("The host has muted you.", [])


async def test_the_filter_knows_the_language_of_each_writer(direct):
    room = await direct()
    luc, ana = await room.people("Luc", "Ana")
    [player] = (x for x in room.host.roster.players.values() if x.name == "Luc")
    player.preferences = replace(player.preferences, language="fr")
    await ana.do(c.Say("con"))
    for writer, words in [(luc, "con"), (luc, "you retard"), (ana, "kurwa")]:
        with pytest.raises(Refusal, match="not allowed here"):
            await writer.do(c.Say(words))


async def test_a_rude_name_gets_in_by_no_door(direct):
    room = await direct(is_class=True)
    device = room.connect(login="shithead")
    assert device.prompt.suggestion in friendly_names(ENGLISH)
    with pytest.raises(Refusal, match="not allowed here"):
        await device.do(c.Enter("Sh1thead"))
    with pytest.raises(Refusal, match="not allowed here"):
        await room.connect(Purpose.PROGRAM).do(c.EnterAsProgram("shitbot"))
    await room.order(room.concerns("flag")[0].yes.order)
    await device.do(c.Enter("Vic"))
    assert "from ***@127.0.0.1" in room.concerns("request")[0].text
    ada = await room.person("Ada", table="SHIT")
    await room.order(room.concerns("request")[1].yes.order)
    assert (ada.table, "not allowed" in ada.notices[0]) == (None, True)


async def test_a_word_spelled_over_several_lines_is_stopped(direct):
    vic = await (await direct()).person("Vic")
    for letter in "shi":
        await vic.do(c.Say(letter))
    with pytest.raises(Refusal, match="not allowed here"):
        await vic.do(c.Say("t"))


async def test_the_host_can_let_words_through(direct):
    room = await direct(blocked_words=("turnip",), is_class=True)
    vic = await room.person("Vic")
    with pytest.raises(Refusal):
        await vic.do(c.Say("you Turnip"))
    await room.order(room.concerns("flag")[0].other.order)
    [vic] = await room.restart(vic)
    await vic.do(c.Say("you Turnip"))
    [vic] = await room.restart(vic, filters=False)
    await vic.do(c.Say("oh shit"))
    assert (vic.snapshot.chat[0].words, room.concerns("flag")) == ("oh shit", [])


async def test_a_newly_blocked_word_leaves_the_screens(direct):
    room = await direct()
    vic, turnip = await room.people("Vic", "Turnip")
    await vic.do(c.Say("what a turnip"))
    await vic.do(c.Join("TURNIP"))
    await room.order(orders.ListWord("Turnip", blocked=True))
    await room.order(room.concerns("flag")[0].yes.order)
    assert turnip.me.name in friendly_names(ENGLISH)
    assert "turnip" not in shown(await room.person("Ada"))


@pytest.mark.parametrize("restraint", ["off", "phrases", "muted"])
async def test_neither_names_nor_codes_get_round_the_chat_setting_or_a_mute(direct, restraint):
    room = await direct()
    vic, ada, ben = await room.people("Vic", "Ada", "Ben")
    mute = orders.MutePlayer(vic.me.id, True)
    await room.order(mute if restraint == "muted" else orders.SetChat(restraint))
    for command in (c.Rename("Ada smells"), c.Say("Ada smells")):
        with pytest.raises(Refusal):
            await vic.do(command)
    await vic.do(c.Join("ADASMELLS"))
    await room.advance(1)
    assert ada.snapshot.listings
    assert "smells" not in shown(ada) + projected(room)
    vic, ben = await room.restart(vic, ben)
    await ben.do(c.Join("adasmells"))
    assert ben.table.names == ["Vic", "Ben"]
    assert "smells" not in shown(ben)


async def test_a_code_that_says_nothing_is_kept_with_chat_off(direct):
    room = await direct(chat="off")
    pupils = [await room.person(f"Pupil {x}", x) for x in ("REEF", "T4", "12")]
    assert [pupil.table.code for pupil in pupils] == ["REEF", "T4", "12"]


async def test_renaming_is_as_slow_as_talking_and_is_logged(direct, journal):
    room = await direct()
    journal(room)
    vic = await room.person("Vic")
    with pytest.raises(Refusal, match="Not so fast"):
        for number in range(200):
            await vic.do(c.Rename(f"Hello {number}"))
    assert room.overview().chat[-1].words == "(was called Hello 3)"


async def test_the_teachers_name_stays(direct, journal):
    room = await direct()
    journal(room)
    vic = await room.person("Ada smells")
    await room.order(orders.RenamePlayer(vic.me.id, "Vic"))
    assert "smells" not in projected(room)
    assert "the name Vic" in room.overview().log[-1]
    [vic] = await room.restart(vic)
    with pytest.raises(Refusal, match="Only the host"):
        await vic.do(c.Rename("Ada smells"))


@pytest.mark.parametrize("own", [{"key": b"vic"}, {"login": "vic"}])
async def test_a_mute_follows_the_key_or_login(direct, own):
    room = await direct()
    vic = await room.person("Vic", **own)
    assert "cannot chat until" in await room.order(orders.MutePlayer(vic.me.id, True))
    await room.restart()
    for name in ("Victor", "Vicky"):
        twin = await room.person(name, **own)
        assert not twin.snapshot.allows(c.SayPhrase)
    assert (await room.person("Ada")).snapshot.allows(c.Say)


async def test_unmuting_frees_the_key(direct):
    room = await direct()
    vic = await room.person("Vic", key=b"vic")
    for muted in (True, False):
        await room.order(orders.MutePlayer(vic.me.id, muted))
    assert (await room.person("Noa", key=b"vic")).snapshot.allows(c.Say)


@pytest.mark.parametrize("order", [lambda x: orders.MutePlayer(x, True), orders.RemovePlayer])
async def test_where_nothing_can_tell_the_console_offers_to_approve_newcomers(direct, order):
    room = await direct()
    vic, _ = await room.people("Vic", "Ada")
    assert "nothing tells them from a newcomer" in await room.order(order(vic.me.id))
    await room.order(room.concerns("newcomers")[0].yes.order)
    assert (await room.person("Victor", login="guest")).me is None
    assert [each.kind for each in room.overview().concerns] == ["request"]


@pytest.mark.parametrize("order", [orders.RemovePlayer, orders.ErasePlayer])
async def test_a_name_that_is_sent_away_is_gone_from_every_screen(direct, journal, order):
    room = await direct(USUAL_HANDS, pace=60)
    journal(room)
    vic, ada = await room.people("Smelly", "Ada")
    game = await room.beat(vic, ada)
    await vic.do(c.Say("hello"))
    for player in (vic, ada):
        await player.do(c.Join("SMELLY"))
    await vic.do(c.Deal())
    projector, lobby = room.watcher(), await room.person("Ben")
    answer = await room.order(order(vic.me.id))
    await room.advance(1)
    asked = [await ada.do(x) for x in (c.GetHistory(), c.ReviewPast(game), c.ListNeighbours())]
    screens = [each.snapshot for each in (ada, projector, lobby)]
    assert projector.snapshot.progress
    assert "smelly" not in repr((answer, asked, screens, room.overview().chat)).lower()
    assert "smelly" not in projected(room)


async def test_the_console_hears_all_chat_and_none_is_stored(direct):
    room = await direct()
    ada, ben = await room.person("Ada"), await room.person("Ben", "REEF")
    await ada.do(c.Say("in the lobby"))
    await ben.do(c.SayPhrase(0))
    heard = [(line.name, line.table, line.words) for line in room.overview().chat]
    assert heard == [("Ada", None, "in the lobby"), ("Ben", "REEF", "Hello!")]
    await room.restart()
    assert room.overview().chat == ()
    assert not any(b"in the lobby" in file.read_bytes() for file in room.folder.iterdir())


async def test_a_name_that_was_taken_away_is_flagged_for_as_long_as_somebody_uses_it(direct):
    room = await direct()
    first, second = await room.people("Ben Dover", "Cy")
    await room.order(orders.RenamePlayer(first.me.id, "Finn"))
    assert not room.concerns("flag")
    await second.do(c.Rename("ben dover2"))
    assert [x.yes.order for x in room.concerns("flag")] == [orders.GiveMadeUpName(second.me.id)]
    await second.do(c.Rename("Cy"))
    assert not room.concerns("flag")


async def test_an_old_name_is_hidden_with_the_chat(direct, journal):
    room = await direct()
    journal(room)
    ada = await room.person("Ada")
    for name in ("Vic smells", "Ada"):
        await ada.do(c.Rename(name))
    assert "smells" not in projected(room)
    assert room.overview().chat[-1].words == "(was called Vic smells)"


async def test_the_console_gives_a_table_a_new_code(direct):
    room = await direct()
    ada, ben = await room.person("Ada", "VICSTINKS"), await room.person("Ben")
    await room.order(orders.HideTableCode("VICSTINKS"))
    await room.advance(1)
    assert [each.code for each in ben.snapshot.listings] == [ada.table.code] != ["VICSTINKS"]
