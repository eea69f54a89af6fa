"""Collect the big moments at all tables, for the projector."""

from collections import deque
from collections.abc import Callable
from itertools import count

from gofish_lan.common.messages import Message, _
from gofish_lan.decks.faces import faces_of
from gofish_lan.decks.words import in_deck_words
from gofish_lan.engine.events import Asked, Laid
from gofish_lan.engine.result import Result
from gofish_lan.host.api.snapshots import Highlight
from gofish_lan.host.players.player import Player
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.narration.story import sentence, verdict
from gofish_lan.narration.words import some

_KEPT = 30
_BIG_CATCH = 3


class Highlights:
    """Highlights are the latest sets, big catches and results.

    They are put into words only when they are shown, so that a name that has been changed is not.
    """

    def __init__(self) -> None:
        self._kept: deque[tuple[int, LiveGame, Asked | Laid | Result]] = deque(maxlen=_KEPT)
        self._numbers = count(1)

    def note_move(self, game: LiveGame, has_stand_in: Callable[[Player], bool]) -> None:
        for event in game.last_events:
            if has_stand_in(game.seats[event.seat]):
                continue
            if type(event) is Laid or (type(event) is Asked and event.got >= _BIG_CATCH):
                self._kept.append((next(self._numbers), game, event))

    def note_result(self, game: LiveGame) -> None:
        if game.result and game.last_events:
            self._kept.append((next(self._numbers), game, game.result))

    def latest(self) -> tuple[Highlight, ...]:
        return tuple(
            Highlight(number, in_deck_words(_told(game, what), faces_of(game.deck)))
            for number, game, what in reversed(self._kept)
        )

    def clear(self) -> None:
        self._kept.clear()


def _told(game: LiveGame, what: Asked | Laid | Result) -> Message:
    if isinstance(what, Result):
        return verdict(what, game.names)
    if isinstance(what, Asked):
        catch = _("{name} caught {cards} at once!", cards=some(what.got, what.rank))
        return catch.filled(name=game.names[what.seat])
    return sentence(what, False, game.names, game.rules.set_size, False)
