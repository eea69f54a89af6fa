"""A scene is one snapshot of a table, drawn in one window.

All that a key cannot change is drawn once, when the scene is made. Each canvas starts from a copy
of those tiles, and adds the player's selection, their hand and the prompt.
"""

from collections.abc import Sequence
from functools import lru_cache

from gofish_lan.coach.hints import Hint
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Text, _
from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import table_talk
from gofish_lan.frontends.screens.chat import ChatScreen
from gofish_lan.frontends.screens.move_log import MOVES_TITLE
from gofish_lan.frontends.screens.score import badge, match_score, team_score, with_partners
from gofish_lan.frontends.screens.standings import crowned
from gofish_lan.frontends.screens.table import TableScreen, Tone
from gofish_lan.frontends.tui.art.bubbles import Bubbles, bubbles_picture
from gofish_lan.frontends.tui.art.creatures import CREATURE_ROWS, place_creature
from gofish_lan.frontends.tui.art.hand import OWNER_COLUMNS
from gofish_lan.frontends.tui.art.motion import Point
from gofish_lan.frontends.tui.art.move_log import LogScroller, place_remarks
from gofish_lan.frontends.tui.art.pond import card_boxes, chosen_card, pond_picture, spread
from gofish_lan.frontends.tui.art.question import lay_out_question
from gofish_lan.frontends.tui.art.race import race_picture
from gofish_lan.frontends.tui.art.score import scoreboard
from gofish_lan.frontends.tui.art.seats import Holding, Role, Sitter, own_seat_picture, place_seat
from gofish_lan.frontends.tui.table.hands import Marks, hand_of
from gofish_lan.frontends.tui.table.places import Places, table_places
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture, Sprite
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import line, picture, place_line
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.narration.race import race

Words = tuple[Text, Ink]

TONE_INKS: dict[Tone, Ink] = {
    "plain": "strong",
    "quiet": "dim",
    "good": "good",
    "bad": "bad",
    "due": "due",
    "alert": "accent",
    "correction": "correction",
}
_ASK_MARK = _("▲ ask")
_OWN_SEAT_COLUMNS = 32


class Scene:
    """A scene keeps where the parts lie, and the tiles that last until the next snapshot."""

    def __init__(self, window: Canvas, screen: TableScreen, log: LogScroller) -> None:
        now, self._hint = screen.snapshot, screen.hint
        self._is_quiet, self._coaching = screen.is_quiet, screen.coaching
        assert now.table is not None and now.table.view is not None
        self._table: TableView = now.table
        self._view: View = now.table.view
        table, view = self._table, self._view
        self._still = still = Canvas(window.width, window.height, window.lettering)
        labels = [crowned(seat.label, seat.is_crowned) for seat in table.seats]
        longest = _longest(tuple(labels), still.lettering)
        places = table_places(*still.size, len(labels), table.me, longest)
        places = self._make_room_for_words(screen, places)
        top = places.pond.y if places.kind == "round" else places.log.y
        room = Box(places.words.x + 1, top, places.words.width - 2, places.words.y - top)
        self.question = lay_out_question(still, screen.question, room)
        if self.question:
            places = places.with_log_above(self.question.box.y)
        self.places = places
        asks = table_talk.latest_asks(table, view)
        races_out = view.rules.goal == "first-out"
        self._sitters = [
            Sitter(
                label=labels[at],
                creature=seat.creature,
                deals=at == view.dealer,
                holding=Holding(view.counts[at], view.sets[at], races_out),
                asks=asks[at],
                badge=badge(view, at),
            )
            for at, seat in enumerate(table.seats)
        ]
        middle = places.words.middle[0]
        self.hand = hand_of(screen.hand, places.hand, middle, still.language, not table.practises)
        question = table.question
        is_involved = question and view.seat in (question.seat, question.target)
        wanted = question.rank if question and is_involved else None
        self._marks = Marks(raised=wanted, new=frozenset(screen.new_cards))
        self.match_for_header = match_score(table)
        """The match's score is empty here once it has found room beside the player's own seat."""
        self._place_seats()
        self._place_speech()
        self._place_pond()
        self._place_log(now, log)

    def draw(self, canvas: Canvas, ask: Ask | None, position: int | None) -> None:
        """Draw the still parts, and mark the player or the pond's card that has been chosen."""
        still, places = self._still, self.places
        canvas.tiles.update(still.tiles)
        canvas.furthest_scroll = still.furthest_scroll
        if ask:
            seat = places.seats[ask.target]
            place_seat(canvas, seat, self._sitters[ask.target], "target", places.name_rows)
            if box := places.speech.get(ask.target):
                mark = ((seat.x - box.x, _ASK_MARK),)
                canvas.tiles[box] = bubbles_picture(*box.size, canvas.lettering, mark, "chosen")
                canvas.zone(seat._replace(y=box.y, height=1), "ask")
        if position is not None and position < len(self.pond_cards):
            box = self.pond_cards[position]
            canvas.sprites.append(Sprite(box, chosen_card(*box.size, canvas.lettering)))

    def draw_hand(
        self, canvas: Canvas, ask: Ask | None, card: Card | None, on_their_way: Sequence[Card]
    ) -> None:
        raised = ask.rank if ask else self._marks.raised
        self.hand.place(canvas, Marks(raised, card, self._marks.new, on_their_way))

    def draw_words(self, canvas: Canvas, news: Words, prompt: Words) -> None:
        canvas.tiles.update(
            _words(
                self.places.words,
                self._more_rows,
                canvas.lettering,
                self._first_words,
                news,
                prompt,
            )
        )

    def middle_of(self, place: int, rank: Rank | None) -> Point:
        """Return the point that cards of this rank fly to and from, at a seat or at the pond."""
        if place == table_talk.POND:
            # Where no pond is drawn, cards that lie face up must not cover the seats.
            needs_room = rank is not None and not self.places.pond.height
            return (self.places.aside if needs_room else self.places.pond).middle
        if place != self._table.me:
            return self.places.seats[place].middle
        piles = () if self._table.practises else self.hand.parts
        held = (pile.box.middle for pile in piles if rank_of(pile.cards[0]) == rank)
        return next(held, (self.places.words.middle[0], self.places.hand.middle[1]))

    def _make_room_for_words(self, screen: TableScreen, places: Places) -> Places:
        """Settle the lines that stand above the news, and return places with room for them."""
        still, table, view = self._still, self._table, self._view
        columns = places.words.width - 2
        verdict, tone = screen.verdict
        # Only the smallest table has no room for the last round in its log.
        losses = screen.since_your_turn if places.kind == "lines" else ""
        since = tuple(filter(None, wrap(still.say(losses), columns)))[:3]
        self._first_words: tuple[Words, ...] = (
            *((row, TONE_INKS[tone]) for row in wrap(still.say(verdict), columns) if row),
            *((row, TONE_INKS["plain"]) for row in since),
        )
        # The last row of `since` can stand where the news does, unless a warning may need that.
        shares_a_row = bool(since) and safe_asks(view) == view.legal_asks()
        shares_a_row |= bool(verdict) and screen.question.is_in_front
        self._more_rows: int = len(self._first_words) - shares_a_row
        if self._more_rows:
            return places.with_more_words(self._more_rows)
        if places.kind == "boxes" and table.faces.are_playing_cards and screen.has_only_a_prompt:
            self._more_rows = -1
            return places.with_log_for_news()
        return places

    def _place_seats(self) -> None:
        still, places = self._still, self.places
        for seat, box in enumerate(places.seats):
            sitter = self._sitters[seat]
            if seat == self._table.me:
                self._place_own_seat(box, sitter)
            else:
                place_seat(still, box, sitter, self._role(seat), places.name_rows)

    def _place_own_seat(self, box: Box, sitter: Sitter) -> None:
        still, hand, parts = self._still, self.places.hand, self.hand.parts
        partners = with_partners(self._table, self._view)
        match = still.say(self.match_for_header)
        if match and width(match) + _OWN_SEAT_COLUMNS <= box.width:
            box, beside = box.split(width(match) + 1)
            place_line(still, beside, match, "title", 0)
            self.match_for_header = ""
        still.tiles[box] = own_seat_picture(
            box.width, 1, still.lettering, sitter._replace(asks=()), partners
        )
        if not parts:
            place_line(still, hand.row(1), _("You have no cards."), "dim")
        elif still.language.faces.creatures:
            return  # It would look like one of the cards.
        elif parts[0].box.x >= hand.x + OWNER_COLUMNS and hand.height > CREATURE_ROWS:
            beside = Box(hand.x, hand.bottom - CREATURE_ROWS, OWNER_COLUMNS, CREATURE_ROWS)
            place_creature(still, beside, sitter.creature)

    def _role(self, seat: int) -> Role:
        if (question := self._table.question) and seat in (question.seat, question.target):
            return "asking" if seat == question.seat else "answering"
        if seat == self._view.turn:
            return "fishing" if self._view.fishing else "asking"
        return "stand-in" if self._table.seats[seat].stand_in else ""

    def _place_speech(self) -> None:
        """Place the bubbles. While this player has a move or a question, only the log has them."""
        still, places = self._still, self.places
        said: dict[Box, Bubbles] = dict.fromkeys(places.speech.values(), ())
        is_silent = self._view.must_ask or self._is_quiet
        for seat, words in () if is_silent else table_talk.bubbles(self._table, self._view):
            if box := places.speech.get(seat):
                said[box] += ((places.seats[seat].x - box.x, words),)
        for box, bubbles in said.items():
            still.tiles[box] = bubbles_picture(
                box.width, box.height, still.lettering, bubbles, "card"
            )

    def _place_pond(self) -> None:
        still, places, view = self._still, self.places, self._view
        has_room = places.kind == "boxes" and places.pond.height > 3 and not self._hint
        has_shore = places.kind == "round" or (has_room and not view.must_fish)
        self.pond_cards: tuple[Box, ...] = ()
        if not (has_shore or view.must_fish):
            return
        box = places.pond if has_shore else places.aside
        most = view.rules.pond_at_first(len(view.counts)) if has_shore else view.pond
        self.spread = spread(*box.size, view.pond, most, has_shore)
        still.tiles[box] = pond_picture(*box.size, still.lettering, self.spread)
        if view.must_fish:
            self.pond_cards = card_boxes(box, self.spread)

    def _place_log(self, now: Snapshot, log: LogScroller) -> None:
        still, places, table, view = self._still, self.places, self._table, self._view
        is_round = places.kind == "round"
        fishes_aside = view.must_fish and not is_round
        hint = None if fishes_aside else self._hint
        box = places.log_beside if hint or fishes_aside else places.log
        coaching = self._coaching
        if hint:
            still.tiles[places.aside] = _hint_picture(*places.aside.size, still.lettering, hint)
        if is_round:
            self._place_panel(now, coaching)
            box = box.below(1)
        elif coaching and not hint:
            rows = wrap(still.say(coaching), box.width)[: min(2, box.height // 2)]
            for y, row in enumerate(rows, -len(rows)):
                place_line(still, box.row(y), row, "chat", 0)
            box = box._replace(height=box.height - len(rows))
        log.place(still, box, table, () if is_round else now.chat)

    def _place_panel(self, now: Snapshot, coaching: Text | None) -> None:
        """Place the score and the chat, which stand with the log beside the round table."""
        still, places, seats = self._still, self.places, self._table.seats
        names = tuple(self._table.names)
        creatures = tuple([seat.creature for seat in seats])
        if score := team_score(self._view):
            still.tiles[places.race] = scoreboard(*places.race.size, still.lettering, score)
        elif not self._table.practises:
            still.tiles[places.race] = race_picture(
                *places.race.size, still.lettering, race(self._view), names, creatures
            )
        headings = {places.log: MOVES_TITLE}
        if not now.room.alone and now.room.chat != "off":
            headings[places.chat] = ChatScreen.title
            place_remarks(still, places.chat.below(1), now.chat)
        for box, title in headings.items():
            still.tiles[box.row(0)] = _heading(box.width, 1, still.lettering, title)
        if coaching:
            place_line(still, places.words.row(0), coaching, "chat")


@lru_cache(maxsize=1024)
def _longest(labels: tuple[Text, ...], lettering: Lettering) -> int:
    return max(width(lettering.language.say(label)) for label in labels)


@lru_cache(maxsize=4096)
def _words(
    box: Box,
    more_rows: int,
    lettering: Lettering,
    first: tuple[Words, ...],
    news: Words,
    prompt: Words,
) -> dict[Box, Picture]:
    """Return tiles with the prompt in the last rows, and the news in those that it leaves."""
    say, columns = lettering.language.say, box.width - 2
    rows = (3 if box.width < 72 else 2) + more_rows
    last = [(text, prompt[1]) for text in wrap(say(prompt[0]), columns)][:rows]
    room = max(0, rows - len(last) - len(first))
    told = wrap(say(news[0]), columns)
    if room and len(told) > room:
        told[room - 1 :] = [clip(" ".join(told[room - 1 :]), columns, "…")]
    blank: list[Words] = [("", "text")] * rows
    lines = [*blank, *first, *[(text, news[1]) for text in told[:room]], *last][-rows:]
    gap_beneath = 1 if box.height - more_rows > 3 else 0
    top = box.height - rows - gap_beneath
    return {
        box.row(y): line(box.width, lettering, text and f" {text} ", ink, None)
        for y, (text, ink) in enumerate(lines, top)
    }


@picture(kept=16)
def _heading(sheet: Canvas, title: Text) -> None:
    sheet.heading(0, 0, title, sheet.width)


@picture(kept=64)
def _hint_picture(sheet: Canvas, hint: Hint) -> None:
    y = sheet.paragraph(0, 0, _("Hint: {advice}", advice=hint.advice), sheet.width, "good")
    for fact in hint.facts:
        y = sheet.paragraph(0, y, fact, sheet.width)
    if y > sheet.height:
        sheet.put(sheet.width - 1, sheet.height - 1, "…", "dim")
