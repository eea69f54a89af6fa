"""On some keyboards, a key arrives as another character than the one that the screen names."""

import unicodedata

# The keys from q to m send these letters on Russian and Ukrainian, Greek, and Hebrew keyboards.
_LATIN = "qwertyuiopasdfghjklzxcvbnm"
_LAYOUTS = (
    "йцукенгшщзфывапролдячсмить",
    "йцукенгшщзфівапролдячсмить",
    ";ςερτυθιοπασδφγηξκλζχψωβνμ",
    "/'קראטוןםפשדגכעיחלךזסבהנמצ",
)
_SAME_KEY = {
    sent: latin
    for layout in _LAYOUTS
    for sent, latin in zip(layout, _LATIN, strict=True)
    if sent.isalpha()
}
# On a French keyboard, the top row gives its digits only with Shift.
_SAME_KEY |= zip("&é\"'(-è_çà", "1234567890", strict=True)


def as_named_on_screen(key: str) -> str:
    """Return the Latin letter or digit that shares a key with this character, or else itself."""
    plain = unicodedata.normalize("NFKC", key).lower()
    return _SAME_KEY.get(plain, plain)
