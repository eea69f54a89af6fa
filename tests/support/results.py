"""Results and score sheets, made up without playing."""

from gofish_lan.engine.result import Result
from gofish_lan.host.events.scoring import TournamentScores
from gofish_lan.store.row_types import EntrantRow, RoundGame


def result_with(places):
    return Result(tuple(places), tuple(range(len(places))), (0,) * len(places))


def scored(players, games):
    """Each game is its round, and its players in the order in which they finished."""
    sheet = TournamentScores()
    for key in players:
        sheet.enter(EntrantRow(key))
    for number, order in games:
        kinds = tuple(players[key].kind for key in order)
        result = result_with(range(1, len(order) + 1))
        sheet.note_game(RoundGame(tuple(order), kinds, number, result))
    return sheet
