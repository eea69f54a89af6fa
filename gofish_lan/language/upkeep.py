"""Bring catalogues up to date with the source's messages, and say what they still lack.

    python -m gofish_lan.language.upkeep [FILE.po ...]

With no file, the built-in ones. A file that does not exist yet is made.
"""

import re
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from string import Formatter

from babel import Locale
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from gofish_lan.common.messages import OTHER_FORM
from gofish_lan.language.catalogues import BUILT_IN

_PACKAGE = Path(__file__).parents[1]
_HEADER = "# docs/languages.md says how to correct this file."
_DATES = re.compile(rb'(?m)^"(POT-Creation-Date|PO-Revision-Date|Generated-By|Report-Msgid).*\n')


@cache
def template() -> Catalog:
    """Every message of the source."""
    found = Catalog()
    keywords = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    for file, _line, english, notes, context in extract_from_dir(
        _PACKAGE,
        keywords=keywords,
        comment_tags=["Translators:"],
        strip_comment_tags=True,
    ):
        found.add(english, locations=[(file, 0)], auto_comments=notes, context=context)
    return found


def update(path: Path) -> None:
    """New messages are added untranslated, and those that the source has dropped are dropped."""
    if path.exists():
        catalogue = _read(path)
    else:
        locale = Locale.parse(path.stem)
        name = (locale.get_display_name() or path.stem).capitalize()
        catalogue = Catalog(
            locale, project="gofish-lan", language_team=name, last_translator="none"
        )
    catalogue.update(template(), no_fuzzy_matching=True)
    catalogue.header_comment, catalogue.fuzzy = _HEADER, False
    for message in catalogue:
        # Babel's own check of braces knows nothing of grammatical forms.
        message.flags -= {"python-brace-format", "python-format"}
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(_DATES.sub(b"", path.read_bytes()))


def faults(path: Path) -> Iterator[str]:
    catalogue = _read(path)
    wanted = {_key(each): each for each in template() if each.id}
    given = {_key(each): each for each in catalogue if each.id}
    forms = {
        x for each in given.values() for text in _all(each.string) for x in OTHER_FORM.findall(text)
    }
    for key in given.keys() - wanted.keys():
        yield f"stale: {key[1][0]!r}"
    for key, english in wanted.items():
        message = given.get(key)
        texts = _all(message.string) if message and not message.fuzzy else ()
        if len(texts) != (catalogue.num_plurals if english.pluralizable else 1) or not all(texts):
            yield f"missing: {key[1][0]!r}"
        for text in filter(None, texts):
            yield from (f"{fault}: {text!r}" for fault in _wrong_placeholders(english, text, forms))


def _wrong_placeholders(english: Message, text: str, forms: set[str]) -> Iterator[str]:
    in_each = [{name for name, _form in _placeholders(each)} for each in _all(english.id)]
    # English's singular and plural may name different things. Only what both name is needed.
    known, needed = set.union(*in_each), set.intersection(*in_each)
    # A plural form may leave its number unsaid, or say it in digits.
    optional = {"count", "number"} if english.pluralizable else set()
    for variant in OTHER_FORM.split(text)[::2]:
        try:
            used = _placeholders(variant)
        except ValueError:
            yield "a stray brace"
            continue
        names = {name for name, _form in used}
        yield from (f"unknown {{{name}}}" for name in names - known - (optional & {"count"}))
        yield from (f"no {{{name}}}" for name in needed - names - optional)
        yield from (f"no word has the form {x}" for _name, x in used if x and x not in forms)


def _placeholders(text: str) -> list[tuple[str, str]]:
    fields = Formatter().parse(text)
    return [(name, form or "") for _text, name, form, _how in fields if name is not None]


def _all(texts: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (texts,) if isinstance(texts, str) else tuple(texts or ())


def _key(message: Message) -> tuple[str | None, tuple[str, ...]]:
    return message.context, _all(message.id)


def _read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def main(arguments: list[str]) -> int:
    found = []
    for path in [*map(Path, arguments)] or sorted(BUILT_IN.glob("*.po")):
        update(path)
        found += [f"{path.name}: {fault}" for fault in faults(path)]
    print("\n".join(found) or "Every message is translated.")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
