"""This module holds the state of one game, and every way in which it can change.

Invariants:

- Every card is in exactly one hand, laid set or the pond.
- Hands are sorted and never hold a complete set.
- Until the game ends, `turn` is a seat that has a legal move.
- `play` checks before it changes anything, so a refused move changes nothing.
- `events` holds only what is public. A drawn card goes to its own seat's `drawn`.
"""

from bisect import bisect_left, insort
from collections.abc import Sequence
from functools import cache

from gofish_lan.common.messages import _, ngettext
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import RANK_NAMES, SUITS, Card, Rank, by_rank, card_name
from gofish_lan.engine.events import Asked, Drew, Event, Laid, Out, Passed
from gofish_lan.engine.moves import Ask, Fish, IllegalMove, Move, Pass
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import WATCHER, Outcome, Reason, View

STALL_MISSES = 100

# There are few different events, and finding one again is several times as fast as making it.
_asked, _drew, _laid = cache(Asked), cache(Drew), cache(Laid)


class Game:
    """A game knows every card, so only views of it are passed on."""

    def __init__(self, rules: Rules, players: int, dealer: int, shuffled: Sequence[Card]) -> None:
        """Deal from `shuffled`, starting left of the dealer, and lay any set that was dealt."""
        dealt_cards = rules.cards_each(players) * players
        _check_deal(rules, players, dealer, shuffled)
        self.rules = rules
        self.players = players
        self.dealer = dealer
        self.shuffled = tuple(shuffled)
        self.hands = [
            sorted(shuffled[(seat - dealer - 1) % players : dealt_cards : players])
            for seat in range(players)
        ]
        self.pond = list(shuffled[dealt_cards:])
        self.sets: list[tuple[Rank, ...]] = [()] * players
        self.dealt = [tuple(hand) for hand in self.hands]
        self.drawn: list[tuple[tuple[int, Card], ...]] = [()] * players
        self.moves: list[Move] = []
        self.events: list[Event] = []
        self.turn: int | None = None
        self.outcome: Outcome | None = None
        self._out: list[int] = []
        self.fishing = False
        self._asked_for: Rank | None = None
        self._misses_without_pond = 0
        self._has_majority = False

        for offset in range(1, players + 1):
            seat = (dealer + offset) % players
            for rank in by_rank(self.hands[seat]):
                self._lay_sets(seat, rank)
        self._give_turn(dealer + 1)

    def view(self, seat: int = WATCHER) -> View:
        """Return what one seat may know now."""
        seated = seat != WATCHER
        return View(
            seat,
            tuple(self.hands[seat]) if seated else (),
            self.dealt[seat] if seated else (),
            self.drawn[seat] if seated else (),
            self.rules,
            self.dealer,
            tuple(map(len, self.hands)),
            tuple(self.sets),
            len(self.pond),
            self.turn,
            self.fishing,
            len(self.moves),
            tuple(self.events),
            self.outcome,
        )

    def check(self, move: Move) -> int:
        """Return the seat that would make this move, or raise `IllegalMove`.

        The messages name no card, since they may end up in a log.
        """
        seat = self.turn
        if seat is None:
            raise IllegalMove(_("The game has already ended."))
        if self.fishing and type(move) in (Ask, Pass):
            raise IllegalMove(_("A card must be fished from the pond first."))
        if type(move) is Ask:
            target, rank = move.target, move.rank
            if not 0 <= target < self.players:
                raise IllegalMove(_("There is no seat {seat}.", seat=target))
            if target == seat:
                raise IllegalMove(_("You cannot ask yourself."))
            if not self.hands[target]:
                raise IllegalMove(_("That player has no cards."))
            hand = self.hands[seat]
            first = bisect_left(hand, rank * SUITS)
            if first == len(hand) or hand[first] // SUITS != rank:
                raise IllegalMove(_("You can only ask for a rank that you hold."))
        elif type(move) is Fish:
            if not self.fishing:
                raise IllegalMove(_("You can only fish after an ask that missed."))
            if not 0 <= move.position < len(self.pond):
                raise IllegalMove(
                    ngettext(
                        "The pond has only {count} card.",
                        "The pond has only {count} cards.",
                        len(self.pond),
                    )
                )
        return seat

    def play(self, move: Move) -> None:
        """Make a move for whoever's turn it is. What came of it is added to `events`."""
        seat = self.check(move)
        self.moves.append(move)
        if type(move) is Ask:
            self._ask(seat, move.target, move.rank)
        elif type(move) is Fish:
            self._fish(seat, move.position)
        elif type(move) is Pass:
            self.events.append(Passed(seat))
            self._miss(seat, None)
        else:
            self._end(Reason.STOPPED, by_sets=True)

    def _ask(self, seat: int, target: int, rank: Rank) -> None:
        giver = self.hands[target]
        first = bisect_left(giver, rank * SUITS)
        last = bisect_left(giver, (rank + 1) * SUITS, first)
        self.events.append(_asked(seat, target, rank, last - first))
        if last > first:
            self._misses_without_pond = 0
            hand = self.hands[seat]
            hand += giver[first:last]
            hand.sort()
            del giver[first:last]
            self._lay_sets(seat, rank)
            if not giver and self.rules.robbed_is_out:
                self._go_out(target)
            self._give_turn(seat)
        else:
            self._miss(seat, rank)

    def _miss(self, seat: int, rank: Rank | None) -> None:
        """Send a seat to the pond after a miss, or pass the turn on if the pond is empty."""
        if self.pond:
            self.fishing = True
            self._asked_for = rank
            if self.rules.pond == "stack":
                self._fish(seat, 0)
        else:
            self._misses_without_pond += 1
            self._give_turn(seat + 1)

    def _fish(self, seat: int, position: int) -> None:
        rank = self.pond[position] // SUITS
        lucky = self.rules.lucky_draw and rank == self._asked_for
        self.fishing = False
        self._draw(seat, position, lucky)
        laid = self._lay_sets(seat, rank)
        again = lucky or (laid and self.rules.set_gives_turn)
        self._give_turn(seat if again else seat + 1)

    def _draw(self, seat: int, position: int, lucky: bool) -> None:
        card = self.pond.pop(position)
        insort(self.hands[seat], card)
        self.drawn[seat] += ((len(self.events), card),)
        self.events.append(_drew(seat, lucky))

    def _lay_sets(self, seat: int, rank: Rank) -> bool:
        """Lay down the seat's whole sets of this rank, and return whether there was one."""
        hand, size = self.hands[seat], self.rules.set_size
        first = bisect_left(hand, rank * SUITS)
        laid = False
        while first + size <= len(hand) and hand[first + size - 1] // SUITS == rank:
            del hand[first : first + size]
            self.sets[seat] += (rank,)
            self.events.append(_laid(seat, rank))
            laid = True
        if laid and self.rules.teams:
            self._has_majority = max(self.rules.scores(self.sets)) >= self.rules.majority
        if laid and not hand:
            self._go_out(seat)
        return laid

    def _go_out(self, seat: int) -> None:
        if self.rules.goal == "first-out" and (self.rules.play_for_places or not self._out):
            self._out.append(seat)
            self.events.append(Out(seat))

    def _give_turn(self, seat: int) -> None:
        """End the game, or give the turn to the first seat from this one on that can ask.

        A seat on the way that has no cards, and is not out, draws one.
        """
        hands = self.hands
        while True:
            may_be_over = self._out or not self.pond or self._has_majority
            if may_be_over and self._end_if_due():
                return
            seat %= self.players
            if hands[seat]:
                has_somebody_to_ask = hands.count([]) < self.players - 1
                if has_somebody_to_ask:
                    self.turn = seat
                    return
            elif self.pond and seat not in self._out:
                self._draw(seat, 0, lucky=False)
                continue
            seat += 1

    def _end_if_due(self) -> bool:
        """End the game if the rules say so, and return whether it has ended."""
        rules = self.rules
        must_be_out = self.players - 1 if rules.play_for_places else 1
        if len(self._out) >= must_be_out:
            self._end(Reason.OUT, by_sets=False)
        elif self._has_majority:
            self._end(Reason.MAJORITY, by_sets=True)
        elif self.pond:
            return False
        elif rules.pond_empty != "play-on":
            self._end(Reason.POND_EMPTY, by_sets=rules.pond_empty == "most-sets")
        elif not any(self.hands):
            self._end(Reason.ALL_LAID, by_sets=True)
        elif self._misses_without_pond >= STALL_MISSES:
            self._end(Reason.STALLED, by_sets=True)
        return self.outcome is not None

    def _end(self, reason: Reason, by_sets: bool) -> None:
        """Give the places: first to those who are out, in order, then the rest by sets or tied."""
        scores = {
            seat: score if by_sets else 0
            for seat, score in enumerate(self.rules.scores(self.sets))
            if seat not in self._out
        }
        places = {seat: place for place, seat in enumerate(self._out, 1)}
        for seat, score in scores.items():
            places[seat] = len(self._out) + 1 + sum(other > score for other in scores.values())
        self.outcome = Outcome(tuple(places[seat] for seat in range(self.players)), reason)
        self.turn = None
        self.fishing = False


def _check_deal(rules: Rules, players: int, dealer: int, shuffled: Sequence[Card]) -> None:
    if not 0 <= dealer < players:
        raise Refusal(f"The dealer must be a seat from 0 to {players - 1}, not {dealer}.")
    whole = sorted(rules.all_cards())
    if len(shuffled) != len(whole):
        raise Refusal(f"The deck has {len(shuffled)} cards, but these rules take {len(whole)}.")
    if sorted(shuffled) != whole:
        if max(shuffled) > whole[-1]:
            stray = card_name(max(shuffled))
            last = RANK_NAMES[rules.ranks - 1]
            raise Refusal(f"The deck has {stray}, but these rules take only ranks A to {last}.")
        missing = next(card for card in whole if shuffled.count(card) < rules.decks)
        extra = next(card for card in shuffled if shuffled.count(card) > rules.decks)
        raise Refusal(f"The deck has {card_name(extra)} too often and lacks {card_name(missing)}.")
