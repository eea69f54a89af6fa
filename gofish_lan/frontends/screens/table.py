"""The table screen shows a game while it is being played, and takes the player's moves.

Enter always does the one thing that the game wants: it answers an ask, makes the selected ask, or
takes a card from the pond. The other keys only move the `Selection`. In practice, an ask first
opens a question about the chosen card, and the answer makes the move.

The screen itself never changes the game. It sends a command, and `update` then compares the new
snapshot with the old to find the cards that have arrived, what should fly, and whether a prompt has
come or gone. `LatePresses` uses that to ignore an Enter meant for the prompt before.
"""

import operator
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any, Literal, NamedTuple

from gofish_lan.coach import risks
from gofish_lan.coach.hints import Hint
from gofish_lan.common.memo import Memo
from gofish_lan.common.messages import Text, _, sentences
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.words import by_deck
from gofish_lan.engine.cards import RANKS, Card, Rank, by_rank
from gofish_lan.engine.events import Asked, Opening
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.frontends.screens import practice, table_talk
from gofish_lan.frontends.screens.actions import Action, left_and_right
from gofish_lan.frontends.screens.dialogs import Confirm
from gofish_lan.frontends.screens.late_presses import LatePresses
from gofish_lan.frontends.screens.move_log import MoveLog
from gofish_lan.frontends.screens.navigator import PassingRefusal, SessionNavigator
from gofish_lan.frontends.screens.selection import HINT_KEY, Selection, rank_keys
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.frontends.screens.table_talk import Flight
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.narration.story import news_for, rivals_began, since_your_turn
from gofish_lan.narration.words import plural
from gofish_lan.values.results import Answer

HINT_TITLE = _("Hint")
CHOOSE_A_PLAYER = _("choose a player")
_NONE_TO_GIVE: dict[Text, Text] = {
    table_talk.GO_FISH: _("You don't have any. Tell them: Go fish!"),
    table_talk.NO_SORRY: _("You don't have any, and the pond is empty."),
}

PLACE_KEYS = "1234567890"
"""Only playing cards have letters, so in another deck a digit chooses a place in the hand."""

Tone = Literal["plain", "quiet", "good", "bad", "due", "alert", "correction"]


class Line(NamedTuple):
    text: Text
    tone: Tone = "plain"


class Motion(NamedTuple):
    """A motion is the cards that are on their way. One with no flights is the deal."""

    started_at: float
    flights: tuple[Flight, ...]
    arriving: tuple[Card, ...]
    """These are the cards among them that come to this player's hand."""


class TableScreen(ScreenAtTable):
    """This screen lasts for one game, and is for its watchers as well as its players."""

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.log: MoveLog[Any] = MoveLog()
        self.hint: Hint | None = None
        self.question = navigator.question
        self.motion: Motion | None = None
        self.new_cards: tuple[Card, ...] = ()
        """These cards have come since this player last asked."""
        self.card_above_or_below: Callable[[int, int], int] = operator.add
        """The layout sets this, since only it knows how the pond's cards lie in rows."""
        self.on_move: Callable[[], None] = lambda: None
        """This is called when the player has made a move."""
        self._selection = Selection(partial(_hand_as_shown, self.session))
        self._actions = Memo[list[Action]]()
        self._late_presses = LatePresses()
        self._answered_step: int | None = None
        if not (self.view.step or self.question.shown):
            navigator.cues.append("deal")
            self._start_motion((), self.view.hand)

    # What is shown

    @property
    def view(self) -> View:
        view = self.table.view
        assert view is not None
        return view

    @property
    def is_quiet(self) -> bool:
        """Return whether the host's question is in front, so that the game keeps to the log."""
        return self.question.is_in_front and not self.question.own

    @property
    def ask(self) -> Ask | None:
        """Return the selected ask, while this player must ask."""
        return self._selection.ask(self.view) if self.view.must_ask and not self.is_quiet else None

    @property
    def card(self) -> Card | None:
        """Return the card that the ask is made with, in practice."""
        return self._selection.card(self.view) if self.table.practises and self.ask else None

    @property
    def has_chosen(self) -> bool:
        """Return whether the selection is the player's own, and not merely the one offered."""
        return self._selection.is_chosen(self.view)

    @property
    def pond_position(self) -> int | None:
        return self._selection.position(self.view) if self.view.must_fish else None

    @property
    def hand(self) -> tuple[Card, ...]:
        return _hand_as_shown(self.session)

    @property
    def coaching(self) -> Text | None:
        if self.is_quiet and self.view.must_ask:
            return None
        return table_talk.coaching(self.snapshot, self.table, self.view)

    @property
    def since_your_turn(self) -> Text:
        return "" if self.question.is_in_front else since_your_turn(self.view, self.table.names)

    @property
    def reply(self) -> Text:
        """Return what this player is to say, while they are being asked."""
        question = self.table.question
        return (
            table_talk.answer(question, self.view)
            if question and self.snapshot.allows(c.Reply)
            else ""
        )

    @property
    def verdict(self) -> Line:
        """Tell how the last answer in practice was marked."""
        if (answer := self.question.last_answer) is None:
            return Line("")
        return Line(self.question.verdict, "good" if answer.is_right else "correction")

    def news(self, ask: Ask | None) -> Line:
        """Return the line above the prompt. `ask` is the selected one."""
        table, view = self.table, self.view
        if not self.is_seated:
            return Line(self.about_a_seat)
        if table.question:
            return Line(_NONE_TO_GIVE.get(self.reply, self.reply))
        if table.seats[table.me].stand_in:
            keys = _("A bot is playing for you. Press any key to take over!")
            return Line(self.navigator.worded(keys, taps=""), "due")
        if self.is_quiet:
            return Line("")
        if ask and (warning := risks.warning(view, table.names, ask)):
            return Line(warning, "bad")
        if rivals_began(view) is not None:
            return Line("")
        text, is_good = news_for(view, table.names) or ("", False)
        if is_good:
            return Line(text, "good")
        return Line(text, "plain" if view.turn == table.me else "bad")

    @property
    def has_only_a_prompt(self) -> bool:
        """Return whether the turn has just come, and no choice of an ask can bring any news."""
        view = self.view
        if rivals_began(view) is None or self.snapshot.room.halt or self.news(None).text:
            return False
        return risks.safe_asks(view) == view.legal_asks()

    def prompt(self, ask: Ask | None) -> Line:
        """Tell what to do now, or who is doing what."""
        table, view, worded = self.table, self.view, self.navigator.worded
        if halt := self.snapshot.room.halt:
            return Line(halt, "alert")
        if follows := self.question.what_follows:
            return Line(follows, "quiet")
        if ask and self.question.own:
            line = _("Your turn: answer this, and you ask {name}.", name=table.names[ask.target])
            return Line(line, "due")
        if ask and table.practises and (card := self.card) is not None:
            return Line(table_talk.your_turn_in_practice(table, ask, card), "due")
        if ask:
            return Line(table_talk.your_turn(table, ask), "due")
        if view.must_fish:
            return Line(_("Pick a card from the pond!"), "due")
        if table.question and table_talk.must_answer(table):
            name, ranks = table.seats[table.question.seat].name, plural(table.question.rank)
            keys = _("{name} wants your {ranks}. Press Enter!", name=name, ranks=ranks)
            return Line(
                worded(keys, taps=_("{name} wants your {ranks}.", name=name, ranks=ranks)), "due"
            )
        going_on = table_talk.what_goes_on(table, view)
        if self.snapshot.allows(c.ReplaceIdler) and not self.question.shown:
            going_on = worded(
                sentences(going_on, _("Press b to let a bot play for them.")), taps=going_on
            )
        return Line(going_on, "alert" if table.idler and not self.is_quiet else "quiet")

    @property
    def prompt_id(self) -> Hashable:
        return (self.question.shown,) if self.question.is_in_front else self.view.step

    def takes_answer(self) -> bool:
        if self.question.is_in_front:
            return True
        if self.question.was_just_answered and self.view.must_ask:
            return False
        if self._late_presses.is_late(self.session.now()):
            raise PassingRefusal(_("The game has just moved on. Have a look, and then try again."))
        return True

    def update(self, before: Snapshot) -> None:
        assert before.table is not None and before.table.view is not None
        was, view, cues = before.table.view, self.view, self.navigator.cues
        self._note_prompts(before, was)
        if not self.snapshot.motion:
            self.motion = None
        if view.step == was.step:
            return
        self.question.put_back()
        for event in view.events_since(was.event_count):
            if isinstance(event, Opening) and event.seat == view.seat:
                self.new_cards = ()
                if type(event) is Asked and not event.got:
                    self._selection.missed()
        arriving = tuple(card for card in view.hand if card not in was.hand)
        self.new_cards += arriving
        self.motion = None
        # Cards fly for a single move, but another player's must not distract from a question.
        is_seen = view.step == was.step + 1 and not (self.is_quiet and was.turn != was.seat)
        if is_seen and (flights := table_talk.flights(view, was.event_count)):
            cues.append(flights[-1].kind)
            self._start_motion(tuple(flights), arriving)
        if self.hint:
            self.hint = self.session.do(c.GetHint()) if self.snapshot.allows(c.GetHint) else None

    def replaced(self) -> None:
        # The actions refer back to the screen, and full garbage collections are rare.
        self._actions = Memo()
        self.question.put_back()

    def _note_prompts(self, before: Snapshot, was: View) -> None:
        """Tell `LatePresses` of the prompts that have come and gone since the last snapshot."""
        now, view, allows = self.session.now(), self.view, self.snapshot.allows
        was_due = before.allows(c.Reply) or was.turn == was.seat
        is_due = allows(c.Reply) or view.turn == view.seat
        has_moved_on = view.step != was.step
        if has_moved_on and was_due and self._answered_step != was.step:
            self._late_presses.lapsed(now)
        elif has_moved_on and before.allows(c.Reply) and view.must_ask and self.snapshot.room.paced:
            self._late_presses.answered(now)
        if is_due and (has_moved_on or not was_due):
            self._late_presses.prompted(now)
        if allows(c.Reply) and not before.allows(c.Reply):
            self.navigator.cues.append("asked")

    # What can be done

    def actions(self) -> list[Action]:
        # They are asked for at every frame, and change only a few times a turn.
        table = self.table
        stands_in = self.is_seated and table.seats[table.me].stand_in
        basis = (
            self.snapshot.offers,
            self.view.turn == table.me,
            self.reply,
            stands_in,
            table.answer,
            bool(self.hint),
            self.question.shown,
            self.question.is_coming,
            self.question.holds_up,
            self.session.language,
        )
        return self._actions.get(basis, self._list_actions)

    def targets(self) -> Iterator[Action]:
        for seat in range(len(self.table.seats)):
            yield Action(f"target {seat}", partial(self._choose_target, seat))
        for own_card in self.view.hand:
            yield Action(self.card_id(own_card), partial(self.choose_card, own_card))
        for position in range(self.view.pond):
            yield Action(f"fish {position}", partial(self._fish, position), is_answer=True)

    def card_id(self, card: Card) -> str:
        """Name the action that chooses a card.

        In practice it goes by the place in the hand, since a card's number tells its family.
        """
        return f"card {self.hand.index(card) if self.table.practises else card}"

    @property
    def main_action_id(self) -> str:
        if self.question.is_in_front:
            return ""
        return self._main_action().id if self.is_seated else "seat"

    def _list_actions(self) -> list[Action]:
        motion = Action("motion", self.navigator.toggle_motion, ("v",), has_button=False)
        answering = self.question.actions()
        may_leave = self.snapshot.allows(c.Leave)
        leave = Action(
            "leave", self._leave, ("escape",), _("Leave"), self._leave_brief(), may_leave
        )
        if self.question.own:
            return [*answering, motion, leave._replace(keys=(), brief="")]
        if not self.is_seated:
            return [*answering, *self.seat_actions(), motion, self.leaving()]
        allows, table = self.snapshot.allows, self.table
        my_go, slow = self.view.turn == table.me, table.settings.slow
        hint_key = self.session.language.say(HINT_KEY)
        hint_label = HINT_TITLE if allows(c.GetHint) else ""
        actions = [
            *(answering or (*self._choosing_actions(), self._main_action())),
            self.command(
                "replace",
                c.ReplaceIdler(),
                ("b",),
                _("Let a bot play for them"),
                "" if answering else _("let a bot play"),
            ),
            Action(
                "hint", self._toggle_hint, (hint_key,), hint_label, _("hint"), allows(c.GetHint)
            ),
            motion,
        ]
        if self.hint:
            actions.append(
                Action("close_hint", self._toggle_hint, ("escape",), brief=_("close hint"))
            )
            leave = leave._replace(keys=(), brief="")
        actions.append(leave)
        if slow:
            actions.append(
                Action(
                    "give_up", self._give_up, ("g",), _("Give up"), "" if my_go else _("give up")
                )
            )
        if table.seats[table.me].stand_in:
            # Any press takes the seat back.
            actions.append(Action("take_back", lambda: None, label=_("Take my seat back")))
        return actions

    def _choosing_actions(self) -> list[Action]:
        table, view = self.table, self.view
        what = by_deck(_("choose a rank"), _("choose a family"))
        whom = CHOOSE_A_PLAYER
        across: Text = ""
        if table.practises:
            what = _("choose a card")
        if view.must_fish or (view.must_ask and table.practises):
            across = _("card")
        elif view.must_ask:
            across = by_deck(_("rank"), _("family"))
        down = _("player") if view.must_ask and len(table.seats) > 2 else ""

        if table.faces.are_playing_cards:
            keys = rank_keys(self.session.language)
            direct = [(keys[rank], partial(self._choose_rank, rank)) for rank in RANKS]
        else:
            direct = [
                ((key,), partial(self._choose_place, at)) for at, key in enumerate(PLACE_KEYS)
            ]
        quiet = partial(Action, has_button=False)
        return [
            *(
                quiet(f"key {keys[0]}", effect, keys, what, offered=view.must_ask)
                for keys, effect in direct
                if keys
            ),
            *left_and_right(self._step_across, across, what),
            # These do not use `up_and_down`, since the wheel scrolls the log.
            quiet("up", partial(self._step_down, -1), ("up",), whom, down),
            quiet("down", partial(self._step_down, 1), ("down",), whom, down),
        ]

    def _main_action(self) -> Action:
        """Return the action that Enter takes just now."""
        answering = partial(Action, is_answer=True)
        if self.reply:
            return answering("reply", self._reply, ("enter", " "), self.reply, _("answer"))
        if self.view.must_ask:
            may_ask = not self.snapshot.room.halt
            return answering("ask", self.make_ask, ("enter", " "), _("Ask"), _("ask"), may_ask)
        label = _("ask, or take a card")
        if self.view.must_fish:
            return answering("fish", self._fish, ("enter", " "), label, _("take"), has_button=False)
        return answering("wait", self._check_asking, ("enter",), label, has_button=False)

    def _check_asking(self) -> None:
        """Refuse, and say why, unless the player may choose an ask just now."""
        worded = self.navigator.worded
        if self.view.must_fish:
            keys = _("Fish first: choose a face-down card and press Enter.")
            raise Refusal(worded(keys, taps=_("Fish first: take a card from the pond.")))
        if table_talk.must_answer(self.table):
            keys = _("Answer first: press Enter.")
            raise Refusal(worded(keys, taps=_("Answer first: use the big button.")))
        if not self.view.must_ask:
            going_on = table_talk.what_goes_on(self.table, self.view)
            raise PassingRefusal(sentences(_("Not yet!"), going_on))

    def _begin_choosing(self) -> None:
        if self.motion and not self.motion.flights:
            self.motion = None  # They want to see their cards now.
        self._check_asking()
        self._late_presses.caught_up()
        self.question.set_aside()
        self.question.put_back()

    def _choose_rank(self, rank: Rank) -> None:
        self._begin_choosing()
        self._selection.choose_rank(self.view, rank)

    def choose_card(self, card: Card) -> None:
        self._begin_choosing()
        self._selection.choose_card(self.view, card)

    def _choose_place(self, place: int) -> None:
        piles = piled(self.hand, by_family=not self.table.practises)
        if place < len(piles):
            self.choose_card(piles[place][0])

    def _choose_target(self, seat: int) -> None:
        self._begin_choosing()
        self._selection.choose_target(self.view, seat)

    def _step_across(self, step: int) -> None:
        if (position := self.pond_position) is not None:
            self._selection.move_to(position + step)
            return
        self._begin_choosing()
        if self.table.practises:
            self._selection.step_card(self.view, step)
        else:
            self._selection.step_rank(self.view, step)

    def _step_down(self, step: int) -> None:
        if (position := self.pond_position) is None:
            self.step_target(step)
        else:
            self._selection.move_to(self.card_above_or_below(position, step))

    def step_target(self, step: int) -> None:
        self._begin_choosing()
        self._selection.step_target(self.view, step)

    def _reply(self) -> None:
        self.session.do(c.Reply(self.table.game, self.view.step))
        self._answered_step = self.view.step

    def make_ask(self) -> None:
        ask, card = self.ask, self.card
        if ask is None:
            return
        if card is None:
            self._play(c.AskFor(self.table.game, self.view.step, ask.target, ask.rank))
            self._selection.made(ask, self.view.step)
            return
        question = self.session.do(c.ChooseCard(self.table.game, self.view.step, card))
        self.question.open(question, partial(self._ask_with, ask, question.id))

    def _ask_with(self, ask: Ask, question: int, given: int | str) -> Answer:
        step = self.view.step
        answer = self.session.do(c.AskWith(self.table.game, step, ask.target, question, given))
        self._note_move(step)
        self._selection.made(ask, step)
        return answer

    def _fish(self, position: int | None = None) -> None:
        position = self.pond_position if position is None else position
        self._play(c.TakeCard(self.table.game, self.view.step, position))

    def _play(self, move: c.AskFor | c.TakeCard) -> None:
        self.session.do(move)
        self._note_move(move.step)

    def _note_move(self, step: int) -> None:
        self._answered_step = step
        self.hint = None
        self.on_move()

    def _toggle_hint(self) -> None:
        self.hint = None if self.hint else self.session.do(c.GetHint())
        if self.hint and self.hint.ask and self.view.must_ask:
            self._selection.choose(self.view, self.hint.ask)

    def _leave_brief(self) -> Text:
        if self.table.settings.slow:
            return _("lobby")
        return "" if self.view.turn == self.table.me else _("give up")

    def _leave(self) -> None:
        if self.table.settings.slow:
            self.session.do(c.Leave())
        else:
            self._give_up()

    def _give_up(self) -> None:
        self.session.check(c.Resign)
        resign = partial(self.session.do, c.Resign())
        advice = table_talk.give_up_advice(self.table)
        self.navigator.open(Confirm(self.navigator, _("Give up your seat?"), advice, resign))

    def _start_motion(self, flights: tuple[Flight, ...], arriving: tuple[Card, ...]) -> None:
        if self.navigator.may_move():
            self.motion = Motion(self.session.now(), flights, arriving)


def _hand_as_shown(session: Session) -> tuple[Card, ...]:
    table = session.snapshot.table
    assert table is not None and table.view is not None
    return practice.shuffled_hand(table, table.view) if table.practises else table.view.hand


def piled(hand: tuple[Card, ...], by_family: bool) -> list[tuple[Card, ...]]:
    """Group the cards that are chosen together: a family's, or in practice one card's copies."""
    if by_family:
        return [tuple(cards) for cards in by_rank(hand).values()]
    return [(card,) * hand.count(card) for card in dict.fromkeys(hand)]
