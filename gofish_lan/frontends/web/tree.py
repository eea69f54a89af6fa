"""A page is a tree of plain data, and a patch turns one tree into the next.

On the wire an element is `[tag, attributes, *children]`, and a patch is an object: `a` holds the
new attributes, `c` the changed children by position, `n` their number if some are gone, and `t` all
the children of an element that holds text. `static/tree.js` applies both. There is no way to say
markup, so whatever people type stays text.
"""

from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from gofish_lan.common.messages import Message, Text
from gofish_lan.decks.faces import PLAIN
from gofish_lan.decks.words import in_deck_words
from gofish_lan.language.catalogues import Language

Child: TypeAlias = "Element | Text | None"
"""A child that is None keeps a place, so that the elements after it stay as they are."""

# The browser isolates what stands between these, and does not translate it.
_OPEN, _CLOSE = "\N{FIRST STRONG ISOLATE}", "\N{POP DIRECTIONAL ISOLATE}"


class Element(NamedTuple):
    tag: str
    key: object
    """An element whose key changes is made afresh, and loses its focus and typed text."""
    attributes: tuple[tuple[str, object], ...]
    children: tuple[Child, ...]


def el(selector: str, *children: Child, key: object = None, **attributes: object) -> Element:
    """Make an element from a `selector` such as `div.seat.chosen`.

    An attribute that is None or False is left out, and `data_do` stands for `data-do`.
    """
    tag, classes = _parsed(selector)
    return Element(tag, key, (*classes, *attributes.items()), children)


def whole(child: Child, language: Language) -> object:
    """Put a child into its form on the wire, with its messages said in the language."""
    if not isinstance(child, Element):
        return child and _words(child, language)
    children = [whole(each, language) for each in child.children]
    return [child.tag, _attributes(child, language), *children]


def patch(old: Child, new: Child, language: Language) -> object:
    """Return what turns `old` into `new`, which must differ.

    An element whose tag or key has changed is sent whole.
    """
    if not (isinstance(old, Element) and isinstance(new, Element)):
        return whole(new, language)
    if (old.tag, old.key) != (new.tag, new.key):
        return whole(new, language)
    change: dict[str, object] = {}
    if old.attributes != new.attributes:
        change["a"] = _attributes(new, language)
    before, after = old.children, new.children
    if before == after:
        return change
    if _has_text(before) or _has_text(after):
        # A browser that translates has replaced the old text, so it cannot be patched.
        change["t"] = [whole(each, language) for each in after]
        return change
    change["c"] = {
        at: patch(before[at] if at < len(before) else None, each, language)
        for at, each in enumerate(after)
        if at >= len(before) or before[at] != each
    }
    if len(after) < len(before):
        change["n"] = len(after)
    return change


def _has_text(children: tuple[Child, ...]) -> bool:
    return any(each is not None and type(each) is not Element for each in children)


def _attributes(element: Element, language: Language) -> dict[str, object]:
    return {
        name.rstrip("_").replace("_", "-"): _attribute_value(x, language)
        for name, x in element.attributes
        if x is not None and x is not False
    }


def _attribute_value(value: object, language: Language) -> object:
    if isinstance(value, Message):
        return language.say(value)
    return (
        [_attribute_value(each, language) for each in value] if isinstance(value, tuple) else value
    )


@cache
def _parsed(selector: str) -> tuple[str, tuple[tuple[str, object], ...]]:
    tag, *classes = selector.split(".")
    if not classes:
        return tag, ()
    return tag, (("class", " ".join(filter(None, classes))),)


@lru_cache(maxsize=8192)
def _words(text: Text, language: Language) -> str:
    """Put in the deck's words, isolate the names, and then translate."""
    return language.with_faces(PLAIN).say(_isolated(in_deck_words(text, language.faces)))


def _isolated(text: Text) -> Text:
    """Put isolation marks round each plain string, which is a name, a code or something typed."""
    if isinstance(text, str):
        return text and _OPEN + text + _CLOSE
    values = (
        (name, _isolated(x) if isinstance(x, str | Message) else x) for name, x in text.values
    )
    return text._replace(values=tuple(values))
