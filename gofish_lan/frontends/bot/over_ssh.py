"""A program's seat at a table of the host."""

import argparse
from collections.abc import Sequence
from dataclasses import replace

from gofish_lan.common.arguments import Parser, whole_between
from gofish_lan.common.link import Link
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS, chosen_rules
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot import messages
from gofish_lan.frontends.bot.framing import Garbled, JsonLines, Message, Msgpack
from gofish_lan.host.api.actions import Handle
from gofish_lan.host.api.snapshots import Sight
from gofish_lan.host.tables.lobby import TOURNAMENT_CODE, checked_code


def _parse(arguments: Sequence[str]) -> argparse.Namespace:
    parser = Parser(prog="bot", add_help=False)
    parser.add_argument("--table")
    parser.add_argument("--name")
    parser.add_argument("--players", type=whole_between(MIN_PLAYERS, MAX_PLAYERS), default=2)
    parser.add_argument("--games", type=whole_between(1, 1_000_000), default=1)
    parser.add_argument("--rejoin")
    parser.add_argument("--msgpack", action="store_true")
    parser.add_rule_flags()
    options = parser.parse_args(arguments)
    if options.table is None and options.rejoin is None:
        raise Refusal("Say where to sit: bot --table CODE --name NAME")
    return options


class ProgramSeat:
    def __init__(self, handle: Handle, link: Link, arguments: Sequence[str]) -> None:
        self.finished = False
        """All the games that were asked for have been played."""
        self._handle = handle
        self._link = link
        self._arguments = arguments
        framing = Msgpack if "--msgpack" in arguments else JsonLines
        self._framing = framing(handle.host.runtime.limits.line_length)
        self._feed: tuple[int, messages.GameFeed] | None = None
        self._games_left = 0
        self._in_tournament = False
        self._old_podium = handle.host.director.podium
        self._asked: tuple[int, View] | None = None
        self._bad_answers = 0
        self._scoldings = Allowance(burst=5, per_second=1)

    async def serve(self) -> None:
        await self._handle.run(self._converse())
        player = self._handle.player
        table = player.table if player and player.away else None
        if player and table and not (table.playing or self._handle.host.runtime.closing):
            table.unseat(player)
        if not self.finished:
            self._send(messages.error(self._handle.farewell or ""))

    async def _converse(self) -> None:
        handle = self._handle
        try:
            await self._sit_down(_parse(self._arguments))
        except Refusal as refusal:
            handle.dismiss(str(refusal))
            return
        handle.on_change = self._tell_news
        handle.refresh()
        while data := await self._link.read():
            handle.touch()
            # Programs answer at once and without end, so people's keys go first.
            await handle.host.runtime.scheduler.turn()
            for answer in self._framing.feed(data):
                if not self._take(answer):
                    break
        handle.dismiss("Your bot closed its output before its games were over.")

    async def _sit_down(self, options: argparse.Namespace) -> None:
        handle, lobby = self._handle, self._handle.host.lobby
        code = None if options.table is None else checked_code(options.table)
        rules = chosen_rules(handle.host.runtime.settings.rules, options.preset, options.rule)
        rules.cards_each(options.players)
        async with handle.acting():
            if options.rejoin is None:
                handle.enter_as_program(options.name or handle.visitor.login)
            else:
                await handle.enter_by_code(options.rejoin, "program")
        self._send(messages.hello(handle.me.name, handle.me.code))
        self._games_left = options.games
        seat = handle.me.table
        self._in_tournament = code == TOURNAMENT_CODE or bool(seat and seat.round)
        if self._in_tournament:
            handle.host.director.programs.add(handle.me)
        elif seat is None and code is None:
            raise Refusal("That seat is gone. Say where to sit, with --table CODE.")
        elif seat is None:
            handle.join(
                code, replace(lobby.default_settings(), rules=rules, deals_at=options.players)
            )

    def _tell_news(self) -> None:
        handle, sight = self._handle, self._handle.sight()
        if handle.farewell is not None:
            return
        while handle.notices:
            self._framing.reset()
            self._send(messages.error(handle.notices.popleft()))
        if sight and sight.view:
            self._follow_game(sight, sight.view)
        if self._in_tournament and handle.host.director.podium not in (None, self._old_podium):
            self._finish()
        elif sight is None and not self._in_tournament:
            handle.dismiss("Your bot no longer has a seat.")

    def _follow_game(self, sight: Sight, view: View) -> None:
        if self._feed is None or self._feed[0] != sight.game:
            self._feed = sight.game, messages.GameFeed(sight.names)
        feed = self._feed[1]
        if feed.ended:
            return
        news = feed.news(view)
        if not view.must_ask or self._handle.host.runtime.halt:
            self._asked = None
        elif self._asked is None or (self._asked[0], self._asked[1].step) != (
            sight.game,
            view.step,
        ):
            self._asked, self._bad_answers = (sight.game, view), 0
            news.append(messages.turn(view))
        self._send(*news)
        if feed.ended and not self._in_tournament:
            self._games_left -= 1
            if self._games_left:
                self._handle.again()
            else:
                self._finish()

    def _take(self, answer: object) -> bool:
        """Returns whether another answer is still awaited."""
        if self._asked is None or not self._handle.may_play(self._asked[0], self._asked[1].step):
            if self._scoldings.spend():
                came = (
                    answer.complaint
                    if isinstance(answer, Garbled)
                    else f"You sent {excerpt(answer)}."
                )
                self._send(messages.error(f'{came} Send nothing until a "turn" message comes.'))
            return False
        game, view = self._asked
        try:
            ask = messages.read_answer(answer, view, self._bad_answers)
        except Refusal as refusal:
            self._bad_answers += 1
            self._send(messages.error(str(refusal)))
            if self._bad_answers < messages.BAD_ANSWERS:
                self._send(messages.turn(view))
                return True
            self._handle.play_at_random()
        else:
            self._handle.play(ask, game, view.step)
        return False

    def _finish(self) -> None:
        self.finished = True
        self._handle.quit()

    def _send(self, *news: Message) -> None:
        if news:
            self._link.write(b"".join(map(self._framing.encode, news)))
