"""Messages are sentences for players, kept as data until a front end knows who reads them.

`_`, `ngettext` and `pgettext` have gettext's names and arguments, so its tools extract them. But
they translate nothing: each returns a `Message`, which holds the English text and the values of its
placeholders. The host can thus make one message for a whole table, and `put_into_words` says it in
each player's language.

A message is a whole sentence or label with named placeholders. It is never glued to another, since
word order differs between languages. A part that varies is a placeholder, and may itself be a
message. Even a list is made that way, of messages such as "{first} and {next}".

Some languages bend a word to fit its sentence. A translation can give such grammatical forms after
the usual one, as in `damy|gen=dam`, and the translation of a sentence asks for one in its
placeholder, as in `{ranks:gen}`. The code knows no grammar: the forms and their names are the
translator's own.
"""

import re
from collections.abc import Hashable, Iterable
from functools import cache
from gettext import NullTranslations
from typing import NamedTuple, TypeAlias, cast

Value: TypeAlias = "str | int | float | Message"


class Message(NamedTuple):
    """A message is something to say to a player, not yet put into any language."""

    text: str
    """The text is in English, and is the key by which a catalogue finds its translation."""
    values: tuple[tuple[str, Value], ...] = ()
    plural: str | None = None
    """This is the English plural form. The value `count` chooses among the forms."""
    context: str | None = None
    meaning: Hashable = None
    """Words that depend on the deck say here what they stand for (see `decks/words.py`)."""

    def filled(self, **values: Value) -> "Message":
        """Return a copy with more of its placeholders filled. A later value wins."""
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
    """Make a message of a short label that would be ambiguous without its context."""
    return Message(text, tuple(values.items()), None, context)


def in_a_row(items: Iterable[Text]) -> Text:
    """Join the items with commas, as in "Ada, Ben, Cy"."""
    return _folded(list(items), _("{first}, {next}"))


def all_of(items: Iterable[Text]) -> Text:
    """Join the items as in "Ada, Ben and Cy"."""
    return _folded(list(items), _("{first} and {next}"))


def one_of(items: Iterable[Text]) -> Text:
    """Join the items as in "Ada, Ben or Cy"."""
    return _folded(list(items), _("{first} or {next}"))


def sentences(*items: Text) -> Text:
    """Put whole sentences one after another on a line."""
    joint = pgettext("sentences", "{first} {next}")
    return _folded(list(items), joint, joint)


def put_into_words(message: Message, catalogue: NullTranslations, form: str = "") -> str:
    """Translate the message and fill its placeholders, in the grammatical `form` if it has that."""
    values, template = dict(message.values), _template(message, catalogue)
    if "|" in template:
        usual, *names_and_texts = OTHER_FORM.split(template)
        other_forms = dict(zip(names_and_texts[::2], names_and_texts[1::2], strict=True))
        template = other_forms.get(form, usual)
        form = ""
    # A message without forms of its own, such as a list, passes the wish on to its parts.
    return template.format_map({name: _Filling(x, catalogue, form) for name, x in values.items()})


def in_every_form(message: Message, catalogue: NullTranslations) -> list[str]:
    """Translate the message once for each grammatical form, with the usual one first."""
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
    """A filling is a placeholder's value. `str.format` tells it which form is wanted."""

    value: Value
    catalogue: NullTranslations
    usual_form: str

    def __format__(self, form: str) -> str:
        if isinstance(self.value, Message):
            return put_into_words(self.value, self.catalogue, form or self.usual_form)
        return str(self.value)


def _folded(items: list[Text], last_joint: Message, joint: Message | None = None) -> Text:
    """Nest the items in joints, from the left. The usual `joint` is a comma."""
    joint = joint or _("{first}, {next}")
    whole = items[0] if items else ""
    for number, item in enumerate(items[1:], 2):
        this_joint = last_joint if number == len(items) else joint
        whole = this_joint.filled(first=whole, next=item)
    return whole
