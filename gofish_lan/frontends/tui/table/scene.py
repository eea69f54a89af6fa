"""One snapshot of a table, drawn in one window.

All that a key cannot change is drawn once, when the scene is made.
"""

from functools import lru_cache

from gofish_lan.coach.hints import Hint
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Text, _, ngettext
from gofish_lan.common.safe_text import clip, width, wrap
from gofish_lan.engine.cards import Card, Rank, rank_of
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.frontends.screens import table_talk
from gofish_lan.frontends.screens.chat import ChatScreen
from gofish_lan.frontends.screens.move_log import MOVES_TITLE
from gofish_lan.frontends.screens.table import TableScreen
from gofish_lan.frontends.tui.art.bubbles import draw_bubble, place_small_bubble
from gofish_lan.frontends.tui.art.cards import draw_back
from gofish_lan.frontends.tui.art.motion import Point
from gofish_lan.frontends.tui.art.move_log import LogScroller, place_remarks
from gofish_lan.frontends.tui.art.pond import back_picture, card_boxes, pond_picture, spread
from gofish_lan.frontends.tui.art.race import race_picture
from gofish_lan.frontends.tui.art.seats import Role, Sitter, own_seat_picture, seat_picture
from gofish_lan.frontends.tui.table.hands import DeckHand, PlayingHand
from gofish_lan.frontends.tui.table.places import table_places
from gofish_lan.frontends.tui.toolkit.box import Box, rows_of
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering, Picture
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.pictures import NOTHING, line, picture, place_line
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.narration.race import race

Words = tuple[Text, Ink]


class Scene:
    def __init__(self, window: Canvas, screen: TableScreen, log: LogScroller) -> None:
        now, self._hint = screen.snapshot, screen.hint
        assert now.table is not None and now.table.view is not None
        self._table: TableView = now.table
        self._view: View = now.table.view
        table, view = self._table, self._view
        self._still = still = Canvas(window.width, window.height, window.lettering)
        labels = [seat.label if seat.tag else seat.name for seat in table.seats]
        longest = _longest(tuple(labels), still.lettering)
        places = table_places(*still.size, len(labels), table.me, longest)
        since = wrap(still.say(screen.since_your_turn), places.words.width - 2)
        self._since = tuple(filter(None, since))[:3]
        # Its last row can stand where the news does, unless a warning may need that.
        self._more_rows = max(0, len(self._since) - (safe_asks(view) == view.legal_asks()))
        self.places = places = places.with_more_words(self._more_rows)
        self._new_cards = screen.new_cards
        asks = table_talk.latest_asks(table, view)
        races_out = view.rules.goal == "first-out"
        self._sitters = [
            Sitter(
                label=labels[at],
                badge=seat.badge,
                cards=view.counts[at],
                sets=view.sets[at],
                races_out=races_out,
                deals=at == view.dealer,
                asks=asks[at],
            )
            for at, seat in enumerate(table.seats)
        ]
        room = places.hand, places.words.middle[0]
        self.hand = (
            PlayingHand(view, *room)
            if still.language.faces.are_playing_cards
            else DeckHand(table, view, *room, still.language)
        )
        self._place_seats()
        self._place_hand()
        self._place_speech()
        self._place_pond()
        self._place_log(now, log, is_asked=bool(screen.reply))

    def draw(
        self, canvas: Canvas, ask: Ask | None, card: Card | None, position: int | None
    ) -> None:
        """With what the player has chosen."""
        still, lettering, tiles = self._still, canvas.lettering, canvas.tiles
        tiles.update(still.tiles)
        for y, strokes in still.strokes.items():
            canvas.strokes[y] = list(strokes)
        canvas.furthest_scroll = still.furthest_scroll
        if ask:
            box, sitter = self.places.seats[ask.target], self._sitters[ask.target]
            tiles[box] = seat_picture(*box.size, lettering, sitter, "target", self.places.name_rows)
            self.hand.pick(canvas, ask.rank, card, self._new_cards)
        if position is not None and position < len(self.pond_cards):
            box = self.pond_cards[position]
            if self.places.kind == "round":
                draw_back(canvas, box.x, box.y, self.spread.size, picked=True)
            else:
                tiles[box] = back_picture(*box.size, lettering, True)

    def draw_words(self, canvas: Canvas, news: Words, prompt: Words) -> None:
        canvas.tiles.update(
            _words(self.places.words, self._more_rows, canvas.lettering, self._since, news, prompt)
        )

    def cover_hand(self, canvas: Canvas, share: float) -> None:
        """This share of it has been turned face up."""
        places = self.hand.places()
        for box, _card, size in places[int(share * len(places)) :]:
            canvas.tiles[box] = NOTHING
            for x in (box.x, max(box.x, box.right - size.width)):
                draw_back(
                    canvas,
                    x,
                    box.bottom - size.height,
                    size._replace(width=min(size.width, box.width)),
                )

    def middle_of(self, place: int, rank: Rank | None) -> Point:
        if place == table_talk.POND:
            return self.places.pond.middle
        if place != self._table.me:
            return self.places.seats[place].middle
        piles = [] if self._table.practises else self.hand.places()
        held = (box.middle for box, card, _size in piles if rank_of(card) == rank)
        return next(held, (self.places.words.middle[0], self.places.hand.middle[1]))

    def _place_seats(self) -> None:
        tiles, lettering, name_rows = (
            self._still.tiles,
            self._still.lettering,
            self.places.name_rows,
        )
        for seat, box in enumerate(self.places.seats):
            sitter = self._sitters[seat]
            if seat == self._table.me:
                tiles[box] = own_seat_picture(*box.size, lettering, sitter)
            else:
                tiles[box] = seat_picture(*box.size, lettering, sitter, self._role(seat), name_rows)

    def _role(self, seat: int) -> Role:
        if (question := self._table.question) and seat in question[:2]:
            return "asking" if seat == question.seat else "answering"
        if seat == self._view.turn:
            return "fishing" if self._view.fishing else "asking"
        return "stand-in" if self._table.seats[seat].stand_in else ""

    def _place_hand(self) -> None:
        still, view, question = self._still, self._view, self._table.question
        wanted = question.rank if question and view.seat in question[:2] else None
        self.hand.place(still, wanted, self._new_cards)
        if not view.hand and view.seat != WATCHER:
            place_line(still, self.places.hand.row(1), _("You have no cards."), "dim")

    def _place_speech(self) -> None:
        still, places, me = self._still, self.places, self._table.me
        if places.kind == "lines":
            return
        said = table_talk.bubbles(self._table, self._view)
        is_old_news = self._view.must_ask and all(bubble.seat != me for bubble in said)
        ink: Ink = "dim" if is_old_news else "card"
        if places.kind == "boxes":
            rows = rows_of(places.speech)
            still.tiles.update(dict.fromkeys(rows, NOTHING))
            heard = [each for each in said if each.seat != me][-len(rows) :]
            for row, (seat, words) in zip(rows, heard, strict=False):
                place_small_bubble(still, row, places.seats[seat].x + 3, words, ink)
            return
        for seat, words in said:
            box = places.seats[seat]
            if (
                box.y < places.speech.y
                and self._view.must_fish
                and places.speech.bottom > places.pond.y
            ):
                place_small_bubble(still, places.speech.row(0), box.x + 3, words, ink)
            elif box.y < places.speech.y:
                room = places.speech._replace(x=box.x - 2, width=box.width + 4)
                draw_bubble(still, room, box.middle[0], words, ink, up=True)
            elif box.y < places.words.y:
                towards_pond = 8 if box.x > places.pond.x else 0
                room = Box(box.x - towards_pond, box.bottom, box.width + 8, 3)
                draw_bubble(still, room, box.middle[0], words, ink, up=True)
            elif not self._view.must_fish:
                room = places.words._replace(y=places.pond.bottom - 3)
                draw_bubble(still, room, room.middle[0], words, ink, up=False)

    def _place_pond(self) -> None:
        still, places, view = self._still, self.places, self._view
        most = view.rules.pond_at_first(len(view.counts))
        is_round = places.kind == "round"
        self.pond_cards: tuple[Box, ...] = ()
        if view.must_fish:
            box = places.pond if is_round else places.aside
            self.spread = spread(*box.size, view.pond, most if is_round else view.pond, is_round)
            self.pond_cards = card_boxes(box, self.spread)
            if not is_round:
                back = back_picture(*self.spread.size, still.lettering, False)
                still.tiles.update(dict.fromkeys(self.pond_cards, back))
                return
        if is_round or (places.kind == "boxes" and places.pond.height > 3 and not self._hint):
            water = places.pond if is_round else places.pond._replace(height=places.pond.height - 1)
            still.tiles[water] = pond_picture(*water.size, still.lettering, view.pond, most)
            full = ngettext("{count} card in the pond", "{count} cards in the pond", view.pond)
            caption = full if view.pond else _("The pond is empty")
            if not is_round:
                place_line(still, places.pond.row(-1), caption, "dim")
            elif not still.strokes.get(water.bottom - 1):
                still.centre(
                    water.bottom - 1, still.padded(caption), "on sand", water.x, water.width
                )

    def _place_log(self, now: Snapshot, log: LogScroller, is_asked: bool) -> None:
        still, places, table, view = self._still, self.places, self._table, self._view
        is_round = places.kind == "round"
        fishes_aside = view.must_fish and not is_round
        hint = None if fishes_aside else self._hint
        box = (
            places.log_beside
            if hint or fishes_aside or (is_asked and places.kind == "boxes")
            else places.log
        )
        coaching = table_talk.coaching(now, table, view)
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
        still, places, seats = self._still, self.places, self._table.seats
        names = tuple(self._table.names)
        badges = tuple([seat.badge for seat in seats])
        still.tiles[places.race] = race_picture(
            *places.race.size, still.lettering, race(self._view), names, badges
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
    since: tuple[str, ...],
    news: Words,
    prompt: Words,
) -> dict[Box, Picture]:
    """The prompt in the last rows, and the news in as many as it leaves."""
    say, columns = lettering.language.say, box.width - 2
    rows = (3 if box.width < 72 else 2) + more_rows
    last = [(text, prompt[1]) for text in wrap(say(prompt[0]), columns)][:rows]
    first: list[Words] = [(text, "strong") for text in since]
    room = max(0, rows - len(last) - len(first))
    told = wrap(say(news[0]), columns)
    if room and len(told) > room:
        told[room - 1 :] = [clip(" ".join(told[room - 1 :]), columns, "…")]
    blank: list[Words] = [("", "text")] * rows
    lines = [*blank, *first, *[(text, news[1]) for text in told[:room]], *last][-rows:]
    top = box.height - rows - (box.height - more_rows > 3)
    return {
        box.row(y): line(box.width, lettering, text and f" {text} ", ink, None)
        for y, (text, ink) in enumerate(lines, top)
    }


@picture(kept=16)
def _heading(sheet: Canvas, title: Text) -> None:
    sheet.heading(0, 0, title, sheet.width)


@picture(kept=64)
def _hint_picture(sheet: Canvas, hint: Hint) -> None:
    y = sheet.paragraph(0, 0, _("Hint: {advice}", advice=hint.advice), sheet.width, "accent")
    for fact in hint.facts:
        y = sheet.paragraph(0, y, fact, sheet.width)
    if y > sheet.height:
        sheet.put(sheet.width - 1, sheet.height - 1, "…", "accent")
