"""Read text files however an editor saved them."""

import codecs
from pathlib import Path
from typing import BinaryIO

from gofish_lan.common.refusal import Refusal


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
    return decode_text(data)


def decode_text(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows' old default, with every kind of line end made LF."""
    try:
        text = data.decode(_likely_encoding(data))
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


def _likely_encoding(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "utf-32"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    if b"\0" in data[:2]:
        return "utf-16-be" if data[0] == 0 else "utf-16-le"
    return "utf-8"
