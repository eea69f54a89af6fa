"""Find the texts that a screen shows in full in English, and not in another language.

It reads the finished screen, so it is all one whether a text was clipped, ran off the window, was
written over, or was left out.
"""

import re
from gettext import NullTranslations
from typing import NamedTuple

from gofish_lan.common.messages import Message
from gofish_lan.common.safe_text import width
from gofish_lan.decks.faces import faces_of
from gofish_lan.frontends.screens.actions import key_name
from gofish_lan.frontends.screens.help import HelpScreen
from gofish_lan.frontends.screens.move_log import MoveLog
from gofish_lan.frontends.screens.waiting import WaitingScreen
from gofish_lan.frontends.tui.toolkit import key_bar
from gofish_lan.language.catalogues import Language
from tests.frontends.explorers import WINDOW
from tests.frontends.tui.apps import text_of

ON_PURPOSE = {
    # These end in names, which are clipped.
    "Invite somebody. Online ({number}): {names}",
    "against {names}",
    "{count} set ({ranks})",
    # These are left out where there is no room, and the screen says the same in another way.
    "Go Fish",
    "Go fish!",
    "{command}  or  {other}",
    "In a browser, open {address}",
    "↓ more",
    "Last moves",
    "Games against bots alone do not count",
}
_MOST_KEY_ROWS = 2


class Misfit(NamedTuple):
    msgid: str
    problem: str


class _Recording(Language):
    """English that notes what it says. No drawing has been kept for it, so it says everything."""

    def __init__(self, faces, said):
        super().__init__("en", NullTranslations(), faces)
        self._said = said

    def say(self, text):
        words = super().say(text)
        if isinstance(text, Message):
            self._said[text] = words
        return words

    def with_faces(self, faces):
        return _Recording(faces, self._said)


def front_of(window):
    """A dialog or a notice may cover the page, and the help may scroll."""
    front = window._visible_screens()[-1]
    window._visible_screens = lambda: [front]
    window.navigator.say("")
    canvas = window.draw(WINDOW[0], 60 if isinstance(front, HelpScreen) else WINDOW[1])
    del window._visible_screens
    canvas.film = None  # A card in flight may pass over any text.
    return canvas


class Front:
    """What a window has in front just now."""

    def __init__(self, window):
        self._window, self._faces = window, window.navigator.language.faces
        cursor = getattr(window.navigator.dialog, "cursor", None)
        self._deck = cursor and cursor.review.deck
        said = {}
        self.english, self._english_key_rows = self._drawn(_Recording(self._faces, said))
        spared = self._may_be_missing()
        said = {x: words for x, words in said.items() if x not in spared}
        said = {x: words for x, words in said.items() if x.text not in ON_PURPOSE}
        self._whole = [x for x, words in said.items() if _is_whole(words, self.english)]
        self._others = {x: words for x, words in said.items() if x not in self._whole}

    def misfits(self, language):
        if language.code == "en":
            for message, words in self._others.items():
                if (room := _room_before_dots(words, self.english)) > 3:
                    yield _misfit(message, words, f"has {room} columns", self.english)
            if self._english_key_rows > 1:
                yield Misfit("the keys", "take two rows:\n" + "\n".join(self.english[-2:]))
            return
        rows, key_rows = self._drawn(language.with_faces(self._faces))
        speaker = language.with_faces(faces_of(self._deck) if self._deck else self._faces)
        for message in self._whole:
            # A word inside a sentence may be declined.
            if not any(_is_whole(form, rows) for form in speaker.forms(message)):
                words = speaker.say(message)
                room = max(_room_before_dots(words, rows), _columns_shown(words, rows))
                problem = f"has {room} columns" if room > 2 else "is pushed off the screen"
                yield _misfit(message, words, problem, rows)
        if key_rows > _MOST_KEY_ROWS:
            yield Misfit("the keys", "take more than two rows:\n" + "\n".join(rows[-key_rows:]))

    def _drawn(self, language):
        window, usual = self._window, self._window.navigator.language
        window.navigator.language = language
        canvas = front_of(window)
        window.navigator.language = usual
        text, me = text_of(canvas), window.navigator.session.snapshot.me
        # The K of a random code such as 3K5 would pass for a king's letter.
        text = text.replace(me.code, "#" * len(me.code)) if me else text
        return text.split("\n"), canvas.size[1] - canvas.height

    def _may_be_missing(self):
        """The log, the chat and a form scroll, and some keys are not needed to go on."""
        now = self._window.navigator.session.snapshot
        actions = [x for x in self._window.actions() if x.keys and x.id in key_bar._SPARED_FIRST]
        spared = {*(x.brief for x in actions), *(key_name(x.keys[0]) for x in actions)}
        if now.table and now.table.view:
            spared |= set(MoveLog().rows(now.table, now.chat, lambda text, kind: [text]))
        screen = self._window.navigator.screen
        if isinstance(screen, WaitingScreen):  # Each row is selected in its turn.
            layout = self._window._layout(screen)
            others = layout._rows()
            del others[layout._selected(others)]
            spared |= {text for field in others for text in (field.label, field.value)}
        return spared | {remark.text for remark in now.chat}


def _misfit(message, words, problem, rows):
    context = f" (msgctxt {message.context!r})" if message.context else ""
    inner = [x.text for _name, x in message.values if isinstance(x, Message)]
    made_of = f", with {inner} inside," if inner else ""
    start = words[: max(3, _columns_shown(words, rows))][:12]
    row = next((f"\n    |{row}|" for row in rows if start in row), "")
    return Misfit(
        f"{message.text!r}{context}",
        f"{words!r}{made_of} needs {width(words)} and {problem}{row}",
    )


def _pattern(words):
    return r"(?<![^\W\d])" + re.escape(words) + r"(?![^\W\d]|…)"


def _is_whole(words, rows):
    """On one row, or wrapped over the next ones."""
    words = " ".join(words.split())
    rows = [" ".join(row.split()) for row in rows]
    first = re.split(r"(?<=-)| ", words)[0]
    return any(_runs_on(words, rows[y:]) for y, row in enumerate(rows) if first in row)


def _runs_on(words, rows):
    if not rows:
        return False
    if words in rows[0] and re.search(_pattern(words), rows[0]):
        return True
    cuts = (cut.end() for cut in re.finditer(r"[ -]", words))
    return any(words[:x].strip() in rows[0] and _runs_on(words[x:], rows[1:]) for x in cuts)


def _columns_shown(words, rows):
    """Of the longest start of the text that can be read, wrapped or not."""
    cuts = [cut.start() for cut in re.finditer(" ", words)]
    wrapped = next((x for x in reversed(cuts) if _is_whole(words[:x], rows)), 0)
    cut = next((x for x in range(len(words), 0, -1) if any(words[:x] in y for y in rows)), 0)
    return width(words[: max(wrapped, cut)])


def _room_before_dots(words, rows):
    ends = range(len(words) - 1, 0, -1) if any("…" in row for row in rows) else ()
    return next((width(words[:x]) + 1 for x in ends if any(f"{words[:x]}…" in y for y in rows)), 0)
