"""Keep track of what a player has selected at the table. Some legal ask always is.

The selection does not store an ask, since the hands keep changing. It remembers the rank and the
player that were last chosen, and picks the nearest ask that can be made now. Until the player
chooses for themselves, it picks only among sensible asks, and prefers those left untried for
longest. So somebody who only presses Enter still plays a fair game.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from gofish_lan.bots.memory import Memory
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.memo import Memo
from gofish_lan.common.messages import _, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import PLAIN
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import RANKS, Card, Rank, rank_of
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.words import plural

_ENGLISH_KEYS: dict[str, Rank] = {
    **{key: rank for rank, key in enumerate("a23456789tjqk")},
    "0": 9,
    "1": 9,
}
_TEN = 9
_NEVER = -1

HINT_KEY = pgettext("the key for a hint, which no card's letter may be", "h")
NO_CARDS_TO_GIVE = _("That player has no cards to give.")


@lru_cache(maxsize=64)
def rank_keys(language: Language) -> dict[Rank, tuple[str, ...]]:
    """Return the keys that choose each rank of the playing cards.

    A rank has the letter on its card in this language, and its English one if that is free.
    """
    own = {
        language.say(name).lower(): rank for rank, name in enumerate(PLAIN.names) if rank != _TEN
    }
    ranks = own | {key: rank for key, rank in _ENGLISH_KEYS.items() if key not in own}
    ranks.pop(language.say(HINT_KEY), None)
    return {rank: tuple(key for key in ranks if ranks[key] == rank) for rank in RANKS}


class Selection:
    """A selection is the ask, or the card in the pond, that Enter would choose."""

    def __init__(self, hand: Callable[[], Sequence[Card]]) -> None:
        """`hand` gives the cards as shown.

        Going by rank would give the families away in practice.
        """
        self._hand = hand
        self._rank: Rank | None = None
        self._target: int | None = None
        self._card: Card | None = None
        self._position = 0
        self._chosen_at = _NEVER
        self._sensible = Memo[list[Ask]]()
        # These hold the step at which each ask, each rank and each player was last tried.
        self._ask_tried: dict[Ask, int] = {}
        self._rank_tried: dict[Rank, int] = {}
        self._target_tried: dict[int, int] = {}

    def ask(self, view: View) -> Ask | None:
        """Return the selected ask, which stays where it was as far as that makes sense.

        What the player has chosen since the last move need only be legal.
        """
        if self.is_chosen(view):
            asks = view.legal_asks()
        else:
            asks = self._sensible.get(view.step, partial(_sensible_asks, view))
        ranks = [rank_of(card) for card in self._hand()]
        return min(
            asks, key=lambda ask: (*self._distance(view, ask), ranks.index(ask.rank)), default=None
        )

    def is_chosen(self, view: View) -> bool:
        """Return whether the player has made a choice since the last move."""
        return self._chosen_at == view.step

    def card(self, view: View) -> Card | None:
        """Return the selected card, since in practice an ask is made with one card of its rank."""
        ask = self.ask(view)
        cards = [card for card in self._hand() if ask and rank_of(card) == ask.rank]
        return self._card if self._card in cards else next(iter(cards), None)

    def choose_card(self, view: View, card: Card) -> None:
        self.choose_rank(view, rank_of(card))
        self._card = card

    def step_card(self, view: View, step: int) -> None:
        different_cards = list(dict.fromkeys(self._hand()))
        self.choose_card(view, neighbour(different_cards, self.card(view), step))

    def position(self, view: View) -> int:
        """Return the place of the selected card in the pond."""
        return self._position % view.pond

    def choose(self, view: View, ask: Ask) -> None:
        self._target, self._rank = ask.target, ask.rank
        self._chosen_at = view.step

    def choose_rank(self, view: View, rank: Rank) -> None:
        if rank not in view.ranks():
            complaint = by_deck(
                _("You have no {ranks}. You can only ask for a rank that you hold."),
                _("You have no {ranks}."),
            )
            raise Refusal(complaint.filled(ranks=plural(rank)))
        self._keep(view)
        self._rank = rank

    def choose_target(self, view: View, target: int) -> None:
        if target not in view.targets():
            raise Refusal(NO_CARDS_TO_GIVE)
        self._keep(view)
        self._target = target

    def step_rank(self, view: View, step: int) -> None:
        if self._keep(view):
            self._rank = neighbour(view.ranks(), self._rank, step)

    def step_target(self, view: View, step: int) -> None:
        if self._keep(view):
            self._target = neighbour(view.targets(), self._target, step)

    def _keep(self, view: View) -> bool:
        """Pin down the selected ask, so that changing its rank or its target leaves the other.

        Return whether there is one.
        """
        if ask := self.ask(view):
            self.choose(view, ask)
        return ask is not None

    def move_to(self, position: int) -> None:
        self._position = position

    def made(self, ask: Ask, step: int) -> None:
        """Note that the player has made this ask."""
        self._ask_tried[ask] = step
        self._rank_tried[ask.rank] = step
        self._target_tried[ask.target] = step
        self._target, self._rank = ask.target, ask.rank

    def missed(self) -> None:
        """Let go of an ask that missed, if the player has never chosen for themselves.

        Somebody who only ever presses Enter is then not left making the same ask all game.
        """
        if self._chosen_at == _NEVER:
            self._rank = self._target = None

    def _distance(self, view: View, ask: Ask) -> tuple[int, ...]:
        """Rank an ask by how far it is from the one that was chosen.

        Among equals, the one that was left untried for longest comes first.
        """
        return (
            ask.rank != self._rank,
            view.is_partner(ask.target) and not self.is_chosen(view),
            ask.target != self._target,
            self._ask_tried.get(ask, _NEVER),
            self._rank_tried.get(ask.rank, _NEVER),
            self._target_tried.get(ask.target, _NEVER),
        )


def _sensible_asks(view: View) -> list[Ask]:
    """List the asks that do not risk the game, without those that are known to miss.

    Either kind is kept only if there is nothing else to ask.
    """
    memory = Memory(len(view.counts), view.rules.set_size)
    memory.catch_up(view.events)
    return memory.not_hopeless(safe_asks(view) or view.legal_asks())
