"""The table, while a game is being played."""

from functools import lru_cache, partial

from gofish_lan.coach.hints import Hint
from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import DECK, RANKS, Card, by_rank
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens import practice, table_talk
from gofish_lan.frontends.screens.captions import give_up_advice, your_turn, your_turn_in_practice
from gofish_lan.frontends.screens.selection import HINT_KEY, Choice, rank_keys
from gofish_lan.frontends.web.cards import card_picture, rank_picture
from gofish_lan.frontends.web.layouts import table_parts
from gofish_lan.frontends.web.layouts.at_table import PageAtTable
from gofish_lan.frontends.web.layouts.dialogs import Confirm
from gofish_lan.frontends.web.layouts.practice import PracticeSheet
from gofish_lan.frontends.web.move_log import MoveLog
from gofish_lan.frontends.web.parts import button, line, shortcut
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Press, Window, direction, index
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import CameToGame, MoveDue, News
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.story import news_for
from gofish_lan.narration.words import plural

_LATE_ANSWER_MS = 300
"""A tap this soon after the answer was given for the player was meant as that answer."""
_SOUNDS = {"given": "catch", "fished": "splash", "laid": "set"}
_ARROWS = (
    shortcut("left", "across back"),
    shortcut("right", "across on"),
    shortcut("up", "down back"),
    shortcut("down", "down on"),
    shortcut("enter", "early"),
)


class TablePage(PageAtTable):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._choice = Choice()
        self._log = MoveLog()
        self._hint: Hint | None = None
        self._gained: tuple[Card, ...] = () if self._view.step else self._view.hand
        self._has_replied = False

    @property
    def _view(self) -> View:
        view = self._table.view
        assert view is not None
        return view

    @property
    def _moment(self) -> str:
        return f"{self._table.game} {self._view.step}"

    def update(self, before: Snapshot) -> None:
        assert before.table is not None and before.table.view is not None
        was, view, window = before.table.view, self._view, self.window
        if self.snapshot.allows(c.Reply) and not before.allows(c.Reply):
            window.play("asked")
        if view.step == was.step:
            return
        if before.allows(c.Reply) and not self._has_replied:
            window.effects["hold"] = _LATE_ANSWER_MS
        self._gained, self._has_replied = table_parts.gained(was, view), False
        if view.step == was.step + 1 and (flights := table_talk.flights(view, was.event_count)):
            window.play(_SOUNDS[flights[-1].kind])
            self._fly(flights)
        if self._hint:
            self._hint = self.do(c.GetHint()) if self.snapshot.allows(c.GetHint) else None

    def present(self, news: News) -> None:
        if isinstance(news, MoveDue) and news.new_turn:
            self.window.play("turn")
        elif isinstance(news, CameToGame) and not self._view.step:
            self.window.play("deal")
            dealt = enumerate(self._view.counts)
            self._fly(
                [
                    table_talk.Flight("fished", table_talk.POND, at, min(3, n), None)
                    for at, n in dealt
                ]
            )

    def draw(self) -> Element:
        now, table, view = self.snapshot, self._table, self._view
        ask = self._choice.ask(view) if view.must_ask else None
        seats = table_parts.seats(table, view, ask.target if ask else None)
        is_seated = table.me != WATCHER
        others = seats[table.me + 1 :] + seats[: table.me] if is_seated else seats
        seconds, language = self._seconds_left(), self.window.session.language
        felt = el(
            "div.felt.fishing" if view.must_fish else "div.felt",
            el(
                "div.players",
                *others,
                role="group",
                aria_label=_("Players"),
                data_seats=len(others),
            ),
            table_parts.pond(view.pond, self._choice.position(view) if view.must_fish else None),
            el("div.words", self._news(ask), self._prompt(ask), role="status"),
            el(
                "div.controls",
                seats[table.me] if is_seated else None,
                self._main_button(),
                button(
                    _("Hint"),
                    "hint",
                    language.say(HINT_KEY),
                    aria_pressed=str(bool(self._hint)).lower(),
                )
                if now.allows(c.GetHint)
                else None,
                None if seconds is None else el("span.timer", str(seconds), role="timer"),
            ),
            self._hand(ask) if is_seated else None,
            data_at=self._moment,
        )
        side = el(
            "div.side",
            el("div.advice", *self._advice(), aria_live="polite"),
            self._log.draw(table, view, now.chat),
            button(_("Give up"), "give_up", "g")
            if (now.allows(c.Resign) and self._table.settings.slow)
            else None,
        )
        return self._screen("table", felt, side, _shortcuts(language) if is_seated else None)

    def on_rank(self, press: Press) -> None:
        self._check_asking()
        self._choice.choose_rank(self._view, index(press.about, len(RANKS)))

    def on_target(self, press: Press) -> None:
        self._check_asking()
        self._choice.choose_target(self._view, index(press.about, len(self._table.seats)))

    def on_across(self, press: Press) -> None:
        if self._view.must_fish:
            self._choice.step_position(self._view, direction(press))
            return
        self._check_asking()
        if self._table.practises:
            cards = practice.shuffled_hand(self._table, self._view)
            self._choice.step_card(self._view, cards, direction(press))
        else:
            self._choice.step_rank(self._view, direction(press))

    def on_down(self, press: Press) -> None:
        if self._view.must_fish:
            self._choice.step_position(self._view, direction(press))
        else:
            self._check_asking()
            self._choice.step_target(self._view, direction(press))

    def on_early(self, press: Press) -> None:
        self._check_asking()

    def on_card(self, press: Press) -> None:
        self._check_asking()
        if (card := index(press.about, len(DECK))) in self._view.hand:
            self._choice.choose_card(self._view, card)

    def on_nth(self, press: Press) -> None:
        self._check_asking()
        table, view = self._table, self._view
        firsts = [cards[0] for cards in by_rank(view.hand).values()]
        cards = practice.shuffled_hand(table, view) if table.practises else firsts
        self._choice.choose_card(view, cards[min(index(press.about, 9), len(cards) - 1)])

    def on_ask(self, press: Press) -> None:
        view, game = self._view, self._table.game
        if press.at != self._moment or not (ask := self._choice.ask(view)):
            return

        def play(move: c.AskFor | c.AskWith) -> None:
            self.do(move)
            self._choice.made(ask, view.step)
            self._hint = None

        if self.snapshot.allows(c.AskWith) and (card := self._choice.card(view)) is not None:
            ask_with = partial(c.AskWith, game, view.step, ask.target, card)
            self.window.open(
                PracticeSheet(self.window, card, lambda family: play(ask_with(family)))
            )
        else:
            play(c.AskFor(game, view.step, ask.target, ask.rank))

    def on_fish(self, press: Press) -> None:
        if press.at == self._moment:
            self.do(
                c.TakeCard(self._table.game, self._view.step, index(press.about, self._view.pond))
            )

    def on_reply(self, press: Press) -> None:
        if press.at == self._moment:
            self.do(c.Reply(self._table.game, self._view.step))
            self._has_replied = True

    def on_replace(self, press: Press) -> None:
        self.do(c.ReplaceIdler())

    def on_take_back(self, press: Press) -> None:
        """Any press takes the seat back from a bot."""

    def on_hint(self, press: Press) -> None:
        self._hint = None if self._hint else self.do(c.GetHint())
        if self._hint and self._hint.ask and self._view.must_ask:
            self._choice.choose(self._hint.ask)

    def on_leave(self, press: Press) -> None:
        if self._table.me == WATCHER or self._table.settings.slow:
            self.do(c.Leave())
        else:
            self.on_give_up(press)

    def on_give_up(self, press: Press) -> None:
        leave = partial(self.do, c.Resign() if self._table.settings.slow else c.Leave())
        self.window.open(
            Confirm(self.window, _("Give up your seat?"), give_up_advice(self._table), leave)
        )

    def _check_asking(self) -> None:
        if self._view.must_fish:
            raise Refusal(_("Fish first: take a card from the pond."))
        if table_talk.must_answer(self._table):
            raise Refusal(_("Answer first: use the big button."))
        if not self._view.must_ask:
            raise Refusal(
                sentences(_("Not yet!"), table_talk.what_goes_on(self._table, self._view))
            )

    def _fly(self, flights: list[table_talk.Flight]) -> None:
        if self.snapshot.motion:
            self.window.flights = [self._flight(each) for each in flights]

    def _flight(self, flight: table_talk.Flight) -> tuple[str, str, int, Element]:
        table, card = self._table, el("span.back")
        source, target = ("hand" if x == table.me >= 0 else f"place{x}" for x in flight[1:3])
        if flight.kind == "laid":
            source = "hand" if source == "hand" else f"place{table_talk.POND}"
            target = f"place{flight.target}"
        if flight.card is not None:
            card = card_picture(table.faces, flight.card)
        elif flight.rank is not None:
            card = rank_picture(table.faces, flight.rank)
        return source, target, flight.cards, card

    def _hand(self, ask: Ask | None) -> Element:
        table, view = self._table, self._view
        if not table.practises:
            return table_parts.hand(table.faces, view.hand, self._gained, ask.rank if ask else None)
        cards, chosen = (
            practice.shuffled_hand(table, view),
            self._choice.card(view) if ask else None,
        )
        return table_parts.practice_hand(table.faces, cards, self._gained, chosen)

    def _main_button(self) -> Element | None:
        now, table = self.snapshot, self._table
        big = partial(button, keys="enter space", kind="go.big", data_move=True, data_focus=True)
        if now.allows(c.AskFor) or now.allows(c.AskWith):
            return big(_("Ask"), "ask")
        if table.question and now.allows(c.Reply):
            return big(table_talk.answer(table.question, self._view), "reply", kind="answer.big")
        if now.allows(c.ReplaceIdler) and self._view.turn != table.me:
            return button(_("Let a bot play for them"), "replace", "b")
        if table.me != WATCHER and table.seats[table.me].stand_in:
            return button(_("Take my seat back"), "take_back", kind="go")
        return None

    def _news(self, ask: Ask | None) -> Element | None:
        table, view = self._table, self._view
        if table.me == WATCHER or table.question:
            return None
        if ask and (warning := table_talk.warning(table, view, ask)):
            return line(warning, "news.bad")
        text, is_good = news_for(view, table.names) or ("", False)
        return line(text, "news.good" if is_good else "news")

    def _prompt(self, ask: Ask | None) -> Element | None:
        table, view = self._table, self._view
        if halt := self.snapshot.room.halt:
            return line(halt, "prompt")
        if ask and table.practises and (card := self._choice.card(view)) is not None:
            return line(your_turn_in_practice(table, ask, card), "prompt.due")
        if ask:
            return line(your_turn(table, ask), "prompt.due")
        if view.must_fish:
            return line(_("Pick a card from the pond!"), "prompt.due")
        if table.question and table_talk.must_answer(table):
            name, ranks = table.seats[table.question.seat].name, plural(table.question.rank)
            return line(_("{name} wants your {ranks}.", name=name, ranks=ranks), "prompt.due")
        return line(table_talk.what_goes_on(table, view), "prompt")

    def _advice(self) -> list[Element | None]:
        if hint := self._hint:
            return [line(hint.advice, "accent"), *map(line, hint.facts)]
        coaching: Text | None = table_talk.coaching(self.snapshot, self._table, self._view)
        return [line(coaching)] if coaching else []


@lru_cache(maxsize=64)
def _shortcuts(language: Language) -> Element:
    """Another deck has no letters, so there a digit chooses by the place in the hand."""
    if language.faces.are_playing_cards:
        keys = [shortcut(key, f"rank {rank}") for key, rank in rank_keys(language).items()]
    else:
        keys = [shortcut(str(at + 1), f"nth {at}") for at in range(9)]
    return el("div", *keys, *_ARROWS, hidden=True)
