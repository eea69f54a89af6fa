"""Brief mode says the news to "you", once, and without instructions.

Every ask and its outcome is still told, since remembering them is the game.
"""

from collections.abc import Iterator

from gofish_lan.common.messages import Message, Text, _, all_of, sentences
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.events import Asked, Drew, Laid, Out, Passed
from gofish_lan.engine.result import Result
from gofish_lan.engine.view import WATCHER, Outcome, Reason, View
from gofish_lan.frontends.screens.result import YOU_WIN, match_line
from gofish_lan.frontends.screens.score import line_up, score_after_a_set
from gofish_lan.frontends.text import reports
from gofish_lan.host.api import news as n
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.narration.log import LogLine, log_lines
from gofish_lan.narration.story import ending, own_pass, verdict
from gofish_lan.narration.words import a_few, card_words, ordinal, plural

# Translators: The word brief is typed, and stays in English.
OFFER = _("For shorter sentences, type brief.")


def in_brief(news: n.News, now: Snapshot) -> list[Text] | None:
    """Return the short form of some news, or None if it has none."""
    table = now.table
    if isinstance(news, n.CameToLobby):
        return reports.tables(now.listings)
    if not (table and table.view):
        return None
    view = table.view
    match news:
        case n.CameToGame(new_table) if table.me != WATCHER:
            return list(_dealt(now, table, view, new_table))
        case n.Played(first):
            return [*_moves(table, view, first), *score_after_a_set(view, first)]
        case n.MoveDue() if view.must_fish:
            return [_("Pick a card.")]
        case n.MoveDue(new_turn):
            # In practice a card is asked with by its number, and the numbers change.
            hand = [reports.hand_line(table, view)] if table.practises else []
            return [*hand, *(reports.risks(table, view) if new_turn else []), _("Your turn.")]
        case n.GameEnded() if table.result and view.outcome:
            return _result(now, table, table.result, view.outcome)
    return None


def _dealt(now: Snapshot, table: TableView, view: View, new_table: bool) -> Iterator[Text]:
    others = (seat.label for number, seat in enumerate(table.seats) if number != table.me)
    yield from line_up(table) or [_("You are playing {names}.", names=all_of(others))]
    if new_table:
        yield from reports.what_is_played(now, table)
    if not (table.practises and view.must_ask):
        yield reports.hand_line(table, view)


def _moves(table: TableView, view: View, first: int) -> Iterator[Text]:
    lines = log_lines(view, table.names, first)
    last_draw = max((x.number for x in lines if type(x.event) is Drew), default=None)
    for line in lines:
        if not line.goes_without_saying:
            yield _move(table, view, line)
        if line.number == last_draw and not view.pond:
            yield _("The pond is empty.")


def _move(table: TableView, view: View, line: LogLine) -> Message:
    match line.event:
        case Asked() as ask:
            return _ask(table, ask)
        case event if event.seat != table.me:
            return line.text
        case Passed():
            return own_pass(line.is_pond_empty)
        case Drew(lucky=lucky, card=int(card)):
            # A suit never matters. In another deck, what the card shows does.
            drawn = a_few(1, rank_of(card)) if table.faces.are_playing_cards else card_words(card)
            luck = _("You drew {card}: just what you asked for!")
            return (luck if lucky else _("You drew {card}.")).filled(card=drawn)
        case Laid(rank=rank):
            pair = _("You laid down a pair of {ranks}!")
            four = by_deck(_("You laid down the {ranks}!"), _("You laid down a set of {ranks}!"))
            return (pair if view.rules.set_size == 2 else four).filled(ranks=plural(rank))
        case Out():
            return _("You are out!")
    return line.text


def _ask(table: TableView, ask: Asked) -> Message:
    name, other = table.names[ask.seat], table.names[ask.target]
    if ask.seat == table.me:
        name = other
        hit = _("{name} gave you {cards}!")
        miss = _("{name} has no {ranks}.")
    elif ask.target == table.me:
        # Translators: The answer was no. Keep it short: it is read aloud many times a game.
        miss = _("{name} asked you for {ranks}: no.")
        hit = _("{name} took {cards} from you.")
    else:
        # Translators: The answer was no. Keep it short: it is read aloud many times a game.
        miss = _("{name} asked {other} for {ranks}: no.", other=other)
        hit = _("{name} took {cards} from {other}.", other=other)
    if ask.got:
        return hit.filled(name=name, cards=a_few(ask.got, ask.rank))
    return miss.filled(name=name, ranks=plural(ask.rank))


def _result(now: Snapshot, table: TableView, result: Result, outcome: Outcome) -> list[Text]:
    parts: list[Text] = [_("Game over.")]
    if result.winners == [table.me]:
        parts.append(YOU_WIN)
    else:
        parts.append(verdict(result, table.names))
        if table.me != WATCHER and table.me not in result.winners and not table.practises:
            parts.append(_("You came {place}.", place=ordinal(result.places[table.me])))
    if outcome.reason in (Reason.STALLED, Reason.STOPPED):
        parts.append(ending(outcome))
    fetched = [reports.in_an_event(now)] if table.round else []
    match = [match_line(table)] if table.match_winners else []
    return [sentences(*parts), *match, *reports.own_result(table, result), *fetched]
