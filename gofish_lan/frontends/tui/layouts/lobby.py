"""The lobby shows the tables, the ladder and the chat."""

from collections.abc import Iterator, Mapping

from gofish_lan.common.messages import _, in_a_row
from gofish_lan.common.safe_text import wrap
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.lobby import LobbyScreen, about_table, can_sit
from gofish_lan.frontends.screens.standings import BOARD_TITLES, crowned
from gofish_lan.frontends.tui.art.creatures import (
    CREATURE_COLUMNS,
    CREATURE_ROWS,
    draw_dot,
    place_creature,
)
from gofish_lan.frontends.tui.art.move_log import place_remarks
from gofish_lan.frontends.tui.art.sea import place_seabed, place_title
from gofish_lan.frontends.tui.art.standings import STANDINGS_COLUMNS, draw_standings
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, cursor, scrolled
from gofish_lan.frontends.tui.toolkit.layout import Layout, layout_for
from gofish_lan.frontends.tui.toolkit.looks import Ink
from gofish_lan.host.api.snapshots import Listing, People, Person


@layout_for.register(LobbyScreen)
class LobbyLayout(Layout[LobbyScreen]):
    def draw(self, canvas: Canvas) -> None:
        screen, now = self.screen, self.screen.snapshot
        canvas.header(screen.greeting, screen.code_line)
        body = canvas.body.centred(150, canvas.height)
        if canvas.height >= 30:
            scenery = 8 if canvas.height >= 44 else 4
            place_title(canvas, body.row(0, scenery))
            place_seabed(canvas, canvas.height - scenery - 1)
            body = body.below(scenery + 1)._replace(height=body.height - 2 * scenery - 3)
        offers, y = body, body.y
        if body.width >= 72:
            own = Box(body.x, body.y, CREATURE_COLUMNS, CREATURE_ROWS)
            place_creature(canvas, own, screen.me.creature)
            canvas.zone(own, "creature")
            offers, y = body.split(body.width - own.width - 2)[1], own.bottom
        body = body.below(max(y, self._draw_offers(canvas, offers)) - body.y + 1)
        if now.missed:
            body = self._draw_missed(canvas, body)
        if not now.room.alone:
            body = self._draw_company(canvas, body)
        self._draw_tables(canvas, body)

    def _draw_missed(self, canvas: Canvas, body: Box) -> Box:
        """Draw the latest that fits of what the player missed, and return the room that is left."""
        told = (canvas.say(each.text) for each in self.screen.snapshot.missed)
        rows = [row for text in told for row in wrap(text, body.width)][-max(1, body.height // 3) :]
        canvas.heading(body.x, body.y, self.screen.missed_title, body.width)
        for y, row in enumerate(rows, body.y + 1):
            canvas.put(body.x, y, row, "accent")
        return body.below(len(rows) + 1)

    def _draw_company(self, canvas: Canvas, body: Box) -> Box:
        """Draw the chat, the ladder and who is online, and return the room that is left."""
        now = self.screen.snapshot
        if now.room.chat != "off":
            rows = max(1, min(8, body.height // 3 - 1))
            canvas.heading(body.x, body.bottom - rows - 1, self.screen.chat_title, body.width)
            place_remarks(canvas, body.row(-rows, rows), now.chat)
            body = body._replace(height=body.height - rows - 1 - (rows > 2))
        if now.standings and body.width >= 70:
            body, side = body.split(STANDINGS_COLUMNS + (6 if body.width >= 100 else 0))
            heading = _("{title} (r for all)", title=BOARD_TITLES[now.standings.board])
            canvas.heading(side.x, side.y, heading, side.width)
            draw_standings(canvas, side.below(1), now.standings)
            canvas.zone(side, "standings")
        if now.online and body.width >= 78:
            body, side = body.split(24)
            self._draw_online(canvas, side, now.online)
        return body

    def _draw_offers(self, canvas: Canvas, box: Box) -> int:
        """Draw what the player can do besides joining a table, and return the row after that."""
        actions = {action.id: action for action in self.screen.navigator.screen_actions()}
        y = box.y
        for offer in self._offers(actions):
            y = _draw_offer(canvas, box.row(y - box.y), offer)
        if halt := self.screen.snapshot.room.halt:
            return canvas.paragraph(box.x, y, halt, box.width, "accent")
        return y

    def _offers(self, actions: Mapping[str, Action]) -> Iterator[Action]:
        now = self.screen.snapshot
        yield actions["solo"]
        yield actions["level"]
        if actions["words"].offered:
            yield actions["words"]
        yield actions["history"]
        yield actions["creature"]
        if now.online and now.online.total:
            names = in_a_row(each.name for each in now.online.some)
            line = _("Invite somebody ({number} online: {names})", names=names)
            yield actions["invite"]._replace(label=line.filled(number=now.online.total))
        if actions["challenge"].offered:
            yield actions["challenge"]
        if now.invitations:
            yield actions["accept"]._replace(label=now.invitations[0].text)
        yield from self.screen.earlier_invitations()
        if self.screen.tournament_line:
            action = actions.get("sit_out", actions["standings"])
            yield action._replace(label=self.screen.tournament_line)

    def _draw_online(self, canvas: Canvas, box: Box, online: People) -> None:
        canvas.heading(box.x, box.y, self.screen.online_title, box.width)
        me = self.screen.me
        everyone = [Person(me.name, playing=False, creature=me.creature), *online.some]
        for y, person in enumerate(everyone[: box.height - 1], box.y + 1):
            x = draw_dot(canvas, box.x, y, person.creature)
            canvas.put(
                x, y, crowned(person.name, person.is_crowned), "dim" if person.playing else "text"
            )
        canvas.zone(box, "invite")

    def _draw_tables(self, canvas: Canvas, box: Box) -> None:
        canvas.heading(box.x, box.y, self.screen.tables_title, box.width)
        listings, selected = self.screen.rows, self.screen.selected
        shown = scrolled(len(listings), selected, max(1, box.height - 1))
        code_columns = max(len(listings[index].code) for index in shown)
        for number, index in enumerate(shown, 1):
            listing, row = listings[index], box.row(number)
            ink: Ink = "text" if can_sit(listing) else "dim"
            if index == selected:
                ink = "due"
                canvas.band(row.y, ink, row.x, row.width)
            text = f"{cursor(index == selected)} {_line(canvas, listing, code_columns)}"
            canvas.fit(row.x, row.y, text, row.width, ink)
            verb = "join" if can_sit(listing) else "watch"
            canvas.zone(row, f"{verb} {listing.code}".strip())
        if box.height > len(shown) + 4:
            canvas.paragraph(box.x, box.y + len(shown) + 2, self.screen.advice, box.width, "dim")


def _draw_offer(canvas: Canvas, box: Box, offer: Action) -> int:
    """Draw an offer and its key, and return the row after it. Only a list of names is cut short."""
    start = canvas.put(box.x, box.y, f" {offer.keys[0]} ", "title")
    canvas.zone(box, offer.id)
    if offer.id == "invite":
        canvas.fit(start, box.y, offer.label, box.right - start)
        return box.y + 1
    return canvas.paragraph(start, box.y, offer.label, box.right - start)


def _line(canvas: Canvas, listing: Listing, code_columns: int) -> str:
    about = canvas.say(about_table(listing))
    if not listing.code:
        return about
    if listing.state == "open":
        about = f"{len(listing.names)}/{MAX_PLAYERS} {about}"
    return f"{listing.code:{code_columns}}  {about:12}  {', '.join(listing.names)}"
