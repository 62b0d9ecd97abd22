"""One page of a long list."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    entries: Sequence[T]
    number: int  # from 0
    count: int  # of pages
    total: int  # of entries on all of them

    @classmethod
    def of(cls, entries: Sequence[T], number: int, size: int) -> "Page[T]":
        count = max(1, -(-len(entries) // size))
        number = min(number, count - 1)  # the list may have shrunk since the button was made
        return cls(entries[number * size :][:size], number, count, len(entries))
