"""This module says the host's news in sentences."""

from collections.abc import Iterator

from gofish_lan.common.messages import Text, _, all_of, sentences
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens.class_goal import GOAL_REACHED
from gofish_lan.frontends.screens.lobby import TOO_LATE
from gofish_lan.frontends.screens.score import line_up, score_after_a_set
from gofish_lan.frontends.screens.signs import ASKED_TO_WATCH, request_line
from gofish_lan.frontends.screens.table_settings import changed_settings
from gofish_lan.frontends.screens.table_talk import wants_a_seat
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.brief import in_brief
from gofish_lan.frontends.text.practice import LetteredQuestion, is_questioned
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import news as n
from gofish_lan.host.api.snapshots import Seat, Snapshot, Stage, TableView
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.sides import SIDE_NAMES

_COMINGS_AND_GOINGS = {
    "away": _("{name} is away. A bot will step in soon."),
    "left": _("{name} has left the table."),
    "idle": _("A bot is playing for {name}."),
    "": _("{name} is back."),
    "bot": _("{name} is back."),
}


_OFFER_OF_A_SPLIT = _("There are more players than seats. Type split to make two tables.")


def announce(news: n.News, now: Snapshot, language: Language) -> Iterator[Text]:
    """Yield the lines that tell one piece of news, of which there may be none."""
    table, is_new_turn = now.table, news == n.MoveDue(new_turn=True)
    if is_new_turn and table and table.view and table.view.must_ask and is_questioned(now):
        yield reports.turn_after_the_question(table, table.view)
        return
    if now.preferences.brief and (lines := in_brief(news, now)) is not None:
        yield from lines
        return
    match news:
        case n.Entered() if now.me:
            if now.room.alone or now.room.is_class:
                yield _("Hello, {name}.", name=now.me.name)
            else:
                yield _("Hello, {name}. Rejoin code: {code}", name=now.me.name, code=now.me.code)
            if now.me.sits_out:
                yield _("You sit the tournament out. Type tournament in to take part.")
        case n.HappenedElsewhere(text, is_challenge=True):
            # Translators: The word tables is typed, and stays in English.
            yield sentences(text, _("Type tables to hear how to answer."))
        case n.Notice(text) | n.HappenedElsewhere(text):
            yield text
        case n.NoSeat(reason, code):
            yield reports.no_seat(reason, code)
        case n.Invited(invitation):
            yield sentences(invitation.text, _("Type accept to go there."))
        case n.DueElsewhere(code):
            yield _("Table {code} is waiting for your move. Type join {code}.", code=code)
        case n.HaltChanged():
            yield now.room.halt or _("The games go on.")
        case n.EventMoved() if status := now.room.event:
            yield status.announcement()
            has_missed_it = now.me and status.in_last_round and not now.me.has_entered
            if has_missed_it and not status.is_lesson:
                yield TOO_LATE
            if status.over and now.standings and now.class_score:
                yield from reports.lesson(now, now.standings)
            elif status.over and now.standings and now.standings.board == "tournament":
                yield from reports.standings(_("The podium"), now.standings)
        case n.GoalReached():
            yield GOAL_REACHED
        case n.QuestionPut(question):
            answers = now.table.practice.answers if now.table and now.table.practice else ()
            explains = not any(answer.is_typed for answer in answers)
            yield from LetteredQuestion(question, language).from_the_host(explains)
        case n.Said(remark):
            yield remark.text
        case n.CameToLobby() if now.stage is Stage.OUTSIDE:
            yield sentences(ASKED_TO_WATCH, request_line(now.request or 0))
        case n.CameToLobby():
            yield from reports.tables(now.listings)
            if now.room.event and now.room.event.lesson_goes_on and now.me:
                return  # They are about to be seated.
            if now.me:
                yield _("Type solo to play bots, join and a code to sit at a table, or help.")
            else:
                yield _("Type watch and a code, tables, standings or quit.")
        case _ if now.table:
            yield from _at_table(news, now, now.table)
            if now.table.view:
                yield from _in_game(news, now, now.table, now.table.view)


def _at_table(news: n.News, now: Snapshot, table: TableView) -> Iterator[Text]:
    match news:
        case n.CameToWaitingRoom():
            yield from reports.settings(now, table)
            yield from reports.waiting_room(table)
        case n.SeatChanged(None, Seat() as seat) if seat in table.waiting:
            yield wants_a_seat(seat)
            if now.allows(c.Split):
                yield _OFFER_OF_A_SPLIT
        case n.SeatChanged(None, Seat() as seat):
            yield _("{name} sat down.", name=seat.label)
            if seat.side is not None and now.stage is Stage.WAITING:
                yield _with_side(seat.name, seat.side)
        case n.SeatChanged(Seat() as seat, None):
            yield _COMINGS_AND_GOINGS["left"].filled(name=seat.name)
        case n.SeatChanged(Seat() as was, Seat() as seat):
            if was.name != seat.name and seat.tag != "left":
                yield _("{old} is now called {new}.", old=was.name, new=seat.name)
            if was.tag != seat.tag and seat.tag == "away" and table.settings.slow:
                yield _("{name} is away. This table waits for them.", name=seat.name)
            # A stand-in's work ends with the game, whether or not its player is back.
            elif was.tag != seat.tag and not (was.tag == "idle" and table.result):
                yield _COMINGS_AND_GOINGS[seat.tag].filled(name=seat.name)
            if seat.side is not None and seat.side != was.side and now.stage is Stage.WAITING:
                yield _with_side(seat.name, seat.side)
            if seat.answer and seat.answer != was.answer:
                yield from _answer(seat, now, table)
        case n.SettingsChanged(before):
            told = reports.rule_lines(before.settings.rules)
            yield from (
                line for line in reports.rule_lines(table.settings.rules) if line not in told
            )
            yield from changed_settings(now, table, before.settings)
            was_by_birthday = before.settings.first_dealer == "birthday"
            if table.settings.first_dealer == "birthday" and not was_by_birthday:
                yield reports.BIRTHDAY_ADVICE
        case n.OwnerChanged() if now.stage is Stage.WAITING:
            yield reports.who_deals(table)
        case n.DozedOff(name) if table.me != WATCHER:
            yield _(
                "{name} seems to have dozed off. Type replace to let a bot play for them.",
                name=name,
            )


def _with_side(name: str, side: int) -> Text:
    return _("{name} is with the {side}.", name=name, side=SIDE_NAMES[side])


def _answer(seat: Seat, now: Snapshot, table: TableView) -> Iterator[Text]:
    """Tell what a seat has answered about playing again."""
    if seat.answer == "no":
        yield reports.sitting_out(seat)
        return
    yield _("{name} wants to play again.", name=seat.name)
    if now.allows(c.Split):
        yield _OFFER_OF_A_SPLIT
    elif now.me and seat.id == now.me.id and table.awaited:
        yield reports.still_waiting(now, table)


def _in_game(news: n.News, now: Snapshot, table: TableView, view: View) -> Iterator[Text]:
    match news:
        case n.CameToGame(new_table):
            yield _(
                "At table {code}, {dealer} dealt to {names}.",
                code=table.public_code,
                dealer=table.seats[view.dealer].name,
                names=all_of(seat.label for seat in table.seats),
            )
            yield from line_up(table)
            if new_table:
                yield from reports.what_is_played(now, table)
            if table.me != WATCHER and view.turn != table.me:
                yield reports.hand_line(table, view)
        case n.Played(first):
            yield from (line.text for line in log_lines(view, table.names, first))
            yield from score_after_a_set(view, first)
        case n.GameEnded() if table.result:
            yield from reports.result(now, table, view, table.result)
        case n.MoveDue():
            yield from reports.prompt(table, view)
