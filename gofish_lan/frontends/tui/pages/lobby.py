"""The lobby: the tables, the ladder and the talk."""

from collections.abc import Iterator
from functools import partial

from gofish_lan.common.messages import _, in_a_row, pgettext, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.tui.art.move_log import draw_remarks
from gofish_lan.frontends.tui.art.standings import STANDINGS_COLUMNS, TITLES, draw_standings
from gofish_lan.frontends.tui.pages.connected import ConnectedPage
from gofish_lan.frontends.tui.pages.history import HistoryPage
from gofish_lan.frontends.tui.pages.inviting import offer_to_invite
from gofish_lan.frontends.tui.pages.standings import StandingsPage
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, scrolled
from gofish_lan.frontends.tui.toolkit.dialogs import Question
from gofish_lan.frontends.tui.toolkit.form import neighbour
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.frontends.tui.toolkit.page import Key, up_and_down
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Listing, Me
from gofish_lan.language.rule_text import LEVEL_LINES, LEVEL_NAMES

_NEW_TABLE = Listing("", _("+ Open a new table"), (), "open")
_TABLES_TOP = 6
_HISTORY_COLUMN = 52
_CHAT_ROWS = 4
_STATES = {
    "full": pgettext("table", "full"),
    "playing": pgettext("table", "playing"),
    "tournament": pgettext("table", "tournament"),
    "yours": pgettext("table", "your seat"),
    "your move": pgettext("table", "your move!"),
    "over": pgettext("table", "game over"),
}
_INVITING = ("your move", "open")
_ENTERED = (*_INVITING, "yours", "over")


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
        top = max(_TABLES_TOP, self._draw_offers(canvas) + 1)
        chat_top = canvas.height - (0 if alone else _CHAT_ROWS + 1)
        columns = canvas.width - (4 if alone else STANDINGS_COLUMNS + 6)
        self._draw_tables(canvas, top, columns, chat_top - top - 2)
        if alone or now.standings is None:
            return
        x = canvas.width - STANDINGS_COLUMNS - 2
        title = _("{title} (r for all)", title=TITLES[now.standings.board])
        canvas.heading(x, top, title, STANDINGS_COLUMNS)
        draw_standings(
            canvas, x, top + 1, chat_top - top - 2, now.standings.rows, now.standings.own
        )
        canvas.zone(x, top, STANDINGS_COLUMNS, chat_top - top - 1, self._show_standings)
        if now.room.chat != "off":
            canvas.heading(2, chat_top, _("Chat"), canvas.width - 4)
            draw_remarks(canvas, 2, chat_top + 1, (canvas.width - 4, _CHAT_ROWS), now.chat)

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
        if self.snapshot.allows(c.SitOut):
            keys.append(Key("o", "", self._doing(c.SitOut(not self._me.sits_out))))
        return keys

    def _draw_offers(self, canvas: Canvas) -> int:
        """Returns the row after them."""
        offers = list(self._offers())
        for y, offer in enumerate(offers, 2):
            _draw_offer(canvas, 2, y, offer)
        history = Key("h", _("Your history"), self._show_history)
        _draw_offer(canvas, _HISTORY_COLUMN, 2, history)
        y = 2 + len(offers)
        if halt := self.snapshot.room.halt:
            return canvas.paragraph(2, y, halt, canvas.width - 4, "accent")
        return y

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
        elif status and now.allows(c.SitOut):
            part = _("You sit out: o takes part.") if me.sits_out else _("You are in: o sits out.")
            text = sentences(_("Tournament!"), status.line(), part)
            yield Key("o", text, self._doing(c.SitOut(not me.sits_out)))

    def _draw_tables(self, canvas: Canvas, y: int, columns: int, rows: int) -> None:
        canvas.heading(2, y, _("Tables"), columns)
        listings, selected = self._listings()
        shown = scrolled(len(listings), selected, rows)
        code_columns = max(len(listings[index].code) for index in shown)
        for row, index in enumerate(shown, y + 1):
            listing = listings[index]
            is_open = listing.state in _ENTERED
            ink: Ink = "select" if index == selected else "text" if is_open else "dim"
            if index == selected:
                canvas.band(row, ink, 2, columns)
            mark = "►" if index == selected else " "
            canvas.fit(2, row, f"{mark} {_line(canvas, listing, code_columns)}", columns, ink)
            canvas.zone(2, row, columns, 1, partial(self._sit if is_open else self._watch, listing))

    def _listings(self) -> tuple[list[Listing], int]:
        """With the offer of a new table after the open ones, and which line is highlighted."""
        tables = self.snapshot.listings
        open_tables = sum(each.state in _INVITING for each in tables)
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

        text = _("Type a table's code. If there is no such table, you open it.")
        self._window.open(Question(self._window, _("Join"), text, join))

    def _next_level(self) -> None:
        self._session.do(c.Prefer(level=neighbour(list(LEVEL_NAMES), self._me.level, 1)))

    def _invite(self) -> None:
        offer_to_invite(self._window, self._session)

    def _show_history(self) -> None:
        self._window.open(HistoryPage(self._window, self._session))

    def _show_standings(self) -> None:
        self._window.open(StandingsPage(self._window, self._session))


def _draw_offer(canvas: Canvas, x: int, y: int, offer: Key) -> None:
    start = canvas.put(x, y, f" {offer.name} ", "notice") + 1
    canvas.fit(start, y, offer.label, canvas.width - start - 1)
    canvas.zone(x, y, canvas.width - x - 2, 1, offer.action)


def _line(canvas: Canvas, listing: Listing, code_columns: int) -> str:
    code, rules, names, state, slow = listing
    rules = pgettext("table", "slow") if slow else rules
    if not code:
        return canvas.say(rules)
    about = (
        canvas.say(_STATES[state]) if state in _STATES else f"{len(names)}/6 {canvas.say(rules)}"
    )
    return f"{code:{code_columns}}  {about:13} {', '.join(names)}"
