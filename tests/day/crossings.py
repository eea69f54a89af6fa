"""The situations that the days must contain. Without them, a check could pass by doing nothing."""

from gofish_lan.engine.view import WATCHER
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.language.catalogues import ENGLISH
from tests.day.book import AWAY, LEFT_OUT, NO, SITS_OUT, UNDECIDED
from tests.day.registry import crossing
from tests.day.steps import mishaps, tables

_RESTARTS = (
    mishaps.the_host_is_restarted,
    mishaps.the_host_is_killed,
    mishaps.the_host_is_killed_before_a_result,
    mishaps.the_host_is_killed_during_a_move,
)


def _finished(day):
    """Each stored game with its entry in the book."""
    return [(game, day.book.deals[game.id]) for game in day.stored.games.values()]


def _games_of(day, kind):
    return [game for game in day.stored.games.values() if day.stored.kind_of(game.event) == kind]


def _results_shown(day):
    return [client.table for client in day.screens if client.table and client.table.result]


def _was_heeded(day, objection):
    return any(objection in deal.objections.values() for deal in day.book.deals.values())


@crossing
def the_cards_favour_somebody_who_gave_up(day):
    for game, deal in _finished(day):
        if deal.is_over and deal.gave_up and day.is_new("favour", game.id):
            by_cards = day.stored.record(game.id).replay().outcome.places
            if any(by_cards[seat] == 1 for seat in game.result.gave_up):
                return True
    return False


@crossing
def a_seat_that_was_taken_back_is_played_to_the_end(day):
    return any(set(deal.came_back) - set(deal.gave_up) for _game, deal in _finished(day))


@crossing
def a_seat_comes_first_without_being_played(day):
    return any(not (game.winners or game.is_draw) for game, _deal in _finished(day))


@crossing
def a_slow_game_ends(day):
    return any(deal.is_slow for _game, deal in _finished(day))


@crossing
def a_game_is_rated(day):
    return any(seat.rating for game, _deal in _finished(day) for seat in game.seats)


@crossing
def a_match_is_won(day):
    return any(table.match_winners for table in _results_shown(day))


@crossing
def somebody_gives_up_in_teams(day):
    return any(game.has_teams and game.result.gave_up for game, _deal in _finished(day))


@crossing
def partners_win_a_match(day):
    return any(len(table.match_winners) > 1 for table in _results_shown(day))


@crossing
def a_watcher_sees_a_result(day):
    return any(table.me == WATCHER for table in _results_shown(day))


@crossing
def a_latecomer_waits_for_a_seat(day):
    playing = [x.table for x in day.people if x.client.stage is Stage.PLAYING]
    return any(table.me == WATCHER and table.answer == "yes" for table in playing)


@crossing
def a_game_is_dealt_without_somebody_who_said_no(day):
    return _was_heeded(day, NO)


@crossing
def a_game_is_dealt_without_somebody_undecided(day):
    return _was_heeded(day, UNDECIDED)


@crossing
def a_game_is_dealt_without_somebody_who_is_away(day):
    for table in day.room.tables.values():
        deal = table.game and day.book.deals[table.game.id]
        if deal and any(deal.objections.get(x.id) == AWAY for x in table.members):
            return True
    return False


@crossing
def an_event_is_dealt_without_somebody_who_sits_out(day):
    return _was_heeded(day, SITS_OUT)


@crossing
def a_no_meets_a_change_of_rules(day):
    is_dealt = any(x.table and x.table.view and x.table.answer == "no" for x in day.people)
    return is_dealt and day.last_step is tables.one_sits_out_and_the_rules_are_changed


@crossing
def a_no_meets_a_restart(day):
    objections = set(day.book.pages.objections.values())
    return day.last_step in _RESTARTS and bool(objections & {NO, LEFT_OUT})


@crossing
def a_game_outlasts_a_restart(day):
    shown = [day.book.deals[table.game] for table in _results_shown(day)]
    is_old = any(deal.host_number < day.book.restarts for deal in shown)
    return is_old and day.last_step not in _RESTARTS


@crossing
def an_event_meets_a_restart(day):
    return day.last_step in _RESTARTS and day.event is not None


@crossing
def a_result_waits_for_the_disk(day):
    return day.room.cannot_save and day.room.awaits_a_result()


@crossing
def a_result_is_stored_by_the_next_host(day):
    return day.last_step in _RESTARTS and day.results_at_last_start > 0


@crossing
def a_lesson_has_a_result_and_answers(day):
    return bool(day.marks and _games_of(day, "lesson"))


@crossing
def people_finish_a_game_in_a_tournament(day):
    games = _games_of(day, "tournament")
    return any(seat.kind == "person" for game in games for seat in game.winners)


@crossing
def programs_finish_a_game_in_a_tournament(day):
    games = _games_of(day, "tournament")
    return any(seat.kind == "program" for game in games for seat in game.winners)


@crossing
def a_podium_is_up(day):
    return any(actor.client.stage is Stage.PODIUM for actor in day.people)


@crossing
def the_projector_shows_a_result(day):
    return any(table.result for table in day.projector.snapshot.progress)


@crossing
def a_win_is_a_highlight(day):
    highlights = day.projector.snapshot.show.highlights
    return any(ENGLISH.say(each.text).endswith("wins!") for each in highlights)
