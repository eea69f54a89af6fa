"""The stored result is the one that follows from the cards, and from what the test did."""

from collections import Counter

from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Pass, Stop
from tests.day.registry import check


@check
def a_game_that_ends_gets_a_result(day):
    if not day.room.cannot_save:
        ended = {game for game, deal in day.book.deals.items() if deal.is_over}
        assert ended <= day.stored.games.keys()


@check
def the_stored_result_is_right(day):
    for game in day.stored.games.values():
        if day.is_new("result", game.id):
            deal, record = day.book.deals[game.id], day.stored.record(game.id)
            assert tuple(seat.player for seat in game.seats) == deal.players
            assert tuple(deal.players[seat] for seat in game.result.gave_up) == deal.gave_up
            _check_who_played(game, deal, record)
            _check_places(game, deal, record)
            _check_ratings(game, deal, record)


def _check_who_played(game, deal, record):
    own, forced, last_on_turn = _count_asks(record, deal.own_moves)
    was_stopped = record.moves[-1:] == (Stop(),)
    is_begun = any(own[x.number] or (x.kind == "bot" and forced[x.number]) for x in game.seats)
    for seat in game.seats:
        asks = own[seat.number] + forced[seat.number]
        if seat.player in deal.gave_up or not deal.is_over:
            assert seat.unplayed, (game, seat)
        elif seat.kind == "bot":
            assert not seat.unplayed, (game, seat)
        elif forced[seat.number] > own[seat.number] or (was_stopped and not (asks or is_begun)):
            assert seat.unplayed, (game, seat)
        # The book does not say who was away before their first turn, or idle at the very end.
        elif asks and not (was_stopped and seat.number == last_on_turn):
            assert not seat.unplayed, (game, seat)


def _count_asks(record, own_moves):
    cards = Game(record.rules, len(record.players), record.dealer, record.shuffled)
    own, forced, on_turn = Counter(), Counter(), None
    for number, move in enumerate(record.moves):
        on_turn = cards.turn
        if isinstance(move, Ask | Pass):
            asks = own if number in own_moves else forced
            asks[on_turn] += 1
        cards.play(move)
    return own, forced, on_turn


def _check_places(game, deal, record):
    cards = record.replay()

    def standing(seat):
        """The lower stands ahead. In a game that was cleared away, only giving up counts."""
        if seat.player in deal.gave_up:
            return 2000 - deal.gave_up.index(seat.player)
        if not deal.is_over:
            return 0
        if seat.kind == "program" and seat.unplayed:
            return 1000
        return cards.outcome.places[seat.number]

    standings = sorted(map(standing, game.seats))
    for seat in game.seats:
        assert seat.place == standings.index(standing(seat)) + 1, game
        assert seat.sets == len(cards.sets[seat.number]), game


def _check_ratings(game, deal, record):
    people = [seat for seat in game.seats if seat.kind == "person"]
    is_fair = record.rules.has_usual_hand(len(game.seats)) and not deal.practises
    for seat in game.seats:
        if not (seat in people and len({x.side for x in people}) > 1 and is_fair):
            assert seat.rating is None, game
        elif not seat.unplayed:
            assert seat.rating is not None, game
        elif seat.rating:
            assert seat.rating_after <= seat.rating_before, game
