"""What friends do before a game, and between two."""

from functools import partial

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import NoSeat
from gofish_lan.host.api.session import NeedsYes, NoSeatYet
from gofish_lan.host.api.snapshots import Stage
from tests.day.day import SHORT_RULES
from tests.day.registry import step
from tests.day.steps.playing import game_of, give_up, play_out

CODES = ("REEF", "PIER", "COVE")
SHORT_TEAMS = PRESETS["teams"].with_options({"ranks": 7})
TIMES_TABLES = "times:6,7,8"


def open_codes(day):
    return [code for code, table in day.room.tables.items() if not table.round]


async def join(day, actor, code):
    """Whoever is offered a seat in the next game takes it."""
    try:
        await day.do(actor, c.Join(code))
    except NoSeatYet as offer:
        await say_yes(day, actor, offer.then, code)


async def say_yes(day, actor, command, code):
    await day.do(actor, command, partial(day.book.note_yes, code, actor.id))


async def say_no(day, actor):
    await day.do(actor, c.SkipNextGame(), partial(day.book.note_no, actor.table.code, actor.id))


async def reopen(day, owner):
    await day.do(owner, c.Reopen(), partial(day.book.note_reopening, owner.table.code))


async def configure(day, owner, **changes):
    """Whoever is asked whether to wipe the score says yes."""
    try:
        await day.do(owner, c.Configure(**changes))
    except NeedsYes as question:
        await day.do(owner, question.then, partial(day.book.note_new_match, owner.table.code))


async def rematch(day, code):
    """Everybody at the table says yes, apart from those who sit out."""
    for actor in day.here:
        is_asked = actor.has_seat and actor.table.code == code and not actor.table.answer
        if is_asked and actor.may(c.PlayAgain):
            await say_yes(day, actor, c.PlayAgain(), code)


def _is_free(actor):
    """They are in the lobby, or have nobody to play with."""
    if not actor.has_seat:
        return actor.may(c.Join)
    others = [seat for seat in actor.table.seats if seat.id != actor.id and not seat.tag]
    return actor.may(c.Join) and not others


async def _gather(day, before_the_deal=None, **settings):
    code = day.one_of(code for code in CODES if code not in day.room.tables)
    free = list(filter(_is_free, day.people))
    day.one_of(free[1:])
    owner, *guests = day.random.sample(free, day.random.randint(2, min(4, len(free))))
    await day.do(owner, c.Join(code))
    await configure(day, owner, **{"rules": day.one_of(SHORT_RULES), **settings})
    for guest in guests:
        await day.do(guest, c.Join(code))
    if day.chance(0.3):
        await day.do(owner, c.AddBot("minnow"))
    if before_the_deal:
        await before_the_deal(day)
    await day.do(owner, c.Deal())
    return code


async def _change_rules(day, owner):
    await reopen(day, owner)
    await configure(day, owner, rules=day.one_of(SHORT_RULES), turn_seconds=day.one_of((0, 0, 10)))
    if day.chance(0.3):
        await day.do(owner, c.AddBot("minnow"))
    if day.chance(0.7):
        await day.do(owner, c.Deal())


def _at_a_result(day):
    return [x for x in day.people if x.has_seat and x.client.stage is Stage.RESULT]


@step(8)
async def friends_meet(day):
    await _gather(day, wins_needed=day.one_of((1, 2, 3)))


@step(4)
async def friends_play_in_teams(day):
    await _gather(day, rules=SHORT_TEAMS, wins_needed=day.one_of((1, 2)), pace="quick")


@step(2)
async def friends_swap_sides_and_one_gives_up(day):
    code = await _gather(day, somebody_swaps_sides, rules=SHORT_TEAMS, pace="quick")
    await give_up(day, [x for x in day.people if x.has_seat and x.table.code == code])
    await play_out(day, code)


async def somebody_swaps_sides(day):
    actor = day.somebody_who_may(c.SwapSides)
    await day.do(actor, c.SwapSides(day.one_of((None, *actor.table.names))))


@step(2)
async def friends_open_a_slow_table(day):
    await _gather(day, slow=True)


@step(2)
async def somebody_is_challenged(day):
    guest = day.one_of(x for x in day.cast if not x.is_program)
    await day.do(day.somebody_who_may(c.Challenge), c.Challenge(guest.name))


def _challenges(day):
    return [
        (x, row.code)
        for x in day.people
        for row in x.client.snapshot.listings
        if row.state == "challenge"
    ]


@step(6)
async def a_challenge_is_accepted(day):
    guest, code = day.one_of(_challenges(day))
    await day.do(guest, c.Join(code))


@step(2)
async def a_challenge_is_turned_down(day):
    guest, code = day.one_of(_challenges(day))
    await day.do(guest, c.CallOff(code))


@step(1)
async def friends_practise(day):
    await _gather(day, deck=TIMES_TABLES, practice=True)


@step(1)
async def a_pupil_practises_their_words(day):
    await day.do(day.somebody_who_may(c.PractiseWords), c.PractiseWords())


@step(1)
async def somebody_plays_bots(day):
    await day.do(day.somebody_who_may(c.PlaySolo), c.PlaySolo("minnow"))


@step(4)
async def somebody_joins_a_table(day):
    await join(day, day.somebody_who_may(c.Join), day.one_of(open_codes(day)))


@step(2)
async def somebody_comes_by_a_link(day):
    actor = day.one_of(x for x in day.cast if not (x.is_here or x.is_program))
    await day.come_in(actor, link=day.one_of(open_codes(day)))
    for offer in actor.client.heard(NoSeat):
        await say_yes(day, actor, c.AskForSeat(offer.code), offer.code)


@step(2)
async def somebody_watches(day):
    code = day.one_of(day.room.tables)
    await day.do(day.somebody_who_may(c.Watch), c.Watch(code))


@step(2)
async def a_visitor_watches(day):
    await day.watcher.do(c.Watch(day.one_of(day.room.tables)))


@step(3)
async def somebody_goes_to_the_lobby(day):
    """Nobody gives up by this, since a slow table keeps their seat."""
    free = [x for x in day.people if not game_of(day, x) or x.table.settings.slow]
    await day.do(day.one_of(x for x in free if x.may(c.Leave)), c.Leave())


@step(4)
async def somebody_deals(day):
    actor = day.somebody_who_may(c.Deal)
    if actor.client.stage is Stage.RESULT:
        await say_yes(day, actor, c.Deal(), actor.table.code)
    else:
        await day.do(actor, c.Deal())


@step(1)
async def a_bot_is_added(day):
    await day.do(day.somebody_who_may(c.AddBot), c.AddBot("minnow"))


@step(1)
async def a_bot_is_removed(day):
    await day.do(day.somebody_who_may(c.RemoveBot), c.RemoveBot())


@step(4)
async def somebody_says_yes(day):
    actor = day.somebody_who_may(c.PlayAgain)
    await say_yes(day, actor, c.PlayAgain(), actor.table.code)


@step(4)
async def somebody_says_no(day):
    await say_no(day, day.somebody_who_may(c.SkipNextGame))


@step(6)
async def a_table_plays_again(day):
    await rematch(day, day.one_of(x for x in _at_a_result(day) if x.may(c.PlayAgain)).table.code)


@step(4)
async def the_quick_start_without_the_slow(day):
    code = day.one_of(x for x in _at_a_result(day) if len(x.table.awaited) > 1).table.code
    _slowest, *quick = [x for x in _at_a_result(day) if x.table.code == code]
    for actor in quick:
        await say_yes(day, actor, c.PlayAgain(), code)
    await day.do(day.somebody_who_may(c.StartWithoutThem), c.StartWithoutThem())


@step(2)
async def a_table_goes_on_without_somebody_who_is_cut_off(day):
    actor = day.one_of(x for x in _at_a_result(day) if len(x.table.awaited) > 2)
    code = actor.table.code
    await say_yes(day, actor, c.PlayAgain(), code)
    await actor.client.drop()
    await rematch(day, code)
    await day.wait(day.room.settings.limits.grace_seconds)


@step(3)
async def the_rules_are_changed(day):
    await _change_rules(day, day.somebody_who_may(c.Reopen))


@step(2)
async def one_sits_out_and_the_rules_are_changed(day):
    owner = day.one_of(x for x in _at_a_result(day) if x.may(c.Reopen))
    others = [x for x in _at_a_result(day) if x.table.code == owner.table.code and x is not owner]
    await say_no(day, day.one_of(others))
    await _change_rules(day, owner)


@step(3)
async def the_goal_of_a_match_is_changed(day):
    await configure(day, day.somebody_who_may(c.Configure), wins_needed=day.one_of((0, 1, 2, 3)))


@step(2)
async def a_match_is_cut_short(day):
    """The goal is lowered to the wins that somebody has."""
    owner = day.one_of(x for x in day.people if x.may(c.Configure) and x.table.in_mid_match)
    wins = day.one_of(seat.wins for seat in owner.table.seats if seat.wins)
    await configure(day, owner, wins_needed=wins)


@step(1)
async def a_table_changes_between_live_and_slow(day):
    owner = day.somebody_who_may(c.Configure)
    await configure(day, owner, slow=not owner.table.settings.slow)


@step(1)
async def a_crowd_splits_a_table(day):
    free = [actor for actor in day.people if actor.may(c.Join)]
    day.one_of(free[6:])
    code = day.one_of(code for code in CODES if code not in day.room.tables)
    for actor in free:
        await join(day, actor, code)
    await day.do(day.somebody_who_may(c.Split), c.Split())


@step(2)
async def a_party_holds_its_final(day):
    await a_crowd_splits_a_table(day)
    for code in [code for code, table in day.room.tables.items() if table.match.party]:
        owner = day.one_of(x for x in day.people if x.may(c.Configure) and x.table.code == code)
        await _change_rules(day, owner)
        if day.room.tables[code].playing:
            await play_out(day, code)
    caller = day.somebody_who_may(c.CallFinal)
    await day.do(caller, c.CallFinal())
    for guest in day.people:
        if guest.may(c.AcceptInvitation):
            await day.do(guest, c.AcceptInvitation())
    await day.do(caller, c.Deal())


@step(2)
async def somebody_changes_their_mind_about_events(day):
    actor = day.somebody_who_may(c.SitOut)
    sits_out = actor.id not in day.book.pages.sitting_out
    await day.do(actor, c.SitOut(sits_out), partial(day.book.note_sitting_out, actor.id, sits_out))
