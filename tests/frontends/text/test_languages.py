import pytest

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.decks.built_in import CREATURES, SEA
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.decks.faces import PLAIN, faces_of
from gofish_lan.engine.cards import RANKS
from gofish_lan.engine.moves import Ask
from gofish_lan.frontends.text.phrases import COMMAND_WORDS
from gofish_lan.frontends.text.vocabulary import FILLERS
from gofish_lan.language.catalogues import Catalogues
from gofish_lan.narration.words import plural, singular
from tests.frontends.text.readers import Reader, write_catalogue
from tests.support.decks import ask
from tests.support.talkers import Talker

NAMES = {1: "Ben", 2: "Ada", 3: "Adam", 4: "Paweł", 5: "An"}
ACE, JACK, QUEEN, KING = 0, 10, 11, 12
SMALL = {
    ("xp", "Próbny"): {
        FILLERS: "o, czy, masz",
        singular(QUEEN): "dama|acc=damę",
        plural(QUEEN): "damy|gen=dam",
        plural(KING): "króle|gen=królów",
        PLAIN.name(JACK): "W",
        COMMAND_WORDS["ask ..."]: "zapytaj",
        COMMAND_WORDS["hand"]: "ręka, moje karty",
        COMMAND_WORDS["fish ..."]: "łów",
        COMMAND_WORDS["quit"]: "koniec",
        COMMAND_WORDS["yes"]: "tak",
        _("Your hand: {cards}."): "Masz: {cards}.",
        _("For {language}, type: language {code}"): "Wpisz: language {code}",
    },
    ("xf", "Essai"): {
        FILLERS: "demande, à, tu, as, as-tu, des, de, d'",
        singular(ACE): "as",
        plural(KING): "rois",
        CREATURES[5].many: "étoiles de mer",
    },
    ("xd", "Probe"): {FILLERS: "frag, nach, an, hast, du", plural(KING): "Könige|dat=Königen"},
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("catalogues")
    for (code, name), translations in SMALL.items():
        write_catalogue(folder, code, name, translations)
    return folder


@pytest.mark.parametrize(
    ("code", "typed", "meant"),
    [
        ("xp", "zapytaj Bena o damy", ask(1, "Q")),
        ("xp", "Adę o damę", ask(2, "Q")),
        ("xp", "Adama o dam", ask(3, "Q")),
        ("xp", "pawla o krolow", ask(4, "K")),
        ("xp", "ben w", ask(1, "J")),
        ("xp", "Ben, any jacks?", ask(1, "J")),
        ("xf", "Ben, tu as des rois ?", ask(1, "K")),
        ("xf", "Ben, tu as des as ?", ask(1, "A")),
        ("xf", "Ben, as-tu d’as?", ask(1, "A")),
        ("xf", "demande à Ben des 7", ask(1, "7")),
        ("xd", "frag An nach Konigen", ask(5, "K")),
        ("xd", "an Ben: hast du Könige?", ask(1, "K")),
    ],
)
def test_an_ask_is_typed_in_the_players_language(folder, code, typed, meant):
    assert Reader(Catalogues([folder]).language(code)).read(typed, NAMES) == meant


def test_a_preposition_is_no_ace_and_a_creature_may_have_several_words(folder):
    language = Catalogues([folder]).language("xf")
    with pytest.raises(Refusal, match="Ask Ben for which rank"):
        Reader(language).read("demande à Ben", NAMES)
    reader = Reader(language.with_faces(faces_of(Deck(SEA))))
    assert reader.read("ben, as-tu d'etoiles de mer", NAMES) == Ask(1, 5)


@pytest.mark.parametrize("deck", [PLAYING_CARDS, Deck(SEA)], ids=lambda deck: deck.name)
@pytest.mark.parametrize("code", [tongue.code for tongue in Catalogues().names])
def test_a_built_in_catalogues_words_are_understood(code, deck):
    language = Catalogues().language(code).with_faces(faces_of(deck))
    reader, names = Reader(language), {1: "Ben", 2: "Cy"}
    for rank in RANKS:
        for text in (singular(rank), plural(rank), language.faces.name(rank)):
            for form in language.forms(text):
                assert reader.read(f"Ben {form}", names) == Ask(1, rank), form
        for filler in language.say(FILLERS).split(","):
            line = f"{filler} Ben {filler} {language.say(plural(rank))}"
            assert reader.read(line, names) == Ask(1, rank), line


async def test_a_language_is_offered_chosen_and_typed(rigged, folder):
    room = await rigged("Q 10 10 | Q 2 4", pond="5 6", catalogue_folders=(folder,))
    connection = await room.connect()
    sent = {"LANG": "xp_PL.UTF-8"}
    ada = Talker(await connection.create_process("text", env=sent, encoding=None))
    await ada.hears("Wpisz: language xp")
    await ada.says("language", then="Próbny (xp)")
    await ada.says("language zz", then="Unknown language")
    await ada.says("Language probny", then="Your language is now Próbny.")
    await ada.says("tak", then="Give your name first")
    await ada.says("Ada", then="Hello, Ada.")
    await ada.says("join reef", then="Waiting")
    ben = await room.talker("Ben", "REEF")
    await ada.says("start", then="Masz:")
    await ada.says("moje karty", then="Masz:")
    await ada.says("Zapytaj Bena o damy", then="Ada asked Ben for damy and got 1.")
    await ben.hears("Ada asked Ben for queens and got 1.")
    await ada.says("ask ben tens", then="Pick a card")
    await ada.says("low 2", then="Ada fished the six")
    await ada.says("koniec", then="Goodbye")
