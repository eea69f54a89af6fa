"""This module describes the lobby, a table and the standings in sentences."""

from collections.abc import Sequence

from gofish_lan.coach.risks import warning
from gofish_lan.common.messages import (
    Message,
    Text,
    _,
    all_of,
    in_a_row,
    ngettext,
    one_of,
    sentences,
)
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import Rules, spell
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens import class_goal, practice
from gofish_lan.frontends.screens.result import (
    big_moments,
    finishing_order,
    match_line,
    next_level,
    rating_line,
    what_follows_a_round,
    why_won,
)
from gofish_lan.frontends.screens.score import line_up, match_score, spoken_score
from gofish_lan.frontends.screens.session_screen import party_line
from gofish_lan.frontends.screens.standings import WITHHELD, footnote, points_counted, why_empty
from gofish_lan.frontends.screens.table_settings import SETTINGS, is_unusual, told_settings
from gofish_lan.frontends.screens.table_talk import OTHERS_ARE_PLAYING
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Listing, Seat, Snapshot, Standings, TableView
from gofish_lan.narration.rule_text import (
    PRESET_LINES,
    goal_words,
    preset_name,
    rule_line,
    unusual_rules,
)
from gofish_lan.narration.story import since_your_turn, verdict
from gofish_lan.narration.words import (
    cards_counted,
    day,
    hand_words,
    ordinal,
    seconds_counted,
    sets_words,
    some,
    wins_in,
)
from gofish_lan.values.results import Standing

_FETCHED = _("You will be called for the next round. Type standings, review, watch or solo.")
BIRTHDAY_ADVICE = _("Give yours with the birthday command.")

# Translators: The word again is typed, and stays in English.
_STILL_OUT = _("You are sitting out. To play, type: again")
_MOST_LISTED = 30
_LISTINGS = {
    "away": _("{code} is waiting for its players to come back: {names}."),
    "open": _("{code} is open, with {rules} rules: {names}."),
    "full": _("{code} is full, with {rules} rules: {names}."),
    "playing": _("{code} is playing, with {rules} rules: {names}."),
    "tournament": _("{code} is in the tournament, with {rules} rules: {names}."),
    "lesson": _("{code} is in the lesson: {names}."),
    "final": _("{code} is the final: {names}."),
    "yours": _("{code} is your slow table: {names}."),
    "over": _("{code} is your slow table, and its game is over: {names}."),
    "challenge": _("{code} is a challenge to you: {names}. Type join {code}, or decline {code}."),
    "challenged": _("{code} is your challenge, and waits for an answer: {names}."),
    "your move": _("{code} is your slow table, and waits for your move: {names}."),
}
_SLOW_AND_OPEN = _("{code} is open and slow, with {rules} rules: {names}.")


def tables(listings: Sequence[Listing]) -> list[Text]:
    return [
        _("Tables: {number}.", number=len(listings)) if listings else _("Tables: none yet."),
        *map(_listing, listings[:_MOST_LISTED]),
    ]


def hand_line(table: TableView, view: View) -> Message:
    faces, cards = table.faces, hand_words(view.hand)
    if view.hand and table.practises:
        cards = in_a_row(
            _("card {number} is “{card}”", number=number, card=faces.text(card))
            for number, card in enumerate(practice.shuffled_hand(table, view), 1)
        )
    elif view.hand and faces.can_be_practised and not faces.creatures:
        # Translators: Such as: two “12” cards (3 x 4 and 2 x 6)
        family = _("{cards} ({faces})")
        cards = in_a_row(
            family.filled(cards=some(len(held), rank), faces=all_of(map(faces.text, held)))
            for rank, held in by_rank(view.hand).items()
        )
    return _("Your hand: {cards}.", cards=cards)


def prompt(table: TableView, view: View) -> list[Text]:
    """Tell the player whose move it is what they hold, and what to type."""
    seconds = table.settings.turn_seconds
    clock = [_("You have {time}.", time=seconds_counted(seconds))] if seconds else []
    if view.must_fish:
        pick = _("Pick a card: type fish, or fish and a number from 1 to {last}.", last=view.pond)
        return [sentences(pick, *clock)]
    names = one_of(table.seats[seat].name for seat in view.targets())
    if table.practises:
        # Translators: The words ask and card are typed, and stay in English.
        turn = _("Your turn. Ask {names} with a card: type ask NAME FACE, or ask NAME card NUMBER.")
    elif table.faces.are_playing_cards:
        turn = _("Your turn. Ask {names} for a rank: type ask NAME RANK.")
    else:
        turn = _("Your turn. Ask {names} for a family: type ask NAME FAMILY.")
    return [
        *filter(None, [since_your_turn(view, table.names)]),
        hand_line(table, view),
        *risks(table, view),
        sentences(turn.filled(names=names), *clock),
    ]


def turn_after_the_question(table: TableView, view: View) -> Message:
    """Announce a turn in one line, so that a script that ignores questions knows it can play."""
    names = one_of(table.seats[seat].name for seat in view.targets())
    return _("Your turn. Ask {names} when you have answered the question.", names=names)


def risks(table: TableView, view: View) -> list[Text]:
    warnings = (warning(view, table.names, ask) for ask in view.legal_asks())
    return list(dict.fromkeys(filter(None, warnings)))


def whose_turn(table: TableView, view: View) -> Message:
    if view.turn is None:
        is_untold = table.practises and not (table.question or view.outcome)
        return OTHERS_ARE_PLAYING if is_untold else _("It is nobody's go just now.")
    if view.turn == table.me:
        return _("Pick a card.") if view.fishing else _("Your turn.")
    due = _("It is {name}'s turn to fish.") if view.fishing else _("It is {name}'s turn to ask.")
    return due.filled(name=table.names[view.turn])


def scoreboard(table: TableView, view: View) -> list[Text]:
    match = filter(None, [match_score(table)])
    return [*spoken_score(view), *line_up(table), *_each_player(table, view), *match]


def _each_player(table: TableView, view: View) -> list[Text]:
    """Give a line for each player, with the leader first.

    Where the first player out wins, the cards that are left decide who leads.
    """
    races = view.rules.goal == "first-out"
    own = _("You have {sets}.")
    other = _("{name} has {sets}.")
    if races:
        own = _("You have {cards} and {sets}.")
        other = _("{name} has {cards} and {sets}.")

    def rank(seat: int) -> int:
        if table.practises:
            return seat
        if table.result:
            return table.result.places[seat]
        return view.counts[seat] if races else -len(view.sets[seat])

    return [
        (own if seat == table.me else other).filled(
            name=table.names[seat],
            cards=cards_counted(view.counts[seat]),
            sets=ngettext("{count} set", "{count} sets", len(view.sets[seat])),
        )
        for seat in sorted(range(len(table.seats)), key=rank)
    ]


def rules_in_short(rules: Rules) -> Text:
    if rules.preset:
        named = _("The rules are {preset}.", preset=preset_name(rules))
        return sentences(named, PRESET_LINES[rules.preset])
    return _("The rules are your own: {goal}.", goal=goal_words(rules))


def settings(now: Snapshot, table: TableView) -> list[Text]:
    birthdays = [BIRTHDAY_ADVICE] if table.settings.first_dealer == "birthday" else []
    return [*rule_lines(table.settings.rules), *told_settings(now, table), *birthdays]


def rule_lines(rules: Rules) -> list[Text]:
    return [rules_in_short(rules), *unusual_rules(rules)]


def what_is_played(now: Snapshot, table: TableView) -> list[Text]:
    """Name the rules, and the deck and practice unless they are the usual ones."""
    about_cards = (each for each in SETTINGS if each.field in ("deck", "practice"))
    unusual = [x.chosen(now, table).meaning for x in about_cards if is_unusual(x, table.settings)]
    return [rules_in_short(table.settings.rules), *unusual]


def every_rule(table: TableView) -> list[Text]:
    return [
        sentences(_("{key} is {value}.", key=key, value=spell(value)), rule_line(key, value))
        for key, value in table.settings.rules.options().items()
    ]


def waiting_room(table: TableView) -> list[Text]:
    seated = all_of(seat.label for seat in table.seats)
    out = [sitting_out(seat) for seat in table.seats if seat.answer == "no"]
    waiting = _("Waiting at table {code}: {names}.", code=table.code, names=seated)
    return [
        waiting,
        *line_up(table),
        *out,
        *filter(None, [party_line(table)]),
        who_deals(table),
    ]


def sitting_out(seat: Seat) -> Message:
    return _("{name} is sitting out.", name=seat.name)


def no_seat(reason: Text, code: str) -> Text:
    return sentences(reason, _("For a seat in the next game, type: wait {code}", code=code))


def still_waiting(now: Snapshot, table: TableView) -> Text:
    """Tell somebody who has said yes to the next game whom it is waiting for."""
    if not table.awaited:
        return _("You are in the next game.")
    waiting = _("Waiting for {names}.", names=all_of(table.awaited))
    # Translators: The words start without them are typed, and stay in English.
    advice = _("If you do not want to wait, type: start without them")
    return sentences(waiting, advice) if now.allows(c.StartWithoutThem) else waiting


def who_deals(table: TableView) -> Message:
    if table.answer == "no":
        return _STILL_OUT
    if table.round:
        return _("The next game starts in a moment.")
    if table.in_charge:
        return _(
            "You are in charge. Type bot to add a bot, rules to change the game, start to deal."
        )
    if table.owner:
        return _("{name} is in charge, and will deal.", name=table.owner)
    return _("The next person to sit down is in charge, and will deal.")


def whole_table(table: TableView) -> list[Text]:
    view, names = table.view, table.names
    if view is None:
        return waiting_room(table)
    own = _("You, {name}, have {cards} and {sets}.")
    other = _("{name} has {cards} and {sets}.")
    lines: list[Text] = [
        (own if number == table.me else other).filled(
            name=seat.label,
            cards=cards_counted(view.counts[number]),
            sets=sets_words(view.sets[number]),
        )
        for number, seat in enumerate(table.seats)
    ]
    pond = _("The pond has {cards}.", cards=cards_counted(view.pond))
    lines.append(sentences(pond, _("{name} dealt.", name=names[view.dealer])))
    if view.turn is not None:
        due = (
            _("It is {name}'s turn to fish.") if view.fishing else _("It is {name}'s turn to ask.")
        )
        lines.append(due.filled(name=names[view.turn]))
    return lines


def result(now: Snapshot, table: TableView, view: View, result: Result) -> list[Text]:
    why = why_won(table, view, result)
    lines = [sentences(_("Game over."), verdict(result, table.names), *filter(None, [why]))]
    # In practice nobody is named as last.
    for seat in () if table.practises else finishing_order(view, result):
        player = table.seats[seat]
        lines.append(
            _(
                "{place}: {name}, with {sets}, and {record} here.",
                place=ordinal(result.places[seat]),
                name=player.name,
                sets=sets_words(view.sets[seat]),
                record=wins_in(player.wins, player.games),
            )
        )
    lines += [*big_moments(table, view), *filter(None, [match_line(table), party_line(table)])]
    lines += own_result(table, result)
    if level := next_level(table, result):
        lines.append(_("For a stronger bot, type: solo {level}", level=level))
    return [*lines, _after_a_game(now, table)]


def _after_a_game(now: Snapshot, table: TableView) -> Text:
    if table.round:
        return in_an_event(now)
    if not table.has_seat:
        return _("Type wait for a seat in the next game, or leave.")
    if table.answer == "yes":
        return still_waiting(now, table)
    return _STILL_OUT if table.answer == "no" else _("Type again, review or leave.")


def in_an_event(now: Snapshot) -> Text:
    """Say what follows a game of a tournament or a lesson."""
    return what_follows_a_round(now) or _FETCHED


def own_result(table: TableView, result: Result) -> list[Text]:
    """Say what the game has brought this player: a rating, points or pearls."""
    lines: list[Text] = [rating] if (rating := rating_line(table)) else []
    points = None if table.me == WATCHER or table.practises else table.seats[table.me].points
    if points is not None and table.me in result.unplayed:
        lines.append(_("You did not play most of this game yourself, so it brings no points."))
    elif points is not None:
        lines.append(_("This game brings you {points}.", points=points_counted(points)))
    if table.practice and table.has_seat:
        pearls = practice.pearls_counted(table.practice.pearls)
        lines.append(_("You have {pearls}.", pearls=pearls))
    return [*lines, *practice.result_lines(table)]


def standings(title: Message, listed: Standings) -> list[Text]:
    if listed.withheld:
        return [WITHHELD]
    rows = list(listed.rows[:_MOST_LISTED])
    if listed.own and listed.own.place and listed.own not in rows:
        rows.append(listed.own)
    return [
        ngettext(
            "{title}: {count} player.", "{title}: {count} players.", listed.total, title=title
        ),
        *map(_standing, rows),
        *filter(None, [footnote(listed)]),
    ]


def lesson(now: Snapshot, listed: Standings) -> list[Text]:
    """Tell the tables' race, and at its end their podium and this pupil's own part."""
    score, status = now.class_score, now.room.event
    if score is None:
        return [*map(_standing, listed.rows)] or [why_empty(listed)]
    if not (status and status.over):
        return [class_goal.goal_line(score), *map(class_goal.table_line, score.teams)]
    own = class_goal.own_part(now.own_lesson) if now.own_lesson else []
    return [*map(_standing, listed.rows), sentences(*class_goal.thanks_to_class(score)), *own]


def _standing(row: Standing) -> Text:
    if row.in_pearls:
        line = _("{place}: table {name}.")
    else:
        line = ngettext(
            "{place}: {name}, {count} point, {record}.",
            "{place}: {name}, {count} points, {record}.",
            row.points,
            record=_record(row),
        )
    place = _("Newcomer") if row.is_provisional else ordinal(row.place)
    return line.filled(place=place, name=row.name)


def _record(row: Standing) -> Text:
    record = wins_in(row.wins, row.games)
    return in_a_row([record, _("won the last tournament")]) if row.is_crowned else record


def _listing(listing: Listing) -> Text:
    line = _LISTINGS[listing.state]
    if listing.state == "yours" and not listing.slow:
        line = _("{code} is playing, and you can take your seat back: {names}.")
    elif listing.state == "open" and listing.slow:
        line = _SLOW_AND_OPEN
    line = line.filled(code=listing.code, rules=listing.rules, names=all_of(listing.names))
    if not listing.mover:
        return line
    until = _("{name} has until {day} to move.", name=listing.mover, day=day(listing.move_by))
    return sentences(line, until)
