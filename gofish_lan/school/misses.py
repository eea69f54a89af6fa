"""Which cards were put in the wrong family in practice games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.cards import rank_of
from gofish_lan.store.row_types import GameRow


class Face(NamedTuple):
    """By its words, so that a card is still the same once its row has moved in the file."""

    deck: str
    card: str
    family: str


@dataclass
class Tries:
    total: int = 0
    wrong: Counter[str] = field(default_factory=Counter)
    """How often each wrong family was picked."""
    missed_by: set[str] = field(default_factory=set)
    """Players' ids."""

    @property
    def misses(self) -> int:
        return self.wrong.total()

    def add(self, player: str | None, wrong_family: str | None) -> None:
        self.total += 1
        if wrong_family is not None:
            self.wrong[wrong_family] += 1
            self.missed_by.update([player] if player else [])


class Picks(defaultdict[Face, Tries]):
    def __init__(self) -> None:
        super().__init__(Tries)

    @property
    def total(self) -> int:
        return sum(tries.total for tries in self.values())

    @property
    def right(self) -> int:
        return sum(tries.total - tries.misses for tries in self.values())

    def missed(self) -> list[tuple[Face, Tries]]:
        """The most often missed first."""
        missed = ((face, tries) for face, tries in self.items() if tries.wrong)
        return sorted(missed, key=lambda x: (-x[1].misses, x[1].total, x[0]))


class Practice:
    def __init__(self) -> None:
        self.everyone = Picks()
        """Those who have since been erased still count here, where nobody is named."""
        self.players: dict[str, Picks] = defaultdict(Picks)

    def add(self, game: GameRow) -> None:
        faces = faces_of(game.deck)
        for seat, card, picked in game.picks:
            player, family = game.players[seat], rank_of(card)
            shown = f"picture of the {faces.text(card)}" if faces.creatures else faces.text(card)
            face = Face(str(faces.title), str(shown), str(faces.name(family)))
            wrong = None if picked == family else str(faces.name(picked))
            self.everyone[face].add(player, wrong)
            if player:
                self.players[player][face].add(player, wrong)
