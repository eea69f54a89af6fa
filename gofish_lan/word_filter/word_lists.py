"""Read the words that the filter knows: glin-profanity's lists, and `word_lists.toml` on top."""

import json
import re
import tomllib
from functools import cache
from importlib.util import find_spec
from itertools import product
from pathlib import Path


@cache
def _sections() -> dict[str, dict[str, str]]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


def languages() -> list[str]:
    return [section for section in _sections() if section != "all"]


def _forms(entry: str) -> list[str]:
    """Expand an entry into its words, so that `dup{a,y}` gives dupa and dupy."""
    choices = (part.split(",") for part in re.split("[{}]", entry.replace("_", " ")))
    return ["".join(parts) for parts in product(*choices)]


@cache
def listed(section: str, key: str) -> frozenset[str]:
    """Return one list of `word_lists.toml`, which is empty if it is not there."""
    entries = _sections().get(section, {}).get(key, "").split()
    return frozenset(form for entry in entries for form in _forms(entry))


def _base_words(name: str) -> set[str]:
    # The package is not imported: that takes a quarter of a second, for scanners that we never use.
    package = find_spec("glin_profanity")
    assert package and package.origin
    path = Path(package.origin).parent / "data" / "dictionaries" / f"{name}.json"
    words = {word.lower() for word in json.loads(path.read_text("utf-8"))["words"]}
    # Its ready-made disguises are found anyway, and would be found in numbers too.
    return {word for word in words if not set(word) & set("0123456789$@!*&,")}


@cache
def rude_words(language: str) -> frozenset[str]:
    """Return the words of this language that nobody may write."""
    base = {word for name in listed(language, "base") for word in _base_words(name)}
    kept = base - listed(language, "dropped") - listed(language, "local")
    return frozenset(kept | listed(language, "added") | listed(language, "inside"))
