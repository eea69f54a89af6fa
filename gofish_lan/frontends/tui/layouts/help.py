"""The help shows how to play, the keys, and this player's own settings."""

from gofish_lan.common.messages import _
from gofish_lan.common.safe_text import width
from gofish_lan.frontends.screens.help import HelpScreen
from gofish_lan.frontends.tui.art.sea import place_seabed
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Picture
from gofish_lan.frontends.tui.toolkit.layout import ScrollingLayout, layout_for


@layout_for.register(HelpScreen)
class HelpLayout(ScrollingLayout[HelpScreen]):
    def draw(self, canvas: Canvas) -> None:
        canvas.header(self.screen.title, self.screen.code_line)
        body = canvas.body.centred(100, canvas.height)
        if canvas.height < 26:
            body = body._replace(y=1, height=canvas.height - 1)
        # It is drawn whole on a sheet of its own, of which the window shows a part.
        sheet = Canvas(body.width, 4 * canvas.height, canvas.lettering, takes_clicks=True)
        rows = self._draw_all(sheet)
        body = body._replace(height=min(body.height, rows + 1))
        canvas.furthest_scroll = max(0, rows - body.height + (rows > body.height))
        first = min(self.scrolled, canvas.furthest_scroll)
        shown = tuple(tuple(sheet.row(y)) for y in range(first, first + body.height))
        canvas.tiles[body] = Picture(shown)
        for box, action_id in sheet.zones:
            if 0 <= box.y - first < body.height:
                canvas.zone(box._replace(x=body.x + box.x, y=body.y + box.y - first), action_id)
        if first < canvas.furthest_scroll:
            canvas.band(body.bottom - 1, "text")
            canvas.right(body.bottom - 1, canvas.padded(_("↓ more")), "select", body.right)
        place_seabed(canvas, body.bottom)

    def _draw_all(self, sheet: Canvas) -> int:
        """Draw the whole of the help on a sheet, and return the number of its rows."""
        screen = self.screen
        sheet.heading(0, 0, screen.how_to_play_title, sheet.width)
        y = 1
        for line in screen.steps:
            y = sheet.paragraph(0, y, line, sheet.width)
        if screen.unusual_rules:
            y = sheet.paragraph(0, y, screen.unusual_rules, sheet.width, "water")

        keys = screen.key_list()
        settings = [action for action in screen.settings() if action.offered]
        indent = max(width(each.keys) for each in keys) + 2
        right = 4 + max(width(sheet.say(action.label)) for action in settings)
        is_beside = sheet.width >= 72
        keys_box = settings_box = Box(0, y + 1, sheet.width, 0)
        if is_beside:
            keys_box, settings_box = keys_box.split(max(right, sheet.width // 2 - 4))
        sheet.heading(0, keys_box.y, screen.keys_title, keys_box.width)
        keys_end = keys_box.y + 1
        for each in keys:
            sheet.put(0, keys_end, each.keys, "title")
            keys_end = sheet.paragraph(indent, keys_end, each.meaning, keys_box.width - indent)
        if not is_beside:
            settings_box = settings_box._replace(y=keys_end + 1)
        sheet.heading(settings_box.x, settings_box.y, screen.settings_title, settings_box.width)
        for y, action in enumerate(settings, settings_box.y + 1):
            end = sheet.put(settings_box.x, y, f" {action.keys[0]} ", "title")
            sheet.put(end + 1, y, action.label)
            sheet.zone(Box(settings_box.x, y, settings_box.width, 1), action.id)
        y = max(y + 1, keys_end)
        if not screen.code_line:
            return y
        return sheet.paragraph(0, y + 1, screen.code_advice, sheet.width, "dim")
