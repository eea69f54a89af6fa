"""What a player has selected at the table. A legal choice always is."""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.common.messages import _, pgettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.faces import PLAIN
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.moves import ASKS, Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.words import plural

_ENGLISH_KEYS: dict[str, Rank] = {
    **{key: rank for rank, key in enumerate("a23456789tjqk")},
    "0": 9,
    "1": 9,
}
HINT_KEY = pgettext("the key for a hint, which no card's letter may be", "h")


@lru_cache(maxsize=64)
def rank_keys(language: Language) -> dict[str, Rank]:
    """For playing cards: the letters on them, and the English ones where those are still free."""
    own = {language.say(name).lower(): rank for rank, name in enumerate(PLAIN.names) if rank != 9}
    return {key: x for key, x in (_ENGLISH_KEYS | own).items() if key != language.say(HINT_KEY)}


class Choice:
    def __init__(self) -> None:
        self._rank: Rank | None = None
        self._target: int | None = None
        self._card: Card | None = None
        self._position = 0
        self._last_made: dict[tuple[int, int], int] = {}
        """The step, by target and rank. -1 stands for any."""

    def ask(self, view: View) -> Ask | None:
        """Where nothing legal was chosen, what this player has left untried for longest."""
        ranks, targets = view.ranks(), view.targets()
        if self._rank in ranks and self._target in targets:
            return ASKS[self._target][self._rank]
        ranks = [self._rank] if self._rank in ranks else ranks
        targets = [self._target] if self._target in targets else targets
        made = self._last_made.get
        staleness = [
            (made((target, rank), -1), made((-1, rank), -1), made((target, -1), -1), rank, target)
            for rank in ranks
            for target in targets
        ]
        return ASKS[(oldest := min(staleness))[4]][oldest[3]] if staleness else None

    def card(self, view: View) -> Card | None:
        """In practice, an ask is made with one card of its rank."""
        ask = self.ask(view)
        cards = [card for card in view.hand if ask and rank_of(card) == ask.rank]
        return self._card if self._card in cards else next(iter(cards), None)

    def choose_card(self, view: View, card: Card) -> None:
        self.choose_rank(view, rank_of(card))
        self._card = card

    def step_card(self, view: View, order: Sequence[Card], step: int) -> None:
        self.choose_card(view, neighbour(list(dict.fromkeys(order)), self.card(view), step))

    def position(self, view: View) -> int:
        return self._position % view.pond

    def made(self, ask: Ask, step: int) -> None:
        for key in ((ask.target, ask.rank), (-1, ask.rank), (ask.target, -1)):
            self._last_made[key] = step
        self._rank = self._target = None

    def choose(self, ask: Ask) -> None:
        self._target, self._rank = ask.target, ask.rank

    def choose_rank(self, view: View, rank: Rank) -> None:
        if rank not in view.ranks():
            raise Refusal(
                by_deck(
                    _("You have no {ranks}. You can only ask for a rank that you hold."),
                    _("You have no {ranks}."),
                ).filled(
                    ranks=plural(rank),
                )
            )
        self._keep(view)
        self._rank = rank

    def choose_target(self, view: View, target: int) -> None:
        if target not in view.targets():
            raise Refusal(_("That player has no cards to give."))
        self._keep(view)
        self._target = target

    def step_rank(self, view: View, step: int) -> None:
        if self._keep(view):
            self._rank = neighbour(view.ranks(), self._rank, step)

    def step_target(self, view: View, step: int) -> None:
        if self._keep(view):
            self._target = neighbour(view.targets(), self._target, step)

    def step_position(self, view: View, step: int) -> None:
        self._position = (self.position(view) + step) % view.pond

    def _keep(self, view: View) -> bool:
        """Pin down what is on screen, so that changing one half leaves the other."""
        if ask := self.ask(view):
            self.choose(ask)
        return ask is not None
