"""Every name passes the one check that is here, whichever way it came in."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count, product
from random import Random

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip, width, without_accents
from gofish_lan.host.api.limits import NAME_COLUMNS
from gofish_lan.host.players.codes import resembles_code
from gofish_lan.language.catalogues import Language
from gofish_lan.narration.rule_text import LEVEL_NAMES

_SHARED_LOGIN = re.compile(
    r"(students?|pupils?|guest|user|test|school|class|classroom|lab|kiosk|player|public|library"
    r"|pc|computer|laptop|desktop|workstation|ws|room|year|grade|gast|schueler|schüler|eleve|élève"
    r"|invite|invité|alumno|alumna|estudiante|invitado|leerling|uczen|uczeń)([-_.]?\d+[a-z]?)*"
)
_DEFAULT_LOGIN = re.compile(
    r"(root|admin|administrator|pi|ubuntu|debian|ec2-user|vagrant|nobody|default|owner|chronos"
    r"|mobile)[-_]?\d*"
)
# Translators: For made-up names, with commas between. Each must suit every one of the animals.
_MOODS = _("Brave, Jolly, Swift, Sunny, Lucky, Merry, Clever, Bubbly, Zippy, Cosy")
# Translators: For made-up names, with commas between. A whole name has room for 16 letters.
_ANIMALS = _(
    "Otter, Seal, Crab, Whale, Turtle, Puffin, Dolphin, Squid, "
    "Guppy, Walrus, Penguin, Starfish, Seahorse, Narwhal, Octopus"
)

# Cyrillic and Greek letters that look like Latin ones.
_TWINS = str.maketrans(
    "АВЕКМНОРСТУХІЈЅӀΑΒΕΖΗΙΚΜΝΟΡΤΥΧаеорсухіјѕԁһӏαικνορτυχıɑ",
    "ABEKMHOPCTYXIJSIABEZHIKMNOPTYXaeopcyxijsdhlaikvoptuxia",
)


def likenesses(name: str) -> set[str]:
    """Return the forms in which a name could be mistaken. Two that share one are too alike.

    They are if they differ only in case, or in letters that are drawn alike. `AIice` is drawn like
    `Alice`, but `Ian` is not drawn like `Lan`, nor `Ann A` like `Anna`.
    """
    if not name.isascii():
        name = unicodedata.normalize("NFKC", name).replace("\u200c", "").replace("\u200d", "")
    typed = " ".join(name.split())
    drawn = typed if typed.isascii() else typed.translate(_TWINS)
    if " " in drawn:
        first, *others = drawn.split()
        drawn = first + "".join(f" {word}" if word[0].isupper() else word for word in others)
    strokes = drawn.replace("I", "l").replace("|", "l").replace("L", "\0").casefold()
    return {typed.casefold(), drawn.casefold(), f"\0{strokes}"}


def squeezed(name: str) -> str:
    """Return a name without case, accents or spaces, as a child might type it."""
    return "".join(filter(str.isalnum, without_accents(name.casefold())))


_RESERVED = re.compile(
    rf"\W*(the)?(host|admin|teacher|system|you|bot|help|({'|'.join(LEVEL_NAMES)})[b-f]?)[\W\d]*"
    r"|.*([(\[{<](bot|away|left|host|you|erased|removed)[)\]}>]|says:).*"
    r"|.*(yourturn|yourname|yourhand|pickacard|gameover|welcomeback|rejoincode).*"
)


def checked_name(typed: str) -> str:
    """Return the name as everyone will see it, or refuse it and say what to change."""
    name = clean(typed)
    if not width(name):
        raise Refusal(_("Type a name first."))
    if width(name) > NAME_COLUMNS:
        raise Refusal(
            _("That name is too long. {most} letters is the most that fits.", most=NAME_COLUMNS)
        )
    if resembles_code(name):
        raise Refusal(_("That looks like a rejoin code, so it cannot be a name."))
    spellings = (x.removeprefix("\0").replace("\0", "l").replace(" ", "") for x in likenesses(name))
    if any(map(_RESERVED.fullmatch, spellings)):
        raise Refusal(_("That name could be taken for the host, a bot or a message. Try another."))
    return name


def fitted_name(given: str) -> str | None:
    """Cut a login or a `--name` to fit, since nobody can retype it.

    Return None if it is refused.
    """
    try:
        return checked_name(clip(clean(given), NAME_COLUMNS))
    except Refusal:
        return None


def is_generic(login: str) -> bool:
    """Return whether a login names nobody in particular."""
    return is_shared(login) or bool(_DEFAULT_LOGIN.fullmatch(login.lower()))


def is_shared(login: str) -> bool:
    """Return whether a whole class may use this login, and so may share its key too."""
    return len(login) < 40 and bool(_SHARED_LOGIN.fullmatch(login.lower()))


def numbered(name: str) -> Iterator[str]:
    for number in count(2):
        yield f"{clip(name, NAME_COLUMNS - len(str(number)) - 1).rstrip()} {number}"


def friendly_name(is_free: Callable[[str], bool], random: Random, language: Language) -> str:
    moods, animals = language.listed(_MOODS), language.listed(_ANIMALS)
    for _try in range(20):
        if is_free(name := _made_of(random.choice(moods), random.choice(animals), language)):
            return name
    while not is_free(name := f"{random.choice(animals)} {random.randrange(10_000)}"):
        pass
    return name


def friendly_names(language: Language) -> set[str]:
    pairs = product(language.listed(_MOODS), language.listed(_ANIMALS))
    return {_made_of(mood, animal, language) for mood, animal in pairs}


def _made_of(mood: str, animal: str, language: Language) -> str:
    # Translators: A made-up name, such as Jolly Otter.
    return clip(language.say(_("{mood} {animal}", mood=mood, animal=animal)), NAME_COLUMNS)
