"""Turning values into rows of a table, and back."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import fields
from datetime import date
from enum import Enum
from itertools import chain, count
from operator import attrgetter, itemgetter
from types import NoneType, UnionType
from typing import Any, Generic, NamedTuple, TypeVar, cast, get_args, get_type_hints
from zoneinfo import ZoneInfo

from guildle.game.calendar import FormerZones
from guildle.game.schedule import FormerSeries
from guildle.game.series import Series, series_named
from guildle.people.access import Obstacle
from guildle.storage.engine.database import Connection, Keyed, Row, Transaction

T = TypeVar("T")

_ROWS_AT_ONCE = 100

_EPOCH = date(1970, 1, 1).toordinal()


def day_number(day: date) -> int:
    return day.toordinal() - _EPOCH


def to_day(number: int) -> date:
    return date.fromordinal(_EPOCH + number)


def id_list(ids: Iterable[int]) -> str:
    """For ``IN (...)``, as SQLite takes no array parameter. Only whole numbers can get through."""
    return ", ".join(f"{number:d}" for number in ids) or "NULL"


class _Form(NamedTuple):
    write: Callable[[Any], object]
    read: Callable[[Any], Any]


def _history_of(form: _Form) -> _Form:
    """For values that each held until some instant, written as ``until=value`` with spaces between."""

    def read(text: str) -> tuple[tuple[int, object], ...]:
        spells = ((int(until), form.read(value)) for until, value in re.findall(r"(\d+)=(\S+)", text))
        return tuple(sorted(spells, key=itemgetter(0)))

    return _Form(lambda spells: " ".join(f"{until}={form.write(value)}" for until, value in spells), read)


#: How each type that SQL lacks is kept in a column.
_FORMS: dict[object, _Form] = {
    bool: _Form(bool, bool),
    date: _Form(day_number, to_day),
    ZoneInfo: _Form(attrgetter("key"), ZoneInfo),
    Series: _Form(attrgetter("code"), series_named),
    Obstacle: _Form(str, Obstacle.parse),
    frozenset[str]: _Form(lambda words: " ".join(sorted(words)), lambda text: frozenset(text.split())),
}
_FORMS[FormerZones] = _history_of(_FORMS[ZoneInfo])
_FORMS[FormerSeries] = _history_of(_FORMS[Series])


class Table(Generic[T]):
    """The rows of a table as a dataclass, each field in the column of the same name.

    ``skip`` are fields that have no column. ``also`` are further attributes to store, such as
    ``rules.language``. The ``fixed`` columns are written only with a new row.
    """

    def __init__(
        self, name: str, kind: type[T], key: str = "id", *, skip: str = "", also: str = "", fixed: str = ""
    ) -> None:
        self.name, self._kind = name, kind
        types = get_type_hints(kind)
        self._fields = [field.name for field in fields(cast(Any, kind)) if field.name not in skip.split()]
        self._forms = {field: form for field in self._fields if (form := _form_of(types[field]))}
        attributes = [*self._fields, *also.split()]
        self._values = attrgetter(*attributes)
        self._columns = [attribute.rpartition(".")[2] for attribute in attributes]
        changing = (column for column in self._columns if column not in f"{key} {fixed}".split())
        self.upsert = Keyed(
            f"""INSERT INTO {name} ({", ".join(self._columns)})
                VALUES ({", ".join(f"${place}" for place in range(1, len(attributes) + 1))})
                ON CONFLICT ({", ".join(key.split())})
                DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in changing)}"""
        )

    def columns_as(self, prefix: str) -> str:
        """For a join with a table that has columns of the same names. ``read`` takes the same prefix."""
        return ", ".join(f"{self.name}.{field} AS {prefix}{field}" for field in self._fields)

    def read(self, row: Row, prefix: str = "", **others: object) -> T:
        values = {field: row[prefix + field] for field in self._fields}
        for field, form in self._forms.items():
            if values[field] is not None:
                values[field] = form.read(values[field])
        return self._kind(**(values | others))

    async def select(self, db: Connection, condition: str, *arguments: object) -> list[T]:
        return [
            self.read(row) for row in await db.run(f"SELECT * FROM {self.name} WHERE {condition}", *arguments)
        ]

    async def save(self, tx: Transaction, value: T) -> None:
        await tx.run(self.upsert, *self._written(value))

    async def add_all(self, tx: Transaction, values: Sequence[T]) -> None:
        for start in range(0, len(values), _ROWS_AT_ONCE):
            rows, places = [self._written(value) for value in values[start : start + _ROWS_AT_ONCE]], count(1)
            marks = ", ".join("(" + ", ".join(f"${next(places)}" for _ in row) + ")" for row in rows)
            await tx.run(
                f"INSERT INTO {self.name} ({', '.join(self._columns)}) VALUES {marks}", *chain(*rows)
            )

    def _written(self, value: T) -> list[object]:
        values = dict(zip(self._columns, self._values(value), strict=True))
        for field, form in self._forms.items():
            if values[field] is not None:
                values[field] = form.write(values[field])
        return list(values.values())


def first(values: Iterable[T]) -> T | None:
    return next(iter(values), None)


def _form_of(annotation: Any) -> _Form | None:
    if isinstance(annotation, UnionType):
        [annotation] = set(get_args(annotation)) - {NoneType}
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return _Form(attrgetter("value"), annotation)
    return _FORMS.get(annotation)
