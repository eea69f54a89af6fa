"""The help shows how to play, the keys of the screen beneath, and the player's own settings."""

import re
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gofish_lan.common.messages import Message, Text, _, sentences
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.screens.actions import Action, key_name
from gofish_lan.frontends.screens.creatures import creature_action
from gofish_lan.frontends.screens.dialogs import Choice, Confirm, Menu, Prompt, closing
from gofish_lan.frontends.screens.languages import language_actions
from gofish_lan.frontends.screens.practice import HOW_PEARLS_ARE_EARNED, HOW_PRACTICE_GOES
from gofish_lan.frontends.screens.practice_question import HOW_TO_ANSWER
from gofish_lan.frontends.screens.screen import Screen
from gofish_lan.frontends.screens.session_screen import SessionScreen
from gofish_lan.frontends.screens.sign_out import sign_out_action
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.session import NEW_CODE
from gofish_lan.host.api.snapshots import Snapshot
from gofish_lan.narration.rule_text import how_to_play, unusual_rules


class KeyHelp(NamedTuple):
    keys: str
    meaning: Text


def code_line(snapshot: Snapshot) -> Text:
    """Tell the player's rejoin code, unless there is nothing to come back to."""
    if snapshot.me is None or snapshot.room.alone:
        return ""
    return _("Rejoin code: {code}", code=snapshot.me.code)


def rules_in_force(snapshot: Snapshot) -> Rules:
    return snapshot.table.settings.rules if snapshot.table else snapshot.room.rules


def on_or_off(on: bool) -> Message:
    return _("on") if on else _("off")


class HelpScreen(SessionScreen):
    title = _("Help")
    how_to_play_title = _("How to play")
    keys_title = _("Keys")
    settings_title = _("Make it yours")
    code_advice = _("Cut off? Connect again and type your rejoin code. Keep it to yourself!")

    @property
    def code_line(self) -> Text:
        return code_line(self.snapshot)

    @property
    def steps(self) -> list[Text]:
        steps, table = how_to_play(rules_in_force(self.snapshot)), self.snapshot.table
        if not (table and table.practises):
            return steps
        how = self.navigator.worded(HOW_TO_ANSWER, taps="")
        return [sentences(HOW_PRACTICE_GOES, how), HOW_PEARLS_ARE_EARNED, *steps]

    @property
    def unusual_rules(self) -> Text:
        rules, table = rules_in_force(self.snapshot), self.snapshot.table
        if table and table.practises:
            rules = replace(rules, ranks=Rules().ranks)
        return sentences(*unusual_rules(rules))

    def key_list(self) -> list[KeyHelp]:
        """List the keys of the screen beneath, but none that means something else in the help."""
        navigator = self.navigator
        taken = {key for action in self.settings() if action.offered for key in action.keys}
        names: dict[Text, list[str]] = {}
        for action in (*navigator.screen_actions(), *navigator.own_actions()):
            if _is_worth_listing(action, taken):
                name = navigator.language.say(key_name(action.keys[0]))
                names.setdefault(action.label, []).append(name)
        return [KeyHelp(_in_short(keys), meaning) for meaning, keys in names.items()]

    def settings(self) -> list[Action]:
        navigator, allows = self.navigator, self.snapshot.allows
        motion = _("Motion: {state}", state=on_or_off(self.snapshot.motion))
        new_code = _("Replace my rejoin code")
        return [
            *navigator.own_settings(),
            Action("motion", navigator.toggle_motion, ("v",), motion),
            Action("rename", self._rename, ("n",), _("Change my name")),
            *(
                each._replace(effect=partial(navigator.close_and, each.effect))
                for each in (creature_action(navigator), *language_actions(navigator, "l"))
            ),
            Action("mute", self._mute, ("m",), _("Mute somebody"), offered=allows(c.Mute)),
            Action("new_code", self._new_code, ("r",), new_code, offered=allows(c.ReplaceCode)),
            sign_out_action(navigator),
        ]

    def actions(self) -> list[Action]:
        settings = [action._replace(brief="") for action in self.settings()]
        return [closing(self.navigator, "?", "enter", "f1"), *settings]

    def _rename(self) -> None:
        def rename(typed: str) -> None:
            self.session.do(c.Rename(typed))

        self.session.check(c.Rename)
        self._give_way_to(Prompt(self.navigator, _("New name"), _("Type a new name."), rename))

    def _new_code(self) -> None:
        def replace_code() -> None:
            code = self.session.do(c.ReplaceCode())
            self.navigator.say(NEW_CODE.filled(code=code))

        self.session.check(c.ReplaceCode)
        advice = _("Do this if somebody else knows your code. The old one stops working.")
        self._give_way_to(
            Confirm(self.navigator, _("Replace your rejoin code?"), advice, replace_code)
        )

    def _mute(self) -> None:
        choices = []
        for name, muted in self.session.do(c.ListNeighbours()):
            label = _("Unmute {name}") if muted else _("Mute {name}")
            toggle = partial(self.session.do, c.Mute(name, not muted))
            choices.append(Choice(label.filled(name=name), toggle))
        text = _("You will not see what they say.") if choices else _("Nobody near you has spoken.")
        self._give_way_to(Menu(self.navigator, _("Mute"), text, choices))

    def _give_way_to(self, dialog: Screen) -> None:
        self.navigator.close()
        self.navigator.open(dialog)


def _is_worth_listing(action: Action, taken: set[str]) -> bool:
    """Return whether the help lists this action.

    The key bar never shows the ranks' keys, so those are listed at any moment of a game.
    """
    if not (action.keys and action.label) or action.id == "help":
        return False
    return action.id.startswith("key ") or (action.offered and action.keys[0] not in taken)


def _in_short(keys: list[str]) -> str:
    """Join the names of keys, with a run of digits as `2-9` and arrows side by side."""
    listed = re.sub(r"\b(\d)(?: \d)+ ([1-9])\b", r"\1-\2", " ".join(keys))
    return re.sub(r"(?<=[←↑]) (?=[→↓])", "", listed)


def bell_line(rings: bool) -> Message:
    return _("The bell is on.") if rings else _("The bell is off.")
