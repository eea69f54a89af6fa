"""The player's journey: which commands belong to each stage, and what each needs.

    NAME -> LOBBY -> WAITING -> PLAYING -> RESULT -> PLAYING, WAITING, PODIUM or LOBBY

A command is on offer where its stage's menu lists it and its needs are met. A command whose
needs are met is carried out at any stage, which gives text mode its short cuts.
"""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from gofish_lan.common.messages import Message, _
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Stage


class Situation(NamedTuple):
    """All that decides what a connection may do."""

    stage: Stage
    is_program: bool
    named: bool
    muted: bool
    alone: bool
    chat_is_on: bool
    chat_is_free: bool
    halted: bool
    tournament_running: bool
    free_names: bool
    invited: bool
    paused: bool
    sits_out: bool
    claiming: bool = False
    may_confirm: bool = False
    asked: bool = False
    at_table: bool = False
    seated: bool = False
    in_round: bool = False
    in_charge: bool = False
    playing: bool = False
    game_over: bool = False
    my_go: bool = False
    fishing: bool = False
    hints: bool = False
    idler: bool = False
    birthday_deals: bool = False
    has_bots: bool = False
    slow: bool = False
    only_bots: bool = False
    awaits_answer: bool = False
    must_answer: bool = False
    practises: bool = False

    @property
    def done_early(self) -> bool:
        return self.seated and self.in_round and self.game_over


class Need(NamedTuple):
    met: Callable[[Situation], bool]
    otherwise: Message
    """It may use `{code}`, `{owner}`, `{mover}`, `{halt}` and `{idle_time}`."""


_NOT_HERE = _("That cannot be done from here.")
_AT_PROMPT = Need(lambda s: s.stage is Stage.NAME, _NOT_HERE)
_PERSON = Need(lambda s: not s.is_program, _NOT_HERE)
_PROGRAM = Need(lambda s: s.is_program, _NOT_HERE)
_PAST_PROMPT = Need(lambda s: s.stage is not Stage.NAME, _("Give your name first."))
_NAMED = Need(lambda s: s.named, _("Give your name first."))
_NOT_HALTED = Need(lambda s: not s.halted, _("{halt}"))
_NOT_IN_GAME = Need(
    lambda s: s.slow or not (s.seated and s.playing),
    _("You are in a game at table {code}. Leave it first."),
)
_NO_SEAT = Need(lambda s: not s.seated, _("You have a seat at table {code}. Leave it first."))
_NOT_PAUSED = Need(lambda s: not s.paused, _("{halt}"))
_SOMEWHERE = Need(
    lambda s: s.at_table or s.stage is Stage.PODIUM, _("You are not at a table. Join one first.")
)
_SEATED = (_NAMED, Need(lambda s: s.seated, _("You are not at a table. Join one first.")))
_IN_CHARGE = (
    *_SEATED,
    Need(lambda s: not s.in_round, _("The tournament runs this table.")),
    Need(lambda s: not s.playing, _("The game has already begun.")),
    Need(lambda s: s.in_charge, _("{owner} is in charge of this table. Ask them!")),
)
_IN_GAME = (
    *_SEATED,
    Need(lambda s: s.stage is Stage.PLAYING, _("No game is being played just now.")),
)
_ANSWERED = Need(lambda s: not s.awaits_answer, _("Wait for the answer."))
_MY_GO = (
    *_IN_GAME,
    _NOT_HALTED,
    _ANSWERED,
    Need(lambda s: s.my_go, _("Wait a moment: it is {mover}'s go.")),
)
_ASKING = (*_MY_GO, Need(lambda s: not s.fishing, _("Take a card from the pond first: type fish.")))
_IN_COMPANY = (_NAMED, _PERSON, Need(lambda s: not s.alone, _("Nobody else is here.")))
_MAY_TALK = (
    *_IN_COMPANY,
    Need(lambda s: s.chat_is_on, _("The host has turned chat off.")),
    Need(lambda s: not s.muted, _("The host has muted you.")),
    _NOT_PAUSED,
)

NEEDS: dict[type, tuple[Need, ...]] = {
    c.Enter: (_PERSON, _AT_PROMPT),
    c.Resume: (_PERSON, _AT_PROMPT),
    c.SignOut: (_NAMED, _PERSON, _NOT_PAUSED, _NOT_IN_GAME),
    c.ConfirmName: (Need(lambda s: s.may_confirm, _NOT_HERE),),
    c.AskToBeLetIn: (
        Need(lambda s: not s.asked, _("The host has been asked. Please wait.")),
        Need(lambda s: s.claiming, _("Type your name first.")),
    ),
    c.ChooseAnotherName: (Need(lambda s: s.claiming or s.asked, _NOT_HERE),),
    c.ReplaceCode: _IN_COMPANY,
    c.EnterAsProgram: (_PROGRAM, _AT_PROMPT),
    c.ResumeAsProgram: (_PROGRAM, _AT_PROMPT),
    c.Quit: (),
    c.Prefer: (),
    c.Rename: (
        _NAMED,
        Need(lambda s: not s.muted, _("The host has muted you, so you cannot change your name.")),
        Need(lambda s: s.free_names, _("Only the host can change your name.")),
        Need(lambda s: s.chat_is_free, _("While chat is not free, only the host changes names.")),
        _NOT_PAUSED,
    ),
    c.Join: (_NAMED, _NOT_IN_GAME),
    c.JoinAsProgram: (_NAMED, _PROGRAM, _NO_SEAT),
    c.EnterTournament: (_NAMED, _PROGRAM),
    c.PlaySolo: (_NAMED, _PERSON, _NOT_HALTED, _NOT_IN_GAME),
    c.Watch: (
        _PAST_PROMPT,
        _PERSON,
        Need(lambda s: s.done_early or not s.seated, _NO_SEAT.otherwise),
    ),
    c.Leave: (_SOMEWHERE,),
    c.Resign: _IN_GAME,
    c.ListPeople: _IN_COMPANY,
    c.Invite: (
        *_IN_COMPANY,
        _NOT_PAUSED,
        Need(lambda s: not s.muted, _("The host has muted you.")),
        Need(lambda s: not (s.seated and s.in_round), _("The tournament runs this table.")),
        Need(lambda s: not (s.seated and s.playing), _("The game has already begun.")),
    ),
    c.AcceptInvitation: (
        _NAMED,
        Need(lambda s: s.invited, _("No invitation is open.")),
        Need(
            lambda s: _NOT_IN_GAME.met(s) or (s.only_bots and not s.in_round),
            _NOT_IN_GAME.otherwise,
        ),
    ),
    c.GetHistory: (_NAMED,),
    c.ReviewPast: (_NAMED,),
    c.SitOut: (_NAMED,),
    c.ListTables: (_PAST_PROMPT,),
    c.ListStandings: (_PAST_PROMPT,),
    c.AddBot: _IN_CHARGE,
    c.RemoveBot: (*_IN_CHARGE, Need(lambda s: s.has_bots, _("There is no bot to remove."))),
    c.Configure: _IN_CHARGE,
    c.GiveBirthday: _SEATED,
    c.Deal: (*_IN_CHARGE, _NOT_HALTED),
    c.AskFor: (*_ASKING, Need(lambda s: not s.practises, _("Choose a card, and pick its family."))),
    c.AskWith: (*_ASKING, Need(lambda s: s.practises, _NOT_HERE)),
    c.AskAtRandom: (_PROGRAM, *_ASKING),
    c.TakeCard: (
        *_MY_GO,
        Need(lambda s: s.fishing, _("You can only fish after an ask that missed.")),
    ),
    c.Reply: (*_IN_GAME, _NOT_HALTED, Need(lambda s: s.must_answer, _("Nobody is asking you."))),
    c.GetHint: (*_IN_GAME, Need(lambda s: s.hints, _("This table plays without hints."))),
    c.ReplaceIdler: (
        *_IN_GAME,
        Need(
            lambda s: s.idler, _("A bot can step in once a player has been idle for {idle_time}.")
        ),
    ),
    c.PlayAgain: (
        *_SEATED,
        Need(
            lambda s: s.is_program or not s.in_round,
            _("The tournament seats you for the next round by itself."),
        ),
        Need(lambda s: s.game_over, _("There is no finished game to play again.")),
    ),
    c.Reopen: _IN_CHARGE,
    c.GetReview: (
        Need(lambda s: not s.playing, _("A game can be reviewed once it is over.")),
        Need(lambda s: s.game_over, _("There is no game to review.")),
    ),
    c.GetRecord: (_PROGRAM, Need(lambda s: s.game_over, _("There is no game to review."))),
    c.Say: _MAY_TALK,
    c.SayPhrase: _MAY_TALK,
    c.ListNeighbours: _IN_COMPANY,
    c.Mute: _IN_COMPANY,
}

_ALWAYS = (
    c.Quit,
    c.Prefer,
    c.Rename,
    c.Say,
    c.SayPhrase,
    c.Mute,
    c.ReplaceCode,
    c.AcceptInvitation,
)
_MENUS: dict[Stage, tuple[type, ...]] = {
    Stage.NAME: (c.Enter, c.ConfirmName, c.AskToBeLetIn, c.ChooseAnotherName, c.Quit),
    Stage.LOBBY: (
        *_ALWAYS,
        c.Join,
        c.PlaySolo,
        c.Watch,
        c.ListStandings,
        c.SitOut,
        c.Invite,
        c.GetHistory,
    ),
    Stage.WAITING: (
        *_ALWAYS,
        c.Leave,
        c.AddBot,
        c.RemoveBot,
        c.Configure,
        c.GiveBirthday,
        c.Deal,
        c.Invite,
    ),
    Stage.PLAYING: (
        *_ALWAYS,
        c.Leave,
        c.AskFor,
        c.AskWith,
        c.TakeCard,
        c.Reply,
        c.GetHint,
        c.ReplaceIdler,
        c.Resign,
    ),
    Stage.RESULT: (
        *_ALWAYS,
        c.Leave,
        c.PlayAgain,
        c.Reopen,
        c.GetReview,
        c.ListStandings,
        c.Watch,
        c.PlaySolo,
    ),
    Stage.PODIUM: (*_ALWAYS, c.Leave, c.ListStandings),
    Stage.PROJECTOR: (c.Quit, c.Prefer),
}
_WHILE_PAUSED = (c.Quit, c.Prefer)

# Allowed more widely, but offered only when they make a difference.
_WORTH_OFFERING: dict[type, Callable[[Situation], bool]] = {
    c.SitOut: lambda s: s.tournament_running or s.sits_out,
    c.Watch: lambda s: s.done_early or not s.at_table,
    c.PlaySolo: lambda s: s.done_early or not s.at_table,
    c.GiveBirthday: lambda s: s.birthday_deals,
    c.Enter: lambda s: not s.may_confirm,
    c.AskToBeLetIn: lambda s: not s.may_confirm,
    c.Resign: lambda s: s.slow,
    c.Say: lambda s: s.chat_is_free,
    c.ListStandings: lambda s: s.in_round or not s.at_table,
}


def obstacle(command: type, situation: Situation) -> Message | None:
    """Why a command cannot be used now."""
    return next((need.otherwise for need in NEEDS[command] if not need.met(situation)), None)


@cache
def offers(situation: Situation) -> frozenset[str]:
    covered = situation.paused and situation.named
    return frozenset(
        command.__name__
        for command in (_WHILE_PAUSED if covered else _MENUS[situation.stage])
        if obstacle(command, situation) is None
        and (command not in _WORTH_OFFERING or _WORTH_OFFERING[command](situation))
    )
