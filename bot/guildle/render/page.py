"""One page of a long list."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

T = TypeVar("T")
U = TypeVar("U")


@dataclass(frozen=True)
class Page(Generic[T]):
    entries: Sequence[T]
    number: int  # from 0
    count: int  # of pages
    total: int  # of entries on all of them

    def showing(self, entries: Sequence[U]) -> "Page[U]":
        """The same page, with its entries in more detail."""
        return Page(entries, self.number, self.count, self.total)

    @classmethod
    def of(cls, entries: Sequence[T], number: int, size: int) -> "Page[T]":
        count = max(1, -(-len(entries) // size))
        number = min(number, count - 1)  # the list may have shrunk since the button was made
        return cls(entries[number * size :][:size], number, count, len(entries))

    @classmethod
    def packed(
        cls, entries: Sequence[T], number: int, size: int, weigh: Callable[[T], int], room: int
    ) -> "Page[T]":
        """A page ends early when the next entry would not fit its room."""
        pages: list[list[T]] = [[]]
        for entry in entries:
            if pages[-1] and (len(pages[-1]) == size or sum(map(weigh, [*pages[-1], entry])) > room):
                pages.append([])
            pages[-1].append(entry)
        number = min(number, len(pages) - 1)
        return cls(pages[number], number, len(pages), len(entries))
