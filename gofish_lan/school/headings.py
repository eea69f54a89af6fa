"""What a register's headings mean, in English, German, French, Spanish and Dutch."""

import re
import unicodedata
from typing import Literal

Meaning = Literal[
    "given",
    "called",
    "particle",
    "family",
    "second-family",
    "name",
    "person",
    "given-first",
    "family-first",
]
"""`name` is the whole name, or the part that no other column has. `person` is the whole name, or
a number. The last two are whole names in that order."""

_GIVEN = "first(name)?|forename|given(name)?|christianname|fname|vorname|prenom|voornaam|voornamen"
_FAMILY = (
    "last(name)?|surname|familyname|lname|nachname|familienname|zuname|nomfamille|nomusage"
    "|(primer|1er)?apellidos?1?|achternaam|familienaam"
)
_NAME = "name|nom|nombre|naam"
_MEANINGS: dict[Meaning, str] = {
    "given": f"{_GIVEN}|nombrepila|primernombre",
    "called": "preferred(first|fore)?name|knownas|rufname|roepnaam|prenomusuel",
    "particle": "tussenvoegsel|voorvoegsel|tussenv|tv|namenszusatz",
    "family": _FAMILY,
    "second-family": "(segundo|2o)apellido|apellido2",
    "name": _NAME,
    "given-first": f"({_GIVEN}|vor|voor)n?({_FAMILY}|{_NAME})|({_NAME})s?({_FAMILY})",
    "family-first": f"({_FAMILY}|{_NAME})({_GIVEN})|({_FAMILY})({_NAME})",
    "person": "(full|display|vollstandiger|volledige)(name|naam)|nomcomplet|nombrecompleto",
}
_PATTERNS = {meaning: re.compile(f"(?:{x})(?:s|n|es)?") for meaning, x in _MEANINGS.items()}
_PERSON = re.compile(
    r"(pupil|student|learner|player|employee|member|participant|eleve|etudiante?|alumn[oa]"
    r"|estudiante|joueur|enfant)s?|child(ren|s)?|schuler(in|innen|s)?|schueler(in)?|kind(er|es)?"
    r"|teilnehmer|leerling(en)?|deelnemers?"
)
_FILLER = re.compile("s|a|l|d|y|in|innen|of|the|and|legal|des|der|und|de|du|et|del|en|van|required")


def meaning_of(heading: str) -> Meaning | None:
    """None for any other heading, such as a parent's name or a user name."""
    words = [x for x in plain_words(heading[:80]) if not _FILLER.fullmatch(x)]
    rest = "".join(x for x in words if not _PERSON.fullmatch(x))
    if not rest:
        return "person" if words else None
    if person := _PERSON.match(rest):
        rest = rest[person.end() :]
    return next((meaning for meaning, x in _PATTERNS.items() if x.fullmatch(rest)), None)


def plain_words(text: str) -> list[str]:
    """Without case, accents or punctuation."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return re.findall(r"[^\W_]+", "".join(x for x in letters if not unicodedata.combining(x)))
