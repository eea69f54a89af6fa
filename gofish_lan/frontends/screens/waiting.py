"""The waiting room shows the seats, and the rules of the game to come."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import compress

from gofish_lan.common.messages import Text, _, all_of, ngettext
from gofish_lan.decks.faces import faces_of
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules
from gofish_lan.frontends.screens.actions import Action
from gofish_lan.frontends.screens.dialogs import Choice, LiveMenu, Prompt
from gofish_lan.frontends.screens.fields import GAMES_UP_FRONT, Field, choice_field, rule_fields
from gofish_lan.frontends.screens.inviting import invite_action
from gofish_lan.frontends.screens.navigator import SessionNavigator
from gofish_lan.frontends.screens.session_screen import ScreenAtTable, answer_note
from gofish_lan.frontends.screens.table_settings import SETTINGS, is_unusual, setting_field
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Seat
from gofish_lan.narration.rule_text import LEVEL_NAMES, next_bot_line
from gofish_lan.narration.sides import side_label

_SWAP = _("Swap sides")
_PUT_OUT = _("Put somebody out")


class WaitingScreen(ScreenAtTable):
    rules_title = _("Rules")

    def __init__(self, navigator: SessionNavigator) -> None:
        super().__init__(navigator)
        self.is_unfolded = False
        """The rarer settings stay behind More until the form is unfolded."""
        self.on_fold: Callable[[], None] = lambda: None
        """This is called when they go behind More again."""

    @property
    def seats_title(self) -> Text:
        return _("The final") if self.table.is_final else _("Waiting for players")

    @property
    def has_room(self) -> bool:
        return self.is_seated and len(self.table.seats) < MAX_PLAYERS

    @property
    def is_editable(self) -> bool:
        return self.snapshot.allows(c.Configure)

    @property
    def link(self) -> str:
        """Return the address that leads a browser to this table, while it has room."""
        addresses = self.snapshot.room.web_addresses
        return f"{addresses[0]}/join/{self.table.code}" if addresses and self.has_room else ""

    @property
    def ssh_command(self) -> str:
        return next(iter(self.snapshot.room.join_commands), "") if self.has_room else ""

    @property
    def how_friends_come(self) -> Text:
        if self.snapshot.room.alone or self.table.is_final or not self.has_room:
            return ""
        keys = _("Friends choose {code} in the lobby, or you press i to invite them.")
        if self.table.settings.private:
            keys = _("Friends press c and type {code}, or you press i to invite them.")
        taps = _("Friends scan this, or they join table {code} from the lobby.")
        return self.navigator.worded(
            keys.filled(code=self.table.code), taps.filled(code=self.table.code)
        )

    @property
    def is_up_to_player(self) -> bool:
        """Return whether the next step is the player's own, and not something to wait for."""
        may_act = self.snapshot.allows(c.Deal) or bool(self.split_offer or self.seat_actions())
        return may_act or self._owes_birthday

    @property
    def next_step(self) -> Text:
        table, worded = self.table, self.navigator.worded
        if halt := self.snapshot.room.halt:
            return halt
        if self.split_offer:
            return self.split_offer
        if table.answer == "no":
            return self.about_sitting_out
        if self.still_waiting:
            return self.still_waiting
        if not table.has_seat and self.about_a_seat:
            return self.about_a_seat
        if self._owes_birthday:
            keys = _("The next birthday deals. Press d to give yours.")
            return worded(keys, taps=_("The next birthday deals. Please give yours."))
        if table.settings.deals_at and not (table.in_charge or self._wants_birthdays):
            return ngettext(
                "The game starts when {count} seat is taken.",
                "The game starts when {count} seats are taken.",
                table.settings.deals_at,
            )
        if table.to_come:
            return _("Still to come: {names}.", names=all_of(table.to_come))
        if table.round:
            return _("The next game starts in a moment.")
        if table.owner is None:
            return _("The next person to sit down will deal soon.")
        if not table.in_charge and self.snapshot.allows(c.Deal):
            return _("{name} has not dealt for a while, so you can.", name=table.owner)
        if not table.in_charge:
            return _("{name} will deal soon.", name=table.owner)
        if self._has_free_seat(0) or self._has_free_seat(1):
            keys = _("Press Enter to deal, or w to swap sides. Bots take the empty seats.")
            return worded(keys, taps=_("Deal when everyone is here. Bots take the empty seats."))
        if sum(seat.answer != "no" for seat in table.seats) < MIN_PLAYERS:
            keys = _("Press b to add a bot, or wait for a friend.")
            return worded(keys, taps=_("Add a bot, or wait for a friend."))
        keys = _("Press Enter to deal.")
        if self._may_swap:
            keys = _("Press Enter to deal, or w to swap sides.")
        return worded(keys, taps=_("Deal when everyone is here."))

    def seat_notes(self, number: int) -> list[Text]:
        seat = self.table.seats[number]
        notes: list[Text] = [] if seat.side is None else [side_label(seat.side)]
        if number == self.table.me:
            notes.append(_("you"))
        if seat.wins:
            notes.append(ngettext("{count} win", "{count} wins", seat.wins))
        # There is no room for three notes, and the next step shows that it is up to you.
        if seat.name == self.table.owner and not (seat.side is not None and self.table.in_charge):
            notes.append(_("in charge"))
        if seat.answer == "no":
            notes.append(answer_note(seat))
        if seat.gave_birthday:
            notes.append(_("birthday given"))
        if seat.alias:
            notes.append(LEVEL_NAMES[seat.level])
        return notes

    def can_remove(self, seat: Seat) -> bool:
        return seat.is_house_bot and self.table.in_charge

    def fields(self) -> list[Field]:
        """List the rows of the form.

        Folded, it has only those of the rarer ones that were changed.
        """
        table, session, rules = self.table, self.session, self.table.settings.rules
        game, *single_rules = rule_fields(
            rules,
            len(table.seats),
            lambda chosen: session.do(c.Configure(rules=chosen)),
            PRESETS if self.is_unfolded else GAMES_UP_FRONT,
        )
        can_practise = faces_of(table.settings.deck).can_be_practised
        settings = [each for each in SETTINGS if each.field != "practice" or can_practise]
        rare = [each for each in settings if each.is_rare]
        if not self.is_unfolded:
            rare = [each for each in rare if is_unusual(each, table.settings)]
            usual = (rules if rules.preset else Rules()).options()
            changed = [value != usual[key] for key, value in rules.options().items()]
            single_rules = list(compress(single_rules, changed))
        fields = [
            game,
            *(setting_field(each, session, table) for each in settings if not each.is_rare),
            *single_rules,
            *(setting_field(each, session, table) for each in rare),
        ]
        if self.is_unfolded:
            return fields + self._level_fields()
        return fields

    def actions(self) -> list[Action]:
        more_label = _("Fewer settings") if self.is_unfolded else _("More settings")
        more = Action("more", self.toggle_more, ("m",), more_label)
        actions = self._seated_actions() if self.table.has_seat else self.seat_actions()
        leave = self.leaving()
        if self.is_unfolded:
            actions.append(Action("fold", self.toggle_more, ("escape",), brief=_("back")))
            return [*actions, more, leave._replace(keys=(), brief="")]
        return [*actions, more, leave, *self.going_back()]

    def targets(self) -> Iterator[Action]:
        for seat in self.table.seats:
            if seat.is_house_bot:
                yield self.command(f"remove_bot {seat.id}", c.RemoveBot(seat.id))
        for row, field in enumerate(self.fields()):
            for option in range(len(field.options)):
                yield Action(f"set {row} {option}", partial(field.choose, option))

    def toggle_more(self) -> None:
        self.is_unfolded = not self.is_unfolded
        if not self.is_unfolded:
            self.on_fold()

    @property
    def _wants_birthdays(self) -> bool:
        return self.is_seated and self.table.settings.first_dealer == "birthday"

    @property
    def _owes_birthday(self) -> bool:
        return self._wants_birthdays and not self.table.seats[self.table.me].gave_birthday

    def _seated_actions(self) -> list[Action]:
        # Whoever is in charge has a full key bar, and reads of this key in the next step.
        swap_brief = "" if self.table.in_charge else _("swap sides")
        deal = self.command("deal", c.Deal(), ("enter",), _("Deal"), _("deal"))
        actions = [
            *(self.seat_actions() or [deal]),
            self.starting_without(),
            self.split_action(),
            self.final_action(),
            Action("swap", self._swap, ("w",), _SWAP, swap_brief, self._may_swap),
            self.command("add_bot", c.AddBot(), ("b",), _("Add a bot"), _("add bot")),
            self.command("remove_bot", c.RemoveBot(), ("x",)),
            invite_action(self.navigator),
            *self.sitting_out(),
            Action("put_out", self._put_out, ("p",), _PUT_OUT, _("put out"), self._may_put_out),
        ]
        if self._wants_birthdays:
            actions.append(
                Action("birthday", self._ask_birthday, ("d",), _("Your birthday"), _("birthday"))
            )
        return actions

    def _level_fields(self) -> list[Field]:
        """Make the row for the level of new bots, which is the player's own choice."""
        me = self.snapshot.me
        if not (me and self.is_seated):
            return []

        def choose(level: str) -> None:
            self.navigator.prefer(c.Prefer(level=level))

        return [choice_field(_("New bots"), LEVEL_NAMES, me.level, next_bot_line(me.level), choose)]

    @property
    def _guests(self) -> list[str]:
        table = self.table
        people = (seat for seat in (*table.seats, *table.waiting) if not seat.is_house_bot)
        return [seat.name for seat in people if seat.name != table.owner]

    @property
    def _may_put_out(self) -> bool:
        return self.snapshot.allows(c.PutOut) and bool(self._guests)

    def _put_out(self) -> None:
        self.session.check(c.PutOut)
        text = _("The table gets a new code.")
        self.navigator.open(LiveMenu(self.navigator, _PUT_OUT, text, self._put_out_choices))

    def _put_out_choices(self) -> list[Choice]:
        guests = self._guests if self._may_put_out else []
        return [Choice(name, partial(self.session.do, c.PutOut(name))) for name in guests]

    def _has_free_seat(self, side: int) -> bool:
        """Return whether this side has a free seat, which is never so without teams."""
        sides = [seat.side for seat in self.table.seats if seat.side is not None]
        seats = self.table.settings.rules.seats_for(len(sides))
        return bool(sides) and sides.count(side) < seats // 2

    @property
    def _own_side(self) -> int | None:
        return self.table.seats[self.table.me].side if self.is_seated else None

    @property
    def _may_swap(self) -> bool:
        return self.snapshot.allows(c.SwapSides) and self._own_side is not None

    def _swap(self) -> None:
        self.session.check(c.SwapSides)
        text = _("Whose place do you want?")
        self.navigator.open(LiveMenu(self.navigator, _SWAP, text, self._swap_choices))

    def _swap_choices(self) -> list[Choice]:
        if not self._may_swap:
            return []
        other_side = 0 if self._own_side else 1
        others = [seat for seat in self.table.seats if seat.side == other_side]
        choices = [Choice(x.name, partial(self.session.do, c.SwapSides(x.name))) for x in others]
        if self._has_free_seat(other_side):
            choices.append(Choice(_("free seat"), partial(self.session.do, c.SwapSides())))
        return choices

    def _ask_birthday(self) -> None:
        def give(typed: str) -> None:
            self.session.do(c.GiveBirthday(typed))

        advice = _("Type the day and the month, like 14 March. Nobody sees it, and it is not kept.")
        self.navigator.open(Prompt(self.navigator, _("Your birthday"), advice, give))
