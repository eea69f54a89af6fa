"""This module has the rules' options and presets, and reads both as people type them."""

from collections.abc import Iterable, Mapping, Sequence, Sized
from dataclasses import asdict, dataclass, fields, replace
from typing import Any, Literal

from gofish_lan.common.messages import _, ngettext, sentences
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.engine.cards import RANKS, SUITS, Card

MIN_PLAYERS = 2
MAX_PLAYERS = 6
MIN_RANKS = 6
MAX_RANKS = len(RANKS)
TEAM_SEATS = (4, 6)

RuleValue = str | int | bool | None


@dataclass(frozen=True, slots=True)
class Rules:
    """The rules of a game are a value for each option. docs/rules.md explains the options."""

    goal: Literal["first-out", "most-sets"] = "first-out"
    set_size: int = 4
    decks: int = 1
    ranks: int = MAX_RANKS
    hand_size: int | None = None
    pond: Literal["spread", "stack"] = "spread"
    pond_empty: Literal["play-on", "most-sets", "draw"] = "play-on"
    play_for_places: bool = False
    robbed_is_out: bool = True
    set_gives_turn: bool = True
    lucky_draw: bool = False
    teams: bool = False

    def with_options(self, options: Mapping[str, object]) -> "Rules":
        """Return these rules with some options changed, each given as its value or as text."""
        checked: dict[str, Any] = {}
        for name, value in options.items():
            key = str(name).strip().lower().replace("-", "_")
            if key not in RULE_KEYS:
                raise unknown(_("Unknown rule: {given}."), name, RULE_KEYS)
            checked[key] = _hand_size(value) if key == "hand_size" else _choice(key, value)
        rules = replace(self, **checked)
        if rules.teams and rules.goal != "most-sets":
            raise Refusal(_("Teams play for the most sets, so teams needs goal=most-sets."))
        return rules

    def options(self) -> dict[str, RuleValue]:
        return asdict(self)

    def changes(self) -> dict[str, RuleValue]:
        """Return the options that are not at their default."""
        defaults = {field.name: field.default for field in fields(self)}
        return {key: value for key, value in self.options().items() if value != defaults[key]}

    @property
    def cards(self) -> int:
        """Return how many cards are played with."""
        return self.ranks * SUITS * self.decks

    def all_cards(self) -> list[Card]:
        """Return the cards that are played with, one deck after the other."""
        return list(range(self.ranks * SUITS)) * self.decks

    def cards_each(self, players: int) -> int:
        """Return the size of a dealt hand, or refuse a deal that cannot be made."""
        self.check_deal(players)
        return self.hand_size or self._usual_hand(players)

    def check_deal(self, players: int) -> None:
        """Refuse a deal that cannot be made for so many players."""
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Refusal(
                _(
                    "Go Fish takes {least} to {most} players, not {given}.",
                    least=MIN_PLAYERS,
                    most=MAX_PLAYERS,
                    given=players,
                )
            )
        if self.teams and players not in TEAM_SEATS:
            raise Refusal(_("Teams take four or six players, not {given}.", given=players))
        size = self.hand_size or self._usual_hand(players)
        most = (self.cards - 1) // players
        if size > most:
            no_pond = ngettext(
                "Dealing {count} card to {players} players leaves no pond.",
                "Dealing {count} cards to {players} players leaves no pond.",
                size,
                players=players,
            )
            raise Refusal(sentences(no_pond, _("Deal each player {most} at most.", most=most)))

    def _usual_hand(self, players: int) -> int:
        """Return the usual size of a hand, cut down to leave a third of the cards in the pond.

        The smallest deck still gives two cards each at the largest table.
        """
        for_each_deck = 7 if players <= 3 else 5
        return min(for_each_deck * self.decks, self.cards * 2 // 3 // players)

    def has_usual_hand(self, players: int) -> bool:
        return self.cards_each(players) == self._usual_hand(players)

    def pond_at_first(self, players: int) -> int:
        return self.cards - self.cards_each(players) * players

    @property
    def most_seats(self) -> int:
        """Return the most players that can be dealt to, with a card left for the pond."""
        most = min(MAX_PLAYERS, (self.cards - 1) // (self.hand_size or 1))
        return most - most % 2 if self.teams else most

    def seats_for(self, players: int) -> int:
        """Return the size of the smallest game that seats so many, or else of the largest game."""
        sizes = TEAM_SEATS if self.teams else range(MIN_PLAYERS, MAX_PLAYERS + 1)
        return next((size for size in sizes if size >= players), MAX_PLAYERS)

    def side_of(self, seat: int) -> int:
        """Return a seat's side.

        Even seats play against odd ones, or without teams each by itself.
        """
        return seat % 2 if self.teams else seat

    @property
    def majority(self) -> int:
        """Return the least number that is more than half of the sets that the cards can make."""
        return self.cards // self.set_size // 2 + 1

    def scores(self, sets: Sequence[Sized]) -> tuple[int, ...]:
        """Return how many sets count for each seat, which are those of its whole side."""
        return tuple(
            sum(len(laid) for other, laid in enumerate(sets) if self.side_of(other) == side)
            for side in map(self.side_of, range(len(sets)))
        )

    @property
    def preset(self) -> str | None:
        """Return the name of the preset that has just these rules, if there is one."""
        return next((name for name, rules in PRESETS.items() if rules == self), None)


RULE_KEYS = tuple(Rules().options())

CHOICES: dict[str, tuple[RuleValue, ...]] = {
    "goal": ("first-out", "most-sets"),
    "set_size": (4, 2),
    "decks": (1, 2),
    "ranks": tuple(range(MAX_RANKS, MIN_RANKS - 1, -1)),
    "pond": ("spread", "stack"),
    "pond_empty": ("play-on", "most-sets", "draw"),
    "play_for_places": (False, True),
    "robbed_is_out": (True, False),
    "set_gives_turn": (True, False),
    "lucky_draw": (False, True),
    "teams": (False, True),
}

PRESETS = {
    "classic": Rules(),
    "places": Rules(play_for_places=True),
    "most-sets": Rules(goal="most-sets"),
    "quick": Rules(pond_empty="most-sets", pond="stack"),
    "pairs": Rules(set_size=2),
    "young": Rules(set_size=2, goal="most-sets", ranks=8),
    "double": Rules(decks=2),
    "books": Rules(goal="most-sets", pond="stack", lucky_draw=True, set_gives_turn=False),
    "teams": Rules(goal="most-sets", teams=True, pond="stack"),
}

_SYNONYMS = {"yes": "true", "on": "true", "no": "false", "off": "false"}


def spell(value: object) -> str:
    """Return a rule's value as people type it."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if value is None:
        return "unset"
    # A file may hold a number too long to print, or lists nested too deeply.
    return (value if isinstance(value, str) else excerpt(value)).strip().lower()


def preset_named(name: object) -> Rules:
    if spell(name) not in PRESETS:
        raise unknown(_("Unknown preset: {given}."), name, PRESETS)
    return PRESETS[spell(name)]


def split_assignments(assignments: Iterable[str]) -> dict[str, str]:
    options = {}
    for assignment in assignments:
        key, equals, value = assignment.partition("=")
        if not equals:
            raise Refusal(
                _(
                    "A rule is written KEY=VALUE, like decks=2, not {given}.",
                    given=excerpt(assignment),
                )
            )
        options[key.strip()] = value.strip()
    return options


def chosen_rules(base: Rules, preset: str | None, assignments: Iterable[str]) -> Rules:
    """Return what `--preset` and `--rule` make of the base rules."""
    start = base if preset is None else preset_named(preset)
    rules = start.with_options(split_assignments(assignments))
    rules.check_deal(rules.seats_for(MIN_PLAYERS))
    return rules


def _choice(key: str, value: object) -> RuleValue:
    choices = {spell(choice): choice for choice in CHOICES[key]}
    text = _SYNONYMS.get(spell(value), spell(value))
    if text not in choices:
        raise unknown(_("Unknown value for {key}: {given}.", key=key), value, choices)
    return choices[text]


def _hand_size(value: object) -> int | None:
    text = spell(value)
    if text in ("unset", "auto", "null", "none"):
        return None
    if not (text.isdecimal() and len(text) < 10 and int(text) >= 1):
        raise Refusal(
            _("hand_size is a whole number from 1 up, or unset, not {given}.", given=excerpt(value))
        )
    return int(text)
