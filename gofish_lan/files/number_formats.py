"""A number as a spreadsheet shows it. openpyxl gives only the value and its format."""

import re
from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction

_FRACTION = re.compile(r"([#0]+ +)?[?#0]+/([?#]+|[1-9]\d*)")
_DECIMAL = re.compile(r"([#,]*)(0*)(?:\.(0*)(#*))?")
_SCIENTIFIC = re.compile(r"0\.?(0*)E\+00")
# Quoted or escaped text, a currency, a colour, padding, the number, or a sign that stands as it is.
_FORMAT_PART = re.compile(
    r'"([^"]*)"|\\(.)|\[\$([^]-]*)[^]]*]|\[[^]]*]|[_*].|([#0?][#0?,.]*(?:[\\ ]+[#0?]+(?=/))?'
    r"(?:/[#?\d]+)?|General)|(.)"
)


def shown_number(value: float, number_format: str, signs: dict[int, int]) -> str:
    """Decimals, percentages, fractions and powers of ten. Other formats give the bare number."""
    general = f"{value:.15g}".translate(signs)
    if number_format == "General" or len(number_format) > 120:
        return general
    if scientific := _SCIENTIFIC.fullmatch(number_format):
        return f"{value:.{len(scientific[1])}E}".translate(signs)
    parts = _FORMAT_PART.findall(number_format.partition(";")[0])
    patterns = [part[3].replace("\\", "") for part in parts if part[3]]
    bare = "".join(part[4] for part in parts)
    if (
        not abs(value) < 1e15
        or len(patterns) != 1
        or len(patterns[0]) > 40
        or re.search("[A-Za-z@]", bare)
    ):
        return general
    if fraction := _FRACTION.fullmatch(patterns[0]):
        digits = _fraction(abs(value), fraction[2], is_mixed=bool(fraction[1]))
    elif decimal := _DECIMAL.fullmatch(patterns[0]):
        digits = _decimal(abs(value), "%" in bare, *decimal.groups("")).translate(signs)
    else:
        digits = general.removeprefix("-")
    shown = "".join(digits if part[3] else "".join(part) for part in parts)
    return f"{'-' if value < 0 else ''}{shown.strip()}"


def _decimal(
    value: float, is_percentage: bool, grouping: str, zeros: str, fixed: str, optional: str
) -> str:
    places = len(fixed + optional)
    scaled = Decimal(f"{value:.15g}").scaleb(places + (2 if is_percentage else 0))
    rounded = scaled.to_integral_value(ROUND_HALF_UP).scaleb(-places)
    digits = len(zeros) + (places + 1 if places else 0)
    text = f"{rounded:0{digits}{',' if ',' in grouping else ''}.{places}f}"
    return re.sub(f"0{{0,{len(optional)}}}$", "", text, count=1).removesuffix(".")


def _fraction(value: float, below: str, is_mixed: bool) -> str:
    if below.isdecimal():
        denominator = int(below)
    else:
        denominator = Fraction(value).limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(value * denominator)
    whole, rest = divmod(numerator, denominator)
    if is_mixed and not rest:
        return str(whole)
    if is_mixed and whole:
        return f"{whole} {rest}/{denominator}"
    return f"{numerator}/{denominator}"
