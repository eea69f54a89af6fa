"""These commands have to do with other people: chat, invitations, challenges and standings."""

from gofish_lan.common.messages import Text, _, all_of, ngettext
from gofish_lan.frontends.screens import inviting
from gofish_lan.frontends.screens.inviting import NOBODY_ONLINE, person_label
from gofish_lan.frontends.screens.lobby import CALLED_OFF, TOO_LATE, is_challenge
from gofish_lan.frontends.screens.standings import BOARD_TITLES, NO_WINNERS, winners_line
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.names import seats_called
from gofish_lan.frontends.text.typed import Answer, choice_of
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import command, plain_command
from gofish_lan.frontends.text.vocabulary import vocabulary_of
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.commands import PHRASES
from gofish_lan.host.api.session import Session

_MOST_NAMED = 30

plain_command(
    "accept", "people", _("accept: go to the table that you were invited to."), c.AcceptInvitation()
)


@command("who", "people", _("who: hear who is at your table; who online for everyone."))
def _who(typist: Typist, rest: str) -> Answer:
    table = typist.session.snapshot.table
    if table is None or rest.lower() == "online":
        return _online(typist.session)
    names = all_of(seat.label for seat in table.seats)
    seated = _("At table {code}: {names}.", code=table.code, names=names)
    if table.view:
        return [seated, reports.whose_turn(table, table.view)]
    return [seated, *(_online(typist.session) if typist.session.has_name else [])]


@command(
    "say", "people", _("say TEXT: chat; say alone lists the phrases, and say 1 says the first.")
)
def _say(typist: Typist, words: str) -> Answer:
    numbers = [str(number) for number in range(1, len(PHRASES) + 1)]
    if not words:
        line = _("say {number}: {phrase}")
        return [line.filled(number=n, phrase=x) for n, x in zip(numbers, PHRASES, strict=True)]
    return typist.do(c.SayPhrase(numbers.index(words)) if words in numbers else c.Say(words))


@command("remove", "people", _("remove NAME: put somebody out of your private table."))
def _remove(typist: Typist, name: str) -> Answer:
    typist.do(c.RemoveBot() if typist.phrasebook.choice(name).lower() == "bot" else c.PutOut(name))
    return None


@command("mute", "people", _("mute NAME: stop hearing somebody."))
def _mute(typist: Typist, name: str) -> Answer:
    return [_("You will no longer hear {name}.", name=typist.do(c.Mute(name)))]


@command("unmute", "people", _("unmute NAME: hear them again."))
def _unmute(typist: Typist, name: str) -> Answer:
    return [_("You will again hear {name}.", name=typist.do(c.Mute(name, muted=False)))]


@command("invite", "people", _("invite NAME: ask somebody to your table."))
def _invite(typist: Typist, typed: str) -> Answer:
    if not typed:
        return _online(typist.session)
    online = dict(enumerate(each.name for each in typist.do(c.ListPeople()).some))
    called = seats_called(typed, online, vocabulary_of(typist.session.language))
    return [inviting.invite(typist.session, online[called[0]] if len(called) == 1 else typed)]


@command("challenge", "contests", _("challenge NAME: offer a slow game, also to somebody away."))
def _challenge(typist: Typist, typed: str) -> Answer:
    names = dict(enumerate(typist.do(c.ListColleagues())))
    if not typed:
        line = _("You can challenge {names}.", names=all_of(list(names.values())[:_MOST_NAMED]))
        return [line if names else inviting.NO_COLLEAGUES]
    called = seats_called(typed, names, vocabulary_of(typist.session.language))
    return [inviting.challenge(typist.session, names[called[0]] if len(called) == 1 else typed)]


@command("decline", "contests", _("decline CODE: call a challenge off."))
def _decline(typist: Typist, code: str) -> Answer:
    challenges = (each.code for each in typist.do(c.ListTables()) if is_challenge(each))
    typist.do(c.CallOff(typist.phrasebook.chosen_word(code) or next(challenges, "")))
    return [CALLED_OFF]


@command("winners", "contests", _("winners: hear who won past tournaments and seasons."))
def _winners(typist: Typist, rest: str) -> Answer:
    return list(map(winners_line, typist.do(c.ListWinners()))) or [NO_WINNERS]


@command("tournament", "contests", _("tournament in or out: take part, or sit out."))
def _tournament(typist: Typist, typed: str) -> Answer:
    sits_out = choice_of(typed, "in", "out") == "out"
    typist.do(c.SitOut(sits_out))
    status = typist.session.snapshot.room.event
    if status and status.in_last_round and not sits_out:
        return [TOO_LATE]
    if sits_out:
        return [_("You will sit out the rest of this tournament.")]
    return [_("You take part in the rounds to come.")]


@command("standings", "contests", _("standings: hear the tournament's scores."))
def _standings(typist: Typist, rest: str) -> Answer:
    listed, now = typist.do(c.ListStandings("tournament")), typist.session.snapshot
    status = now.room.event
    if status and status.is_lesson:
        rows = reports.lesson(now, listed)
    else:
        rows = reports.standings(BOARD_TITLES["tournament"], listed)
    return [status.line(typist.session.now()), *rows] if status else rows


def _online(session: Session) -> list[Text]:
    total, some = session.do(c.ListPeople())
    if not total:
        return [NOBODY_ONLINE]
    names = [person_label(person) for person in some[:_MOST_NAMED]]
    if total > len(names):
        names.append(ngettext("{count} more", "{count} more", total - len(names)))
    return [_("Online: {names}. Type invite and a name.", names=all_of(names))]
