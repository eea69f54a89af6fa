"""Small pieces that many screens use."""

from collections.abc import Iterable
from functools import cache, lru_cache

from gofish_lan.common.messages import Text, _
from gofish_lan.frontends.web.tree import Child, Element, el
from gofish_lan.host.api.snapshots import Snapshot


def button(
    label: Child, does: str, keys: str | None = None, kind: str = "", **more: object
) -> Element:
    """`keys` are the ones that press it too, with spaces between."""
    return el(
        f"button.{kind}", label, key=None, type="button", data_do=does, data_keys=keys, **more
    )


def shortcut(keys: str, does: str) -> Element:
    """A key that has no button."""
    return el("i", hidden=True, data_do=does, data_keys=keys)


def actions(*buttons: Child) -> Element:
    return el("div.actions", *buttons)


def panel(title: Text, *content: Child, kind: str = "") -> Element:
    return el(f"section.panel.{kind}", el("h2", title), *content)


def line(text: Text | None, kind: str = "") -> Element | None:
    return el(f"p.{kind}", text) if text else None


def text_form(
    label: Text, does: str, submit: Text, longest: int, value: str = "", key: object = None
) -> Element:
    box = el(
        "input",
        id=f"{does}-box",
        value=value,
        maxlength=longest,
        dir="auto",
        translate="no",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="go",
        data_focus=True,
    )
    row = el("div", box, el("button.primary", submit, type="submit"))
    return el("form.ask", el("label", label, for_=f"{does}-box"), row, key=key, data_do=does)


def screen(
    kind: str, now: Snapshot, title: Text, *body: Child, aside: Child = None, leave: Child = None
) -> Element:
    """The bar at the top, and all below it."""
    tools = _tools(now.me is not None, now.room.chat != "off")
    heading = el("div.heading", el("h1", title, tabindex=-1), aside)
    return el(
        f"div.screen.{kind}", el("header", heading, actions(*tools, leave)), el("main", *body)
    )


@cache
def _tools(named: bool, has_chat: bool) -> tuple[Child, ...]:
    chat = button(_("Chat"), "chat", "/", "tool") if named and has_chat else None
    return chat, button(_("Help"), "help", "? f1", "tool") if named else None


@cache
def creature(badge: int) -> Element:
    return el(
        "svg.creature",
        el("use", href=f"/static/creatures.svg#c{badge}"),
        key=badge,
        aria_hidden="true",
    )


def person(name: Text, badge: int) -> Element:
    return el("span.person", creature(badge), el("span.name", name))


def spoken(text: Text) -> Element:
    """For screen readers alone."""
    return el("span.spoken", text)


@lru_cache(maxsize=8192)
def log_line(text: Text, kind: str) -> Element:
    return el(f"p.{kind}", text)


def log_box(title: Text, lines: Iterable[Element]) -> Element:
    """It follows its last line, which a screen reader hears."""
    return el("div.log", el("div", *lines), role="log", aria_label=title, tabindex=0)


def chat_panel(now: Snapshot) -> Element | None:
    if not now.chat or now.room.chat == "off":
        return None
    return panel(_("Chat"), log_box(_("Chat"), (log_line(x.text, "chat") for x in now.chat)))


def bar(share: float, badge: int) -> Element:
    """A creature on its way to the finish."""
    return el("span.lane", creature(badge), share=round(share, 2))


def confetti(now: Snapshot) -> Element | None:
    return el("div.confetti", *[el("i")] * 24, aria_hidden="true") if now.motion else None
