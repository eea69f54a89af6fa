"""Show the stage that the host says this connection is at."""

from gofish_lan.frontends.tui.layouts.connected import ConnectedPage
from gofish_lan.frontends.tui.layouts.lobby import LobbyPage
from gofish_lan.frontends.tui.layouts.name import NamePage
from gofish_lan.frontends.tui.layouts.projector import ProjectorPage
from gofish_lan.frontends.tui.layouts.result import ResultPage
from gofish_lan.frontends.tui.layouts.standings import PodiumPage
from gofish_lan.frontends.tui.layouts.table import TablePage
from gofish_lan.frontends.tui.layouts.waiting import WaitingPage
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.toolkit.canvas import Action
from gofish_lan.frontends.tui.window import Flow
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.api.news import CameToGame, CameToWaitingRoom, News, Notice
from gofish_lan.host.api.session import GOODBYE, Session
from gofish_lan.host.api.snapshots import Snapshot, Stage

NOTICE_SECONDS = 5
_PAGES: dict[Stage, type[ConnectedPage]] = {
    Stage.LOBBY: LobbyPage,
    Stage.WAITING: WaitingPage,
    Stage.PLAYING: TablePage,
    Stage.RESULT: ResultPage,
    Stage.PODIUM: PodiumPage,
    Stage.PROJECTOR: ProjectorPage,
}


class ConnectedFlow(Flow):
    page: ConnectedPage

    def __init__(self, terminal: Terminal, session: Session) -> None:
        super().__init__(terminal)
        self.session = session
        self.preferences, self.language = session.snapshot.preferences, session.language
        self.page = self.page_for(session.snapshot.stage)
        session.on_change = self._changed
        self._catch_up()

    def page_for(self, stage: Stage) -> ConnectedPage:
        if stage is Stage.NAME:
            return NamePage(self, self.session, self.terminal.locale)
        return _PAGES[stage](self, self.session)

    def note(self, snapshot: Snapshot) -> None:
        """Called with each new snapshot, before its news."""

    def present(self, news: News) -> None:
        if isinstance(news, Notice):
            self.say(news.text, NOTICE_SECONDS, news.seconds)
        elif isinstance(news, CameToGame | CameToWaitingRoom):
            self.drop_passing_notice()

    def before_input(self) -> None:
        self.session.touch()
        self._catch_up()

    async def after_input(self) -> None:
        try:
            await self.session.settle()
        finally:
            self._catch_up()

    def now(self) -> float:
        return self.session.now()

    @property
    def wants_motion(self) -> bool:
        chosen = self.preferences.motion
        return self.session.snapshot.room.motion if chosen is None else chosen

    def may_move(self) -> bool:
        return self.wants_motion and self.session.affords_motion and not self.link_is_slow()

    def in_spare_time(self, job: Action) -> None:
        self.session.in_spare_time(job)

    def prefer(self, change: Prefer) -> None:
        self.session.do(change)
        super().prefer(change)

    @property
    def ended(self) -> bool:
        return self.session.farewell is not None

    def end(self) -> None:
        self.session.dismiss(GOODBYE)

    def _changed(self) -> None:
        self._catch_up()
        self.on_change()

    def _catch_up(self) -> None:
        snapshot, news = self.session.update()
        if snapshot is self.page.snapshot:
            return
        self.preferences, self.language = snapshot.preferences, self.session.language
        if _place(snapshot) != _place(self.page.snapshot):
            self.page = self.page_for(snapshot.stage)
            if snapshot.stage is Stage.NAME:
                self.close()
        for page in (self.page, self.dialog):
            if isinstance(page, ConnectedPage):
                page.update(snapshot)
        self.note(snapshot)
        for each in news:
            self.present(each)


def _place(snapshot: Snapshot) -> object:
    """A page lasts for as long as this stays the same."""
    table = snapshot.table
    return snapshot.stage, table and (table.game or table.me < 0)
