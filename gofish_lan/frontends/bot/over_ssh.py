"""This module gives a program that connects by SSH a seat at a table of the host.

Two things go on side by side. Whenever the session changes, the program is told what is new, and is
sent a turn if it must ask. Meanwhile its answers are read, and given to the turn that awaits one.
Nothing here waits for an answer: the host's own clock moves for a late program.
"""

import argparse
from collections.abc import Callable, Sequence

from gofish_lan.bots.levels import level_named
from gofish_lan.common.arguments import Parser, whole_between
from gofish_lan.common.link import Link
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS, chosen_rules
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot import messages
from gofish_lan.frontends.bot.framing import Garbled, JsonLines, Message, Msgpack
from gofish_lan.frontends.bot.turn import Turn
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import Notice
from gofish_lan.host.api.session import Session, StillConnected
from gofish_lan.host.api.snapshots import Snapshot, TableView
from gofish_lan.host.api.table_codes import TOURNAMENT_CODE, checked_code, digest

_SILENT = (
    "Your bot does not answer, so the host is playing for it. In a tournament, it comes last in "
    "those games. Stop it with Ctrl+C, look for a loop that never ends, and run it again."
)


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="bot", add_help=False)
    parser.add_argument("--table")
    parser.add_argument("--name")
    parser.add_argument("--players", type=whole_between(MIN_PLAYERS, MAX_PLAYERS))
    parser.add_argument("--against")
    parser.add_argument("--games", type=whole_between(1, 1_000_000), default=1)
    parser.add_argument("--rejoin")
    parser.add_argument("--resume")
    parser.add_argument("--msgpack", action="store_true")
    parser.add_rule_flags()
    options = parser.parse_args(arguments)
    if options.table is None and options.rejoin is None and options.against is None:
        raise Refusal("Say where to sit: bot --table CODE --name NAME, or bot --against LEVEL")
    options.table = None if options.table is None else checked_code(options.table)
    names = [] if options.against is None else options.against.split(",")
    options.against = levels = tuple(map(level_named, names))
    if levels and options.table == TOURNAMENT_CODE:
        raise Refusal("The host seats the tournament, so --against cannot be used with it.")
    seats = options.players or MAX_PLAYERS
    if len(levels) >= seats:
        raise Refusal(f"A table of {seats} has no room for you and {len(levels)} bots.")
    return options


class ProgramSeat:
    """A program's seat turns one session into the messages of the bot protocol, and back."""

    def __init__(
        self, session: Session, link: Link, arguments: Sequence[str], warn: Callable[[str], None]
    ) -> None:
        """`warn` reaches the program's owner, even if the program has stopped reading."""
        self.finished = False
        """This says whether all the games that were asked for have been played."""
        self._session = session
        self._link = link
        self._warn = warn
        self._warned = False
        self._arguments = arguments
        framing = Msgpack if "--msgpack" in arguments else JsonLines
        self._framing = framing(session.limits.line_length)
        self._game: int | None = None
        self._feed = messages.GameFeed([])
        self._games_left = 0
        self._in_tournament = False
        self._earlier_tournament = session.snapshot.room.ended_event
        self._turn_sent: tuple[int, int] | None = None
        """This holds the game and the step for which the program was last asked."""
        self._awaited: Turn | None = None
        self._refusals = Allowance(burst=5, per_second=1)

    async def serve(self) -> None:
        await self._session.run(self._converse())
        if not self.finished:
            self._send(messages.error(str(self._session.farewell)))

    async def _converse(self) -> None:
        session = self._session
        try:
            await self._sit_down(_parse(self._arguments))
        except Refusal as refusal:
            session.dismiss(refusal.reason)
            return
        session.on_change = self._tell_news
        self._tell_news()
        while data := await self._link.read():
            session.touch()
            # Programs answer at once and without end, so people's keys go first.
            await session.give_way()
            for answer in self._framing.feed(data):
                if not self._take(answer):
                    break
        session.dismiss("Your bot closed its output before its games were over.")

    async def _sit_down(self, options: argparse.Namespace) -> None:
        session, code = self._session, options.table
        rules = chosen_rules(session.snapshot.room.rules, options.preset, options.rule)
        players = options.players or rules.seats_for(len(options.against) + 1)
        rules.check_deal(players)
        is_twin = await self._enter(options)
        now = session.update().snapshot
        assert now.me is not None
        self._send(messages.hello(now.me.name, now.me.code) | ({"twin": True} if is_twin else {}))
        has_resumed = options.resume and not options.rejoin
        if has_resumed and now.table and not _is_meant(now.table, options):
            session.do(c.Leave())
            await session.settle()
            now = session.update().snapshot
        self._games_left = options.games
        self._in_tournament = code == TOURNAMENT_CODE or bool(now.table and now.table.round)
        if self._in_tournament:
            session.do(c.EnterTournament())
        elif now.table is None:
            if code is None and not options.against:
                raise Refusal("That seat is gone. Say where to sit, with --table CODE.")
            session.do(c.JoinAsProgram(code, rules, players, options.against))
            await session.settle()

    async def _enter(self, options: argparse.Namespace) -> bool:
        """Sign in, and return whether this is a twin of a program that is still connected."""
        session = self._session
        is_twin = False
        if options.resume and not options.rejoin:
            try:
                session.do(c.ResumeAsProgram(options.resume))
                await session.settle()
            except Refusal as refusal:  # The code may be from another day, or another class.
                is_twin = isinstance(refusal, StillConnected)
        if not session.has_name:
            session.do(c.EnterAsProgram(options.name, options.rejoin))
            await session.settle()
        return is_twin

    def _tell_news(self) -> None:
        session = self._session
        if session.farewell is not None:
            return
        now, news = session.update()
        for notice in (each for each in news if isinstance(each, Notice)):
            self._framing.reset()
            self._send(messages.error(str(notice.text)))
        if now.table and now.table.view:
            self._follow_game(now, now.table, now.table.view)
        has_ended = now.room.ended_event not in (None, self._earlier_tournament)
        if self._in_tournament and has_ended:
            self._finish()
        elif now.table is None and not self._in_tournament:
            session.dismiss("Your bot no longer has a seat.")

    def _follow_game(self, now: Snapshot, table: TableView, view: View) -> None:
        """Send what is new in the game and perhaps a turn. At its end, play again or quit."""
        if self._game != table.game:
            self._game = table.game
            self._feed = messages.GameFeed(table.names)
        feed = self._feed
        if feed.ended:
            return
        if table.seats[table.me].tag == "idle" and not self._warned:
            self._warned = True
            self._warn(_SILENT)
        record = self._session.do(c.GetRecord()) if view.outcome else None
        news = feed.news(view, record)
        if not now.allows(c.AskFor):
            self._turn_sent = self._awaited = None
        elif self._turn_sent != (table.game, view.step):
            self._turn_sent = table.game, view.step
            self._awaited = Turn(view, self._send)
            news.append(self._awaited.question)
        self._send(*news)
        if feed.ended:
            self._games_left -= 1
            if not (self._games_left or self._in_tournament):
                self._finish()
            else:
                # The next deal waits for this, so that no program misses the end of a game.
                self._session.do(c.PlayAgain())

    def _take(self, answer: object) -> bool:
        """Act on an answer, and return whether another is still awaited."""
        turn = self._awaited
        if turn is None or self._turn_sent is None:
            self._refuse_out_of_turn(answer)
            return False
        turn.take(answer)
        if turn.is_open:
            return True
        move: c.Command[None] = c.AskAtRandom(*self._turn_sent)
        if turn.ask:
            move = c.AskFor(*self._turn_sent, turn.ask.target, turn.ask.rank)
        self._awaited = None
        try:
            self._session.do(move)
        except Refusal:  # The game has moved on, or halted.
            self._refuse_out_of_turn(answer)
        return False

    def _refuse_out_of_turn(self, answer: object) -> None:
        if self._refusals.spend():
            came = f"You sent {excerpt(answer)}."
            if isinstance(answer, Garbled):
                came = answer.complaint
            self._send(messages.error(f'{came} Send nothing until a "turn" message comes.'))

    def _finish(self) -> None:
        if not self.finished:
            self.finished = True
            self._session.do(c.Quit())

    def _send(self, *news: Message) -> None:
        if news:
            self._link.write(b"".join(map(self._framing.encode, news)))


def _is_meant(table: TableView, options: argparse.Namespace) -> bool:
    """Return whether a seat that is left from an earlier run is where this run wants to be."""
    if options.against:
        return False
    if table.round:
        return bool(options.table == TOURNAMENT_CODE)
    return options.table == table.code or digest(options.table) == table.settings.alias
