"""Check a command as if a stranger had sent it."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.host.api.commands import Checked

C = TypeVar("C", bound="Checked")


def checked(command: C) -> C:
    """Return a command or an order whose fields fit their annotations, or refuse it."""
    kind: type = type(command)
    try:
        valid: C = _adapter(kind).validate_python(command)
    except ValidationError as error:
        first = error.errors()[0]
        field = ".".join(map(str, first["loc"]))
        given = excerpt(first["input"], 30)
        raise Refusal(
            _("The host cannot take {given} for {field}.", given=given, field=field)
        ) from None
    return valid


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
