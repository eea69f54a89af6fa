"""This module writes a whole game down, and plays it back."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.cards import Card, card_names, parse_card, rank_names
from gofish_lan.engine.events import Event, event_to_map, with_cards
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Move, move_from_map, move_to_map, whole_number
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import View

FORMAT = 1


class Position(NamedTuple):
    """A position is one moment of a recorded game, with nothing hidden."""

    public: View
    hands: tuple[tuple[Card, ...], ...]
    news: tuple[Event, ...]
    """These are the events that the last move, or the deal, brought about."""


@dataclass(frozen=True)
class Record:
    """A record holds the deal and the moves, from which everything else in a game follows."""

    rules: Rules
    players: tuple[str, ...]
    dealer: int
    shuffled: tuple[Card, ...]
    moves: tuple[Move, ...]
    stored_result: Result | None = None
    """The host adds its result, since the moves do not show who gave up."""

    @classmethod
    def of(cls, game: Game, players: Sequence[str]) -> "Record":
        return cls(game.rules, tuple(players), game.dealer, game.shuffled, tuple(game.moves))

    @classmethod
    def from_map(cls, data: object) -> "Record":
        """Read a record from decoded JSON. Only replaying it shows whether its moves are legal."""
        if not isinstance(data, dict):
            raise Refusal(f"A game record is a JSON object, not {excerpt(data)}.")
        version = whole_number(data.get("format", FORMAT), "format")
        if version != FORMAT:
            raise Refusal(f"This version reads format {FORMAT}, not format {version}.")
        players = _field(data, "players", list)
        if not all(isinstance(name, str) for name in players):
            raise Refusal('"players" must be a list of names in quotes.')
        moves = []
        for number, move in enumerate(_field(data, "moves", list), 1):
            try:
                moves.append(move_from_map(move))
            except Refusal as refusal:
                raise Refusal(f"move {number}: {refusal}") from None
        return cls(
            Rules().with_options(_field(data, "rules", dict) if "rules" in data else {}),
            tuple(players),
            whole_number(_field(data, "dealer", object), "dealer"),
            tuple(parse_card(card) for card in _field(data, "deck", list)),
            tuple(moves),
            _stored_result(data, len(players)),
        )

    def to_map(self) -> dict[str, object]:
        data: dict[str, object] = {
            "format": FORMAT,
            "rules": self.rules.options(),
            "players": list(self.players),
            "dealer": self.dealer,
            "deck": card_names(self.shuffled),
            "moves": [move_to_map(move) for move in self.moves],
        }
        if result := self.stored_result:
            data["stored_result"] = result._asdict() | {"unplayed": sorted(result.unplayed)}
        return data

    def replay(self) -> Game:
        """Return the game after its last move, or refuse the deal or the first illegal move."""
        *_, game = self._steps()
        return game

    def positions(self) -> list[Position]:
        """Return the game's position after the deal and after each move."""
        positions = []
        told = 0
        for game in self._steps():
            hands = tuple(tuple(hand) for hand in game.hands)
            positions.append(Position(game.view(), hands, _open_events(game, told)))
            told = len(game.events)
        return positions

    def result(self) -> dict[str, object]:
        """Return where the game stands after its last move, as `replay --json` prints it."""
        game = self.replay()
        return {
            "hands": [card_names(hand) for hand in game.hands],
            "sets": [rank_names(sets) for sets in game.sets],
            "pond": len(game.pond),
            "turn": game.turn,
            "places": list(game.outcome.places) if game.outcome else None,
            "reason": game.outcome.reason.value if game.outcome else None,
            "events": [event_to_map(event) for event in _open_events(game, 0)],
        }

    def _steps(self) -> Iterator[Game]:
        """Yield one and the same game after the deal, and again after each move."""
        game = Game(self.rules, len(self.players), self.dealer, self.shuffled)
        yield game
        for number, move in enumerate(self.moves, 1):
            try:
                game.play(move)
            except Refusal as refusal:
                raise Refusal(f"move {number}: {refusal}") from None
            yield game


def _open_events(game: Game, start: int) -> tuple[Event, ...]:
    """Return the events from number `start` on, with every drawn card shown."""
    drawn = {number: card for seat in game.drawn for number, card in seat}
    return tuple(with_cards(game.events[start:], drawn, start))


def _stored_result(data: dict[str, Any], seats: int) -> Result | None:
    if "stored_result" not in data:
        return None
    fields = _field(data, "stored_result", dict)
    places, sides, sets, gave_up, unplayed = (
        tuple(whole_number(number, key) for number in _field(fields, key, list))
        for key in Result._fields
    )
    has_every_seat = len(places) == len(sides) == len(sets) == seats
    are_seats = {*sides, *gave_up, *unplayed} <= set(range(seats))
    are_places = 1 in places and all(1 <= place <= seats for place in places)
    if not (has_every_seat and are_seats and are_places):
        raise Refusal(f'"stored_result" does not fit a game of {seats} players.')
    return Result(places, sides, sets, gave_up, frozenset(unplayed))


def _field(data: dict[str, Any], key: str, kind: type) -> Any:
    if key not in data:
        raise Refusal(f'The record has no "{key}".')
    if not isinstance(data[key], kind):
        shape = "a list" if kind is list else "an object"
        raise Refusal(f'"{key}" must be {shape}, not {excerpt(data[key])}.')
    return data[key]
