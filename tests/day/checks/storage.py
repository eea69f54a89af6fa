"""Whatever is shown is in the database already."""

from tests.day.registry import check, costly_check, sight_check


@sight_check
def a_move_is_stored_before_it_is_shown(day, snapshot):
    table = snapshot.table
    if table and table.view:
        stored = day.stored.moves_in(table.game)
        assert stored is not None, f"Game {table.game} is not stored."
        assert table.view.step + bool(table.question) <= stored


@sight_check
def a_result_is_stored_before_it_is_shown(day, snapshot):
    table = snapshot.table
    if table and table.view and (table.result or table.view.outcome):
        assert table.game in day.stored.games


@sight_check
def an_answer_is_stored_before_it_is_shown(day, snapshot):
    practice = snapshot.table and snapshot.table.practice
    if practice and practice.last_answer:
        stored = day.stored.answers_of(snapshot.me.id)
        assert {practice.last_answer, *practice.answers} <= set(stored)


@check
def a_marked_answer_stays_stored(day):
    for player in {mark.player for mark in day.marks}:
        marks = {mark for mark in day.marks if mark.player == player}
        assert marks <= set(day.stored.answers_of(player))


@costly_check
def a_stored_result_never_changes(day):
    assert day.stored.read_afresh() == day.stored.games


@check
def nothing_has_crashed(day):
    day.crashes[:] = [line for line in day.crashes if not line.startswith("Cannot save")]
    assert not day.crashes, "\n".join(day.crashes)
