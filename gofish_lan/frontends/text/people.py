"""The commands that are about oneself and other people, and not about a table."""

from gofish_lan.coach.review import Review
from gofish_lan.common.messages import Text, _, all_of, in_a_row, ngettext
from gofish_lan.frontends.screens import inviting
from gofish_lan.frontends.screens.help import bell_line
from gofish_lan.frontends.screens.history import NO_GAMES, PastGames
from gofish_lan.frontends.screens.inviting import NOBODY_ONLINE, person_label
from gofish_lan.frontends.screens.standings import BOARD_TITLES
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.names import seats_called
from gofish_lan.frontends.text.typed import Answer, choice_of, is_on, number_up_to
from gofish_lan.frontends.text.vocabulary import vocabulary_of
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.commands import PHRASES
from gofish_lan.host.api.session import Session
from gofish_lan.narration.words import day, games_counted, ordinal, rating_change
from gofish_lan.values.results import PastGame

_GAMES_AT_ONCE = 10
_MOST_NAMED = 30


def say(session: Session, words: str) -> Answer:
    numbers = [str(number) for number in range(1, len(PHRASES) + 1)]
    if not words:
        line = _("say {number}: {phrase}")
        return [line.filled(number=n, phrase=x) for n, x in zip(numbers, PHRASES, strict=True)]
    return session.do(c.SayPhrase(numbers.index(words)) if words in numbers else c.Say(words))


def mute(session: Session, name: str) -> Answer:
    return [_("You will no longer hear {name}.", name=session.do(c.Mute(name)))]


def unmute(session: Session, name: str) -> Answer:
    return [_("You will again hear {name}.", name=session.do(c.Mute(name, muted=False)))]


def who(session: Session, rest: str) -> Answer:
    table = session.snapshot.table
    if table is None or rest.lower() == "online":
        return _online(session)
    names = all_of(seat.label for seat in table.seats)
    seated = _("At table {code}: {names}.", code=table.code, names=names)
    if table.view:
        return [seated, reports.whose_turn(table, table.view)]
    return [seated, *(_online(session) if session.has_name else [])]


def _online(session: Session) -> list[Text]:
    total, some = session.do(c.ListPeople())
    if not total:
        return [NOBODY_ONLINE]
    names = [person_label(person) for person in some[:_MOST_NAMED]]
    if total > len(names):
        names.append(ngettext("{count} more", "{count} more", total - len(names)))
    return [_("Online: {names}. Type invite and a name.", names=all_of(names))]


def invite(session: Session, typed: str) -> Answer:
    if not typed:
        return _online(session)
    online = dict(enumerate(each.name for each in session.do(c.ListPeople()).some))
    called = seats_called(typed, online, vocabulary_of(session.language))
    return [inviting.invite(session, online[called[0]] if len(called) == 1 else typed)]


def ladder(session: Session, typed: str) -> Answer:
    season = number_up_to(typed, 9999) if typed else None
    listed = session.do(c.ListStandings("ladder", season=season))
    if listed.seasons == 1:
        return reports.standings(_("The ladder"), listed)
    title = _("The ladder of season {season} of {last}", season=listed.season, last=listed.seasons)
    return [*reports.standings(title, listed), _("Type ladder and a number for another season.")]


def standings(session: Session, rest: str) -> Answer:
    rows = reports.standings(BOARD_TITLES["tournament"], session.do(c.ListStandings("tournament")))
    status = session.snapshot.room.tournament
    return [status.line(session.now()), *rows] if status else rows


def tournament(session: Session, typed: str) -> Answer:
    sits_out = choice_of(typed, "in", "out") == "out"
    session.do(c.SitOut(sits_out))
    if sits_out:
        return [_("You sit out the rounds to come, for one tournament.")]
    return [_("You take part in the rounds to come.")]


def history(session: Session, typed: str) -> Answer:
    first = max(1, number_up_to(typed or "1", 10**6))
    past = session.do(c.GetHistory(first - 1))
    if not past.total:
        return [NO_GAMES]
    lines: list[Text] = [_("You have finished {games}.", games=games_counted(past.total))]
    if own := past.standing:
        rating = _("Your rating is {points}, which is {place}.")
        lines.append(rating.filled(points=own.points, place=ordinal(own.place)))
    lines += (_past_game(*each) for each in enumerate(past.games[:_GAMES_AT_ONCE], first))
    if (following := first + _GAMES_AT_ONCE) <= past.total:
        lines.append(_("Type history {number} for earlier games.", number=following))
    return [*lines, _("Type review game and its number, or rivals.")]


def rivals(session: Session, rest: str) -> Answer:
    line = _("Against {name}: won {ahead}, tied {level}, lost {behind}.")
    lines = [line.filled(**rival._asdict()) for rival in session.do(c.GetHistory()).rivals]
    return lines or [_("You have not finished a game with anybody yet.")]


def past_review(session: Session, typed: str) -> Review:
    """Games are numbered as `history` tells them."""
    return PastGames(session).review(max(0, number_up_to(typed or "1", 10**6) - 1))


def rename(session: Session, typed: str) -> Answer:
    return [_("You are now {name}.", name=session.do(c.Rename(typed)))]


def code(session: Session, typed: str) -> Answer:
    session.check(c.ReplaceCode)
    if typed and choice_of(typed, "new"):
        return [_("The old code no longer works."), *_spelled(session.do(c.ReplaceCode()))]
    me, table = session.snapshot.me, session.snapshot.table
    here = [_("The table's code is {code}.", code=table.code)] if table else []
    return [*_spelled(me.code), *here] if me else None


def bell(session: Session, typed: str) -> Answer:
    rings = is_on(typed)
    session.do(c.Prefer(text_bell=rings))
    return [bell_line(rings)]


def brief(session: Session, typed: str) -> Answer:
    wanted = is_on(typed)
    session.do(c.Prefer(brief=wanted))
    # Translators: The words hand and brief off are typed, and stay in English.
    on = _("Brief mode is on. Type hand for your cards, or brief off.")
    return [on if wanted else _("Brief mode is off.")]


def _spelled(code: str) -> list[Text]:
    """A screen reader would try to say the code as a word."""
    letters = _("Spelled out: {letters}.", letters=in_a_row(code))
    return [_("Rejoin code: {code}", code=code), letters]


def _past_game(number: int, game: PastGame) -> Text:
    line = _("Game {number}, {day}: {place}, against {names}.")
    if game.rating:
        line = _("Game {number}, {day}: {place}, against {names}. Rating {points} ({change}).")
        line = line.filled(points=game.rating.after, change=rating_change(*game.rating))
    place, names = ordinal(game.place), all_of(game.others)
    return line.filled(number=number, day=day(game.finished_at), place=place, names=names)
