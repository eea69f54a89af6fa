"""A conversation is one tab's talk with the host, in JSON over a WebSocket.

The page first sends `{"hello": {...}}`, with its languages and the ticket that brings its player
back. After that it sends `{"do", "value", "at"}` for each press, and `{"ping": 1}` when the host
has been quiet. Anything else ends the conversation.

The host sends a frame whenever something has changed, with any of these fields:

- `tree` is a patch for what the page shows (see `tree.py`).
- `keep` is what the page is to give back in its next hello.
- `words` has the language, and what the page must be able to say while it is cut off.
- `sound` and `flights` are played once.
- `pong` answers a ping, and `farewell` comes last.

Nothing is queued for a browser that has fallen behind. No frame is made while the link is
congested, and the next one is a single patch from what was last sent to what is there now.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.web.tab import Press, Tab
from gofish_lan.frontends.web.tickets import code_in, ticket_for
from gofish_lan.frontends.web.tree import Element, patch, whole
from gofish_lan.host.api.commands import Resume, SignOut
from gofish_lan.host.api.session import Session
from gofish_lan.language.catalogues import Language

_TRUSTED_SECONDS = 20 * 60
"""A tab that has slept for longer may be in another pupil's hands, and asks who is there."""
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class WebLink(Protocol):
    """A web link is the socket to one tab, as this front end sees it."""

    on_drained: Callable[[], None]

    @property
    def congested(self) -> bool: ...

    async def read(self) -> object | None:
        """Return the next JSON value, or None once the socket has closed."""

    def write(self, text: str) -> None: ...


def farewell_message(reason: Text, retries: bool, language: Language) -> str:
    """Make the last frame of a conversation. If `retries`, the page keeps trying to come back."""
    said = {
        "text": language.say(reason),
        "retries": retries,
        "button": language.say(_("Start again")),
    }
    return _encode({"farewell": said})


class Conversation:
    """A conversation hands a page's presses to its `Tab`, and sends back what changed."""

    def __init__(self, session: Session, link: WebLink, device: str) -> None:
        self._session = session
        self._link = link
        self._device = device
        self._tab = Tab(session)
        self._shown: Element | None = None
        self._language: Language | None = None
        self._kept: object = None
        self._redraw: tuple[float, asyncio.TimerHandle] | None = None

    async def converse(self) -> None:
        """Talk until the browser has gone, or has sent what no page would."""
        match await self._link.read():
            case {"hello": dict(hello)}:
                await self._greet(hello)
            case _:
                return
        while True:
            match await self._link.read():
                case {"ping": _}:
                    self._link.write('{"pong":1}')
                case {"do": str(does), "value": str(value), "at": int(seen)}:
                    await self._tab.take(Press(does, value, seen))
                    self._send()
                case _:
                    return

    def finish(self) -> None:
        """Stop sending frames, and say farewell if the session has ended."""
        self._redraw_at(None)
        session = self._session
        session.on_change = self._link.on_drained = lambda: None
        if session.farewell is not None:
            self._link.write(
                farewell_message(session.farewell, session.may_return, session.language)
            )

    async def _greet(self, hello: dict[str, object]) -> None:
        """Take the page's hello, bring its player back if it can, and send the first frame."""
        self._tab.has_sound = hello.get("sound") is True
        if isinstance(locales := hello.get("languages"), list):
            self._session.start_in(each for each in locales if isinstance(each, str))
        if code := code_in(hello.get("signedOut"), self._device):
            # They signed out while the host could not be reached.
            with suppress(Refusal):
                await self._resume(code)
                self._session.do(SignOut())
                await self._session.settle()
        slept = hello.get("slept", 0)
        is_fresh = isinstance(slept, int | float) and slept < _TRUSTED_SECONDS
        ticket = hello.get("ticket") if is_fresh else None
        if code := code_in(ticket, self._device):
            # With a code that no longer works, the name prompt shows.
            with suppress(Refusal):
                await self._resume(code)
        self._tab.navigator.start()
        self._tab.navigator.on_change = self._link.on_drained = self._send
        self._send()

    async def _resume(self, code: str) -> None:
        self._session.do(Resume(code))
        await self._session.settle()

    def _send(self) -> None:
        """Send a frame with whatever has changed since the last one."""
        session, tab = self._session, self._tab
        if session.farewell is not None or self._link.congested:
            return
        frame: dict[str, object] = {}
        language = session.language
        if language is not self._language:
            self._language = language
            self._shown = None
            cut_off = language.say(_("Cut off from the host. Trying again…"))
            sign_out = language.say(_("Sign out"))
            frame["words"] = {"language": language.code, "cutOff": cut_off, "signOut": sign_out}
        if (tree := tab.draw()) != self._shown:
            frame["tree"] = patch(self._shown, tree, language)
            self._shown = tree
        me = session.snapshot.me
        if (kept := (me and me.code, tab.has_sound)) != self._kept:
            self._kept = kept
            frame["keep"] = {
                "ticket": me and ticket_for(me.code, self._device),
                "sound": tab.has_sound,
            }
        if sound := tab.take_sound():
            frame["sound"] = sound
        if flights := tab.take_flights():
            frame["flights"] = [(*way, whole(look, language)) for *way, look in flights]
        if frame:
            self._link.write(_encode(frame))
        self._redraw_at(tab.navigator.next_change())

    def _redraw_at(self, when: float | None) -> None:
        """Set the timer for the next frame, unless it is set sooner. None cancels it."""
        if self._redraw:
            if when is not None and self._redraw[0] <= when:
                return
            self._redraw[1].cancel()
        self._redraw = None
        if when is not None:
            wait = max(0, when - self._session.now()) + 0.01
            self._redraw = when, asyncio.get_running_loop().call_later(wait, self._tick)

    def _tick(self) -> None:
        self._redraw = None
        self._session.notify()
