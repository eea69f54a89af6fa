"""Nobody plays who has not agreed to."""

from tests.day.book import LEFT_OUT, NO, UNDECIDED
from tests.day.registry import check

_ANSWERS = {NO: "no", LEFT_OUT: "no", UNDECIDED: "", None: "yes"}


@check
def nobody_is_dealt_in_against_their_will(day):
    for game, deal in day.book.deals.items():
        for actor in day.cast:
            objection = deal.objections.get(actor.id)
            is_dealt_in = actor.id in deal.players
            assert not (objection and is_dealt_in), f"{actor} {objection}, but is in game {game}."


@check
def a_yes_or_a_no_holds(day):
    for actor in day.people:
        assert actor.client.me.sits_out == (actor.id in day.book.pages.sitting_out), actor
        table = actor.table
        if actor.has_seat and not table.round and not day.book.game_of(actor.id, table.code):
            assert table.answer == _ANSWERS[day.book.objection(table.code, actor.id)], actor


@check
def a_program_never_sits_out(day):
    """It has no way to say no, and would not know that it had to say yes."""
    for actor in day.programs:
        assert not (actor.table and actor.table.answer == "no"), actor
