"""The built-in catalogues are whole, and a teacher's own needs no code."""

import subprocess
import sys

import pytest

from gofish_lan.common.messages import _, all_of
from gofish_lan.engine.cards import parse_card
from gofish_lan.language.catalogues import BUILT_IN, Catalogues
from gofish_lan.narration.words import card_words, plural, some
from tests.language.catalogue_faults import faults
from tests.language.made_up import PACKAGE

CODES = ("de", "es", "fr", "nl", "pl")


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_or_stale_and_no_placeholder_is_wrong(code):
    found = sorted(faults(BUILT_IN / f"{code}.po"))
    assert found == [], "Run .ci/update-catalogues, and translate what is missing."


@pytest.mark.slow
def test_updating_drops_what_is_stale_adds_what_is_new_and_keeps_the_rest(tmp_path):
    text = (BUILT_IN / "pl.po").read_text(encoding="utf-8")
    (path := tmp_path / "pl.po").write_text(text.replace('"{name} dealt."', '"Gone"'), "utf-8")
    before = set(faults(path))
    subprocess.run([PACKAGE.parent / ".ci" / "update-catalogues", path], check=True)
    assert {"stale: 'Gone'", "missing: '{name} dealt.'"} <= before
    assert set(faults(path)) == {fault for fault in before if not fault.startswith("stale")}
    updated = path.read_text(encoding="utf-8")
    assert updated.split("\n\n")[0] == text.split("\n\n")[0]
    assert "#. The word brief is typed" in updated
    assert "python-brace-format" not in updated


@pytest.fixture(scope="module")
def untranslated(tmp_path_factory):
    """A new language, made as docs/languages.md says."""
    folder = tmp_path_factory.mktemp("new")
    for arguments in (
        ["extract", PACKAGE, "-c", "Translators:", "-o", "messages.pot"],
        ["init", "-i", "messages.pot", "-l", "cs", "-o", "cs.po"],
    ):
        pybabel = [sys.executable, "-m", "babel.messages.frontend"]
        subprocess.run([*pybabel, *arguments], cwd=folder, check=True)
    text = (folder / "cs.po").read_text(encoding="utf-8")
    return text.replace("Language-Team: cs", "Language-Team: Čeština")


@pytest.fixture
def czech(tmp_path, untranslated):
    def with_translations(**changes):
        path, text = tmp_path / "cs.po", untranslated
        for english, czech in changes.values():
            entry = f'msgid "{english}"\nmsgstr "'
            assert entry in text
            text = text.replace(entry, entry + czech)
        path.write_text(text, encoding="utf-8")
        return path

    return with_translations


@pytest.mark.slow
def test_each_kind_of_fault_is_found(czech):
    path = czech(
        unknown=("{name} dealt.", "{jmeno} rozdal."),
        brace=("{name} is fishing.", "{name rybaří."),
        form=("You have no {ranks}.", "Nemáš {ranks:gen}."),
    )
    path.write_text(path.read_text("utf-8") + '\nmsgid "Gone"\nmsgstr "Pryč"\n', "utf-8")
    kinds = {fault.partition(":")[0] for fault in faults(path)}
    assert kinds == {
        "missing",
        "stale",
        "unknown {jmeno}",
        "no {name}",
        "a stray brace",
        "no word has the form gen",
    }


def test_a_new_language_is_a_file_with_forms_and_falls_back_to_english(czech):
    path = czech(
        word=("queens", "dámy|gen=dam"),
        sentence=("You have no {ranks}.", "Jsi bez {ranks:gen}."),
        broken=("{name} dealt.", "{jmeno} rozdal."),
    )
    catalogues = Catalogues([path.parent])
    say = catalogues.language("cs").say
    assert ("cs", "Čeština") in catalogues.names
    assert say(plural(11)) == "dámy"
    assert say(_("You have no {ranks}.", ranks=plural(11))) == "Jsi bez dam."
    assert say(_("You have no {ranks}.", ranks="{x}|gen=y")) == "Jsi bez {x}|gen=y."
    assert say(_("{name} dealt.", name="Ada")) == "Ada dealt."


def test_a_file_that_cannot_be_read_gives_english(tmp_path, caplog):
    (tmp_path / "cs.po").write_bytes(b'msgid "queens"\nmsgstr "\xff\xfe')
    assert Catalogues([tmp_path]).language("cs").say(plural(11)) == "queens"
    assert "cs.po cannot be read" in caplog.text


@pytest.mark.parametrize(
    ("wishes", "code"),
    [(["pl_PL.UTF-8"], "pl"), (["ja", "es-MX", "de"], "es"), (["Deutsch"], "de"), (["C"], None)],
)
def test_a_locale_finds_its_language(wishes, code):
    assert Catalogues().first_known(wishes) == code


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("de", ["eine Dame", "zwei Damen", "fünf Asse"]),
        ("es", ["una reina", "dos reinas", "cinco ases"]),
        ("fr", ["une dame", "deux dames", "cinq as"]),
        ("nl", ["één vrouw", "twee vrouwen", "vijf azen"]),
        ("pl", ["jedna dama", "dwie damy", "pięć asów"]),
    ],
)
def test_cards_are_counted_as_the_language_does(code, said):
    say = Catalogues().language(code).say
    assert [say(some(1, 11)), say(some(2, 11)), say(some(5, 0))] == said
    assert say(card_words(parse_card("QH"))) != str(card_words(parse_card("QH")))


def test_a_list_passes_its_grammatical_case_on_to_its_items():
    took = _("{name} took {cards}", name="Ada", cards=all_of([some(1, 12), some(1, 10)]))
    assert Catalogues().language("de").say(took) == "Ada nahm einen König und einen Buben"
