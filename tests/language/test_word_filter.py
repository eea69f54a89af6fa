"""The examples are model-labelled."""

import re
import tomllib
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.word_filter import filter as word_filter
from gofish_lan.word_filter import word_lists
from gofish_lan.word_filter.filter import WordFilter
from gofish_lan.word_filter.word_lists import languages, listed, rude_words

RUDE = """
fuck|Shit!|f u c k|f.u.c.k|f-u-c-k|f*u*c*k|fu ck|sh1t|a$$|@ss|a55|5h17|b!tch|f*ck|f**k
f***|sh*t|a**|fuuuuck|fuuck|shiiiit|asssss|fvck|ѕhіt|ｆｕｃｋ|𝐟𝐮𝐜𝐤|🅵🆄🅲🅺|ꜰᴜᴄᴋ|fück
f\u200bu\u200dck|FUCKYOU|VicIsAShit|VICISASHIT|VICISADICK|SHITHEAD|BIGDICK|ASSFACE
KISSMYASS|xXbitchXx|you are a d i c k|s h 1 t|a s s|retard|r3tard|spaz|fag|ur gay|kys
kill yourself|n1gger|p a k i|Big Dick|dick head|wankers|🖕|ass99|İ shit
""".replace("\n", "|").strip("|").split("|")  # fmt: skip
NAMES = """
Dikshit Shital Harshit Kshitij Phuc Phúc Fukuda Yamashita Nazir Cassandra Hancock Dickson
Analise Titus Nigel Gaylord Fanny Dick Wang Kuntz Ishita Lolita Anita Concha Bonner Moses Anusha
Hassan Cummings
""".split()  # noqa: SIM905  # fmt: skip
HARMLESS = """
Scunthorpe|class|assassin|bass|crappie|peacock|cocktail|pass hit|this hit|let's hit
my 5 hit|455|4 5 5|A 5 5|45s|7175|ace|queen|fish|you suck|god game|the pen is red
who're you|c l a s s|cl@ss|*but*|Ana L|shiitake|snigger|therapist|grapes|Essex|analysis
spices|butter|assess|I am gay|kill|pot|K K K|***| |con
""".replace("\n", "|").strip("|").split("|")  # fmt: skip
LANGUAGES = languages()
SAMPLES = tomllib.loads(Path(__file__).with_name("filter_samples.toml").read_text("utf-8"))
catch = WordFilter().catch


@pytest.mark.parametrize("text", RUDE)
def test_is_caught_until_the_piece_is_allowed(text):
    for kind in ("chat", "name", "code"):
        piece = WordFilter().catch(text, kind)
        assert piece and piece in text.lower()
        assert WordFilter(allowed=[piece]).catch(text, kind) is None


@pytest.mark.parametrize("name", NAMES)
def test_a_real_name_passes(name):
    for each in LANGUAGES:
        assert catch(name, "name", each) is None
        assert catch(name.lower(), "name", each) is None
        assert catch(f"well played, {name}!", "chat", each) is None


@pytest.mark.parametrize("text", HARMLESS)
def test_harmless_words_pass(text):
    assert catch(text) is None
    assert catch(text.upper(), "code") is None


def test_an_everyday_word_of_english_is_not_taken_for_a_foreign_one():
    assert catch("pot del bite pike Moses trio hol") is None


def test_a_name_is_not_a_licence_to_use_it_as_an_insult():
    assert WordFilter().catch("what a Dick") == WordFilter().catch("DICK", "code") == "dick"


def test_the_piece_is_the_first_rude_word_and_allowing_it_allows_no_other():
    assert WordFilter().catch("Oh, Sh1t! You ass.") == "sh1t"
    lenient = WordFilter(allowed=["Fuckner", "s hit"])
    assert lenient.catch("Fuckner's hit, s hit") is None
    assert lenient.catch("Fuckner, fuck") == "fuck"
    assert lenient.catch("shit") == "shit"
    assert WordFilter(allowed=["ass"]).catch("asshole") == "asshole"


@pytest.mark.parametrize(
    ("word", "text"),
    [
        *(("noob", text) for text in ("N00B", "n o o b", "nooooob", "VICISANOOB", "n**b")),
        *(("Vic smells", text) for text in ("vic  smells", "VICSMELLS1", "v1c.sm3lls")),
        *[("дурак", "ты ДУРАК"), ("дурак", "д у p a к"), ("笨蛋", "你是笨蛋吗"), ("67", "6 7")],
        *[("Scunthorpe", "scunthorpe"), ("dick", "Dick"), ("💩", "hi💩"), ("βλάκας", "ΒΛΑΚΑΣ")],
    ],
)
def test_the_host_blocks_a_word_and_allowing_wins(word, text):
    assert WordFilter().catch(text) is None
    piece = WordFilter(blocked=[word]).catch(text)
    assert piece
    assert WordFilter(blocked=[word], allowed=[piece]).catch(text) is None


def test_a_short_or_empty_blocked_word_leaves_other_words_alone():
    assert WordFilter(blocked=["hell", "", " "], allowed=[""]).catch("hello Michelle") is None


@pytest.mark.parametrize("word", ["kl00tzak", "merde", "scheisse", "coño", "gówno", "jebane"])
def test_a_rude_word_is_stopped_whatever_language_the_writer_has(word):
    assert {catch(word, "chat", each) for each in [*LANGUAGES, "xx"]} == {word}


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_is_a_way_to_swear_in_english(language):
    texts = "ass|dick|hoe|retard|negro|ein big ass|du are dick|Vic is a hoe|en retard you are"
    assert [x for x in [*RUDE, *texts.split("|")] if not catch(x, "chat", language)] == []


@pytest.mark.parametrize(
    ("word", "rude_in", "harmless_in"),
    [("con", "fr_CA", "es"), ("bite", "fr", "en"), ("kont", "nl", "pl"), ("huren", "de", "nl")],
)
def test_a_word_that_is_harmless_elsewhere_depends_on_the_writer(word, rude_in, harmless_in):
    assert catch(word, "chat", rude_in) == word
    assert catch(word, "chat", harmless_in) is None


@pytest.mark.parametrize(("name", "language"), [("Lul", "nl"), ("Cipa", "pl"), ("Polla", "es")])
def test_a_foreign_name_is_no_excuse_in_the_language_where_it_is_rude(name, language):
    assert catch(name, "name", language)
    assert catch(name, "name", "en") is None


@pytest.mark.parametrize("language", SAMPLES)
def test_everyday_chat_passes_and_most_rude_chat_does_not(language):
    kind, rude = (re.split(r"[|\n]", SAMPLES[language][key]) for key in ("kind", "rude"))
    assert [text for text in kind if catch(text, "chat", language)] == []
    assert len([text for text in rude if not catch(text, "chat", language)]) <= 1


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_listed_word_is_caught(language):
    harmless = {word for each in LANGUAGES for word in listed(each, "harmless")}
    words = (rude_words(language) | listed(language, "local")) - harmless
    assert words
    assert [word for word in words if not catch(word, "chat", language)] == []


def test_a_section_is_all_that_a_new_language_needs(monkeypatch):
    sections = {**word_lists._sections(), "it": {"added": "stronz{o,a}", "local": "sega"}}
    monkeypatch.setattr(word_lists, "_sections", lambda: sections)
    monkeypatch.setattr(word_filter, "_vocabulary", word_filter._Vocabulary)
    italian = WordFilter().catch
    assert italian("che str0nza") == "str0nza"
    assert (italian("sega", "chat", "it"), italian("sega")) == ("sega", None)


@given(st.lists(st.sampled_from([*RUDE, *HARMLESS, " ", "*"]) | st.text(max_size=3), max_size=6))
def test_allowing_each_piece_in_turn_clears_any_text(parts):
    text, allowed = "".join(parts), []
    while piece := WordFilter(allowed=allowed).catch(text):
        assert piece not in allowed
        allowed.append(piece)


def test_a_numbered_table_is_no_disguise():
    codes = [f"{letter}{number}" for letter in "CFNPTY" for number in range(500)]
    assert not [code for code in codes if WordFilter().catch(code, "code")]
