"""These decks come with the game. Stored games rely on them, so no card may ever change."""

import re
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, ngettext, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.deck import Deck, Family

SEA = "sea-creatures"
TIMES = "times:"
_FACTORS = range(1, 13)

TITLES = {
    "cards": pgettext("deck", "playing cards"),
    SEA: pgettext("deck", "sea creatures"),
    "times-tables": pgettext("deck", "times tables"),
    "fractions": pgettext("deck", "fractions"),
}


class Creature(NamedTuple):
    picture: str
    one: Message
    many: Message
    counted: Message


# The best known come first, since without practice `young` plays with the first eight.
CREATURES = (
    Creature(
        "fish",
        pgettext("one", "fish"),
        pgettext("many", "fish"),
        ngettext("one fish", "{number} fish", 1),
    ),
    Creature("crab", _("crab"), _("crabs"), ngettext("one crab", "{number} crabs", 1)),
    Creature("whale", _("whale"), _("whales"), ngettext("one whale", "{number} whales", 1)),
    Creature(
        "octopus", _("octopus"), _("octopuses"), ngettext("one octopus", "{number} octopuses", 1)
    ),
    Creature("turtle", _("turtle"), _("turtles"), ngettext("one turtle", "{number} turtles", 1)),
    Creature(
        "starfish",
        pgettext("one", "starfish"),
        pgettext("many", "starfish"),
        ngettext("one starfish", "{number} starfish", 1),
    ),
    Creature("shark", _("shark"), _("sharks"), ngettext("one shark", "{number} sharks", 1)),
    Creature("snail", _("snail"), _("snails"), ngettext("one snail", "{number} snails", 1)),
    Creature(
        "seahorse", _("seahorse"), _("seahorses"), ngettext("one seahorse", "{number} seahorses", 1)
    ),
    Creature(
        "jellyfish",
        pgettext("one", "jellyfish"),
        pgettext("many", "jellyfish"),
        ngettext("one jellyfish", "{number} jellyfish", 1),
    ),
    Creature("squid", _("squid"), _("squids"), ngettext("one squid", "{number} squids", 1)),
    Creature("eel", _("eel"), _("eels"), ngettext("one eel", "{number} eels", 1)),
    Creature("puffer", _("puffer"), _("puffers"), ngettext("one puffer", "{number} puffers", 1)),
)

_TIMES_TABLES = {
    "12": "3x4 4x3 2x6 6x2",
    "16": "4x4 2x8 8x2 4x4",
    "18": "3x6 6x3 2x9 9x2",
    "20": "4x5 5x4 2x10 10x2",
    "24": "4x6 6x4 3x8 8x3",
    "30": "5x6 6x5 3x10 10x3",
    "36": "6x6 4x9 9x4 3x12",
    "40": "5x8 8x5 4x10 10x4",
    "42": "6x7 7x6 6x7 7x6",
    "48": "6x8 8x6 4x12 12x4",
    "56": "7x8 8x7 7x8 8x7",
    "63": "7x9 9x7 7x9 9x7",
    "72": "8x9 9x8 6x12 12x6",
}
_FRACTIONS = {
    "1/2": "2/4 3/6 0.5 50%",
    "1/4": "2/8 3/12 0.25 25%",
    "3/4": "6/8 9/12 0.75 75%",
    "1/3": "2/6 3/9 4/12 5/15",
    "2/3": "4/6 6/9 8/12 10/15",
    "1/5": "2/10 3/15 0.2 20%",
    "1/10": "2/20 10/100 0.1 10%",
    "1": "4/4 7/7 1.0 100%",
    "2/5": "4/10 6/15 0.4 40%",
    "3/5": "6/10 9/15 0.6 60%",
    "4/5": "8/10 12/15 0.8 80%",
    "3/10": "6/20 30/100 0.3 30%",
    "7/10": "14/20 70/100 0.7 70%",
}


_NUMBER_DECKS = {"times-tables": _TIMES_TABLES, "fractions": _FRACTIONS}
CREATURE_CALLED = {creature.picture: creature for creature in CREATURES}


def times_deck(typed: str) -> Deck | None:
    """Read `times:8, 6,7` as the deck `times:6,7,8`. Any other kind of name gives None."""
    if not typed.lower().startswith(TIMES):
        return None
    numbers = set(typed[len(TIMES) :].replace(",", " ").split())
    if not numbers or not numbers <= set(map(str, _FACTORS[1:])):
        raise Refusal(_("Give times tables from 2 to 12, as in times:6,7,8."))
    return Deck(TIMES + ",".join(sorted(numbers, key=int)))


def is_built_in(name: str) -> bool:
    return name in TITLES or bool(re.fullmatch(rf"{TIMES}[\d,]+", name))


def title_of(name: str) -> Text:
    if name not in TITLES and is_built_in(name):
        # Translators: The name of a deck of times tables, such as: times 6,7,8
        return pgettext("deck", "times {numbers}", numbers=name.removeprefix(TIMES))
    return TITLES.get(name, name)


def families_of(deck: Deck) -> tuple[Family, ...]:
    """Return a deck's families, in English. Playing cards have none."""
    if deck.families:
        return deck.families
    if deck.name == SEA:
        return tuple(Family.of(name, [name]) for name in CREATURE_CALLED)
    if deck.name.startswith(TIMES):
        return _times_families(deck.name)
    numbers = _NUMBER_DECKS.get(deck.name, {})
    return tuple(
        Family.of(name, [card.replace("x", " × ") for card in cards.split()])
        for name, cards in numbers.items()
    )


def written(deck: str, text: str) -> Text:
    """Word a card or a family's name. Each language has its own signs for a built-in deck."""
    if not is_built_in(deck):
        return text
    if deck == SEA:
        return CREATURE_CALLED[text].one
    if found := re.fullmatch(r"(\d+) × (\d+)", text):
        return pgettext("times", "{left} × {right}", left=int(found[1]), right=int(found[2]))
    if found := re.fullmatch(r"(\d+)\.(\d+)", text):
        return pgettext("decimal", "{whole}.{digits}", whole=int(found[1]), digits=int(found[2]))
    if found := re.fullmatch(r"(\d+)%", text):
        return pgettext("per cent", "{number}%", number=int(found[1]))
    return text


def _times_families(name: str) -> tuple[Family, ...]:
    sums: dict[int, list[str]] = {}
    for left in map(int, name.removeprefix(TIMES).split(",")):
        for right in _FACTORS:
            sums.setdefault(left * right, []).append(f"{left} × {right}")
    return tuple(Family.of(str(product), sums[product]) for product in sorted(sums))
