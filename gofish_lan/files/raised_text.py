"""Write raised and lowered text so that it stays so without its formatting."""

from typing import Literal
from unicodedata import normalize

Position = Literal["^", "_", ""]
"""Text is raised, lowered or on the line."""

_LETTERS = {
    "^": "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂ°® ",
    "_": "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ ",
}
_FORMS = {at: {normalize("NFKC", x): x for x in letters} for at, letters in _LETTERS.items()}


def positioned(text: str, position: Position) -> str:
    """Use Unicode's small letters if it has them all, and otherwise brackets, as in `x^(1/2)`."""
    if not position:
        return text
    try:
        return "".join(_FORMS[position][letter] for letter in text.replace("-", "−"))
    except KeyError:
        return text.replace(text.strip(), f"{position}({text.strip()})") if text.strip() else text
