"""Work out what a table says to one player just now. Each front end only stages it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Message, Text, _, ngettext, sentences
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.events import Asked, Drew, Laid, Opening
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens.practice import HOW_PEARLS_ARE_EARNED
from gofish_lan.host.api.snapshots import LiveTable, PendingAsk, Seat, Snapshot, TableView
from gofish_lan.narration.rule_text import goal_line, rule_line
from gofish_lan.narration.story import is_private, last_ask
from gofish_lan.narration.words import card_words, number, plural, some

POND = -1
_COACHED_ASKS = 4
_ASKS_SHOWN = 3

GO_FISH = _("Go fish!")
NO_SORRY = _("No, sorry.")
OTHERS_ARE_PLAYING = _("The others are playing.")
"""In a lesson, the host tells nobody else whose turn it is."""
GAME_ENDS_HERE = _("That ends the game, and you can't come back to it.")


class Bubble(NamedTuple):
    seat: int
    words: Message


class Flight(NamedTuple):
    """A flight is cards that have just gone from one place to another: a seat, or the `POND`."""

    kind: Literal["given", "fished", "laid"]
    source: int
    target: int
    cards: int
    rank: Rank | None
    card: Card | None = None
    """The card itself is known only to the seat that fished it."""


def bubbles(table: TableView | LiveTable, view: View) -> tuple[Bubble, ...]:
    """Return the latest ask and, once it has been given, its answer. Nobody speaks at a pass."""
    if question := table.question:
        return (_asking(question.seat, table.names[question.target], question.rank),)
    index = last_ask(view)
    if index is None or type(ask := view.events[index]) is not Asked:
        return ()
    fished = view.fishing or any(type(event) is Drew for event in view.events[index:])
    return _exchange(ask, table.names[ask.target], fished)


def flights(view: View, first: int) -> list[Flight]:
    """List the flights of the events from number `first` on."""
    found = []
    for at, event in enumerate(view.events_since(first), max(first, view.first_event)):
        if type(event) is Asked and event.got:
            found.append(Flight("given", event.target, event.seat, event.got, event.rank))
        elif type(event) is Drew and not is_private(view, at):
            rank = None if event.card is None else rank_of(event.card)
            found.append(Flight("fished", POND, event.seat, 1, rank, event.card))
        elif type(event) is Laid:
            found.append(Flight("laid", event.seat, event.seat, view.rules.set_size, event.rank))
    return found


def latest_asks(table: TableView, view: View) -> list[tuple[Rank, ...]]:
    """List for each seat the ranks that it has lately asked for, the newest first.

    A rank that has been laid since is left out, and a memory game shows none.
    """
    found: list[dict[Rank, None]] = [{} for _seat in table.seats]
    if table.settings.memory_aid != "memory":
        laid = set()
        for event in reversed(view.events):
            if type(event) is Laid:
                laid.add(event.rank)
            elif type(event) is Asked and event.rank not in laid:
                found[event.seat].setdefault(event.rank)
    return [tuple(ranks)[:_ASKS_SHOWN] for ranks in found]


def must_answer(table: TableView) -> bool:
    return table.question is not None and table.question.target == table.me


def answer(question: PendingAsk, view: View) -> Message:
    """Return the only thing that the asked player can truthfully say."""
    held = sum(rank_of(card) == question.rank for card in view.hand)
    if held:
        return _("Hand over {cards}", cards=some(held, question.rank))
    return GO_FISH if view.pond else NO_SORRY


def what_goes_on(table: TableView, view: View) -> Text:
    """Tell what is going on, for whoever has nothing to do just now."""
    if question := table.question:
        return _("{name} is answering.", name=table.seats[question.target].name)
    if view.turn is None and table.practises:
        return OTHERS_ARE_PLAYING
    mover = table.seats[view.turn or 0]
    waits = table.settings.slow and not mover.is_house_bot
    if table.idler:
        line = _("{name} seems to have dozed off.")
    elif mover.stand_in:
        line = _("A bot is playing for {name}.")
    elif mover.tag == "away" and not waits:
        line = _("{name} is away. A bot will step in soon.")
    elif mover.tag == "away":
        line = _("{name} is away. This table waits for them.")
    elif waits and table.me != WATCHER:
        line = _("It is {name}'s go. You can leave, and will be told when it is yours.")
    else:
        line = _("{name} is fishing.") if view.fishing else _("{name} is thinking.")
    return line.filled(name=mover.name)


def coaching(now: Snapshot, table: TableView, view: View) -> Text | None:
    """Give one short line of advice, during the first few asks of a player's first game."""
    if not (now.me and now.me.is_new) or table.me == WATCHER or view.first_event:
        return None
    own = [x for x in view.events if isinstance(x, Opening) and x.seat == table.me]
    if len(own) >= _COACHED_ASKS:
        return None
    if must_answer(table):
        return _("No fibbing! If you have any, you must hand them over.")
    if view.must_fish:
        return _("No luck. Any card in the pond will do.")
    if not view.must_ask:
        if not own:
            return HOW_PEARLS_ARE_EARNED if table.practises else goal_line(view.rules)
        return by_deck(
            _("Listen: whoever asks for a rank holds one."),
            _("Listen: whoever asks for a family holds one."),
        )
    if own and safe_asks(view) != view.legal_asks():
        return _("An empty hand wins, so do not take anybody's last card!")
    if not own and table.practises:
        return _("Choose a card and a player, and then answer.")
    if not own:
        return _("Choose a card, and ask somebody for more like it.")
    return sentences(rule_line("set_size", view.rules.set_size), _("Collect them!"))


@lru_cache(maxsize=1024)
def _exchange(ask: Asked, name: str, fished: bool) -> tuple[Bubble, Bubble]:
    given = ngettext("Yes, here it is.", "Yes, {number} of them.", ask.got, number=number(ask.got))
    refusal = GO_FISH if fished else NO_SORRY
    reply = given if ask.got else refusal
    return _asking(ask.seat, name, ask.rank), Bubble(ask.target, reply)


def _asking(seat: int, name: str, rank: Rank) -> Bubble:
    return Bubble(seat, _("{name}, any {ranks}?", name=name, ranks=plural(rank)))


def your_turn(table: TableView, ask: Ask) -> Message:
    name = table.seats[ask.target].name
    return _("Your turn: ask {name} for {ranks}?", name=name, ranks=plural(ask.rank))


def your_turn_in_practice(table: TableView, ask: Ask, card: Card) -> Message:
    """Prompt for an ask without naming the card's family, which is the answer."""
    name = table.seats[ask.target].name
    if table.faces.creatures:
        return _("Your turn: ask {name} with this card?", name=name)
    return _("Your turn: ask {name} with {card}?", name=name, card=card_words(card))


def give_up_advice(table: TableView) -> Text:
    """Tell what giving up means. A table with only bots left closes, unless it is an event's."""
    others = [seat for at, seat in enumerate(table.seats) if at != table.me]
    if not table.round and all(seat.is_house_bot or seat.tag == "left" for seat in others):
        return GAME_ENDS_HERE
    return _("A bot plays on for you. Unless you come back in time, you come last.")


def pond_label(cards: int) -> Message:
    return _("Pond {cards}", cards=cards)


def wants_a_seat(seat: Seat) -> Message:
    return _("{name} wants to join the next game.", name=seat.name)
