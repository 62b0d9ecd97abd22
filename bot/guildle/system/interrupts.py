"""Ctrl-C while the program is still loading."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def importing() -> Iterator[None]:
    """Ctrl-C ends the process at once. Libraries would turn a KeyboardInterrupt into tracebacks here."""
    usual = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, usual)
