"""Show the screen of the stage that the host says a session is at, and present its news.

No screen leads to another. A screen only sends commands, and each snapshot names the stage that the
session is at. `catch_up` compares the new snapshot with the one before. At the same stage and game
it updates the screen, and otherwise it makes a new one. Dialogs stay open over that, except at the
name prompt, where the device may have changed hands.

The news that comes with a snapshot then becomes notices, cues for sounds, and questions. This
navigator also has the actions that every screen shares: help, chat and invitations.
"""

from functools import partial

from gofish_lan.common.memo import Memo
from gofish_lan.common.messages import Text, _, ngettext, sentences
from gofish_lan.engine.view import WATCHER
from gofish_lan.frontends.screens.actions import Action, Effect
from gofish_lan.frontends.screens.chat import ChatScreen, phrase_actions
from gofish_lan.frontends.screens.dialogs import Confirm
from gofish_lan.frontends.screens.help import HelpScreen
from gofish_lan.frontends.screens.languages import language_actions
from gofish_lan.frontends.screens.lobby import LobbyScreen
from gofish_lan.frontends.screens.name import NameScreen
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.projector import ProjectorScreen
from gofish_lan.frontends.screens.result import ResultScreen
from gofish_lan.frontends.screens.screen import GAME_NAME
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.sign_out import sign_out_action
from gofish_lan.frontends.screens.signs import OutsideScreen, SignScreen
from gofish_lan.frontends.screens.standings import LessonPodiumScreen, PodiumScreen
from gofish_lan.frontends.screens.table import TableScreen
from gofish_lan.frontends.screens.table_talk import GAME_ENDS_HERE, wants_a_seat
from gofish_lan.frontends.screens.waiting import WaitingScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import (
    CameToGame,
    DueElsewhere,
    HappenedElsewhere,
    Invited,
    MoveDue,
    News,
    NoSeat,
    Notice,
    Said,
    SeatChanged,
)
from gofish_lan.host.api.session import NeedsYes, NoSeatYet, Session
from gofish_lan.host.api.snapshots import Invitation, Seat, Snapshot, Stage

HOST_NOTICE_SECONDS = 5
_DUE_TITLE = _("Your turn · Go Fish")

_SCREENS: dict[Stage, type[SessionScreen]] = {
    Stage.NAME: NameScreen,
    Stage.LOBBY: LobbyScreen,
    Stage.WAITING: WaitingScreen,
    Stage.PLAYING: TableScreen,
    Stage.RESULT: ResultScreen,
    Stage.PODIUM: PodiumScreen,
    Stage.PROJECTOR: ProjectorScreen,
    Stage.OUTSIDE: OutsideScreen,
}


class PausedScreen(SignScreen):
    """This sign is the curtain that covers a player's screen while the host has paused."""

    title = _("PAUSED")
    headline = _("The host has paused all games.")
    advice = _("Look up and listen. Nothing is lost.")

    def actions(self) -> list[Action]:
        # No dialog can stand in front of it, so nothing is asked.
        sign_out = sign_out_action(self.navigator)
        return [sign_out._replace(effect=partial(self.session.do, c.SignOut()), keys=())]


class StageNavigator(SessionNavigator):
    """This navigator is for a player, or for somebody who watches without a name."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        session.answers_by_hand = True
        self._declined: tuple[int, ...] = ()
        self._leaving: Confirm | None = None
        self._notice_before_input: Text | None = None
        """This is set only while a key or a tap is being carried out."""
        self._announcement: Text = ""
        """This is the host's latest notice, if that was for the whole room."""
        self._call: tuple[Invited | DueElsewhere, Text] | None = None
        """This is the last call to another table, with the line that told of it."""
        self._unread: set[int] = set()
        """These are the numbers of the remarks that others have made since the chat was open."""
        self._shared_actions = Memo[list[Action]]()

    def start(self) -> None:
        self.screen = self.screen_for(self.snapshot.stage)
        super().start()

    def screen_for(self, stage: Stage) -> SessionScreen:
        if self.snapshot.own_lesson:
            return LessonPodiumScreen(self)
        return _SCREENS[stage](self)

    def catch_up(self) -> None:
        before = self.snapshot
        now, news = self.session.update()
        if now is before:
            return
        self.preferences = now.preferences
        self.language = self.session.language
        self.question.update()
        if _place(now) == _place(before):
            self.screen.update(before)
        else:
            self._drop_notice_of_last_screen(now)
            self.screen.replaced()
            self.screen = self.screen_for(now.stage)
            if now.stage is Stage.NAME:
                self.dialogs.clear()
        for dialog in list(self.dialogs):
            dialog.update(before)
        if not (now.room.paused and now.me):
            self.curtain = None
        elif self.curtain is None:
            self.curtain = PausedScreen(self)
        self._drop_outdated_notice()
        for each in news:
            self._present(each)
        has_left_a_game = before.stage is Stage.PLAYING and now.stage is Stage.LOBBY
        if has_left_a_game and self._notice_before_input is not None:
            # The notice tells of a way back, which closes when the game ends.
            self.say(self.notice, at_most=HOST_NOTICE_SECONDS)

    @property
    def invitation(self) -> Invitation | None:
        """Return the invitation that can be taken up just now, if any."""
        return next((x for x in self.snapshot.invitations if x.number not in self._declined), None)

    @property
    def window_title(self) -> Text:
        now = self.snapshot
        is_due = now.allows(c.AskFor) or now.allows(c.AskWith) or now.due_elsewhere
        return _DUE_TITLE if is_due else GAME_NAME

    @property
    def unread(self) -> Text:
        """Count the unread chat, or say nothing if there is none or no way to open it."""
        now = self.snapshot
        count = sum(remark.number in self._unread for remark in now.chat)
        if not (count and now.allows(c.SayPhrase)):
            return ""
        return ngettext("{count} new message in Chat", "{count} new messages in Chat", count)

    def shared_actions(self) -> list[Action]:
        # They are asked for at every frame, and seldom change.
        now = self.snapshot
        basis = now.offers, now.stage, now.invitations, self._declined, self.language
        return self._shared_actions.get(basis, self._list_shared_actions)

    def interrupt(self) -> None:
        """Quit at Ctrl+C. In a live game, ask first, and take a second Ctrl+C for a yes."""
        now, table = self.snapshot, self.snapshot.table
        quit_now = partial(self.session.do, c.Quit())
        is_playing = now.stage is Stage.PLAYING and not now.room.paused
        in_live_game = is_playing and table and table.me != WATCHER and not table.settings.slow
        if not in_live_game or (self.dialog and self.dialog is self._leaving):
            quit_now()
            return
        kept = _("Your seat is kept, and a bot plays it until you come back.")
        text = GAME_ENDS_HERE if now.room.alone else kept
        self._leaving = Confirm(self, _("Leave the game?"), text, quit_now)
        self.open(self._leaving)

    async def _carry_out(self, effect: Effect) -> None:
        self._notice_before_input = self.notice
        try:
            await super()._carry_out(effect)
        except NeedsYes as refusal:
            self._ask_first(refusal)
        finally:
            self._notice_before_input = None

    def _ask_first(self, refusal: NeedsYes) -> None:
        yes = partial(self.session.do, refusal.then)
        self.open(Confirm(self, refusal.title, refusal.question, yes))

    def _list_shared_actions(self) -> list[Action]:
        now = self.snapshot
        if now.stage is Stage.NAME:
            return language_actions(self, "ctrl+l", "f5")
        if now.me is None:
            motion = Action("motion", self.toggle_motion, ("v",), brief=_("motion"))
            return [motion, *language_actions(self, "l")]
        show_help = Action("help", self._show_help, ("?", "f1"), _("Help"), _("help"))
        if now.room.alone:
            return [show_help]
        chat = Action("chat", self._chat, ("/",), _("Chat"), _("chat"), now.allows(c.SayPhrase))
        return [*self._invitation_actions(), chat, show_help, *phrase_actions(self.session)]

    def _invitation_actions(self) -> list[Action]:
        now = self.snapshot
        if not now.invitations:
            return []
        first = self.invitation or now.invitations[0]
        # The lobby has a line for it.
        brief = "" if now.stage is Stage.LOBBY else _("join {name}", name=first.name)
        accept = partial(self.session.do, c.AcceptInvitation(first.code))
        is_open = self.invitation is not None
        return [
            Action("accept", accept, ("y",), _("Go there"), brief, offered=is_open),
            Action("decline", self._decline, label=_("Not now"), offered=is_open),
        ]

    def _decline(self) -> None:
        if self.invitation:
            self._declined += (self.invitation.number,)
        self._drop_outdated_notice()

    def _show_help(self) -> None:
        self.open(HelpScreen(self))

    def _chat(self) -> None:
        self.session.check(c.SayPhrase)
        self._unread.clear()
        self.open(ChatScreen(self))

    def _present(self, news: News) -> None:
        now = self.snapshot
        match news:
            case Notice(text, seconds):
                self.say(text, HOST_NOTICE_SECONDS, seconds)
                self._announcement = text if seconds else ""
            case HappenedElsewhere(text):
                self.cues.append("call")
                if now.stage is not Stage.LOBBY:  # The lobby lists it.
                    self.say(text, at_most=2 * HOST_NOTICE_SECONDS)
            case NoSeat(reason, code):
                self._ask_first(NoSeatYet(reason, code))
            case CameToGame() if now.table and now.table.round and now.table.me != WATCHER:
                self.dialogs.clear()
            case MoveDue(new_turn=True):
                self._announce_turn()
            case SeatChanged(None, Seat() as seat) if now.table and seat in now.table.waiting:
                if now.me and seat.id != now.me.id:
                    self.say(wants_a_seat(seat), at_most=HOST_NOTICE_SECONDS)
            case SeatChanged(Seat(answer=""), Seat(answer="yes") as seat) if self.dialog:
                self.say(_("{name} wants to play again.", name=seat.name))
            case Said(remark):
                self.cues.append("chat")
                is_own = now.me and remark.speaker == now.me.name
                if not (is_own or isinstance(self.front, ChatScreen)):
                    self._unread.add(remark.number)
            case Invited(invitation):
                keys = sentences(invitation.text, self._how_to_accept())
                self._call_away(news, self.worded(keys, taps=invitation.text))
            case DueElsewhere(code):
                waiting = _(
                    "Table {code} is waiting for your move. It is first in the lobby's list."
                )
                self._call_away(news, waiting.filled(code=code))

    def _announce_turn(self) -> None:
        self.cues.append("turn")
        self.drop_passing_notice()
        if self.dialog:
            keys = _("The table is waiting for you! Press Esc to go back to it.")
            self.say(self.worded(keys, taps=_("The table is waiting for you!")))

    def _call_away(self, news: Invited | DueElsewhere, line: Text) -> None:
        self._call = news, line
        self.cues.append("call")
        self.say(line, HOST_NOTICE_SECONDS)

    def _how_to_accept(self) -> Text:
        return _("Press Esc, then y, to go there.") if self.dialog else _("Press y to go there.")

    def _drop_notice_of_last_screen(self, now: Snapshot) -> None:
        """Drop the notice, which belongs to the screen that is going.

        A notice that this very input brought stays, and so does an announcement. Neither follows a
        player to the name prompt.
        """
        tells_of_this_move = self._notice_before_input not in (None, self.notice)
        if now.stage is Stage.NAME or not (tells_of_this_move or self.notice == self._announcement):
            self.say("")

    def _drop_outdated_notice(self) -> None:
        now = self.snapshot
        if now.allows(c.Reply):
            self.drop_passing_notice()
        match self._call:
            case Invited(invitation), line if line == self.notice and invitation != self.invitation:
                self.say("")
            case DueElsewhere(code), line if line == self.notice and code not in now.due_elsewhere:
                self.say("")


def _place(snapshot: Snapshot) -> object:
    """Sum up where a session is. A screen lasts for as long as this stays the same."""
    table = snapshot.table
    return snapshot.stage, table and (table.game, table.me == WATCHER)
