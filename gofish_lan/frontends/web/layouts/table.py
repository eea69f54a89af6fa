"""Lay out the table while a game is being played."""

from gofish_lan.common.messages import _
from gofish_lan.engine.moves import Ask
from gofish_lan.frontends.screens.move_log import MOVES_TITLE
from gofish_lan.frontends.screens.score import match_score, team_score
from gofish_lan.frontends.screens.table import Line, TableScreen, Tone
from gofish_lan.frontends.web.frame import Buttons, lay_out, notice_bar, page, table_bar
from gofish_lan.frontends.web.layouts import table_parts
from gofish_lan.frontends.web.layouts.practice import question_sheet
from gofish_lan.frontends.web.parts import fitted, line, log_box, log_rows
from gofish_lan.frontends.web.tree import Element, el

_CROWD = 4
"""This many rivals need two rows on a phone."""
_NEWS_KINDS: dict[Tone, str] = {
    "good": "news.good",
    "bad": "news.bad",
    "correction": "news.correction",
}


@lay_out.register
def _table(screen: TableScreen, buttons: Buttons) -> Element:
    table, view, ask = screen.table, screen.view, screen.ask
    side = _side(screen, buttons)  # This comes before the bar, so that it takes the notices.
    bar = table_bar(screen, buttons)
    seats = table_parts.seats(table, view, ask.target if ask else None, screen.seconds_left)
    others = seats[table.me + 1 :] + seats[: table.me] if screen.is_seated else seats
    kinds = {
        "table": True,
        "crowded": len(others) >= _CROWD,
        "of-words": not table.faces.are_playing_cards,
        "practising": table.practises,
        "watched": not screen.is_seated,
    }
    return page(
        ".".join(kind for kind, holds in kinds.items() if holds),
        bar,
        table_parts.scores(team_score(view), match_score(table)),
        el("div.players", *others, role="group", aria_label=_("Players")),
        table_parts.pond(view.pond, screen.pond_position),
        question_sheet(screen.question) if table.practises else None,
        _words(screen, ask),
        _controls(screen, seats[table.me], buttons) if screen.is_seated else _seat_request(buttons),
        _hand(screen, ask) if screen.is_seated else None,
        side,
    )


def _words(screen: TableScreen, ask: Ask | None) -> Element:
    """Lay out the news and the prompt.

    They grow upwards over the pond, unless there is something to tap there.
    """
    news, prompt = screen.news(ask), screen.prompt(ask)
    lines = (
        None if screen.text_box else _news(screen.verdict),
        line(screen.since_your_turn, "news"),
        # While there is a reply to give, the news would only repeat its button.
        None if screen.reply else _news(news),
        line(prompt.text, "prompt.due" if prompt.tone == "due" else "prompt"),
    )
    hint = None
    if screen.hint:
        facts = (el("span", fact) for fact in screen.hint.facts)
        hint = el("div.hint", el("b.accent", screen.hint.advice), *facts)
    kind = "words.low" if screen.view.must_fish or screen.table.practises else "words"
    region = fitted("words.with-hint" if hint else kind, *lines, hint)
    return el("div.status", region._replace(key=region), role="status")


def _controls(screen: TableScreen, own_seat: Element, buttons: Buttons) -> Element:
    """Lay out the player's own seat, and one place for the button that matters most just now."""
    buttons.take("submit")  # `typing_sheet` shows this button beside its box.
    hint = buttons.take("hint", aria_pressed=str(bool(screen.hint)).lower())
    moves = (
        buttons.take("ask", "go.big", data_focus=True),
        buttons.take("reply", "answer.big", data_focus=True),
        *buttons.rest(),
    )
    move = next(filter(None, moves), None)
    return el("div.controls", own_seat, fitted("move", move), hint)


def _news(news: Line) -> Element | None:
    return line(news.text, _NEWS_KINDS.get(news.tone, "news"))


def _seat_request(buttons: Buttons) -> Element:
    return el("div.controls", fitted("move", buttons.take("seat", "go")))


def _side(screen: TableScreen, buttons: Buttons) -> Element:
    log = log_box(MOVES_TITLE, screen.log.rows(screen.table, screen.snapshot.chat, log_rows))
    coaching = el("div.coaching", line(screen.coaching), aria_live="polite")
    told = el("div.moves", log, coaching, notice_bar(buttons))
    return el("div.side", told, buttons.take("give_up", "tool"))


def _hand(screen: TableScreen, ask: Ask | None) -> Element:
    faces = screen.table.faces
    if screen.table.practises:
        return table_parts.practice_hand(screen)
    return table_parts.hand(faces, screen.hand, screen.new_cards, ask.rank if ask else None)
