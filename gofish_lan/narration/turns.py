"""Tell a whole turn in one line."""

from collections import Counter
from collections.abc import Sequence

from gofish_lan.common.messages import Message, Text, _, all_of, in_a_row, pgettext, sentences
from gofish_lan.engine.cards import Rank
from gofish_lan.engine.events import Asked, Drew, Laid, Opening
from gofish_lan.narration.log import LogLine
from gofish_lan.narration.story import is_miss
from gofish_lan.narration.words import card_words, plural

Turn = list[LogLine]


def in_turns(lines: Sequence[LogLine]) -> list[Turn]:
    """Group the lines into turns.

    A turn lasts until somebody else opens one, or until an event goes untold. A line that comes
    before any opening stands alone.
    """
    turns: list[Turn] = []
    asker = None
    for line in lines:
        if turns and line.number != turns[-1][-1].number + 1:
            asker = None
        if isinstance(line.event, Opening) and line.event.seat != asker:
            asker = line.event.seat
            turns.append([line])
        elif asker is None:
            turns.append([line])
        else:
            turns[-1].append(line)
    return turns


def summed_up(turn: Turn, names: Sequence[str]) -> Text:
    """Tell a turn with all its asks in one sentence.

    An example is "Ada asked Ben for queens (got 1), Cy (got 2, a set) and Di for tens. Go fish!"
    """
    # A pass is told in a sentence of its own, between the asks before it and those after it.
    for at, line in enumerate(turn):
        if isinstance(line.event, Opening) and type(line.event) is not type(turn[0].event):
            return sentences(summed_up(turn[:at], names), summed_up(turn[at:], names))
    asks = [(at, line.event) for at, line in enumerate(turn) if type(line.event) is Asked]
    # The long sentence about the empty pond would fill the log, turn after turn.
    is_dry_miss = is_miss(turn[0].event) and turn[0].is_pond_empty
    if not asks or (len(asks) == 1 and not is_dry_miss):
        return sentences(*(line.text for line in turn if not line.goes_without_saying))
    parts: list[Text] = []
    afterwards: list[Text] = []
    ends = [*(at for at, _ask in asks[1:]), None]
    before = None
    for (start, ask), end in zip(asks, ends, strict=True):
        notes: list[Text] = [_("got {got}", got=ask.got)] if ask.got else []
        if end and not ask.got:
            notes.append(pgettext("what an ask brought", "none"))
        for line in turn[start + 1 : end]:
            if end and (note := _note(ask, line)):
                notes.append(note)
            elif not line.goes_without_saying:
                afterwards.append(line.text)
        part = _what_is_new(ask, before, names)
        parts.append(_with_notes(part, notes))
        before = ask
    asked: Text = _("{name} asked {asks}.", name=names[turn[0].event.seat], asks=all_of(parts))
    at, last = asks[-1]
    if not last.got:
        no_luck = _("No luck.") if turn[at].is_pond_empty else _("Go fish!")
        asked = sentences(asked, no_luck)
    return sentences(asked, *afterwards)


def in_short(turn: Turn, names: Sequence[str]) -> Text:
    """Tell a turn without saying who was asked.

    An example is "Ada asked for queens (a set), fives (got 1) and tens."
    """
    got: Counter[Rank] = Counter()
    for line in turn:
        if type(line.event) is Asked:
            got[line.event.rank] += line.event.got
    if not got:
        return summed_up(turn, names)
    events, seat = [line.event for line in turn], turn[0].event.seat
    parts = []
    for rank, count in got.items():
        notes = [_("got {got}", got=count)] if count else []
        if Laid(seat, rank) in events:
            notes = [_("a set")]
        parts.append(_with_notes(plural(rank), notes))
    return _("{name} asked for {ranks}.", name=names[seat], ranks=all_of(parts))


def _with_notes(ask: Text, notes: Sequence[Text]) -> Text:
    return _("{ask} ({result})", ask=ask, result=in_a_row(notes)) if notes else ask


def _what_is_new(ask: Asked, before: Asked | None, names: Sequence[str]) -> Text:
    """Tell an ask, leaving out the rank if the ask before it was for the same one."""
    if before and (ask.target, ask.rank) == (before.target, before.rank):
        return _("{other} again", other=names[ask.target])
    if before and ask.rank == before.rank:
        return pgettext("who else was asked for the same rank", "{other}", other=names[ask.target])
    return _("{other} for {ranks}", other=names[ask.target], ranks=plural(ask.rank))


def _note(ask: Asked, line: LogLine) -> Message | None:
    """Tell what came of an ask in the middle of a turn, if a few words can."""
    match line.event:
        case event if event.seat != ask.seat:
            return None
        case Laid(rank=rank) if rank == ask.rank:
            return _("a set")
        case Laid(rank=rank):
            return _("a set of {ranks}", ranks=plural(rank))
        case Drew(card=int(card)):
            return _("then fished {card}", card=card_words(card))
        case Drew(lucky=lucky):
            return _("then fished one") if lucky else _("then fished {card}", card=_("a card"))
    return None
