"""Starting ``python -m`` or ``python -c`` in a few milliseconds, by asking warm_parent.py for a copy."""

import asyncio
import atexit
import os
import socket
import subprocess
import sys
from functools import cache

from . import warm_parent

INHERITED = ("PATH", "HOME", "LANG", "TZ", "OPENBLAS_NUM_THREADS")


def inherited() -> dict[str, str]:
    return {name: value for name, value in os.environ.items() if name in INHERITED}


def can_start(command, env) -> bool:
    """Not a script, nor with variables that Python reads only as it starts."""
    read_early = any(name.startswith(("PYTHON", "LANG", "LC_")) for name in env)
    return command[0] == sys.executable and command[1] in ("-m", "-c") and not read_early


class Copy:
    """The part of asyncio's Process that tests use."""

    def __init__(self, pid: int, reports: asyncio.StreamReader, connection: asyncio.StreamWriter) -> None:
        self.pid, self._reports, self._connection = pid, reports, connection

    async def wait(self) -> int:
        try:
            return int(await self._reports.readline())
        finally:
            self._connection.close()


async def start(command, *, env, cwd, stdin: int, output: int) -> Copy:
    """In a session of its own."""
    ours, theirs = socket.socketpair()
    with theirs:
        files = {0: stdin, 1: output, 2: output, 3: theirs.fileno()}
        warm_parent.send(_parent(), command[1:], env, os.path.realpath(cwd), files)
    reports, connection = await asyncio.open_connection(sock=ours)
    return Copy(int(await reports.readline()), reports, connection)


@cache
def _parent() -> socket.socket:
    ours, theirs = socket.socketpair()
    with theirs:
        parent = subprocess.Popen(
            [sys.executable, "-u", "-P", warm_parent.__file__, str(theirs.fileno())],
            env=inherited(),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            pass_fds=[theirs.fileno()],
            start_new_session=True,
        )
    atexit.register(parent.wait)
    atexit.register(ours.shutdown, socket.SHUT_WR)
    return ours
