"""A navigator knows which screen and which dialog are in front, and where a key or a tap goes.

It holds one `screen`, a stack of `dialogs` over that, and perhaps a `curtain` over both. Only the
one in `front` takes input. Beside them is the `notice`, a line that tells of a refusal or of news,
and that goes at the next input or when its time is up.

A front end drives it in a loop. It lays out what is there and calls `shown`. When a key or a tap
comes, it looks that up among `actions` and, inside `perform`, hands the action to `take`. A refusal
then becomes the notice. The front end lays everything out again after input, whenever `on_change`
is called, and at the time that `next_change` gives.

The game may move on while a press is on its way. So each prompt has a number, which `shown` returns
and which the input brings back. An answer that comes with an old number is dropped.

`Navigator` needs no host. `SessionNavigator` adds a session, and `StageNavigator` in `stages.py`
chooses the screen that suits that session's stage.
"""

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
"""A cue is a moment that a front end may make a sound for."""


class PassingRefusal(Refusal):
    """This refusal will soon be untrue, and so leaves the screen by itself."""


class _Notice(NamedTuple):
    text: Text
    stays_until: float
    goes_at: float | None


def _without_letters(action: Action) -> Action:
    """Take away an action's keys that would be typed into a text box."""
    keys = tuple(key for key in action.keys if len(key) > 1)
    return action._replace(keys=keys, brief=action.brief if keys else "")


class Navigator:
    """This navigator needs no host, which is how a recorded game is shown."""

    notice_seconds: float | None = None
    """A notice with no limit of its own waits this long for input, or for ever if this is None."""

    def __init__(self) -> None:
        self.screen = Screen()
        self.dialogs: list[Screen] = []
        self.curtain: Screen | None = None
        """A curtain hides the screen and any dialog, which wait as they are."""
        self.cues: list[Cue] = []
        """Screens add cues here, and the front end takes them out."""
        self.language = ENGLISH
        self.preferences = Preferences()
        self.on_change: Callable[[], None] = lambda: None
        self.answered_at = -math.inf
        """This is when an answer was last tried, whether or not it was taken."""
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
        """List what can be done just now. `of_layout` are the actions that the layout adds."""
        shared = self.shared_actions() if self.front is self.screen else []
        actions = [*self.front.actions(), *of_layout, *shared]
        is_typing = self.front is self.screen and self.screen.text_box
        return [_without_letters(action) for action in actions] if is_typing else actions

    def screen_actions(self) -> list[Action]:
        """List the actions of the screen, whatever stands in front of it."""
        return [*self.screen.actions(), *self.shared_actions()]

    def shared_actions(self) -> list[Action]:
        """List the actions that every screen has, but no dialog."""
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
        """Return when all this should be laid out again, if nothing happens before."""
        moments = [screen.next_change() for screen in (self.screen, *self.dialogs)]
        if self._notice and self.notice:
            moments.append(self._notice.goes_at)
        return min(filter(None, moments), default=None)

    def shown(self) -> int:
        """Note that a frame has gone out, and return the number that input on it must come with."""
        self.front.shown()
        return self._number_of_prompt()

    # For screens

    def open(self, dialog: Screen) -> None:
        self.dialogs.append(dialog)

    def close(self) -> None:
        del self.dialogs[-1:]

    def close_and(self, effect: Effect) -> None:
        self.close()
        effect()

    def say(self, text: Text, at_least: float = 0, at_most: float | None = None) -> None:
        """Show a notice until the first input after `at_least` seconds, or `at_most` seconds."""
        now = self.now()
        if at_most is None:
            at_most = self.notice_seconds
        self._notice = _Notice(text, now + at_least, None if at_most is None else now + at_most)

    def drop_passing_notice(self) -> None:
        """Drop the notice, unless it has yet to stay for its least time."""
        if self._notice and self.now() >= self._notice.stays_until:
            self._notice = None

    def worded(self, keys: Text, taps: Text) -> Text:
        """Return the wording that suits this player's way of giving input.

        This chooses words, and never behaviour.
        """
        return keys

    def prefer(self, change: Prefer) -> None:
        self.preferences = change.applied_to(self.preferences)

    def now(self) -> float:
        return time.monotonic()

    # Input

    async def perform(self, effect: Effect) -> None:
        """Carry out what some input asks for. If it is refused, the notice says why."""
        self.drop_passing_notice()
        try:
            await self._carry_out(effect)
        except PassingRefusal as refusal:
            self.say(refusal.reason, at_most=_PASSING_SECONDS)
        except Refusal as refusal:
            self.say(refusal.reason)

    def take(self, action: Action | None, seen: int) -> None:
        """Take the action, unless it is an answer that was meant for an earlier prompt.

        `seen` is what `shown` returned for the frame that the player had before them.
        """
        if action is None:
            return
        if action.is_answer:
            is_meant = seen == self._number_of_prompt() and self.front.takes_answer()
            self.answered_at = self.now()
            if not is_meant:
                return
        action.effect()

    def interrupt(self) -> None:
        """Act on Ctrl+C."""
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
    """This navigator shows a session with the host."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.preferences = session.snapshot.preferences
        self.language = session.language
        self.question = PracticeQuestion(session)
        self.locale = ""
        """The front end sets the client's locale here, so that its language can be offered."""
        self.can_afford_motion: Callable[[], bool] = lambda: True
        self.own_settings: Callable[[], list[Action]] = list
        """This lists what only the front end can set, such as its colours or its sounds."""
        self.own_actions: Callable[[], list[Action]] = list
        """This lists what the front end adds to the screen's actions, for the help to show."""

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    def start(self) -> None:
        """Begin to follow the session. Call this once the front end has set its hooks."""
        self.session.on_change = self._changed
        self.catch_up()

    def catch_up(self) -> None:
        """Take the session's latest snapshot."""
        self.session.update()

    def may_move(self) -> bool:
        """Return whether an animation may begin now."""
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
