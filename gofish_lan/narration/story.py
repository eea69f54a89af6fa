"""Tell a game's events and its ending in sentences."""

from collections.abc import Sequence
from itertools import groupby

from gofish_lan.common.messages import Message, Text, _, all_of, ngettext, sentences
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.events import Asked, Drew, Event, Laid, Opening, Out, Passed
from gofish_lan.engine.result import Result
from gofish_lan.engine.view import Outcome, Reason, View
from gofish_lan.narration.sides import SIDE_NAMES
from gofish_lan.narration.words import card_words, plural, singular, some

_ENDINGS = {
    Reason.OUT: _("The first player with no cards wins."),
    Reason.MAJORITY: _("The other side can no longer catch up."),
    Reason.POND_EMPTY: _("The pond ran dry."),
    Reason.ALL_LAID: _("Every card has been laid, so the most sets win."),
    Reason.STALLED: _("Nobody has found a card for 100 asks, so the most sets win."),
    Reason.STOPPED: _("The game was stopped, so the most sets win."),
}


def sentence(
    event: Event, after_miss: bool, names: Sequence[str], set_size: int, dry: bool
) -> Message:
    """Tell an event as a line of the move log. `dry` says that the pond was empty at the time."""
    name = names[event.seat]
    match event:
        case Asked(target=target, rank=rank, got=got):
            if got:
                line = _("{name} asked {other} for {ranks} and got {got}.", got=got)
            elif dry:
                line = _("{name} asked {other} for {ranks}. No luck, and the pond is empty.")
            else:
                line = _("{name} asked {other} for {ranks}. Go fish!")
            return line.filled(name=name, other=names[target], ranks=plural(rank))
        case Passed() if dry:
            return _("{name} went fishing, but the pond is empty.", name=name)
        case Passed():
            return _("{name} went fishing.", name=name)
        case Drew(lucky=lucky, card=card):
            if not after_miss:
                line = _("{name} had no cards and drew {card}.")
            elif lucky:
                line = by_deck(
                    _("{name} fished {card}: just the rank asked for!"),
                    _("{name} fished {card}: just the family asked for!"),
                )
            else:
                line = _("{name} fished {card}.")
            return line.filled(name=name, card=_("a card") if card is None else card_words(card))
        case Laid(rank=rank) if set_size == 2:
            return _("{name} laid down a pair of {ranks}.", name=name, ranks=plural(rank))
        case Laid(rank=rank):
            return by_deck(
                _("{name} laid down the {ranks}."), _("{name} laid down a set of {ranks}.")
            ).filled(name=name, ranks=plural(rank))
        case Out():
            return _("{name} is out of cards!", name=name)


def last_ask(view: View) -> int | None:
    """Return the index of the latest ask in `view.events`. A pass counts as an ask."""
    for index in reversed(range(len(view.events))):
        if isinstance(view.events[index], Opening):
            return index
    return None


def news_for(view: View, names: Sequence[str]) -> tuple[Text, bool] | None:
    """Tell what the latest ask did to this seat, if anything, and whether that was good."""
    me, index = view.seat, last_ask(view)
    ask = None if index is None else view.events[index]
    if index is None or not isinstance(ask, Opening) or not concerns(ask, me):
        return None
    dry = not view.pond and not any(type(event) is Drew for event in view.events[index:])
    parts = [_ask_as_seen_by(me, ask, names, dry) if type(ask) is Asked else own_pass(dry)]
    good = not is_miss(ask) if ask.seat == me else is_miss(ask)
    for event in view.events_since(view.first_event + index + 1):
        if type(event) is Drew and event.card is not None:
            parts.append(_("You drew {card}.", card=card_words(event.card)))
            good = good or event.lucky
        elif type(event) is Laid and event.seat == me:
            pair = _("You laid down a pair of {ranks}!")
            four = by_deck(_("You laid down the {ranks}!"), _("You laid down a set of {ranks}!"))
            laid = pair if view.rules.set_size == 2 else four
            parts.append(laid.filled(ranks=plural(event.rank)))
            good = True
        elif type(event) is Out and event.seat == me:
            parts.append(_("You are out!"))
            good = True
    return sentences(*parts[-2:]), good


def rivals_began(view: View) -> int | None:
    """Return the event number of the first ask since this seat's last.

    The result is None unless the seat's turn has just come.
    """
    if not view.must_ask:
        return None
    began = None
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if isinstance(event, Opening):
            if event.seat == view.seat:
                break
            began = view.first_event + index
    return began


def since_your_turn(view: View, names: Sequence[str]) -> Text:
    """Tell what the others' turns did to this seat's hand, if its turn has just come."""
    if (began := rivals_began(view)) is None:
        return ""
    if not (changes := _changes_to_hand(view.seat, view.events_since(began), names)):
        return ""
    has_asked = any(isinstance(x, Opening) and x.seat == view.seat for x in view.events)
    line = _("Since your turn: {changes}.") if has_asked else _("Since the deal: {changes}.")
    return line.filled(changes=all_of(changes))


def verdict(result: Result, names: Sequence[str]) -> Message:
    """Announce who has won."""
    if winners := [names[seat] for seat in result.winners]:
        line = ngettext("{names} wins!", "{names} share the win!", len(winners))
        sides = {result.sides[seat] for seat in result.winners}
        if result.has_teams and len(sides) == 1:
            line = _("The {side} win: {names}!", side=SIDE_NAMES[sides.pop()])
        return line.filled(names=all_of(winners))
    return _("It is a draw.") if result.is_draw else _("Nobody wins this game.")


def why_nobody_won(result: Result, names: Sequence[str]) -> Text:
    if result.winners or result.is_draw:
        return ""
    first = [name for name, place in zip(names, result.places, strict=True) if place == 1]
    return ngettext(
        "{names} came first, but did not play most of the game.",
        "{names} came first, but did not play most of the game.",
        len(first),
        names=all_of(first),
    )


def match_verdict(winners: Sequence[str], is_final: bool) -> Message:
    line = ngettext("{names} wins the match!", "{names} win the match!", len(winners))
    if is_final:
        line = ngettext("{names} wins the final!", "{names} win the final!", len(winners))
    return line.filled(names=all_of(winners))


def who_gave_up(result: Result, names: Sequence[str]) -> Text:
    """Tell who gave up, which explains a result that the cards alone do not."""
    if not result.gave_up:
        return ""
    return ngettext(
        "{names} gave up, and so comes last.",
        "{names} gave up, and so come last.",
        len(result.gave_up),
        names=all_of(names[seat] for seat in result.gave_up),
    )


def ending(outcome: Outcome) -> Message:
    return _ENDINGS[outcome.reason]


def how_it_was_won(view: View, names: Sequence[str]) -> Text:
    """Tell how a game that is over was decided."""
    assert view.outcome is not None
    first_out = next((at for at, event in enumerate(view.events) if type(event) is Out), None)
    if view.outcome.reason is not Reason.OUT or not first_out:
        by_sets = view.outcome.reason is Reason.POND_EMPTY and view.rules.pond_empty == "most-sets"
        return _("The pond ran dry, so the most sets win.") if by_sets else ending(view.outcome)
    winner, before = view.events[first_out].seat, view.events[:first_out]
    cause = next(x for x in reversed(before) if x.seat == winner or type(x) is Asked)
    if type(cause) is Laid:
        how = by_deck(
            _("{name} laid down the {ranks}, and had no cards left."),
            _("{name} laid down a set of {ranks}, and had no cards left."),
        ).filled(ranks=plural(cause.rank))
    else:
        how = ngettext(
            "{other} took {name}'s last card, and an empty hand wins.",
            "{other} took {name}'s last {count} cards, and an empty hand wins.",
            cause.got if type(cause) is Asked else 1,
            other=names[cause.seat],
        )
    close = _("{other} ran out of cards too, but {name} was out first.", name=names[winner])
    emptied = [x for x, held in enumerate(view.counts) if not held and Out(x) not in view.events]
    return sentences(
        how.filled(name=names[winner]), *(close.filled(other=names[x]) for x in emptied)
    )


def last_round_start(view: View) -> int:
    """Return the number of the event that opened the last round of one turn for each player."""
    turns, asker, start = 0, None, 0
    for index in reversed(range(len(view.events))):
        event = view.events[index]
        if isinstance(event, Opening):
            turns += event.seat != asker
            if turns > len(view.counts):
                return view.first_event + start
            asker, start = event.seat, index
    return view.first_event


def is_miss(event: Event | None) -> bool:
    return type(event) is Passed or (type(event) is Asked and not event.got)


def is_private(view: View, number: int) -> bool:
    """Return whether this event is somebody else's pass, or the draw that follows it.

    Either would tell that they gave a wrong answer.
    """
    index = number - view.first_event
    event = view.events[index]
    is_its_draw = type(event) is Drew and index > 0 and type(view.events[index - 1]) is Passed
    return event.seat != view.seat and (type(event) is Passed or is_its_draw)


def concerns(event: Event, seat: int) -> bool:
    return event.seat == seat or (type(event) is Asked and event.target == seat)


def own_pass(dry: bool) -> Message:
    return _("You went fishing, but the pond is empty.") if dry else _("You went fishing.")


def _ask_as_seen_by(me: int, ask: Asked, names: Sequence[str], dry: bool) -> Message:
    name = names[ask.target if ask.seat == me else ask.seat]
    if ask.got:
        won = ngettext("You got {name}'s {rank}!", "You got {name}'s {cards}!", ask.got)
        lost = ngettext("{name} took your {rank}!", "{name} took your {cards}!", ask.got)
        line = won if ask.seat == me else lost
        return line.filled(name=name, rank=singular(ask.rank), cards=some(ask.got, ask.rank))
    if ask.seat == me:
        line = _("{name} has no {ranks}.") if dry else _("{name} has no {ranks}. Go fish!")
    elif dry:
        line = _("{name} wanted {ranks}. You had none.")
    else:
        line = _("{name} wanted {ranks}. You said: Go fish!")
    return line.filled(name=name, ranks=plural(ask.rank))


def _changes_to_hand(me: int, events: Sequence[Event], names: Sequence[str]) -> list[Message]:
    changes = []
    for seat, run in groupby(events, key=lambda event: event.seat):
        taken = []
        for event in run:
            if type(event) is Asked and event.target == me and event.got:
                yours = ngettext("your {rank}", "your {cards}", event.got)
                cards = some(event.got, event.rank)
                taken.append(yours.filled(rank=singular(event.rank), cards=cards))
            elif type(event) is Drew and event.card is not None:
                changes.append(_("you drew {card}", card=card_words(event.card)))
        if taken:
            changes.append(_("{name} took {cards}", name=names[seat], cards=all_of(taken)))
    return changes
