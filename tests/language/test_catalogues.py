"""The built-in catalogues are whole, and a teacher's own needs no code."""

import pytest

from gofish_lan.common.messages import _
from gofish_lan.engine.cards import parse_card
from gofish_lan.language import upkeep
from gofish_lan.language.catalogues import BUILT_IN, Catalogues
from gofish_lan.narration.words import card_words, plural, some

CODES = ("de", "es", "fr", "nl", "pl")


@pytest.mark.parametrize("code", CODES)
def test_no_message_is_missing_or_stale_and_no_placeholder_is_wrong(code):
    found = list(upkeep.faults(BUILT_IN / f"{code}.po"))
    assert found == [], "Run python -m gofish_lan.language.upkeep, and translate what it lists."


@pytest.fixture
def czech(tmp_path):
    def with_translations(**changes):
        upkeep.update(path := tmp_path / "cs.po")
        text = path.read_text(encoding="utf-8")
        for english, czech in changes.values():
            entry = f'msgid "{english}"\nmsgstr "'
            assert entry in text
            text = text.replace(entry, entry + czech)
        path.write_text(text, encoding="utf-8")
        return path

    return with_translations


def test_each_kind_of_fault_is_found(czech):
    path = czech(
        unknown=("{name} dealt.", "{jmeno} rozdal."),
        brace=("{name} is fishing.", "{name rybaří."),
        form=("You have no {ranks}.", "Nemáš {ranks:gen}."),
    )
    path.write_text(path.read_text("utf-8") + '\nmsgid "Gone"\nmsgstr "Pryč"\n', "utf-8")
    kinds = {fault.partition(":")[0] for fault in upkeep.faults(path)}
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
