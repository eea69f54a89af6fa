"""Read text files however an editor saved them."""

import json
import logging
from pathlib import Path
from typing import BinaryIO, NamedTuple

from gofish_lan.common.refusal import Refusal

_CODE_PAGES = {"cp1252": "cp1250", "cp1250": "mac_roman", "mac_roman": "cp850"}
"""Each is tried in turn, and names another that the text could be in. The last never fails."""

# It would warn of a lost letter, which the readers name by its row.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


class Decoded(NamedTuple):
    text: str
    code_page: str = ""
    """It is empty for Unicode."""
    other_code_page: str = ""
    """It is empty unless the code page is a guess."""


def read_text_file(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            return read_text(file, str(path), max_bytes)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from None


def read_text(file: BinaryIO, name: str, max_bytes: int) -> str:
    data = file.read(max_bytes + 1)
    if len(data) > max_bytes:
        raise Refusal(f"{name} is larger than the limit of {max_bytes // 2**20} MiB.")
    return decode_text(data).text


def decode_text(data: bytes, code_page: str | None = None) -> Decoded:
    """Decode Unicode of any kind, or else the code page. Every kind of line end becomes LF."""
    from bs4 import UnicodeDammit  # Slow to import.

    encodings = [json.detect_encoding(data), code_page or "utf-8", *_CODE_PAGES]
    found = UnicodeDammit(data, user_encodings=encodings)
    text = (found.unicode_markup or "").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if (used := found.original_encoding or "utf-8").startswith("utf"):
        return Decoded(text)
    is_set = used == found.find_codec(code_page or "")
    return Decoded(text, used, "" if is_set else _CODE_PAGES.get(used, ""))
