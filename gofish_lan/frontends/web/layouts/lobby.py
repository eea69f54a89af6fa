"""The lobby: the tables, the ladder and the talk."""

from functools import lru_cache, partial

from gofish_lan.common.messages import Text, _, in_a_row, pgettext, sentences
from gofish_lan.frontends.screens.captions import (
    BOARD_TITLES,
    ENTERED,
    INVITING,
    JOIN_ADVICE,
    TABLE_STATES,
)
from gofish_lan.frontends.web.boards import standings_list
from gofish_lan.frontends.web.layouts.dialogs import Confirm, Menu, Question
from gofish_lan.frontends.web.layouts.history import HistorySheet
from gofish_lan.frontends.web.parts import actions, button, chat_panel, line, panel, person, screen
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Page, Press
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Listing, Me
from gofish_lan.narration.rule_text import LEVEL_LINES, LEVEL_NAMES

_LEADERS = 5


class LobbyPage(Page):
    @property
    def _me(self) -> Me:
        assert self.snapshot.me is not None
        return self.snapshot.me

    def draw(self) -> Element:
        now, me = self.snapshot, self._me
        has_seat = bool(now.listings) and now.listings[0].state in INVITING
        tables = panel(
            _("Tables"),
            el("div.rows", *(_row(x, has_seat and not at) for at, x in enumerate(now.listings))),
            None
            if now.listings
            else line(_("There is no table yet. Open one, and friends can join you."), "dim"),
            actions(
                button(
                    _("Open a new table"),
                    "join",
                    "n" if has_seat else "n enter",
                    "" if has_seat else "primary",
                ),
                button(_("Type a table's code"), "code", "c"),
            ),
        )
        level = _(
            "Bots: {level}, {manner}", level=LEVEL_NAMES[me.level], manner=LEVEL_LINES[me.level]
        )
        solo = el(
            "div.panel.solo",
            button(_("Play against bots"), "solo", "s", "go.big"),
            button(level, "level", "l", "link"),
        )
        own = actions(
            button(_("Your history"), "history", "h"),
            button(_("I am not {name}", name=me.name), "sign_out"),
        )
        return screen(
            "lobby",
            now,
            _("Hello, {name}!", name=me.name),
            el(
                "div.column",
                line(now.room.halt, "banner"),
                self._tournament(),
                solo,
                tables,
                chat_panel(now),
            ),
            el("div.column", self._online(), self._leaders(), own),
            aside=line(_("Rejoin code: {code}", code=me.code)),
        )

    def on_join(self, press: Press) -> None:
        self.do(c.Join(press.about or None))

    def on_code(self, press: Press) -> None:
        self.window.open(
            Question(self.window, _("Join"), JOIN_ADVICE, lambda x: self.do(c.Join(x)))
        )

    def on_level(self, press: Press) -> None:
        choices = [
            (in_a_row([name, LEVEL_LINES[level]]), partial(self.do, c.Prefer(level=level)))
            for level, name in LEVEL_NAMES.items()
        ]
        self.window.open(Menu(self.window, _("Bots"), _("Choose how well they play."), choices))

    def on_history(self, press: Press) -> None:
        self.window.open(HistorySheet(self.window))

    def on_sit_out(self, press: Press) -> None:
        self.do(c.SitOut(not self._me.sits_out))

    def on_sign_out(self, press: Press) -> None:
        title = _("Hand this device to somebody else?")
        text = _("It forgets {name}, who can come back with their rejoin code.", name=self._me.name)
        self.window.open(Confirm(self.window, title, text, partial(self.do, c.SignOut())))

    def _tournament(self) -> Element | None:
        status, sits_out = self.snapshot.room.tournament, self._me.sits_out
        if not (
            self._me.sits_out
            or (self.snapshot.room.tournament and not self.snapshot.room.tournament.over)
        ):
            return None
        text = _("You sit out the next tournament.")
        if status and not status.over:
            part = _("You sit out.") if sits_out else _("You are in.")
            return _offer(sentences(_("Tournament!"), status.line(), part), sits_out)
        return _offer(text, sits_out)

    def _online(self) -> Element | None:
        online = self.snapshot.online
        if not (online and online.total):
            return None
        people = (el("li.dim" if x.playing else "li", person(x.name, x.badge)) for x in online.some)
        invite = (
            button(_("Invite somebody"), "invite", "i") if self.snapshot.allows(c.Invite) else None
        )
        return panel(_("Online"), el("ul.people", *people), invite)

    def _leaders(self) -> Element | None:
        if not (standings := self.snapshot.standings):
            return None
        return panel(
            BOARD_TITLES[standings.board],
            standings_list(standings, _LEADERS),
            button(_("See all"), "standings", "r"),
        )


def _offer(text: Text, sits_out: bool) -> Element:
    return el(
        "div.banner",
        line(text),
        button(_("Take part") if sits_out else _("Sit out"), "sit_out", "o"),
    )


@lru_cache(maxsize=1024)
def _row(listing: Listing, is_first: bool) -> Element:
    code, rules, names, state, slow = listing
    about = TABLE_STATES.get(state) or (pgettext("table", "slow") if slow else rules)
    told = el(
        "div.grows", el("p.labels", el("b", code), el("span.dim", about)), line(in_a_row(names))
    )
    sit = button(
        _("Sit down"),
        f"join {code}",
        "enter" if is_first else None,
        "primary",
        aria_label=_("Sit down at table {code}", code=code),
    )
    watch = button(_("Watch"), f"watch {code}", "w", aria_label=_("Watch table {code}", code=code))
    return el("div.listing", told, actions(sit if state in ENTERED else None, watch), key=code)
