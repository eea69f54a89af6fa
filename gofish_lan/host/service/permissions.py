"""Decide which commands a session may use. One check decides both offers and refusals.

`views.situation_of` boils all that matters about a session down to a `Situation`, which is a few
dozen plain facts. `NEEDS` lists, for each command, the conditions that those facts must meet, each
with the sentence to say if they do not. `obstacle` returns the sentence of the first that fails, so
their order decides what a player is told. Two lists come before all needs: during a halt, and
during a lesson, a person may use only the commands that are on the list for it.

A session asks `obstacle` before it carries a command out, and every snapshot holds the `offers`
that come from the same function. So a front end needs no rule of its own, and cannot get round one.
Situations repeat, which lets `offers` be cached.

Only the kind of a command is judged here. What depends on its fields, such as whether a table has
room or a card is in the hand, is checked by its action.

A player's stages follow one another like this:

NAME -> LOBBY -> WAITING -> PLAYING -> RESULT -> PLAYING, WAITING, PODIUM or LOBBY
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gofish_lan.common.messages import Message, _
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.players.admission import HELD


class RoomFacts(NamedTuple):
    """These facts are the same for every session."""

    alone: bool
    chat_is_on: bool
    chat_is_free: bool
    halted: bool
    """The games are paused, or the host cannot save."""
    names_are_free: bool
    is_class: bool


class PlayerFacts(NamedTuple):
    """These facts are about the session's player, wherever they are."""

    is_program: bool = False
    named: bool = False
    muted: bool = False
    held: bool = False
    """The player is new on a muted or removed player's device, and may not chat yet."""
    name_locked: bool = False
    invited: bool = False
    in_lesson: bool = False
    has_words: bool = False


class PromptFacts(NamedTuple):
    """These facts are about a visitor at the name prompt. All are false anywhere else."""

    claiming: bool = False
    may_confirm: bool = False
    asked: bool = False


class TableFacts(NamedTuple):
    """These facts are about the table that a session sits at or watches.

    Without one, all are false.
    """

    at_table: bool = False
    seated: bool = False
    in_round: bool = False
    """The table is hosted, as a part of a tournament or a lesson."""
    in_charge: bool = False
    playing: bool = False
    dealt_in: bool = False
    may_start: bool = False
    """The player is in charge, or has waited long enough for whoever is."""
    game_over: bool = False
    said_yes: bool = False
    awaits_others: bool = False
    my_go: bool = False
    fishing: bool = False
    hints: bool = False
    has_idler: bool = False
    has_bots: bool = False
    has_room: bool = False
    is_overfull: bool = False
    slow: bool = False
    private: bool = False
    teams: bool = False
    is_in_party: bool = False
    is_finalist: bool = False
    only_bots: bool = False
    awaits_answer: bool = False
    must_answer: bool = False
    practises: bool = False
    has_question: bool = False


class Situation(NamedTuple):
    """A situation is all that decides what a session may do."""

    stage: Stage
    room: RoomFacts
    player: PlayerFacts
    prompt: PromptFacts = PromptFacts()
    table: TableFacts = TableFacts()

    @property
    def done_early(self) -> bool:
        """Return whether the player's table has finished its game in a round of an event."""
        return self.table.seated and self.table.in_round and self.table.game_over


class Need(NamedTuple):
    """A need is one condition of a command, with what to say when it is not met."""

    met: Callable[[Situation], bool]
    otherwise: Message
    """The message may use `{code}`, `{owner}`, `{mover}`, `{halt}` and `{idle_time}`."""


_NOT_HERE = _("That cannot be done from here.")
_HOSTED = _("The host runs this table.")
_AT_PROMPT = Need(lambda s: s.stage is Stage.NAME, _NOT_HERE)
_PERSON = Need(lambda s: not s.player.is_program, _NOT_HERE)
_PROGRAM = Need(lambda s: s.player.is_program, _NOT_HERE)
_INSIDE = (
    Need(lambda s: s.stage is not Stage.NAME, _("Give your name first.")),
    Need(lambda s: s.stage is not Stage.OUTSIDE, _("The host has been asked. Please wait.")),
)
_NAMED = Need(lambda s: s.player.named, _("Give your name first."))
_NOT_HALTED = Need(lambda s: not s.room.halted, _("{halt}"))
_NOT_IN_GAME = Need(
    lambda s: s.table.slow or not s.table.dealt_in,
    _("You are in a game at table {code}. Leave it first."),
)
_NO_SEAT = Need(lambda s: not s.table.seated, _("You have a seat at table {code}. Leave it first."))

_HAS_ROOM = Need(lambda s: s.table.has_room or not s.table.seated, _("Table {code} is full."))
_SOMEWHERE = Need(
    lambda s: s.table.at_table or s.stage is Stage.PODIUM,
    _("You are not at a table. Join one first."),
)
_SEATED = (_NAMED, Need(lambda s: s.table.seated, _("You are not at a table. Join one first.")))
_BEFORE_GAME = (
    *_SEATED,
    Need(lambda s: not s.table.in_round, _HOSTED),
    Need(lambda s: not s.table.playing, _("The game has already begun.")),
)
_ASK_THE_OWNER = _("{owner} is in charge of this table. Ask them!")
_IN_CHARGE = (*_BEFORE_GAME, Need(lambda s: s.table.in_charge, _ASK_THE_OWNER))
_MAY_START = (*_BEFORE_GAME, Need(lambda s: s.table.may_start, _ASK_THE_OWNER))
_IN_GAME = (
    *_SEATED,
    Need(lambda s: s.stage is Stage.PLAYING, _("No game is being played just now.")),
    Need(lambda s: s.table.dealt_in, _("You are not in this game. Wait for the next one.")),
)
_BETWEEN_GAMES = Need(lambda s: not s.table.playing, _("There is no finished game to play again."))
_ANSWERED = Need(lambda s: not s.table.awaits_answer, _("Wait for the answer."))
_MY_GO = (
    *_IN_GAME,
    _NOT_HALTED,
    _ANSWERED,
    Need(lambda s: s.table.my_go, _("Wait a moment: it is {mover}'s go.")),
)
_ASKING = (*_MY_GO, Need(lambda s: not s.table.fishing, _("Take a card from the pond first.")))
_PRACTISES = Need(lambda s: s.table.practises, _NOT_HERE)
_NOT_HELD = Need(lambda s: not s.player.held, HELD)

_NOT_MUTED = Need(lambda s: not s.player.muted, _("The host has muted you."))
_IN_COMPANY = (_NAMED, _PERSON, Need(lambda s: not s.room.alone, _("Nobody else is here.")))
_MAY_TALK = (
    *_IN_COMPANY,
    Need(lambda s: s.room.chat_is_on, _("The host has turned chat off.")),
    _NOT_MUTED,
    _NOT_HELD,
)
_HAS_WORDS = (_NAMED, Need(lambda s: s.player.has_words, _("You have not practised yet.")))
_MAY_CHALLENGE = (
    *_IN_COMPANY,
    # The list of those to challenge would be the register.
    Need(lambda s: not s.room.is_class, _("In a class, you can only invite those who are here.")),
    _NOT_MUTED,
    _NOT_HELD,
    _NO_SEAT,
)

NEEDS: dict[type, tuple[Need, ...]] = {
    c.Enter: (_PERSON, _AT_PROMPT),
    c.Resume: (_PERSON, _AT_PROMPT),
    c.SignOut: _IN_COMPANY,
    c.ConfirmName: (Need(lambda s: s.prompt.may_confirm, _NOT_HERE),),
    c.AskToBeLetIn: (
        Need(lambda s: not s.prompt.asked, _("The host has been asked. Please wait.")),
        Need(lambda s: s.prompt.claiming, _("Type your name first.")),
    ),
    c.ChooseAnotherName: (Need(lambda s: s.prompt.claiming or s.prompt.asked, _NOT_HERE),),
    c.ReplaceCode: _IN_COMPANY,
    c.EnterAsProgram: (_PROGRAM, _AT_PROMPT),
    c.ResumeAsProgram: (_PROGRAM, _AT_PROMPT),
    c.Quit: (),
    c.Prefer: (),
    c.Rename: (
        _NAMED,
        _NOT_HELD,
        Need(
            lambda s: not s.player.muted,
            _("The host has muted you, so you cannot change your name."),
        ),
        Need(
            lambda s: s.room.names_are_free and not s.player.name_locked,
            _("Only the host can change your name."),
        ),
        Need(
            lambda s: s.room.chat_is_free,
            _("The host has limited the chat, so only the host can change names."),
        ),
    ),
    c.Join: (_NAMED, _NOT_IN_GAME),
    c.JoinAsProgram: (_NAMED, _PROGRAM, _NO_SEAT),
    c.EnterTournament: (_NAMED, _PROGRAM),
    c.PlaySolo: (_NAMED, _PERSON, _NOT_IN_GAME),
    c.Watch: (
        *_INSIDE,
        _PERSON,
        Need(lambda s: s.done_early or not s.table.seated, _NO_SEAT.otherwise),
    ),
    c.AskForSeat: (_NAMED, _PERSON, _NOT_IN_GAME),
    c.Leave: (_SOMEWHERE,),
    c.Resign: _IN_GAME,
    c.ListPeople: _IN_COMPANY,
    c.Invite: (
        *_IN_COMPANY,
        _NOT_MUTED,
        _NOT_HELD,
        Need(lambda s: not (s.table.seated and s.table.in_round), _HOSTED),
        Need(lambda s: not (s.table.seated and s.table.playing), _("The game has already begun.")),
        _HAS_ROOM,
    ),
    c.AcceptInvitation: (
        _NAMED,
        Need(lambda s: s.player.invited, _("No invitation is open.")),
        Need(
            lambda s: _NOT_IN_GAME.met(s) or (s.table.only_bots and not s.table.in_round),
            _NOT_IN_GAME.otherwise,
        ),
    ),
    c.ListColleagues: _MAY_CHALLENGE,
    c.Challenge: _MAY_CHALLENGE,
    c.CallOff: _IN_COMPANY,
    c.GetHistory: (_NAMED,),
    c.ReviewPast: (_NAMED,),
    c.GetWords: _HAS_WORDS,
    c.PractiseWords: (*_HAS_WORDS, _NOT_IN_GAME),
    c.SitOut: (_NAMED,),
    c.ListTables: _INSIDE,
    c.ListStandings: _INSIDE,
    c.ListWinners: _INSIDE,
    c.AddBot: (*_MAY_START, _HAS_ROOM),
    c.RemoveBot: (*_IN_CHARGE, Need(lambda s: s.table.has_bots, _("There is no bot to remove."))),
    c.PutOut: (
        *_IN_CHARGE,
        Need(
            lambda s: s.table.private, _("Make the table private first, or they could come back.")
        ),
    ),
    c.SwapSides: (
        *_BEFORE_GAME,
        Need(lambda s: s.table.teams, _("This table does not play in teams.")),
        Need(lambda s: not s.table.game_over, _("Sides are swapped in the waiting room.")),
    ),
    c.Configure: _IN_CHARGE,
    c.GiveBirthday: _SEATED,
    c.Deal: (*_MAY_START, _NOT_HALTED),
    c.AskFor: (
        *_ASKING,
        Need(lambda s: not s.table.practises, _("Choose a card, and pick its family.")),
    ),
    c.ChooseCard: (*_ASKING, _PRACTISES),
    c.AskWith: (*_ASKING, _PRACTISES),
    c.AnswerQuestion: (
        _NOT_HALTED,
        Need(lambda s: s.table.has_question, _("That question has gone.")),
    ),
    c.AskAtRandom: (_PROGRAM, *_ASKING),
    c.TakeCard: (
        *_MY_GO,
        Need(lambda s: s.table.fishing, _("You can only fish after an ask that missed.")),
    ),
    c.Reply: (
        *_IN_GAME,
        _NOT_HALTED,
        Need(lambda s: s.table.must_answer, _("Nobody is asking you.")),
    ),
    c.GetHint: (*_IN_GAME, Need(lambda s: s.table.hints, _("This table plays without hints."))),
    c.ReplaceIdler: (
        *_IN_GAME,
        Need(
            lambda s: s.table.has_idler,
            _("A bot can step in once a player has been idle for {idle_time}."),
        ),
    ),
    c.PlayAgain: (
        *_SEATED,
        Need(
            lambda s: s.player.is_program or not s.table.in_round,
            _("The host deals the next game by itself."),
        ),
        _BETWEEN_GAMES,
    ),
    c.StartWithoutThem: (
        *_BEFORE_GAME,
        _NOT_HALTED,
        Need(lambda s: s.table.awaits_others, _("The table is not waiting for anybody's answer.")),
        Need(lambda s: s.table.said_yes, _("Say first that you want to play again.")),
    ),
    c.SkipNextGame: (
        *_SEATED,
        _PERSON,
        Need(lambda s: not s.table.in_round, _HOSTED),
        Need(lambda s: not s.table.dealt_in, _("The game has already begun.")),
    ),
    c.Split: (
        *_BEFORE_GAME,
        Need(lambda s: s.table.is_overfull, _("Everybody who has said yes has a seat.")),
    ),
    c.CallFinal: (
        *_BEFORE_GAME,
        Need(lambda s: s.table.is_in_party, _("A final is for tables that have been split.")),
        Need(
            lambda s: s.table.is_finalist,
            _("Each table needs a winner first. Then its two best winners can call one final."),
        ),
    ),
    c.Reopen: _IN_CHARGE,
    c.GetReview: (
        Need(lambda s: not s.table.playing, _("A game can be reviewed once it is over.")),
        Need(lambda s: s.table.game_over, _("There is no game to review.")),
    ),
    c.GetRecord: (_PROGRAM, Need(lambda s: s.table.game_over, _("There is no game to review."))),
    c.Say: _MAY_TALK,
    c.SayPhrase: _MAY_TALK,
    c.ListNeighbours: _IN_COMPANY,
    c.Mute: _IN_COMPANY,
}

WHILE_HALTED = (
    c.Quit,
    c.SignOut,
    c.Prefer,
    c.ListTables,
    c.ListPeople,
    c.ListStandings,
    c.ListWinners,
    c.ListNeighbours,
    c.GetHistory,
    c.GetWords,
    c.GetHint,
    c.GetReview,
    c.ReviewPast,
)
"""A person may still use these during a halt. Others would not come to rely on any of them."""

IN_A_LESSON = (
    *WHILE_HALTED,
    *(c.ChooseCard, c.AskWith, c.AnswerQuestion, c.TakeCard),
    *(c.Say, c.SayPhrase, c.Mute, c.ReplaceCode),
)
"""A pupil may use only these during a lesson. A new command is forbidden until it is put here."""


def obstacle(command: type, situation: Situation) -> Message | None:
    """Return why a command cannot be used in this situation, or None if it can."""
    is_person = situation.player.named and not situation.player.is_program
    if situation.room.halted and is_person and command not in WHILE_HALTED:
        return _NOT_HALTED.otherwise
    if situation.player.in_lesson and command not in IN_A_LESSON:
        return _("During the lesson, your teacher chooses the table and the game.")
    for need in NEEDS[command]:
        if not need.met(situation):
            return need.otherwise
    return None


@cache
def offers(situation: Situation) -> frozenset[str]:
    """Return the names of all the commands that can be used in this situation."""
    return frozenset(command.__name__ for command in NEEDS if not obstacle(command, situation))
