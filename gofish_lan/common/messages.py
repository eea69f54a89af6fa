"""Sentences for players, kept as data until a front end puts them into the reader's language.

`_`, `ngettext` and `pgettext` have gettext's names and arguments, so its tools extract them. A
message is a whole sentence or label with named placeholders. It is never glued to another: a
part that varies is a placeholder, and may itself be a message.
"""

import re
from collections.abc import Hashable, Iterable
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple, TypeAlias, cast

Value: TypeAlias = "str | int | float | Message"


class Message(NamedTuple):
    text: str
    """In English, as the catalogues know it."""
    values: tuple[tuple[str, Value], ...] = ()
    plural: str | None = None
    """The English plural form. The value `count` chooses among the forms."""
    context: str | None = None
    meaning: Hashable = None
    """For words that depend on the deck: what they stand for (see `decks/words.py`)."""

    def filled(self, **values: Value) -> "Message":
        all_values = (*self.values, *values.items())
        return Message(self.text, all_values, self.plural, self.context, self.meaning)

    def __str__(self) -> str:
        return put_into_words(self, _ENGLISH)


Text: TypeAlias = str | Message
"""A plain string is never translated: a name, a code, or what somebody typed."""

_ENGLISH = NullTranslations()
OTHER_FORM = re.compile(r"\|([a-z]+)=")
_constant = cache(Message)


def _(text: str, /, **values: Value) -> Message:
    return Message(text, tuple(values.items())) if values else _constant(text)


def ngettext(singular: str, plural: str, count: int, /, **values: Value) -> Message:
    return Message(singular, (("count", count), *values.items()), plural)


def pgettext(context: str, text: str, /, **values: Value) -> Message:
    """For a short label that would otherwise be ambiguous."""
    return Message(text, tuple(values.items()), None, context)


def in_a_row(items: Iterable[Text]) -> Text:
    """Ada, Ben, Cy."""
    return _folded(list(items), _("{first}, {next}"))


def all_of(items: Iterable[Text]) -> Text:
    return _folded(list(items), _("{first} and {next}"))


def one_of(items: Iterable[Text]) -> Text:
    return _folded(list(items), _("{first} or {next}"))


def sentences(*items: Text) -> Text:
    """Whole sentences, one after another on a line."""
    joint = pgettext("sentences", "{first} {next}")
    return _folded(list(items), joint, joint)


def put_into_words(message: Message, catalogue: NullTranslations, form: str = "") -> str:
    """A translation may have other forms, as in `damy|gen=dam`, and ask for one: `{ranks:gen}`."""
    values, template = dict(message.values), _template(message, catalogue)
    if "|" in template:
        usual, *others = OTHER_FORM.split(template)
        template = dict(zip(others[::2], others[1::2], strict=True)).get(form, usual)
        form = ""
    # A message without forms of its own, such as a list, passes the wish on to its parts.
    return template.format_map({name: _Filling(x, catalogue, form) for name, x in values.items()})


def in_every_form(message: Message, catalogue: NullTranslations) -> list[str]:
    forms = ("", *OTHER_FORM.findall(_template(message, catalogue)))
    return [put_into_words(message, catalogue, form) for form in forms]


def _template(message: Message, catalogue: NullTranslations) -> str:
    if message.plural is not None:
        count = cast(int, dict(message.values)["count"])
        return catalogue.ngettext(message.text, message.plural, count)
    if message.context is not None:
        return catalogue.pgettext(message.context, message.text)
    return catalogue.gettext(message.text)


class _Filling(NamedTuple):
    value: Value
    catalogue: NullTranslations
    usual_form: str

    def __format__(self, form: str) -> str:
        if isinstance(self.value, Message):
            return put_into_words(self.value, self.catalogue, form or self.usual_form)
        return str(self.value)


def _folded(items: list[Text], last_joint: Message, joint: Message | None = None) -> Text:
    joint = joint or _("{first}, {next}")
    whole = items[0] if items else ""
    for number, item in enumerate(items[1:], 2):
        whole = (last_joint if number == len(items) else joint).filled(first=whole, next=item)
    return whole
