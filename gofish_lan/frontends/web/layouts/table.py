"""The table, while a game is being played."""

from gofish_lan.common.messages import _
from gofish_lan.engine.moves import Ask
from gofish_lan.frontends.screens.move_log import MOVES_TITLE
from gofish_lan.frontends.screens.table import TableScreen, Tone
from gofish_lan.frontends.web.frame import Buttons, lay_out, page, table_bar
from gofish_lan.frontends.web.layouts import table_parts
from gofish_lan.frontends.web.parts import line, log_box, log_rows
from gofish_lan.frontends.web.tree import Element, el

_NEWS_KINDS: dict[Tone, str] = {"good": "news.good", "bad": "news.bad"}


@lay_out.register
def _table(screen: TableScreen, buttons: Buttons) -> Element:
    table, view, ask = screen.table, screen.view, screen.ask
    bar = table_bar(screen, buttons)
    seats = table_parts.seats(table, view, ask.target if ask else None)
    others = seats[table.me + 1 :] + seats[: table.me] if screen.is_seated else seats
    news = screen.news(ask)
    prompt = screen.prompt(ask)
    seconds = screen.seconds_left
    give_up = buttons.take("give_up")
    felt = el(
        "div.felt.fishing" if view.must_fish else "div.felt",
        el("div.players", *others, role="group", aria_label=_("Players"), data_seats=len(others)),
        table_parts.pond(view.pond, screen.pond_position),
        el(
            "div.words",
            line(screen.verdict, "news"),
            line(news.text, _NEWS_KINDS.get(news.tone, "news")),
            line(prompt.text, "prompt.due" if prompt.tone == "due" else "prompt"),
            role="status",
        ),
        el(
            "div.controls",
            seats[table.me] if screen.is_seated else None,
            buttons.take("ask", "go.big", data_focus=True)
            or buttons.take("reply", "answer.big", data_focus=True),
            buttons.take("hint", aria_pressed=str(bool(screen.hint)).lower()),
            None if seconds is None else el("span.timer", str(seconds), role="timer"),
            *buttons.rest(),
        ),
        _hand(screen, ask) if screen.is_seated else None,
    )
    log = log_box(MOVES_TITLE, screen.log.rows(table, screen.snapshot.chat, log_rows))
    side = el("div.side", el("div.advice", *_advice(screen), aria_live="polite"), log, give_up)
    return page("table", bar, felt, side)


def _hand(screen: TableScreen, ask: Ask | None) -> Element:
    faces = screen.table.faces
    if screen.table.practises:
        return table_parts.practice_hand(faces, screen.hand, screen.new_cards, screen.card)
    return table_parts.hand(faces, screen.hand, screen.new_cards, ask.rank if ask else None)


def _advice(screen: TableScreen) -> list[Element | None]:
    if hint := screen.hint:
        return [line(hint.advice, "accent"), *map(line, hint.facts)]
    return [line(screen.coaching)]
