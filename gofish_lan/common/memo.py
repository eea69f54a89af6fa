"""A memo remembers one value for as long as what it was made from stays the same."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    __slots__ = ("_basis", "_value")

    def __init__(self) -> None:
        self._basis: object = object()

    def get(self, basis: object, make: Callable[[], T]) -> T:
        """Return the value, calling `make` for a new one if `basis` has changed."""
        if basis != self._basis:
            self._value = make()
            self._basis = basis
        return self._value
