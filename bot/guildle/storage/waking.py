"""Telling background jobs of new work, but only once the transaction that made it has committed."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

_woken: ContextVar[set[str] | None] = ContextVar("woken", default=None)


def wake_after_commit(job: str) -> bool:
    """False if no transaction is under way."""
    if (jobs := _woken.get()) is not None:
        jobs.add(job)
    return jobs is not None


@contextmanager
def jobs_to_wake() -> Iterator[set[str]]:
    """Collects the jobs that are named while the block runs."""
    jobs: set[str] = set()
    outside = _woken.set(jobs)
    try:
        yield jobs
    finally:
        _woken.reset(outside)
