"""These commands are used after a game, and to look back on earlier ones."""

from gofish_lan.common.messages import Text, _, all_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.history import (
    NO_GAMES,
    PastGames,
    place_in,
    rating_title,
    records,
)
from gofish_lan.frontends.screens.result import lines_to_copy
from gofish_lan.frontends.screens.words import sections
from gofish_lan.frontends.text import reports
from gofish_lan.frontends.text.typed import Answer, choice_of, number_up_to
from gofish_lan.frontends.text.typist import Typist
from gofish_lan.frontends.text.usage import command, plain_command
from gofish_lan.host.api import commands as c
from gofish_lan.narration.words import day, games_counted, rating_change
from gofish_lan.values.results import PastGame

_GAMES_AT_ONCE = 10
_WORDS_AT_ONCE = 10

plain_command(
    "skip", "results", _("skip: sit out and watch, until you type again."), c.SkipNextGame()
)
plain_command("split", "setup", _("split: make two tables, if seats are short."), c.Split())
plain_command(
    "final", "results", _("final: invite the best of each table to a final."), c.CallFinal()
)
plain_command(
    "reopen", "results", _("reopen: go back to the waiting room after a game."), c.Reopen()
)


@command("copy", "people", _("copy: get the result as a few lines for a chat."))
def _copy(typist: Typist, rest: str) -> Answer:
    if lines := lines_to_copy(typist.table()):
        return lines
    raise Refusal(_("There is no result to copy."))


@command(
    "words", "results", _("words [all or practise]: hear your words, or practise the missed ones.")
)
def _words(typist: Typist, typed: str) -> Answer:
    if typed.lower() in ("practise", "practice"):
        return typist.do(c.PractiseWords())
    most = None if typed.lower() == "all" else _WORDS_AT_ONCE
    parts = sections(typist.do(c.GetWords()))
    lines = [line for heading, listed in parts for line in (heading, *listed[:most])]
    # Translators: words all and words practise are typed, and stay in English.
    return [*lines, _("Type words all for every word, or words practise for the missed ones.")]


@command("again", "results", _("again: play another game."))
def _again(typist: Typist, rest: str) -> Answer:
    now = typist.session.snapshot
    if now.table and now.table.answer == "yes":
        return [reports.still_waiting(now, now.table)]
    return typist.do(c.AskForSeat() if now.table and now.table.answer == "no" else c.PlayAgain())


@command(
    "review", "results", _("review [N]: hear your costliest asks, or move N with all hands open.")
)
def _review(typist: Typist, typed: str) -> Answer:
    closing = _("Type review and a move from 0 to {last} to hear it with all hands open.")
    if typed.lower().startswith("game"):
        game, _space, typed = typed[len("game") :].strip().partition(" ")
        review = PastGames(typist.session).review(max(0, number_up_to(game or "1", 10**6) - 1))
        closing = _(
            "Type review game {game} and a move from 0 to {last} to hear it with all hands open.",
            game=game or "1",
        )
    else:
        review = typist.do(c.GetReview())
    reviewing = typist.begin_review(review)
    if move := typist.phrasebook.choice(typed):
        return typist.in_its_deck(reviewing.hear(move))
    return typist.in_its_deck(reviewing.summary(closing))


@command(
    "next",
    "results",
    _("next: hear a review's next move; next miss jumps to a costly ask."),
    drops_small_words=True,
)
def _next(typist: Typist, typed: str) -> Answer:
    to_a_miss = bool(typed and choice_of(typed, "miss"))
    return typist.in_its_deck(typist.current_review().forward(to_a_miss))


@command("back", "results", _("back: hear the move before."))
def _back(typist: Typist, rest: str) -> Answer:
    return typist.in_its_deck(typist.current_review().backward())


@command("history", "results", _("history: hear your past games; review game N goes through one."))
def _history(typist: Typist, typed: str) -> Answer:
    first = max(1, number_up_to(typed or "1", 10**6))
    past = typist.do(c.GetHistory(first - 1))
    if not past.total:
        return [NO_GAMES]
    lines: list[Text] = [_("You have finished {games}.", games=games_counted(past.total))]
    if past.standing:
        lines.append(rating_title(past))
    lines += (_past_game(*each) for each in enumerate(past.games[:_GAMES_AT_ONCE], first))
    if (following := first + _GAMES_AT_ONCE) <= past.total:
        lines.append(_("Type history {number} for earlier games.", number=following))
    return [*lines, _("Type review game and its number, or rivals.")]


@command("rivals", "results", _("rivals: hear your record against others."))
def _rivals(typist: Typist, rest: str) -> Answer:
    line = _("Against {name}: won {ahead}, tied {level}, lost {behind}.")
    lines = [
        line.filled(name=name, ahead=rival.ahead, level=rival.level, behind=rival.behind)
        for name, rival in records(typist.do(c.GetHistory()))
    ]
    return lines or [_("You have not finished a game with anybody yet.")]


@command("ladder", "results", _("ladder [SEASON]: hear the ratings."))
def _ladder(typist: Typist, typed: str) -> Answer:
    season = number_up_to(typed, 9999) if typed else None
    listed = typist.do(c.ListStandings("ladder", season=season))
    if listed.seasons == 1:
        return reports.standings(_("The ladder"), listed)
    title = _("The ladder of season {season} of {last}", season=listed.season, last=listed.seasons)
    return [*reports.standings(title, listed), _("Type ladder and a number for another season.")]


def _past_game(number: int, game: PastGame) -> Text:
    line = _("Game {number}, {day}: {place}, against {names}.")
    if game.rating:
        line = _("Game {number}, {day}: {place}, against {names}. Rating {points} ({change}).")
        line = line.filled(points=game.rating.after, change=rating_change(*game.rating))
    place = place_in(game)
    names = all_of(game.others)
    return line.filled(number=number, day=day(game.finished_at), place=place, names=names)
