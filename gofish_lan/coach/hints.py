"""A hint tells what the asks have given away, and a good ask, with its chance and the reason."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gofish_lan.bots.race import is_race
from gofish_lan.bots.shark import Shark
from gofish_lan.bots.teams import rivals_first
from gofish_lan.coach.odds import Odds
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Message, Text, _, all_of, ngettext, one_of, sentences
from gofish_lan.engine.cards import RANKS
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.narration.words import plural, some

_FAR_LIKELIER = 0.3
_FRACTIONS = (
    *((1, tries) for tries in (20, 10, 7, 5, 4, 3, 2)),
    *((2, 5), (3, 5), (2, 3), (3, 4), (4, 5), (9, 10)),
)


class Hint(NamedTuple):
    """A hint has a fact about each other player with cards, and an ask if there is one to make."""

    facts: tuple[Message, ...]
    ask: Ask | None
    advice: Text


def hint(view: View, names: Sequence[str]) -> Hint:
    odds = Odds(view)
    facts = tuple(
        _known_of(seat, view, odds).filled(name=_called(seat, view, names))
        for seat in view.targets()
    )
    if not odds.chances:
        return Hint(facts, None, _("You have nobody to ask just now."))
    ask = advised_ask(view, odds)
    advice = _("Ask {name} for {ranks}: {chance}.")
    if view.is_partner(ask.target):
        advice = _("Ask your partner {name} for {ranks}: {chance}.")
    parts = advice.filled(chance=in_words(odds.chances[ask])), _reason_for(ask, view, odds)
    said = (part.filled(name=names[ask.target], ranks=plural(ask.rank)) for part in parts)
    return Hint(facts, ask, sentences(*said))


def advised_ask(view: View, odds: Odds | None = None, shark: Shark | None = None) -> Ask:
    """Return what the strongest bot would choose among the safe asks that the odds leave open.

    Going by the chance alone wins far fewer games, since an ask also gives a rank away.
    """
    # Whoever goes through a game may keep one shark, so that it reads the log only once.
    safe, shark = safe_asks(view), shark or Shark(Random(0))
    if safe and is_race(view.rules) and view.pond:  # The odds would rule out none of these.
        return shark.best_of(safe, view)
    odds = odds or Odds(view)
    chances = odds.chances
    asks = safe or [ask for ask in chances if not odds.surely_takes_all(ask)] or list(chances)
    # In a race a catch has its price. But with no pond, missing on purpose could stall the game.
    if not (is_race(view.rules) and view.pond):
        asks = [ask for ask in asks if chances[ask]] or asks
    if safe and not is_race(view.rules):
        asks = [ask for ask in asks if chances[ask] == 1] or asks
    return shark.best_of(asks, view)


def in_words(chance: float) -> Message:
    """Say a chance as people do, such as "about a 1 in 3 chance"."""
    if chance in (0, 1):
        return _("it is certain") if chance else _("it will miss")
    if chance < 0.03:
        return _("it is a long shot")
    times, tries = min(_FRACTIONS, key=lambda each: abs(each[0] / each[1] - chance))
    return _("about a {times} in {tries} chance", times=times, tries=tries)


def _called(seat: int, view: View, names: Sequence[str]) -> Text:
    return _("{name} (partner)", name=names[seat]) if view.is_partner(seat) else names[seat]


def _reason_for(ask: Ask, view: View, odds: Odds) -> Message:
    chance = odds.chances[ask]
    if odds.clues.shown[ask.target][ask.rank]:
        return _("{name} asked for them and must still have some.")
    if chance == 1:
        return _("Count the cards: nothing else adds up.")
    if not any(odds.chances.values()):
        return _("Nobody can have what you need.")
    if view.is_partner(ask.target):
        return _("The other side has nothing that you need.")
    best = max(odds.chances[each] for each in rivals_first(list(odds.chances), view))
    if not chance or best - chance > _FAR_LIKELIER:
        if view.rules.goal == "first-out":
            return _("A catch would leave you more cards to get rid of, and a rival fewer.")
        return _("Another ask is likelier, but this one should pay off better.")
    return ngettext(
        "You have not seen {cards}, and {name} has {count} card that could be one.",
        "You have not seen {cards}, and {name} has {count} cards that could be one.",
        odds.room(ask.target, ask.rank),
        cards=some(odds.left[ask.rank], ask.rank),
    )


def _known_of(seat: int, view: View, odds: Odds) -> Message:
    """Say which ranks a seat has shown, and which of the asker's own it surely lacks."""
    has = all_of(plural(rank) for rank in RANKS if odds.clues.shown[seat][rank])
    lacks = one_of(plural(rank) for rank in view.ranks() if not odds.chances[Ask(seat, rank)])
    if has and lacks:
        return _("{name} has {held}, but has no {lacking}.", held=has, lacking=lacks)
    if has:
        return _("{name} has {held}.", held=has)
    if lacks:
        return _("{name} has no {lacking}.", lacking=lacks)
    return _("No clues about {name} yet.")
