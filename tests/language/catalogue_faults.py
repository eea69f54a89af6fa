"""What a catalogue lacks or gets wrong: `uv run python -m tests.language.catalogue_faults FILE`."""

import sys
from functools import cache
from pathlib import Path
from string import Formatter

from babel.messages.pofile import read_po

from gofish_lan.common.messages import OTHER_FORM
from tests.language.made_up import extracted


@cache
def source_messages():
    """Each one's context and its English forms."""
    found = extracted()
    return {(context, as_tuple(english)) for _file, _line, english, _notes, context in found}


def faults(path):
    with path.open("rb") as file:
        catalogue = read_po(file, abort_invalid=True)
    translations = {
        (message.context, as_tuple(message.id)): () if message.fuzzy else as_tuple(message.string)
        for message in catalogue
        if message.id
    }
    every_text = [text for texts in translations.values() for text in texts]
    forms = {form for text in every_text for form in OTHER_FORM.findall(text)}
    for _context, english in translations.keys() - source_messages():
        yield f"stale: {english[0]!r}"
    for context, english in source_messages():
        texts = [text for text in translations.get((context, english), ()) if text]
        if len(texts) != (catalogue.num_plurals if len(english) > 1 else 1):
            yield f"missing: {english[0]!r}"
        for text in texts:
            for variant in OTHER_FORM.split(text)[::2]:
                for fault in wrong_placeholders(english, variant, forms):
                    yield f"{fault}: {text!r}"


def wrong_placeholders(english, text, forms):
    try:
        used = placeholders(text)
    except ValueError:
        return ["a stray brace"]
    # English's singular and plural may name different things. Only what both name is needed.
    in_each = [{name for name, _form in placeholders(each)} for each in english]
    known = set.union(*in_each)
    needed = set.intersection(*in_each)
    if len(english) > 1:
        # A plural form may leave its number unsaid, or say it in digits.
        known |= {"count"}
        needed -= {"count", "number"}
    names = {name for name, _form in used}
    return [
        *(f"unknown {{{name}}}" for name in names - known),
        *(f"no {{{name}}}" for name in needed - names),
        *(f"no word has the form {form}" for _name, form in used if form and form not in forms),
    ]


def placeholders(text):
    fields = Formatter().parse(text)
    return [(name, form) for _text, name, form, _conversion in fields if name is not None]


def as_tuple(texts):
    return (texts,) if isinstance(texts, str) else tuple(texts)


if __name__ == "__main__":
    sys.exit("\n".join(sorted(faults(Path(sys.argv[1])))) or 0)
