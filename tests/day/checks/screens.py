"""Every screen tells the story that is stored."""

import re

from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.projector import table_note
from gofish_lan.frontends.screens.result import ResultScreen
from gofish_lan.frontends.text import reports
from gofish_lan.host.api import commands as c
from gofish_lan.language.catalogues import ENGLISH
from tests.day.registry import check
from tests.day.stored import listed, rounded

_ORDINALS = dict(enumerate(("1st", "2nd", "3rd", "4th", "5th", "6th"), 1))
_VERDICT = re.compile(r"wins!|share the win!|It is a draw|Nobody wins")


def _at_tables(day):
    return [client for client in day.screens if client.table]


def _at_results(day):
    """Each client with the stored game that it shows."""
    shown = [(client, day.stored.games.get(client.table.game)) for client in _at_tables(day)]
    return [(client, game) for client, game in shown if game]


@check
def every_table_shows_the_stored_result(day):
    for client, game in _at_results(day):
        assert client.table.result == game.result
        in_tournament = day.stored.kind_of(game.event) == "tournament"
        for shown, seat in zip(client.table.seats, game.seats, strict=True):
            rating = seat.rating if client.snapshot.room.has_ladder else None
            assert (shown.id, shown.rating) == (seat.player, rating)
            assert shown.points == (rounded(game.points(seat)) if in_tournament else None)


@check
def the_match_score_adds_up(day):
    for client in _at_tables(day):
        table = client.table
        wins, played = day.book.match_at(table.code)
        for seat in (*table.seats, *table.waiting):
            assert (seat.wins, seat.games) == (wins[seat.id], played[seat.id]), seat.name
        if table.result:
            assert set(table.match_winners) == _match_winners(day, table)


def _match_winners(day, table):
    is_a_match = not table.round and day.room.tables[table.code].has_people
    return day.book.match_winners(table.code, table.settings.wins_needed) if is_a_match else set()


@check
def the_result_screen_names_the_winner(day):
    for client, game in _at_results(day):
        table = client.table
        cheer = game.verdict
        if [seat.number for seat in game.winners] == [table.me] and not game.has_teams:
            cheer = f"You win, {game.winners[0].name}!"
        champions = [seat.name for seat in game.seats if seat.player in _match_winners(day, table)]
        if champions:
            prize = "final" if table.is_final else "match"
            cheer = f"{listed(champions)} {'win' if champions[1:] else 'wins'} the {prize}!"
        screen = _result_screen(client.session)
        assert ENGLISH.say(screen.cheer) == cheer
        why = client.session.language.say(screen.how_it_was_won)
        assert ("gave up" in why) == bool(game.result.gave_up)


def _result_screen(session):
    """A navigator takes the session's calls for itself, so they are handed back."""
    on_change = session.on_change
    screen = ResultScreen(SessionNavigator(session))
    session.on_change = on_change
    return screen


@check
def text_mode_reads_out_the_places(day):
    for client, game in _at_results(day):
        table = client.table
        if not day.is_new("text", client, game.id):
            continue
        report = reports.result(client.snapshot, table, table.view, table.result)
        heading, *lines = map(client.session.language.say, report)
        assert heading.startswith(f"Game over. {game.verdict}")
        wins, played = day.book.match_at(table.code)
        for seat in () if table.practises else game.seats:
            start = f"{_ORDINALS[seat.place]}: {seat.name},"
            record = f"and {wins[seat.player]} wins? in {played[seat.player]} games? here"
            assert any(re.match(f"{start}.* {record}", line) for line in lines), lines


@check
def the_review_has_the_stored_result(day):
    for client, game in _at_results(day):
        if client.snapshot.allows(c.GetReview) and day.is_new("review", game.id):
            assert client.session.do(c.GetReview()).result == game.result
    for actor in day.people:
        for game, seat in day.stored.seats_of(actor.id)[-1:]:
            if day.is_new("past review", game.id):
                review = actor.client.session.do(c.ReviewPast(game.id))
                assert (review.result, review.me) == (game.result, seat.number)


@check
def the_history_has_the_stored_places(day):
    for actor in day.people:
        seats = day.stored.seats_of(actor.id)
        history = actor.client.session.do(c.GetHistory())
        shown = {game.id: (game.place, game.rating) for game in history.games}
        assert history.total == len(seats)
        assert shown == {game.id: (seat.place, seat.rating) for game, seat in seats}
        for rival in history.rivals:
            others = [
                (other, own)
                for game, own in seats
                for other in game.seats
                if other.name == rival.name
                and game.result.sides[other.number] != game.result.sides[own.number]
            ]
            assert rival.ahead == sum(own.place < other.place for other, own in others)
            assert rival.behind == sum(own.place > other.place for other, own in others)


@check
def the_projector_shows_the_stored_results(day):
    for client in (day.projector, day.room.console):
        for progress in client.snapshot.progress:
            on_table = day.room.tables[progress.code].game
            game = on_table and day.stored.games.get(on_table.id)
            # A table of programs in a tournament shows its tally, and no single game.
            is_tally = progress.race and not progress.sets
            if game and not is_tally:
                assert progress.result == game.result
                assert ENGLISH.say(table_note(progress)) == game.verdict
            else:
                assert progress.result is None


@check
def a_highlight_names_a_stored_winner(day):
    just_ended = [game for game in day.stored.games.values() if day.is_new("ended", game.id)]
    for highlight in day.projector.snapshot.show.highlights:
        if day.is_new("highlight", highlight.number):
            line = ENGLISH.say(highlight.text)
            if _VERDICT.search(line):
                assert line in [game.verdict for game in just_ended]
