"""Write a number or a date as a spreadsheet shows it. openpyxl gives only its value and format."""

import re
from datetime import date, datetime, time, timedelta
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
_DATE_PART = re.compile(r'"([^"]*)"|\\(.)|\[[^]]*]|([dmy]+)|(.)', re.IGNORECASE)
_LOCAL_DATE = "mm-dd-yy"
"""This format stands for whatever the computer's own is."""


def shown_date(value: date | time | timedelta, number_format: str) -> str:
    """A day follows its format, with English names. A time of day is written in 24 hours."""
    if not isinstance(value, datetime):
        return str(value) if "s" in number_format.lower() else str(value).removesuffix(":00")
    parts = _DATE_PART.findall(number_format[:120].partition(";")[0])
    if number_format == _LOCAL_DATE or not parts or any(part[3].isalpha() for part in parts):
        return str(value).removesuffix(":00").removesuffix(" 00:00")
    forms = {
        "d": (value.day, f"{value:%d}", f"{value:%a}", f"{value:%A}"),
        "m": (value.month, f"{value:%m}", f"{value:%b}", f"{value:%B}"),
        "y": (f"{value:%y}", f"{value:%y}", value.year, value.year),
    }
    return "".join(
        str(forms[code[0].lower()][len(code[:4]) - 1]) if code else quoted + escaped + sign
        for quoted, escaped, code, sign in parts
    )


def shown_number(value: float, number_format: str, signs: dict[int, int]) -> str:
    """Format a decimal, percentage, fraction or power of ten. Any other format is left bare."""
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
