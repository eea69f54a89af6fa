"""List what needs the teacher, most pressing first, each with its remedy.

Concerns are not kept, but found afresh from how the room stands. Each has an id that stays the same
while its cause lasts. Dismissing a concern remembers that id until the cause has gone.
"""

from collections.abc import Iterator
from zlib import crc32

from gofish_lan.common.safe_text import clean, clip
from gofish_lan.common.wording import counted
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.overview import Concern, Remedy
from gofish_lan.host.host import Host
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.moderator import Flag
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.modes import LESSON
from gofish_lan.host.tables.seats import SeatState

_WHERE = {"chat": "in chat", "name": "as a name", "code": "as a table code"}
_REQUESTS = {
    "player": ("{}", "let in"),
    "newcomer": ("A newcomer, {},", "let in"),
    "namesake": ("One of several called {}", "ask for the whole name"),
    "projector": ("Somebody who would watch, and see every name,", "let them watch"),
}
_PROBLEM_COLUMNS = 170
_LATEST_ANSWERS = 8
_WRONG_WHEN_STUCK = 6
_SECONDS_WHEN_STUCK = LESSON.first_patience


def concerns(host: Host) -> tuple[Concern, ...]:
    kinds = (
        _requests,
        _other_groups,
        _stuck,
        _needing_help,
        _flags,
        _held,
        _dropped,
        _advice,
        _silent,
        _decks,
        _network,
    )
    found = [concern for kind in kinds for concern in kind(host)]
    # A dismissal is forgotten once its cause has gone.
    lasting = {each.id for each in found} | set(map(_help_key, _in_trouble(host)))
    host.advice.dismissed &= lasting
    return tuple(each for each in found if each.id not in host.advice.dismissed)


def dismiss(host: Host, concern: str) -> None:
    """Take a concern off the list. It comes back if it happens again."""
    flags = host.moderator.flags
    host.moderator.flags = {by: x for by, x in flags.items() if f"flag:{x.number}" != concern}
    host.advice.other_groups = {x for x in host.advice.other_groups if _group_key(x) != concern}
    if concern == "newcomers":
        host.advice.may_slip_back = False
    elif concern == "help":
        host.advice.dismissed |= set(map(_help_key, _in_trouble(host)))
    elif not concern.startswith("flag:"):
        host.advice.dismissed.add(concern)
    host.runtime.progress.post()


def public_table(host: Host, player: Player) -> str | None:
    """Return the code of a player's table.

    In a lesson it is their team's, so none is seen alone.
    """
    table = host.lobby.table_of(player)
    if table and table.mode is LESSON:
        return host.events.entrant(player).team
    return table.code if table else None


def _requests(host: Host) -> Iterator[Concern]:
    for number, request in host.requests.waiting.items():
        wish = request.wish
        who, yes = _REQUESTS[wish.kind]
        warning = " ALREADY PLAYING!" if wish.player in host.attendance.present else ""
        origin = _origin(host, request.device)
        yield Concern(
            f"request:{number}",
            "request",
            f"No. {number}: {who.format(wish.name)} asks to be let in from {origin}.{warning}",
            Remedy(yes, o.Answer(number, True)),
            Remedy("refuse", o.Answer(number, False)),
        )


def _stuck(host: Host) -> Iterator[Concern]:
    for table, timer in host.lobby.timers.items():
        idler, game = timer.idler, table.game
        if table.mode is LESSON:
            continue  # It would name a slow pupil.
        if idler and game and not table.seats.has_only_bots_beside(idler):
            key = f"stuck:{game.id}:{game.step}"
            text = f"Table {table.code} is stuck: {idler.name} is not moving."
            yield Concern(key, "stuck", text, _bot_for(idler), _ignore(key))


def _needing_help(host: Host) -> Iterator[Concern]:
    """Yield one concern for all the pupils who are stuck.

    A pupil who has been noted is left out while the trouble lasts.
    """
    names: dict[str, list[str]] = {}
    for player, why in _in_trouble(host).items():
        if _help_key(player) not in host.advice.dismissed:
            names.setdefault(why, []).append(player.name)
    if count := sum(map(len, names.values())):
        text = f"{counted(count, 'pupil')} {'is' if count == 1 else 'are'} stuck."
        whys = (f"{why}: {', '.join(each)}." for why, each in names.items())
        private = " ".join((text, *whys))
        yield Concern("help", "help", text, _noted("help"), _ignore("help"), private_text=private)


def _in_trouble(host: Host) -> dict[Player, str]:
    """Return the people in the running event who seem to be stuck, each with the reason."""
    if host.events.running is None or host.runtime.halt:
        return {}
    entered = filter(host.events.has_entered, host.attendance.people())
    return {player: why for player in entered if (why := _trouble(host, player))}


def _trouble(host: Host, player: Player) -> str | None:
    if not (table := host.lobby.table_of(player)):
        return None
    if table.mode is LESSON and table.seats.state_of(player) is SeatState.STAND_IN:
        return "A bot has had to step in"
    wrong = sum(x.is_wrong for x in host.events.entrant(player).answers[-_LATEST_ANSWERS:])
    if wrong >= _WRONG_WHEN_STUCK:
        return f"At least {_WRONG_WHEN_STUCK} of the last {_LATEST_ANSWERS} answers were wrong"
    posed = table.quiz.waiting.get(player)
    if posed and host.runtime.time_in_play() - posed.since >= _SECONDS_WHEN_STUCK:
        return f"No answer for {_SECONDS_WHEN_STUCK:g} seconds"
    return None


def _help_key(player: Player) -> str:
    return f"help:{player.id}"


def _flags(host: Host) -> Iterator[Concern]:
    for flag in host.moderator.flags.values():
        key = f"flag:{flag.number}"
        who = flag.by.name if isinstance(flag.by, Player) else _origin(host, flag.by)
        times = f" ({flag.times} times)" if flag.times > 1 and flag.stopped else ""
        public = f"A word was stopped {_WHERE[flag.kind]}{times}."
        private = f"{who} tried {_WHERE[flag.kind]}{times}: {flag.text}"
        if not flag.stopped:
            public, private = "A name in use is flagged.", f"This name is flagged: {who}"
        allow = Remedy("allow the word", o.ListWord(flag.word, False)) if flag.word else None
        yield Concern(key, "flag", public, _against(host, flag), _ignore(key), allow, private)


def _held(host: Host) -> Iterator[Concern]:
    for player in host.attendance.people():
        if player.held_for:
            key = f"held:{player.id}"
            text = f"{player.name} is new on a muted player's device, and cannot chat yet."
            allow = Remedy("let them chat", o.MutePlayer(player.id, muted=False))
            yield Concern(key, "held", text, allow, _ignore(key))


def _other_groups(host: Host) -> Iterator[Concern]:
    for name in sorted(host.advice.other_groups):
        key = _group_key(name)
        text = f"Somebody has a code of the group {name}, but {host.runtime.group.name} is running."
        yield Concern(
            key, "group", text, Remedy(f"switch to {name}", o.SwitchGroup(name)), _ignore(key)
        )


def _group_key(name: str) -> str:
    return f"group:{crc32(name.encode())}"


def _dropped(host: Host) -> Iterator[Concern]:
    """Yield a concern for each person who has been cut off in the middle of a game."""
    for table, timer in host.lobby.timers.items():
        if not table.playing or table.settings.slow:
            continue
        for player in table.members:
            absence = host.attendance.absence(player)
            # After a restart everybody is away, which is no news until the others are back.
            noticed = table.seats.attended or host.attendance.has_left(player)
            if player.signed_out or not table.seats.is_dealt_in(player):
                continue
            if player.kind != "person" or not absence or absence.on_purpose or not noticed:
                continue
            if any(request.wish.player is player for request in host.requests.waiting.values()):
                continue
            key = f"dropped:{player.id}:{absence.since:.0f}"
            code = Remedy("show their code", o.ShowCode(player.id))
            text = f"{player.name} has dropped from table {public_table(host, player)}."
            if table.seats.attended and not timer.stands_in_for(player):
                yield Concern(key, "dropped", text, _bot_for(player), _ignore(key), code)
            else:
                keep = Remedy("keep their seat", o.Dismiss(key))
                yield Concern(key, "dropped", text, keep, _ignore(key), code)


def _advice(host: Host) -> Iterator[Concern]:
    if host.advice.may_slip_back and host.runtime.is_open:
        text = "Whoever is muted or removed could return as a guest, under a new name."
        remedy = Remedy("approve each newcomer", o.SetNewcomers("ask"))
        yield Concern("newcomers", "newcomers", text, remedy, _ignore("newcomers"))
    if left_over := host.advice.left_over():
        text = f"The room is as you left it: {' and '.join(left_over)}."
        remedy = Remedy("clear the room", o.ClearRoom())
        yield Concern("lesson", "lesson", text, remedy, Remedy("carry on", o.Dismiss("lesson")))


def _silent(host: Host) -> Iterator[Concern]:
    for program in host.events.silent_programs():
        key = f"silent:{program.id}"
        text = f"The bot {program.public_name} does not answer, so it comes last in its games."
        yield Concern(key, "silent", text, _noted(key), _ignore(key))


def _decks(host: Host) -> Iterator[Concern]:
    for problem in host.runtime.shelf.problems:
        key = f"deck:{crc32(problem.encode())}"
        first = clip(problem, _PROBLEM_COLUMNS, "…")
        text = f"A deck cannot be read. {first} (Mend or confirm it: gofish-lan deck FILE --add)"
        yield Concern(key, "deck", text, _noted(key), _ignore(key))


def _network(host: Host) -> Iterator[Concern]:
    if text := host.network.checklist:
        yield Concern("network", "network", text, _noted("network"), _ignore("network"))
    if text := host.network.how_to_allow:
        yield Concern("outside", "network", text, _noted("outside"), _ignore("outside"))


def _against(host: Host, flag: Flag) -> Remedy:
    """Return the remedy that suits whoever has been flagged."""
    if isinstance(flag.by, Device):
        if host.runtime.switches.newcomers in ("ask", "list"):
            return _ignore(f"flag:{flag.number}")
        return Remedy("approve each newcomer", o.SetNewcomers("ask"))
    if flag.stopped:
        return Remedy("mute them", o.MutePlayer(flag.by.id, True))
    return Remedy("give a made-up name", o.GiveMadeUpName(flag.by.id))


def _bot_for(player: Player) -> Remedy:
    return Remedy("let a bot play", o.LetBotPlay(player.id))


def _noted(concern: str) -> Remedy:
    return Remedy("noted", o.Dismiss(concern))


def _ignore(concern: str) -> Remedy:
    return Remedy("ignore", o.Dismiss(concern))


def _origin(host: Host, device: Device) -> str:
    """Return where a visitor comes from, in words that are fit for the projector."""
    if device.is_browser:
        return f"a browser at {device.address}"
    login = clip(clean(device.login), 16)
    return f"{'***' if host.moderator.rude_word(login, 'name') else login}@{device.address}"
