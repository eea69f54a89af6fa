"""The lobby: the tables, the ladder and the talk."""

from collections.abc import Iterator
from functools import partial

from gofish_lan.common.messages import _, in_a_row, pgettext, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.captions import (
    BOARD_TITLES,
    ENTERED,
    INVITING,
    JOIN_ADVICE,
    TABLE_STATES,
)
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.frontends.tui.art.move_log import place_remarks
from gofish_lan.frontends.tui.art.sea import draw_badge, draw_title, place_seabed
from gofish_lan.frontends.tui.art.standings import STANDINGS_COLUMNS, draw_standings
from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.layouts.dialogs import Question
from gofish_lan.frontends.tui.layouts.history import HistoryPage
from gofish_lan.frontends.tui.layouts.inviting import offer_to_invite
from gofish_lan.frontends.tui.layouts.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Key, up_and_down
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Listing, Me, People, Person
from gofish_lan.narration.rule_text import LEVEL_LINES, LEVEL_NAMES

_NEW_TABLE = Listing("", _("+ Open a new table"), (), "open")
_HISTORY_COLUMN = 50


class LobbyPage(ConnectedPage):
    _chosen: str | None = None

    @property
    def _me(self) -> Me:
        assert self.snapshot.me is not None
        return self.snapshot.me

    def draw(self, canvas: Canvas) -> None:
        now, me, alone = self.snapshot, self._me, self.snapshot.room.alone
        code = "" if alone else _("Rejoin code: {code}", code=me.code)
        canvas.header(_("Hello, {name}!", name=me.name), code)
        body = canvas.body.centred(150, canvas.height)
        if canvas.height >= 30:
            title, seabed = (8, 8) if canvas.height >= 44 else (4, 4)
            draw_title(canvas, body.row(0, title))
            place_seabed(canvas, canvas.height - seabed)
            body = body.below(title + 1)._replace(height=body.height - title - seabed - 2)
        body = body.below(self._draw_offers(canvas, body) - body.y + 1)
        if not alone and now.room.chat != "off":
            rows = max(1, min(8, body.height // 3 - 1))
            canvas.heading(body.x, body.bottom - rows - 1, _("Chat"), body.width)
            place_remarks(canvas, body.row(-rows, rows), now.chat)
            body = body._replace(height=body.height - rows - 1 - (rows > 2))
        if now.standings and not alone and body.width >= 70:
            body, side = body.split(STANDINGS_COLUMNS + (6 if body.width >= 100 else 0))
            heading = _("{title} (r for all)", title=BOARD_TITLES[now.standings.board])
            canvas.heading(side.x, side.y, heading, side.width)
            draw_standings(canvas, side.below(1), now.standings)
            canvas.zone(*side, self._show_standings)
        if now.online and not alone and body.width >= 78:
            body, side = body.split(24)
            self._draw_online(canvas, side, now.online)
        self._draw_tables(canvas, body)

    def keys(self) -> list[Key]:
        listings, index = self._listings()
        chosen, several = listings[index], len(listings) > 1
        sitting = pgettext("verb", "sit") if chosen.code else pgettext("verb", "open")
        keys = [
            *up_and_down(_("table") if several else "", self._step),
            Key("enter", sitting, partial(self._sit, chosen)),
            Key("n", pgettext("table", "new"), partial(self._sit, _NEW_TABLE)),
            Key("s", _("solo"), self._doing(c.PlaySolo())),
            Key("w", _("watch"), partial(self._watch, chosen)).shown_if(several),
            Key("c", _("code"), self._ask_for_code).shown_if(not self.snapshot.room.alone),
            Key("i", "", self._invite),
            Key("h", "", self._show_history),
            Key("l", "", self._next_level),
            Key("r", "", self._show_standings),
        ]
        if self._me.sits_out or (
            self.snapshot.room.tournament and not self.snapshot.room.tournament.over
        ):
            keys.append(Key("o", "", self._doing(c.SitOut(not self._me.sits_out))))
        return keys

    def _draw_offers(self, canvas: Canvas, box: Box) -> int:
        """Returns the row after them."""
        first, *others = self._offers()
        history = Key("h", _("Your history"), self._show_history)
        left, right = box.row(0).split(width(canvas.say(history.label)) + 4, 1)
        beside = left.width >= width(canvas.say(first.label)) + 4
        rows = [first, *([] if beside else [history]), *others]
        for y, offer in enumerate(rows):
            _draw_offer(canvas, box.row(y), offer)
        if beside:
            _draw_offer(canvas, right._replace(x=min(right.x, box.x + _HISTORY_COLUMN)), history)
        y = box.y + len(rows)
        if halt := self.snapshot.room.halt:
            return canvas.paragraph(box.x, y, halt, box.width, "accent")
        return y

    def _draw_online(self, canvas: Canvas, box: Box, online: People) -> None:
        canvas.heading(box.x, box.y, _("Online"), box.width)
        everyone = [Person(self._me.name, False, self._me.badge), *online.some]
        for y, (name, playing, badge) in enumerate(everyone[: box.height - 1], box.y + 1):
            canvas.put(draw_badge(canvas, box.x, y, badge), y, name, "dim" if playing else "text")
        canvas.zone(*box, self._invite)

    def _offers(self) -> Iterator[Key]:
        now, me = self.snapshot, self._me
        bots = _(
            "Bots: {level}, {manner}", level=LEVEL_NAMES[me.level], manner=LEVEL_LINES[me.level]
        )
        yield Key("s", _("Play now against bots"), self._doing(c.PlaySolo()))
        yield Key("l", bots, self._next_level)
        if now.online and now.online.total:
            names = in_a_row(each.name for each in now.online.some)
            line = _("Invite somebody. Online ({number}): {names}", names=names)
            yield Key("i", line.filled(number=now.online.total), self._invite)
        if now.invitation:
            yield Key("y", now.invitation.text, self._doing(c.AcceptInvitation()))
        status = now.room.tournament
        if me.sits_out and (status is None or status.over):
            part = _("You sit out the next tournament: o takes part.")
            yield Key("o", part, self._doing(c.SitOut(False)))
        elif status and (
            self._me.sits_out
            or (self.snapshot.room.tournament and not self.snapshot.room.tournament.over)
        ):
            part = _("You sit out: o takes part.") if me.sits_out else _("You are in: o sits out.")
            text = sentences(_("Tournament!"), status.line(), part)
            yield Key("o", text, self._doing(c.SitOut(not me.sits_out)))

    def _draw_tables(self, canvas: Canvas, box: Box) -> None:
        x, y, columns, rows = box
        canvas.heading(x, y, _("Tables"), columns)
        listings, selected = self._listings()
        shown = scrolled(len(listings), selected, max(1, rows - 1))
        code_columns = max(len(listings[index].code) for index in shown)
        for row, index in enumerate(shown, y + 1):
            listing = listings[index]
            is_open = listing.state in ENTERED
            ink: Ink = "select" if index == selected else "text" if is_open else "dim"
            if index == selected:
                canvas.band(row, ink, x, columns)
            mark = "►" if index == selected else " "
            canvas.fit(x, row, f"{mark} {_line(canvas, listing, code_columns)}", columns, ink)
            canvas.zone(x, row, columns, 1, partial(self._sit if is_open else self._watch, listing))

    def _listings(self) -> tuple[list[Listing], int]:
        """With the offer of a new table after the open ones, and which line is highlighted."""
        tables = self.snapshot.listings
        open_tables = sum(each.state in INVITING for each in tables)
        listings = [*tables[:open_tables], _NEW_TABLE, *tables[open_tables:]]
        return listings, next((at for at, x in enumerate(listings) if x.code == self._chosen), 0)

    def _step(self, step: int) -> None:
        listings, index = self._listings()
        self._chosen = listings[(index + step) % len(listings)].code

    def _sit(self, listing: Listing) -> None:
        try:
            self._session.do(c.Join(listing.code or None))
        except Refusal as refusal:
            advice = [_("Press w to watch it.")] if listing.code else []
            raise Refusal(sentences(refusal.reason, *advice)) from None

    def _watch(self, listing: Listing) -> None:
        if not self.snapshot.listings:
            raise Refusal(_("There is no table to watch yet."))
        self._session.do(c.Watch(listing.code or self.snapshot.listings[-1].code))

    def _ask_for_code(self) -> None:
        def join(typed: str) -> None:
            self._session.do(c.Join(typed.strip()))

        self._window.open(Question(self._window, _("Join"), JOIN_ADVICE, join))

    def _next_level(self) -> None:
        self._session.do(c.Prefer(level=neighbour(list(LEVEL_NAMES), self._me.level, 1)))

    def _invite(self) -> None:
        offer_to_invite(self._window, self._session)

    def _show_history(self) -> None:
        self._window.open(HistoryPage(self._window, self._session))

    def _show_standings(self) -> None:
        self._window.open(StandingsPage(self._window, self._session))


def _draw_offer(canvas: Canvas, box: Box, offer: Key) -> None:
    start = canvas.put(box.x, box.y, f" {offer.name} ", "notice") + 1
    canvas.fit(start, box.y, offer.label, box.right - start)
    canvas.zone(*box, offer.action)


def _line(canvas: Canvas, listing: Listing, code_columns: int) -> str:
    code, rules, names, state, slow = listing
    rules = pgettext("table", "slow") if slow else rules
    if not code:
        return canvas.say(rules)
    about = (
        canvas.say(TABLE_STATES[state])
        if state in TABLE_STATES
        else f"{len(names)}/6 {canvas.say(rules)}"
    )
    return f"{code:{code_columns}}  {about:13} {', '.join(names)}"
