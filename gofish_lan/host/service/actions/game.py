"""These actions are used during a game."""

from functools import partial

from gofish_lan.coach.hints import Hint, hint
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.moves import Ask, Fish, Pass
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Question
from gofish_lan.host.service import views
from gofish_lan.host.service.actions.common import game_of, perform, table_of
from gofish_lan.host.service.session_state import SessionState
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.narration.words import plural
from gofish_lan.values.results import Answer


@perform.register
def _ask_for(command: c.AskFor, session: SessionState) -> None:
    game = _game_at(session, command.game, command.step)
    if command.rank not in game.view(session.me).ranks():
        raise Refusal(
            by_deck(
                _("You have no {ranks}. Ask for a rank that you hold."), _("You have no {ranks}.")
            ).filled(ranks=plural(command.rank))
        )
    game.play(Ask(command.target, command.rank))


@perform.register
def _choose_card(command: c.ChooseCard, session: SessionState) -> Question:
    game = _game_at(session, command.game, command.step)
    if command.card not in game.view(session.me).hand:
        raise Refusal(_("Choose a card, and pick its family."))
    table = table_of(session)
    return table.quiz.about_card(command.card, game, table.settings)


@perform.register
def _ask_with(command: c.AskWith, session: SessionState) -> Answer:
    game, quiz = _game_at(session, command.game, command.step), table_of(session).quiz
    if command.target not in game.view(session.me).targets():
        raise Refusal(_("That player has no cards."))
    card = quiz.card_of(command.question, game)
    answer = quiz.answer_about(card, session.me, command.given)
    game.play(Pass() if answer.is_wrong else Ask(command.target, rank_of(card)))
    return _keep(session, answer)


@perform.register
def _answer_question(command: c.AnswerQuestion, session: SessionState) -> Answer:
    quiz = table_of(session).quiz
    return _keep(session, quiz.answer_waiting(command.question, session.me, command.given))


@perform.register
def _ask_at_random(command: c.AskAtRandom, session: SessionState) -> None:
    _game_at(session, command.game, command.step).play_as("minnow")


@perform.register
def _take_card(command: c.TakeCard, session: SessionState) -> None:
    game, position = _game_at(session, command.game, command.step), command.position
    if position is None:
        position = session.host.runtime.chance.random.randrange(game.view().pond)
    game.play(Fish(position))


@perform.register
def _reply(command: c.Reply, session: SessionState) -> None:
    game = game_of(session)
    if (game.id, game.step) != (command.game, command.step):
        raise Refusal(_("The game has moved on since then."))
    game.answer()


@perform.register
def _get_hint(command: c.GetHint, session: SessionState) -> Hint:
    game = game_of(session)
    return hint(game.view(session.me), game.names)


@perform.register
def _replace_idler(command: c.ReplaceIdler, session: SessionState) -> None:
    table = table_of(session)
    if idler := views.idler(session.host, table, session.me):
        table.seats.hand_over(idler)


def _game_at(session: SessionState, number: int, step: int) -> LiveGame:
    """Return the session's game, or refuse a move that is meant for an earlier game or step."""
    game = game_of(session)
    if (game.id, game.step) != (number, step):
        raise Refusal(_("The game has moved on since then."))
    if game.saving:
        raise Refusal(_("That move has already been made."))
    return game


def _keep(session: SessionState, answer: Answer) -> Answer:
    """Have an answer stored, and then counted for the event that its table belongs to."""
    table = table_of(session)
    assert table.game is not None
    count = partial(session.host.events.note_answer, table, answer)
    table.quiz.keep(session.me, answer, table.game, table.round, then=count)
    return answer
