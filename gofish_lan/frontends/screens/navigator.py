"""Which screen and which dialog are in front, and where a key or a tap goes."""

import math
import time
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action, Effect
from gofish_lan.frontends.screens.practice_question import PracticeQuestion
from gofish_lan.frontends.screens.screen import GAME_NAME, Screen
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.api.session import GOODBYE, Session
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.values.preferences import Preferences

_PASSING_SECONDS = 2

Cue = Literal["turn", "call", "asked", "chat", "deal", "given", "fished", "laid", "over", "match"]
"""A moment that a front end may make a sound for."""


class PassingRefusal(Refusal):
    """One that will soon be untrue, and so leaves the screen by itself."""


class _Notice(NamedTuple):
    text: Text
    stays_until: float
    goes_at: float | None


def _without_letters(action: Action) -> Action:
    keys = tuple(key for key in action.keys if len(key) > 1)
    return action._replace(keys=keys, brief=action.brief if keys else "")


class Navigator:
    """By itself it needs no host, which is how a recorded game is shown."""

    notice_seconds: float | None = None
    """How long a notice with no limit of its own waits for input. None is for ever."""

    def __init__(self) -> None:
        self.screen = Screen()
        self.dialogs: list[Screen] = []
        self.curtain: Screen | None = None
        """It hides the screen and any dialog, which wait as they are."""
        self.cues: list[Cue] = []
        """The front end takes them out."""
        self.language = ENGLISH
        self.preferences = Preferences()
        self.on_change: Callable[[], None] = lambda: None
        self.answered_at = -math.inf
        """When an answer was last tried, whether or not it was taken."""
        self._notice: _Notice | None = None
        self._prompt: object = None
        self._prompt_number = 0
        self._ended = False

    # What is shown

    @property
    def front(self) -> Screen:
        return self.curtain or self.dialog or self.screen

    @property
    def dialog(self) -> Screen | None:
        return self.dialogs[-1] if self.dialogs else None

    def actions(self, of_layout: Sequence[Action] = ()) -> list[Action]:
        shared = self.shared_actions() if self.front is self.screen else []
        actions = [*self.front.actions(), *of_layout, *shared]
        is_typing = self.front is self.screen and self.screen.text_box
        return [_without_letters(action) for action in actions] if is_typing else actions

    def screen_actions(self) -> list[Action]:
        """Those of the screen, whatever stands in front of it."""
        return [*self.screen.actions(), *self.shared_actions()]

    def shared_actions(self) -> list[Action]:
        """Those of every screen, but not of a dialog."""
        return []

    @property
    def window_title(self) -> Text:
        return GAME_NAME

    @property
    def notice(self) -> Text:
        notice = self._notice
        is_current = notice and (notice.goes_at is None or self.now() < notice.goes_at)
        return notice.text if notice and is_current else ""

    def next_change(self) -> float | None:
        """When all this should be laid out again, if nothing happens before."""
        moments = [screen.next_change() for screen in (self.screen, *self.dialogs)]
        if self._notice and self.notice:
            moments.append(self._notice.goes_at)
        return min(filter(None, moments), default=None)

    def shown(self) -> int:
        """Call when a frame goes out. Input on that frame is to come with the number returned."""
        self.front.shown()
        return self._number_of_prompt()

    # For screens

    def open(self, dialog: Screen) -> None:
        self.dialogs.append(dialog)

    def close(self) -> None:
        del self.dialogs[-1:]

    def say(self, text: Text, at_least: float = 0, at_most: float | None = None) -> None:
        """Show a line until the first input after `at_least` seconds."""
        now = self.now()
        if at_most is None:
            at_most = self.notice_seconds
        self._notice = _Notice(text, now + at_least, None if at_most is None else now + at_most)

    def drop_passing_notice(self) -> None:
        if self._notice and self.now() >= self._notice.stays_until:
            self._notice = None

    def worded(self, keys: Text, taps: Text) -> Text:
        """Whichever suits this player's way of giving input. It chooses words, never behaviour."""
        return keys

    def prefer(self, change: Prefer) -> None:
        self.preferences = change.applied_to(self.preferences)

    def now(self) -> float:
        return time.monotonic()

    # Input

    async def perform(self, effect: Effect) -> None:
        """If it is refused, the notice says why."""
        self.drop_passing_notice()
        try:
            await self._carry_out(effect)
        except PassingRefusal as refusal:
            self.say(refusal.reason, at_most=_PASSING_SECONDS)
        except Refusal as refusal:
            self.say(refusal.reason)

    def take(self, action: Action | None, seen: int) -> None:
        """`seen` is the number of the frame that the player had before them."""
        if action is None:
            return
        if action.is_answer:
            is_meant = seen == self._number_of_prompt() and self.front.takes_answer()
            self.answered_at = self.now()
            if not is_meant:
                return
        action.effect()

    def interrupt(self) -> None:
        """Ctrl+C."""
        self.end()

    @property
    def ended(self) -> bool:
        return self._ended

    def end(self) -> None:
        self._ended = True
        self.on_change()

    async def _carry_out(self, effect: Effect) -> None:
        effect()

    def _number_of_prompt(self) -> int:
        prompt = self.front, self.front.prompt_id
        if prompt != self._prompt:
            self._prompt = prompt
            self._prompt_number += 1
        return self._prompt_number


class SessionNavigator(Navigator):
    """One that shows a session with the host."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.preferences = session.snapshot.preferences
        self.language = session.language
        self.question = PracticeQuestion(session)
        self.locale = ""
        """The client's, for offering its language."""
        self.can_afford_motion: Callable[[], bool] = lambda: True
        self.own_settings: Callable[[], list[Action]] = list
        """What only this front end can set, such as its colours or its sounds."""
        self.own_actions: Callable[[], list[Action]] = list
        """What it adds to the actions of the screen, for the help to list."""

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    def start(self) -> None:
        """Call once the front end has set its hooks."""
        self.session.on_change = self._changed
        self.catch_up()

    def catch_up(self) -> None:
        self.session.update()

    def may_move(self) -> bool:
        """Whether something may begin to move now."""
        return self.snapshot.motion and self.can_afford_motion()

    def prefer(self, change: Prefer) -> None:
        self.session.do(change)
        super().prefer(change)

    def toggle_motion(self) -> None:
        wanted = not self.snapshot.motion
        self.prefer(Prefer(motion=wanted))
        self.say(_("Motion is on.") if wanted else _("Motion is off."))

    def now(self) -> float:
        return self.session.now()

    @property
    def ended(self) -> bool:
        return self.session.farewell is not None

    def end(self) -> None:
        self.session.dismiss(GOODBYE)

    def _changed(self) -> None:
        self.catch_up()
        self.on_change()

    async def _carry_out(self, effect: Effect) -> None:
        self.session.touch()
        self.catch_up()
        try:
            effect()
            await self.session.settle()
        finally:
            self.catch_up()
