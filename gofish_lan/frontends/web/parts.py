"""These are small pieces that many layouts use."""

from collections.abc import Iterable
from functools import cache, lru_cache

from gofish_lan.common.messages import Text
from gofish_lan.decks.built_in import CREATURES
from gofish_lan.frontends.screens.chat import ChatScreen
from gofish_lan.frontends.web.tree import Child, Element, el
from gofish_lan.host.api.snapshots import Snapshot

_PICTURES = {each.picture: number for number, each in enumerate(CREATURES)}


def button(label: Child, action_id: str, kind: str = "", **more: object) -> Element:
    return el(f"button.{kind}", label, key=None, type="button", data_do=action_id, **more)


def actions(*buttons: Child) -> Element:
    return el("div.actions", *buttons)


def panel(title: Text, *content: Child, kind: str = "") -> Element:
    return el(f"section.panel.{kind}", el("h2", title), *content)


def line(text: Text | None, kind: str = "") -> Element | None:
    return el(f"p.{kind}", text) if text else None


def fitted(kind: str, *content: Child, key: object = None, **attributes: object) -> Element:
    """Make a region of a fixed size, whose content shrinks to fit and so moves nothing else.

    With a `key`, new content takes the place of the old, and does not push it about.
    """
    return el(f"div.fitted.{kind}", el("div", *content, key=key), **attributes)


@cache
def creature(kind: str) -> Element:
    """Show a creature. The page knows only its number, since in practice its name is the answer."""
    picture = el("use", href=f"#creature-{_PICTURES.get(kind)}")
    return el("svg.creature", picture, key=kind, aria_hidden="true")


def person(name: Text, kind: str) -> Element:
    return el("span.person", creature(kind), el("span.name", name))


def spoken(text: Text) -> Element:
    """Make text that only a screen reader gives."""
    return el("span.spoken", text)


def log_box(title: Text, lines: Iterable[Element]) -> Element:
    """Make a log that scrolls to its last line, which a screen reader says."""
    return el("div.log", el("div", *lines), role="log", aria_label=title, tabindex=0)


def bar(share: float, kind: str) -> Element:
    """Show a creature on its way to the finish."""
    return el("span.lane", creature(kind), share=round(share, 2))


def confetti(now: Snapshot) -> Element | None:
    return el("div.confetti", *[el("i")] * 24, aria_hidden="true") if now.motion else None


@lru_cache(maxsize=8192)
def log_rows(text: Text, kind: str) -> tuple[Element]:
    return (el(f"p.{kind}", text, key=text),)


def chat_log(now: Snapshot) -> Element | None:
    lines = (row for remark in now.chat for row in log_rows(remark.text, "chat"))
    return log_box(ChatScreen.title, lines) if now.chat else None


def chat_panel(now: Snapshot) -> Element | None:
    return panel(ChatScreen.title, chat_log(now)) if now.chat else None
