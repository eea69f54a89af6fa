"""Keys that arrive as another letter than the one that the screen names."""

import unicodedata

# What the keys from q to m send on Russian and Ukrainian, Greek, and Hebrew keyboards.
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


def as_named_on_screen(key: str) -> str:
    if key.isascii():
        return key.lower()
    plain = unicodedata.normalize("NFKC", key).lower()
    return _SAME_KEY.get(plain, plain)
