"""Sentences are made for playing cards, and are put into another deck's words as they are said."""

from gofish_lan.common.messages import Message, Text, _, ngettext
from gofish_lan.decks.faces import Faces
from gofish_lan.engine.cards import RANKS, rank_of
from gofish_lan.language.words import card_words, number, plural, singular, some

_FORMS = {
    (words.text, words.context): (form, rank)
    for rank in RANKS
    for form, words in (("one", singular(rank)), ("many", plural(rank)), ("counted", some(1, rank)))
}
_CARD = card_words(0).text
_FOR_FAMILIES = {
    old.text: new
    for old, new in (
        (
            _("Ask another player for a rank that you hold."),
            _("Ask another player for a family that you hold."),
        ),
        (
            _("Ask somebody for a rank that you hold."),
            _("Ask somebody for a family that you hold."),
        ),
        (
            _("Listen: whoever asks for a rank holds one."),
            _("Listen: whoever asks for a family holds one."),
        ),
        (_("Four cards of one rank make a set."), _("Four cards of one family make a set.")),
        (_("Two cards of one rank make a set."), _("Two cards of one family make a set.")),
        (_("choose a rank"), _("choose a family")),
        (_("rank"), _("family")),
        (
            _("{name} fished {card}: just the rank asked for!"),
            _("{name} fished {card}: just the family asked for!"),
        ),
        (_("{name} laid down the {ranks}."), _("{name} laid down a set of {ranks}.")),
        (_("You laid down the {ranks}!"), _("You laid down a set of {ranks}!")),
        (_("You have no {ranks}. Ask for a rank that you hold."), _("You have no {ranks}.")),
        (
            _("You have no {ranks}. You can only ask for a rank that you hold."),
            _("You have no {ranks}."),
        ),
    )
}


def dressed(text: Text, faces: Faces) -> Text:
    if isinstance(text, str) or faces.are_playing_cards:
        return text
    values = dict(text.values)
    if text.text == _CARD:
        card = int(values["card"])  # type: ignore[arg-type]
        if faces.creatures:
            return _counted(1, rank_of(card), faces)
        return _("“{text}”", text=faces.text(card))
    form, rank = _FORMS.get((text.text, text.context), (None, 0))
    if form == "counted":
        return _counted(int(values["count"]), rank, faces)  # type: ignore[arg-type]
    if form:
        return _named(rank, faces, form == "many")
    inner = ((name, dressed(x, faces) if isinstance(x, Message) else x) for name, x in text.values)
    return _FOR_FAMILIES.get(text.text, text)._replace(values=tuple(inner))


def _named(rank: int, faces: Faces, is_many: bool) -> Text:
    if faces.creatures:
        return faces.creatures[rank].many if is_many else faces.creatures[rank].one
    # The rules may name a rank that the deck lacks, in a refusal.
    return faces.name(rank) if rank < len(faces.names) else "?"


def _counted(count: int, rank: int, faces: Faces) -> Message:
    if faces.creatures:
        return faces.creatures[rank].counted.filled(count=count, number=number(count))
    cards = ngettext("one “{family}” card", "{number} “{family}” cards", count)
    return cards.filled(number=number(count), family=_named(rank, faces, False))
