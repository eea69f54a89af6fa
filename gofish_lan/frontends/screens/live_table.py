"""Work out what the projector says of the game that it shows live."""

from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, all_of, ngettext
from gofish_lan.decks.words import in_deck_words
from gofish_lan.engine.cards import Rank
from gofish_lan.engine.events import Asked
from gofish_lan.frontends.screens.table_talk import bubbles
from gofish_lan.host.api.snapshots import LiveTable
from gofish_lan.narration import sides
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.race import race
from gofish_lan.narration.story import last_ask, match_verdict, verdict
from gofish_lan.narration.words import cards_counted


class Contestant(NamedTuple):
    """A contestant is one seat of the live game, as the projector shows it."""

    seat: int
    label: Text
    creature: str
    figures: tuple[Message, ...]
    """These count the seat's sets and cards, with the one that the game is won by first."""
    score: int
    sets: tuple[Rank, ...]
    stands_out: bool
    """A seat stands out when it is its turn, or when it has won."""
    says: Text
    catch: tuple[Rank, ...]
    """The catch has the rank of each card that the seat has just taken from somebody."""


def live_title(live: LiveTable) -> Message:
    title = _("The final, at table {code}") if live.is_final else _("Live at table {code}")
    return title.filled(code=live.code)


def benches(live: LiveTable) -> tuple[list[Contestant], list[Contestant]]:
    """Return who sits on the far side of the pond, and who on the near side.

    Teams face each other, and other players sit round the pond in order.
    """
    everyone = [_contestant(live, seat) for seat in range(len(live.names))]
    if live.view.rules.teams:
        return everyone[::2], everyone[1::2]
    half = (len(everyone) + 1) // 2
    return everyone[:half], everyone[half:][::-1]


def side_scores(live: LiveTable) -> list[tuple[Message, int]]:
    """Return each side's label and sets, or nothing in a game without teams."""
    teams = (0, 1) if live.view.rules.teams else ()
    return [(sides.side_label(side), live.view.scores[side]) for side in teams]


def headline(live: LiveTable) -> Text:
    """Tell the result, or else why this is the game to watch, if anything is at stake."""
    if live.champions:
        return match_verdict(live.champions, live.is_final)
    if live.result:
        return verdict(live.result, live.names)
    if next_set := sides.stakes(live.view):
        return next_set
    rules = live.view.rules
    can_win = {rules.side_of(seat) for seat in live.match_point}
    if can_win == set(map(rules.side_of, range(len(live.names)))):
        return _("This game decides it!")
    if can_win and rules.teams:
        return _("Match point for the {side}!", side=sides.SIDE_NAMES[can_win.pop()])
    names = all_of([live.names[seat] for seat in live.match_point])
    return _("Match point for {names}!", names=names) if can_win else ""


def goal(live: LiveTable) -> Message:
    return race(live.view).title


def latest_moves(live: LiveTable, most: int) -> list[Text]:
    """Tell the last few lines of the move log, with the newest last."""
    lines = log_lines(live.view, live.names, 0)
    told = [line.text for line in lines if not line.goes_without_saying]
    return [in_deck_words(text, live.faces) for text in told[-most:]]


def wanted_rank(live: LiveTable) -> Rank | None:
    ask = live.question or _answered_ask(live)
    return ask.rank if ask else None


def _contestant(live: LiveTable, seat: int) -> Contestant:
    view, name, ask = live.view, live.names[seat], _answered_ask(live)
    sets = view.sets[seat]
    figures = ngettext("{count} set", "{count} sets", len(sets)), cards_counted(view.counts[seat])
    races_out = view.rules.goal == "first-out"
    sign = sides.SIDE_SIGNS[view.rules.side_of(seat)] if view.rules.teams else ""
    said = {} if live.result else dict(bubbles(live, view))
    return Contestant(
        seat=seat,
        label=f"{sign} {name}".strip(),
        creature=live.creatures[seat],
        figures=figures[::-1] if races_out else figures,
        score=view.counts[seat] if races_out else len(sets),
        sets=sets,
        stands_out=live.result.won(seat) if live.result else seat == view.turn,
        says=in_deck_words(said.get(seat, ""), live.faces),
        catch=(ask.rank,) * ask.got if ask and ask.seat == seat else (),
    )


def _answered_ask(live: LiveTable) -> Asked | None:
    index = None if live.question or live.result else last_ask(live.view)
    event = None if index is None else live.view.events[index]
    return event if type(event) is Asked else None
