"""The first screen. A device may be shared, so even a visitor whom it knows is asked."""

from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.captions import name_headline
from gofish_lan.frontends.web.parts import actions, button, creature, line, text_form
from gofish_lan.frontends.web.sheets.languages import language_button
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Page, Press
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import NamePrompt

_LONGEST = 60
_SHOAL = (1, 5, 0, 7, 4)


class NamePage(Page):
    @property
    def _prompt(self) -> NamePrompt:
        assert self.snapshot.prompt is not None
        return self.snapshot.prompt

    @property
    def _known_as(self) -> str | None:
        prompt = self._prompt
        if prompt.claim:
            return prompt.claim.name if prompt.claim.may_confirm else None
        return (
            None if prompt.asked_as else prompt.suggestion if prompt.returning else prompt.perhaps
        )

    def draw(self) -> Element:
        now, prompt, known = self.snapshot, self._prompt, self._known_as
        is_held_up = prompt.claim or prompt.asked_as
        headline = name_headline(prompt) if is_held_up or prompt.returning else None
        if known and not headline:
            headline = _("Are you {name}?", name=known)
        fills_in = prompt.takes_suggestion and not is_held_up and prompt.suggestion != known
        label = _("Your name or rejoin code") if is_held_up else _("Your name")
        value = prompt.suggestion if fills_in else ""
        question = value, prompt.claim and prompt.claim.name, prompt.asked_as
        form = text_form(label, "enter", _("Play"), _LONGEST, value, key=question)
        content = el(
            "div.panel",
            line(now.room.halt, "accent"),
            el("div", line(headline, "headline"), role="status"),
            button(_("Yes, I am {name}", name=known), "confirm", "y", "primary.big")
            if known
            else None,
            form if (now.allows(c.Enter) and not self.snapshot.allows(c.ConfirmName)) else None,
            el("div", *(line(each, "dim") for each in self._advice())),
            actions(
                button(_("Ask the host to let me in"), "let_in")
                if (now.allows(c.AskToBeLetIn) and not self.snapshot.allows(c.ConfirmName))
                else None,
                button(_("I am somebody else"), "other_name", "n escape") if is_held_up else None,
            ),
        )
        shoal = el("div.shoal", *map(creature, _SHOAL))
        return el(
            "div.screen.name",
            el(
                "main.gate",
                shoal,
                el("h1.logo", _("Go Fish"), tabindex=-1),
                content,
                language_button(self.window),
            ),
        )

    def on_enter(self, press: Press) -> None:
        typed = press.value.strip()
        if typed:
            self.do(c.Enter(typed))
        elif self._prompt.claim or self._prompt.asked_as:
            self.do(c.AskToBeLetIn())
        else:
            raise Refusal(_("Type your name first."))

    def on_confirm(self, press: Press) -> None:
        if (known := self._known_as) and not self._prompt.claim:
            self.do(c.Enter(known))
        if not self.window.session.has_name:
            self.do(c.ConfirmName())

    def on_let_in(self, press: Press) -> None:
        self.do(c.AskToBeLetIn())

    def on_other_name(self, press: Press) -> None:
        self.do(c.ChooseAnotherName())

    def _advice(self) -> list[Text]:
        prompt, claim = self._prompt, self._prompt.claim
        if prompt.asked_as:
            number = _("Put your hand up! You are number {number}.", number=prompt.request or 0)
            return [number, _("Or type your rejoin code, if you have one.")]
        if claim and claim.may_confirm:
            return []
        if claim:
            other = _("Somebody else? Type another name, such as {spare}.", spare=claim.spare or "")
            return [_("If it is, type your rejoin code."), other if claim.spare else ""]
        if self._known_as:
            return [_("Somebody else? Type your name, or your rejoin code.")]
        if not prompt.takes_suggestion:
            return [_("Type your name, or the rejoin code on your slip.")]
        is_free = prompt.newcomers != "made-up"
        first = _("Keep this name, or type your own.") if is_free else _("This is your name today.")
        return [first, _("Coming back? Type your rejoin code instead.")]
