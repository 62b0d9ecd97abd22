"""One bot process, always launched behind the shim."""

import asyncio
import contextlib
import json
import os
import re
import signal
import termios
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from . import warm
from .application import TOKEN
from .gateway import Session
from .people import People

SHIM = Path(__file__).resolve().with_name("shim")
SHARD_GAP = 0.5  # seconds without a new shard, after which a process is taken to have no more

Process = asyncio.subprocess.Process | warm.Copy


@dataclass(frozen=True)
class Launch:
    """What all processes on one fake have in common."""

    cmd: Sequence[str]
    env: Mapping[str, str]
    cwd: Path
    token_var: str
    allow: Sequence[int | str | Path]
    logs: Path
    ready_wait: float | None
    cold: bool

    @property
    def host_clock(self) -> Path:
        """Holds the seconds by which the host's clock is ahead of the real one."""
        return self.logs / "host-clock"


async def poll(condition: Callable[[], object], seconds: float, alive: Callable[[], bool]) -> bool:
    """Whether the condition comes true in time, and before `alive` turns false."""
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline or not alive():
            return False
        await asyncio.sleep(0.01)
    return True


class BotProcess:
    """A bot that can be killed and started again. Its log runs on across restarts."""

    def __init__(self, fake: People, launch: Launch, number: int, env: Mapping[str, str]) -> None:
        self.cmd, self.env = launch.cmd, {**launch.env, **env}
        self.process: Process | None = None
        self.at_terminal = False  # whether its input is a pty, from the next start
        self.has_token = True
        self._keyboard: int | None = None
        self._fake, self._launch = fake, launch
        self._token = f"{TOKEN}{number or ''}"  # tells the gateway which process is calling
        self._log = launch.logs / f"bot{number}.log"
        self._log.touch()
        self._reaper: asyncio.Task[int] | None = None

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    @property
    def pid(self) -> int:
        assert self.process, "never started"
        return self.process.pid

    @property
    def running(self) -> bool:
        return self._reaper is not None and not self._reaper.done()

    async def start(self, *, now: datetime | None = None, wait: bool = True) -> None:
        """Launch the bot and wait until it has identified (on_ready follows `ready_wait` later).

        `now` moves Discord's clock, and the host's with it.
        """
        assert not self.running, "already running"
        skips_shim = any(re.fullmatch(r"-[a-zA-Z]*[EIS][a-zA-Z]*", str(arg)) for arg in self.cmd)
        if skips_shim or not (SHIM / "sitecustomize.py").is_file():
            raise ValueError("refusing to start: the shim is missing, or -E, -I or -S would skip it")
        if now:
            self._fake.shift_clock(now)
        if self.at_terminal:
            self._keyboard, stdin = os.openpty()
        else:
            stdin = os.open(os.devnull, os.O_RDONLY)
        with self._log.open("ab") as out:
            self.process = await self._create(stdin, out.fileno())
        os.close(stdin)
        self._reaper = asyncio.create_task(self._reap(self.process))
        if wait:
            await self._connected()

    async def answer(self, prompt: str, text: str, *, hidden: bool = False) -> None:
        """Type a line once the output ends with the prompt and, if `hidden`, the echo is off."""

        def asked() -> bool:
            last_line = self.log.rpartition("\n")[2]
            return prompt in last_line and hidden != bool(termios.tcgetattr(self._keyboard)[3] & termios.ECHO)

        if not await poll(asked, self._fake.timeout, lambda: self.running):
            raise AssertionError(f"gave up waiting for {prompt!r}\n{self.log[-3000:]}")
        before = self.log
        os.write(self._keyboard, f"{text}\n".encode())
        await poll(lambda: self.log != before, self._fake.timeout, lambda: self.running)

    async def exited(self) -> int:
        """Wait for the process to end, and return its exit status."""
        assert self._reaper, "never started"
        await asyncio.wait([self._reaper], timeout=self._fake.timeout)
        if self.running:
            raise AssertionError(f"gave up waiting for the bot to exit\n{self.log[-3000:]}")
        return self._reaper.result()

    async def kill(self, sig: int = signal.SIGKILL) -> int:
        """Signal the bot's own process group and return its exit status."""
        if self.running:
            _signal_group(self.pid, sig)
        return await self.exited()

    async def restart(self, sig: int = signal.SIGKILL, *, now: datetime | None = None) -> None:
        await self.kill(sig)
        await self.start(now=now)

    async def _create(self, stdin: int, output: int) -> Process:
        env, cwd = self._environment(), self._launch.cwd
        if not self._launch.cold and warm.can_start(self.cmd, self.env):
            return await warm.start(self.cmd, env=env, cwd=cwd, stdin=stdin, output=output)
        return await asyncio.create_subprocess_exec(
            *self.cmd, env=env, cwd=cwd, stdin=stdin, stdout=output, stderr=output, start_new_session=True
        )

    def _environment(self) -> dict[str, str]:
        launch = self._launch
        env = warm.inherited() | self.env
        settings = {
            "port": self._fake.port,
            "token_var": launch.token_var,
            "token": self._token if self.has_token else None,
            "allow": [a if isinstance(a, int) else os.fspath(a) for a in launch.allow],
            "host_clock": os.fspath(launch.host_clock),
            "ready_wait": launch.ready_wait,
        }
        # These come last, so that no test's variables can switch the shim off.
        return env | {
            "PYTHONPATH": os.pathsep.join(filter(None, [str(SHIM), env.get("PYTHONPATH")])),
            "PYTHONUNBUFFERED": "1",
            "FAKE_DISCORD": json.dumps(settings),
            launch.token_var: "",  # also masks a real token in .env
        }

    def _sessions(self) -> list[Session]:
        return [s for s in self._fake.gateway.live() if s.token == self._token]

    async def _connected(self) -> None:
        if not await poll(self._sessions, self._fake.timeout, lambda: self.running):
            raise AssertionError(f"gave up waiting for the bot to connect\n{self.log[-3000:]}")
        # IDENTIFY does not say how many of the shards this process runs.
        for count in range(1, self._sessions()[0].shard_count):
            if not await poll(lambda n=count: len(self._sessions()) > n, SHARD_GAP, lambda: self.running):
                break

    async def _reap(self, process: Process) -> int:
        status = await process.wait()
        # Stray workers go at once: later, the group's id might belong to someone else.
        _signal_group(process.pid, signal.SIGKILL)
        self._fake.gateway.forget(self._token)
        if self._keyboard is not None:
            os.close(self._keyboard)
            self._keyboard = None
        return status


def _signal_group(group: int, sig: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(group, sig)
