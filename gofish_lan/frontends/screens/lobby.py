"""The lobby shows the tables, the ladder and the talk."""

from collections.abc import Iterator
from functools import partial

from gofish_lan.common.messages import Text, _, in_a_row, pgettext, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.actions import Action, up_and_down
from gofish_lan.frontends.screens.chat import ChatScreen
from gofish_lan.frontends.screens.creatures import creature_action
from gofish_lan.frontends.screens.dialogs import Choice, Menu, Prompt
from gofish_lan.frontends.screens.fields import neighbour
from gofish_lan.frontends.screens.help import code_line
from gofish_lan.frontends.screens.history import HistoryScreen
from gofish_lan.frontends.screens.inviting import challenge_action, invite_action
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.sign_out import sign_out_action
from gofish_lan.frontends.screens.standings import StandingsScreen, has_standings
from gofish_lan.frontends.screens.words import WordsScreen
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.api.snapshots import Listing, Me
from gofish_lan.narration.rule_text import LEVEL_LINES, LEVEL_NAMES
from gofish_lan.narration.words import day_and_month

NEW_TABLE = Listing("", _("+ Open a new table"), (), "open")

SIT_DOWN = _("Sit down")
WATCH = _("Watch")
CALLED_OFF = _("The challenge is off.")

TOO_LATE = _("Too late for this one.")
_STATES = {
    "away": pgettext("table", "back soon"),
    "full": pgettext("table", "full"),
    "playing": pgettext("table", "playing"),
    "tournament": pgettext("table", "tournament"),
    "lesson": pgettext("table", "lesson"),
    "final": pgettext("table", "the final"),
    "yours": pgettext("table", "your seat"),
    "your move": pgettext("table", "your move!"),
    "over": pgettext("table", "game over"),
}


def can_sit(listing: Listing) -> bool:
    """Return whether one can sit down there.

    At a full or playing table, that is for its next game.
    """
    is_weeks_off = listing.state == "playing" and listing.slow
    return listing.state not in ("tournament", "lesson", "final") and not is_weeks_off


def is_challenge(listing: Listing) -> bool:
    return listing.state in ("challenge", "challenged")


def sitting_down(listing: Listing) -> Text:
    return _("Accept") if listing.state == "challenge" else SIT_DOWN


def calling_off(listing: Listing) -> Text:
    return _("Turn it down") if listing.state == "challenge" else _("Take it back")


def is_inviting(listing: Listing) -> bool:
    """Return whether the table is offered before a new one.

    Somebody who is playing against bots is left to it, so their table is not.
    """
    is_party = listing.state in ("playing", "full") and listing.has_company and not listing.slow
    return is_party or listing.state in ("your move", "open", "challenge")


def about_table(listing: Listing) -> Text:
    """Tell how a table stands or, if it is open, what is played there."""
    if listing.state == "challenge":
        return _("{name} challenges you", name=listing.names[0])
    if listing.state == "challenged":
        return _("waiting for {name}", name=listing.names[1])
    if listing.mover:
        whose = (
            _("your move, until {day}")
            if listing.state == "your move"
            else _("{name}'s move, until {day}")
        )
        return whose.filled(name=listing.mover, day=day_and_month(listing.move_by))
    if listing.state in _STATES:
        return _STATES[listing.state]
    return pgettext("table", "slow") if listing.slow else listing.rules


def solo_action(screen: SessionScreen, brief: Text) -> Action:
    return screen.command("solo", c.PlaySolo(), ("s",), _("Play against bots"), brief)


class LobbyScreen(SessionScreen):
    tables_title = _("Tables")
    missed_title = _("News for you")
    online_title = _("Online")
    chat_title = ChatScreen.title
    no_tables = _("There is no table yet. Open one, and friends can join you.")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self._chosen_code: str | None = None

    @property
    def me(self) -> Me:
        assert self.snapshot.me is not None
        return self.snapshot.me

    @property
    def greeting(self) -> Text:
        return _("Hello, {name}!", name=self.me.name)

    @property
    def code_line(self) -> Text:
        """Tell the rejoin code, except in a class, where a neighbour could read it."""
        return "" if self.snapshot.room.is_class else code_line(self.snapshot)

    @property
    def rows(self) -> list[Listing]:
        """List the tables, with the offer of a new one after those that are inviting."""
        tables = self.snapshot.listings
        others = [each for each in tables if not is_inviting(each)]
        return [*filter(is_inviting, tables), NEW_TABLE, *others]

    @property
    def selected(self) -> int:
        """Return the index of the selected row.

        Until one is chosen, that is a game that this player has left and can go back to, if any.
        """
        rows = self.rows
        chosen = [at for at, row in enumerate(rows) if row.code == self._chosen_code]
        left = [at for at, row in enumerate(rows) if row.state == "yours" and not row.slow]
        return (chosen or left or [0])[0]

    @property
    def advice(self) -> Text:
        """Tell a latecomer how to join friends who have already begun."""
        if any(each.state == "playing" and is_inviting(each) for each in self.snapshot.listings):
            return _("Too late? Choose your friends' table, and you can join the next game.")
        return ""

    @property
    def tournament_line(self) -> Text:
        """Tell of a tournament that there is to take part in or to sit out, if any."""
        status, worded = self.snapshot.room.event, self.navigator.worded
        if status and not status.over:
            return sentences(status.announcement(), self._part_in(status))
        if self.me.sits_out:
            keys = _("You are sitting out the next tournament. Press o to take part.")
            return worded(keys, taps=_("You sit out the next tournament."))
        return ""

    def actions(self) -> list[Action]:
        navigator, me, rows = self.navigator, self.me, self.rows
        chosen, has_tables = rows[self.selected], len(rows) > 1
        in_company = not self.snapshot.room.alone
        sitting = pgettext("verb", "sit") if chosen.code else pgettext("verb", "open")
        enter = Action("sit", partial(self._sit, chosen), ("enter",), SIT_DOWN, sitting)
        watch = partial(self._watch, chosen)
        if chosen.state == "challenge":
            enter = enter._replace(label=sitting_down(chosen), brief=_("accept"))
        if not can_sit(chosen):
            enter = enter._replace(effect=watch, label=WATCH, brief=_("watch"))
        level = _(
            "Bots: {level}, {manner}", level=LEVEL_NAMES[me.level], manner=LEVEL_LINES[me.level]
        )
        actions = [
            *up_and_down(self._step, _("table") if has_tables else ""),
            enter._replace(has_button=False),
            self.command("join", c.Join(), ("n",), _("Open a new table"), pgettext("table", "new")),
            solo_action(self, _("solo")),
            Action(
                "watch",
                watch,
                ("w",),
                WATCH,
                _("watch"),
                has_tables and can_sit(chosen) and not is_challenge(chosen),
                has_button=False,
            ),
            Action(
                "code", self._ask_for_code, ("c",), _("Type a table's code"), _("code"), in_company
            ),
            invite_action(navigator),
            challenge_action(navigator),
            self._calling_off(chosen)._replace(keys=("x",), has_button=False),
            *self.earlier_invitations(),
            creature_action(navigator),
            Action("history", self._show_history, ("h",), HistoryScreen.title),
            self._words_action(),
            Action("level", self._next_level, ("l",), level, has_button=False),
            Action("levels", self._show_levels, label=level),
            Action(
                "standings",
                self._show_standings,
                ("r",),
                _("See the standings") if self.snapshot.room.event else _("See the ladder"),
                offered=has_standings(self.snapshot.room),
            ),
        ]
        status = self.snapshot.room.event
        if self.tournament_line and not (status and status.in_last_round):
            label = _("Take part") if me.sits_out else _("Sit out")
            actions.append(self.command("sit_out", c.SitOut(not me.sits_out), ("o",), label))
        # Signing out has no key here, because `o` is for sitting out.
        return [*actions, sign_out_action(navigator)._replace(keys=())]

    def _words_action(self) -> Action:
        """Make the action that opens My words.

        Whoever has never practised has no key for it, since its refusal speaks of school.
        """
        has_words = self.snapshot.allows(c.GetWords)
        keys = ("m",) if has_words else ()
        return Action("words", self._show_words, keys, WordsScreen.title, offered=has_words)

    def earlier_invitations(self) -> Iterator[Action]:
        """Give digits to the two invitations before the latest, which has `y` everywhere."""
        for key, each in zip("12", self.snapshot.invitations[1:], strict=False):
            yield self.command(f"accept {key}", c.AcceptInvitation(each.code), (key,), each.text)

    def targets(self) -> Iterator[Action]:
        for listing in self.snapshot.listings:
            yield Action(f"join {listing.code}", partial(self._sit, listing))
            yield Action(f"watch {listing.code}", partial(self._watch, listing))
            yield self._calling_off(listing)

    def _calling_off(self, listing: Listing) -> Action:
        def call_off() -> None:
            self.session.do(c.CallOff(listing.code))
            self.navigator.say(CALLED_OFF)

        brief = _("turn down") if listing.state == "challenge" else _("take back")
        action = Action(f"call off {listing.code}", call_off, (), calling_off(listing), brief)
        return action._replace(offered=is_challenge(listing))

    def _part_in(self, status: EventStatus) -> Text:
        worded = self.navigator.worded
        if status.is_lesson:
            return ""
        if status.in_last_round and not self.me.has_entered:
            return TOO_LATE
        if self.me.sits_out:
            return worded(_("You are sitting out. Press o to take part."), taps=_("You sit out."))
        if status.in_last_round:
            return ""
        return worded(
            _("You play in the next round. Press o to sit out."),
            taps=_("You play in the next round."),
        )

    def _step(self, step: int) -> None:
        rows = self.rows
        self._chosen_code = rows[(self.selected + step) % len(rows)].code

    def _sit(self, listing: Listing) -> None:
        self._join(listing.code or None)

    def _join(self, code: str | None) -> None:
        self.session.do(c.Join(code))

    def _watch(self, listing: Listing) -> None:
        if not self.snapshot.listings:
            raise Refusal(_("There is no table to watch yet."))
        self.session.do(c.Watch(listing.code or self.snapshot.listings[-1].code))

    def _ask_for_code(self) -> None:
        advice = _("Type a table's code. If there is no such table, you open it.")
        self.navigator.open(Prompt(self.navigator, _("Join"), advice, self._join))

    def _next_level(self) -> None:
        self.navigator.prefer(c.Prefer(level=neighbour(list(LEVEL_NAMES), self.me.level, 1)))

    def _show_levels(self) -> None:
        navigator = self.navigator
        choices = [
            Choice(
                in_a_row([name, LEVEL_LINES[level]]),
                partial(navigator.prefer, c.Prefer(level=level)),
            )
            for level, name in LEVEL_NAMES.items()
        ]
        navigator.open(Menu(navigator, _("Bots"), _("Choose how well they play."), choices))

    def _show_history(self) -> None:
        self.navigator.open(HistoryScreen(self.navigator))

    def _show_words(self) -> None:
        self.navigator.open(WordsScreen(self.navigator))

    def _show_standings(self) -> None:
        self.navigator.open(StandingsScreen(self.navigator))
