"""Each player has a sea creature, which stands for them on every screen."""

from collections import Counter
from collections.abc import Sequence
from zlib import crc32

from gofish_lan.common.messages import _, one_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import CREATURES
from gofish_lan.host.players.player import Player

NAMES = tuple(creature.picture for creature in CREATURES)


def rarest(owners: Counter[str]) -> str:
    """Return the creature that the fewest players have."""
    return min(NAMES, key=owners.__getitem__)


def checked_creature(name: str) -> str:
    if name not in NAMES:
        raise Refusal(_("Choose {options}.", options=one_of(each.one for each in CREATURES)))
    return name


def creatures_of(players: Sequence[Player]) -> tuple[str, ...]:
    """Return the creatures at one table. A built-in bot has none, and takes one that is free."""
    taken = {player.creature for player in players}
    found = []
    for player in players:
        creature = player.creature
        if not creature:
            first = crc32(player.id.encode()) % len(NAMES)
            in_turn = NAMES[first:] + NAMES[:first]
            creature = next((each for each in in_turn if each not in taken), in_turn[0])
            taken.add(creature)
        found.append(creature)
    return tuple(found)
