"""Measure the word filter in each language, for docs/performance.md. `-v` prints the entries.

Needs Faker, wordfreq and Debian's word lists, whose folder `WORD_LISTS` may name.
"""

import os
import random
import re
import sys
import tomllib
from importlib import import_module
from pathlib import Path

from gofish_lan.word_filter.filter import Kind, WordFilter

SAMPLES = Path(__file__).with_name("filter_samples.toml")
SOURCES = {
    "en": ("american-english", "en_US en_GB"),
    "nl": ("dutch", "nl_NL nl_BE"),
    "fr": ("french", "fr_FR fr_CA"),
    "de": ("ngerman", "de_DE de_AT"),
    "es": ("spanish", "es_ES es_MX"),
    "pl": ("polish", "pl_PL"),
}


def names(locales: str) -> list[str]:
    found: set[str] = set()
    for locale in locales.split():
        provider = import_module(f"faker.providers.person.{locale}").Provider
        for key, each in vars(provider).items():
            if re.search("(first|last)_names", key) and isinstance(each, tuple | list | dict):
                found.update(each)
    return sorted(found)


def dictionary(name: str) -> list[str]:
    path = Path(os.environ.get("WORD_LISTS", "/usr/share/dict"), name)
    return random.Random(1).sample(path.read_text("utf-8").splitlines(), 20_000)


def report(language: str, title: str, texts: list[str], kind: Kind = "chat") -> None:
    catch = WordFilter().catch
    caught = [text for text in texts if catch(text, kind, language)]
    print(f"{language} {title}: {len(caught)} of {len(texts)} caught")
    if "-v" in sys.argv:
        missed = title in ("rude", "unseen")
        print("   ", *([x for x in texts if x not in caught] if missed else caught), sep="|")


if __name__ == "__main__":
    samples = tomllib.loads(SAMPLES.read_text("utf-8"))
    for language, (word_list, locales) in SOURCES.items():
        report(language, "names", names(locales), "name")
        report(language, "commonest", import_module("wordfreq").top_n_list(language, 10_000))
        report(language, "dictionary", dictionary(word_list))
        for title, texts in samples[language].items():
            report(language, title, re.split(r"[|\n]", texts))
