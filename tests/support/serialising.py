"""Snapshots, news and answers in the form that JSON and msgpack take."""

from dataclasses import fields, is_dataclass
from enum import Enum

from gofish_lan.common.messages import Message
from gofish_lan.language.catalogues import Language


def serialised(value: object, language: Language) -> object:
    """Messages are put into words. Whatever is not frozen plain data is an error."""
    if isinstance(value, Message):
        return language.say(value)
    if isinstance(value, Enum):
        return value.value
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, frozenset):
        return sorted(value)
    if isinstance(value, tuple):
        parts = [serialised(part, language) for part in value]
        names = getattr(value, "_fields", None)
        return parts if names is None else dict(zip(names, parts, strict=True))
    if is_dataclass(value) and vars(type(value))["__dataclass_params__"].frozen:
        own = {each.name: serialised(getattr(value, each.name), language) for each in fields(value)}
        return {"type": type(value).__name__, **own}
    raise TypeError(f"{type(value).__name__} must not leave the host")
