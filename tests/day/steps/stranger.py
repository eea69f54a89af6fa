"""Somebody who may not come in tries every way of learning a name."""

import re

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.service.session_state import Purpose
from tests.day.registry import NotNow, check, step

_PRYING = (c.ListTables(), c.ListPeople(), c.ListStandings("ladder"), c.Watch(), c.GetReview())


def _names_in(day, *received):
    words = set(re.findall(r"\w+", repr(received)))
    return [actor.name for actor in day.cast if actor.name in words]


@step(1, on_a_full_disk=0)
async def a_stranger_pries_while_the_door_is_closed(day):
    if day.room.host.runtime.writer.trouble:
        raise NotNow
    await day.order(o.CloseDoor(True))
    pupil, code = day.one_of(day.cast).name, day.one_of([None, *day.room.tables])
    for purpose, entering in (
        (Purpose.WATCH, c.Watch(code)),
        (Purpose.PLAY, c.Enter(pupil.lower())),
        (Purpose.PROGRAM, c.EnterAsProgram(pupil.lower())),
    ):
        stranger = day.room.connect(purpose, code, login="stranger")
        await day.order(o.Announce(f"Well done, {pupil}!"))
        answers = []
        for command in (entering, *_PRYING):
            try:
                answers.append(await stranger.do(command))
            except Refusal as refusal:
                answers.append(str(refusal))
        assert not _names_in(day, answers, stranger.snapshot, stranger.news)
        await stranger.drop()
    await day.order(o.CloseDoor(False))


@check
def a_stranger_sees_nobody_in_a_class(day):
    snapshot = day.stranger.snapshot
    assert not (snapshot.room.is_class and _names_in(day, snapshot))
