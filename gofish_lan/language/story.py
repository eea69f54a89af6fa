"""Events and endings as sentences."""

from collections.abc import Sequence

from gofish_lan.engine.cards import Rank
from gofish_lan.engine.events import Asked, Drew, Event, Laid, Out
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome, Reason, View
from gofish_lan.language.words import card_words, listed, plural, some

_ENDINGS = {
    Reason.OUT: "No cards left: that is the win.",
    Reason.POND_EMPTY: "The pond ran dry.",
    Reason.ALL_LAID: "Every card has been laid, so the most sets win.",
    Reason.STALLED: "Nobody has found a card for 100 asks, so the most sets win.",
    Reason.STOPPED: "Time is up, so the most sets win.",
}


def sentence(
    event: Event, previous: Event | None, names: Sequence[str], rules: Rules, dry: bool
) -> str:
    """One line of the move log. `dry` says that the pond was empty when it happened."""
    name = names[event.seat]
    match event:
        case Asked(_, target, rank, got):
            ask = f"{name} asked {names[target]} for {plural(rank)}"
            if got:
                return f"{ask} and got {got}."
            return f"{ask}. No luck, and the pond is empty." if dry else f"{ask}. Go fish!"
        case Drew(_, lucky, card):
            what = "a card" if card is None else card_words(card)
            if not is_miss(previous):
                return f"{name} had no cards and drew {what}."
            return f"{name} fished {what}" + (": just the rank asked for!" if lucky else ".")
        case Laid(_, rank):
            return f"{name} laid down {_set_words(rank, rules)}."
        case Out():
            return f"{name} is out of cards!"


def news_for(view: View, names: Sequence[str], since: int = 0) -> tuple[str, bool] | None:
    """The last thing that happened to this seat from event `since` on, and whether it was good."""
    me, events = view.seat, view.events
    for start in reversed(range(since, len(events))):
        ask = events[start]
        if type(ask) is Asked and me in (ask.seat, ask.target):
            break
    else:
        return None
    if ask.target == me and ask.got:
        taken = some(ask.got, ask.rank).removeprefix("one ")
        parts, good = [f"{names[ask.seat]} took your {taken}!"], False
    elif ask.target == me:
        parts, good = [f"{names[ask.seat]} wanted {plural(ask.rank)}. You said: Go fish!"], True
    elif ask.got:
        parts, good = [f"{names[ask.target]} gave you {some(ask.got, ask.rank)}!"], True
    else:
        parts, good = [f"{names[ask.target]} has no {plural(ask.rank)}. Go fish!"], False
    for event in view.events_since(start + 1):
        if type(event) is Drew and event.card is not None:
            parts.append(f"You drew {card_words(event.card)}.")
            good = good or event.lucky
        elif type(event) is Laid and event.seat == me:
            parts.append(f"You laid down {_set_words(event.rank, view.rules)}!")
            good = True
        elif type(event) is Out and event.seat == me:
            parts.append("You are out!")
            good = True
    return " ".join(parts[-2:]), good


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in outcome.winners]
    if len(winners) == len(names):
        return "It is a draw."
    return f"{listed(winners)} " + ("wins!" if len(winners) == 1 else "share the win!")


def ending(outcome: Outcome) -> str:
    return _ENDINGS[outcome.reason]


def last_round_start(view: View) -> int:
    """The number of the event that opened the last round: one turn for each player."""
    turns, asker = 0, None
    for number in reversed(range(len(view.events))):
        event = view.events[number]
        if type(event) is Asked:
            turns += event.seat != asker
            asker = event.seat
            if turns > len(view.counts):
                later = enumerate(view.events[number + 1 :], number + 1)
                return next(start for start, each in later if type(each) is Asked)
    return 0


def is_miss(event: Event | None) -> bool:
    return type(event) is Asked and not event.got


def _set_words(rank: Rank, rules: Rules) -> str:
    return f"a pair of {plural(rank)}" if rules.set_size == 2 else f"the {plural(rank)}"
