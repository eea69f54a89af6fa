"""What a player has selected at the table. A legal choice always is."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import Rank
from gofish_lan.engine.moves import ASKS, Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.shared.fields import neighbour
from gofish_lan.language.words import plural

RANK_KEYS: dict[str, Rank] = {
    **{key: rank for rank, key in enumerate("a23456789tjqk")},
    "0": 9,
    "1": 9,
}


class Choice:
    def __init__(self) -> None:
        self._rank: Rank | None = None
        self._target: int | None = None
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
                _(
                    "You have no {ranks}. You can only ask for a rank that you hold.",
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
