"""The one check that every name passes, whichever way it came in."""

import re
import secrets
import unicodedata
from collections.abc import Callable, Iterator
from itertools import count
from random import Random

from gofish_lan.bots.levels import LEVELS
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip, width

NAME_COLUMNS = 16

# No vowels, so that no code is a word, and nothing that could be read as 0 or 1.
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ23456789"
_CODE = re.compile(rf"(?=.*\d)[{_CODE_LETTERS}]{{6}}")

_GENERIC_LOGIN = re.compile(
    r"(student|pupil|guest|user|root|admin|administrator|pi|ubuntu|debian|ec2-user|vagrant"
    r"|nobody|default|owner|test|school|class|lab|kiosk|player|chronos|mobile)[-_]?\d*"
)
_MOODS = ("Brave", "Jolly", "Swift", "Sunny", "Lucky", "Merry", "Clever", "Bubbly", "Zippy", "Cosy")
_CREATURES = (
    *("Otter", "Seal", "Crab", "Whale", "Turtle", "Puffin", "Dolphin", "Squid"),
    *("Guppy", "Walrus", "Penguin", "Starfish", "Seahorse", "Narwhal", "Octopus"),
)

# Cyrillic and Greek letters that look like Latin ones.
_CAPITAL_TWINS = str.maketrans("НΗΜΝΥВΒΖΡΕΤ", "HHMNYBBZPET")
_SMALL_TWINS = str.maketrans("авекмнорстухіјѕԁһӏαικνορτυχıɑ", "abekmhopctyxijsdhlaikvoptuxia")
_LATIN_TWINS = str.maketrans("I|", "ll")


def likenesses(name: str) -> set[str]:
    """Two names are too alike if they have a likeness in common."""
    if name.isascii():  # Most are, and a start-up works this out for every name.
        plain = "".join(name.split())
        return {plain.lower(), plain.replace("I", "l").replace("|", "l").lower()}
    plain = "".join(unicodedata.normalize("NFKC", name).split()).translate(_CAPITAL_TWINS)
    plain = plain.replace("\u200c", "").replace("\u200d", "")
    return {
        spelling.casefold().translate(_SMALL_TWINS)
        for spelling in (plain, plain.translate(_LATIN_TWINS))
    }


_RESERVED = re.compile(
    rf"\W*(the)?(host|admin|teacher|system|you|bot|({'|'.join(LEVELS)})[b-f]?)[\W\d]*"
    r"|.*([(\[{<](bot|away|left|host|you|erased)[)\]}>]|says:).*"
    r"|.*(yourturn|yourname|yourhand|pickacard|gameover|welcomeback|rejoincode).*"
)


def checked_name(typed: str) -> str:
    """The name as everyone will see it, or a refusal that says what to change."""
    name = clean(typed)
    if not width(name):
        raise Refusal(_("Type a name first."))
    if width(name) > NAME_COLUMNS:
        raise Refusal(
            _("That name is too long. {most} letters is the most that fits.", most=NAME_COLUMNS)
        )
    if as_rejoin_code(name):
        raise Refusal(_("That looks like a rejoin code, so it cannot be a name."))
    if any(_RESERVED.fullmatch(likeness) for likeness in likenesses(name)):
        raise Refusal(_("That name could be taken for the host, a bot or a message. Try another."))
    return name


def fitted_name(given: str) -> str | None:
    """For names that nobody can be asked to retype: logins and `--name`."""
    try:
        return checked_name(clip(clean(given), NAME_COLUMNS))
    except Refusal:
        return None


def is_generic(login: str) -> bool:
    return bool(_GENERIC_LOGIN.fullmatch(login.lower()))


def numbered(name: str) -> Iterator[str]:
    for number in count(2):
        yield f"{clip(name, NAME_COLUMNS - len(str(number)) - 1).rstrip()} {number}"


def friendly_name(is_free: Callable[[str], bool], random: Random) -> str:
    for _try in range(20):
        name = f"{random.choice(_MOODS)} {random.choice(_CREATURES)}"
        if is_free(name):
            return name
    while not is_free(name := f"{random.choice(_CREATURES)} {random.randrange(100_000)}"):
        pass
    return name


def new_rejoin_code() -> str:
    while not as_rejoin_code(code := "".join(secrets.SystemRandom().choices(_CODE_LETTERS, k=6))):
        pass
    return code


def as_rejoin_code(typed: str) -> str | None:
    code = typed.strip().upper()
    return code if _CODE.fullmatch(code) else None
