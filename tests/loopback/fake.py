"""The object a test holds, and the context manager that serves it."""

import asyncio
import contextlib
import os
import signal
import tempfile
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

from aiohttp import web

from guildle.render.tiles import ALL_TILES

from .people import People
from .process import BotProcess, Launch, Process, poll
from .protocol import PRIVILEGED_FLAGS, Json
from .rest import Fault, Rest


class FakeDiscord(People):
    """Discord's side of the conversation. `start`, `kill`, `restart` and `exited` act on the first bot."""

    def __init__(self, launch: Launch, guilds: Iterable[int], retain: bool) -> None:
        super().__init__(guilds, retain)
        self.rest = Rest(self)
        self.application = self.rest.application
        self.emojis = self.rest.emojis
        self.bot = BotProcess(self, launch, 0, {})
        self.processes = [self.bot]
        self._launch = launch
        self.set_host_error(timedelta())

    @property
    def log(self) -> str:
        """The output of every process, one after another."""
        return "".join(process.log for process in self.processes)

    @property
    def env(self) -> dict[str, str]:
        """The first bot's variables; changes apply from its next start."""
        return self.bot.env

    @property
    def process(self) -> Process | None:
        return self.bot.process

    def shift_clock(self, now: datetime) -> None:
        super().shift_clock(now)
        self.set_host_error(self._host_error)

    def set_host_error(self, error: timedelta) -> None:
        """Put the host's clock this far ahead of Discord's, for running processes too."""
        self._host_error = error
        draft = self._launch.host_clock.with_suffix(".new")
        draft.write_text(str(self.clock_offset + error.total_seconds()))
        draft.replace(self._launch.host_clock)

    async def skip_to(self, now: datetime) -> None:
        """Let time pass with no restart: to the bot, its machine has slept."""
        self.shift_clock(now)
        await self.reconnect()

    async def date_answer(self, _: web.Request, response: web.StreamResponse) -> None:
        response.headers["Date"] = format_datetime(self.now(), usegmt=True)

    async def start(self, *, now: datetime | None = None, wait: bool = True) -> None:
        await self.bot.start(now=now, wait=wait)

    async def kill(self, sig: int = signal.SIGKILL) -> int:
        return await self.bot.kill(sig)

    async def restart(self, sig: int = signal.SIGKILL, *, now: datetime | None = None) -> None:
        await self.bot.restart(sig, now=now)

    async def exited(self) -> int:
        return await self.bot.exited()

    async def spawn(self, env: Mapping[str, str] | None = None, *, wait: bool = True) -> BotProcess:
        """Start a further process of the same command, with `env` laid over the original variables."""
        process = BotProcess(self, self._launch, len(self.processes), env or {})
        self.processes.append(process)
        await process.start(wait=wait)
        return process

    async def run(self, *arguments: str, env: Mapping[str, str] | None = None) -> tuple[int, str]:
        """Run the command to its end with further arguments. Returns its status and its output."""
        process = BotProcess(self, self._launch, len(self.processes), env or {})
        process.cmd = [*process.cmd, *arguments]
        self.processes.append(process)
        await process.start(wait=False)
        return await process.exited(), process.log

    async def until(self, condition: Callable[[], object], what: str = "a condition") -> None:
        """Poll until the condition holds. Fails at the timeout, or once no process is left."""
        if not await poll(condition, self.timeout, lambda: any(p.running for p in self.processes)):
            raise AssertionError(f"gave up waiting for {what}\n{self.log[-3000:]}")

    async def until_tiles(self) -> None:
        """Wait until a bot has listed a whole set of letter tiles."""
        await self.until(lambda: self.emojis.last_listed >= len(ALL_TILES), "the letter tiles")

    def fail(
        self, pattern: str, status: int, code: int = 0, *, times: int = 1, applied: bool = False
    ) -> None:
        """Fail requests whose "METHOD /path" matches the regex; `applied` loses only the response."""
        self.rest.faults += [Fault(pattern, status, code, applied)] * times

    def forget_nonces_and_faults(self) -> None:
        """As after some minutes."""
        self.nonces.clear()
        self.rest.faults.clear()

    async def dispatch(self, name: str, data: Json) -> None:
        """Send any gateway event, GUILD_DELETE for instance, to the shard that owns its guild."""
        key = "id" if name in ("GUILD_CREATE", "GUILD_UPDATE", "GUILD_DELETE") else "guild_id"
        for session in await self._owners(int(data.get(key) or 0)):
            await session.send(name, data)

    async def reconnect(self) -> None:
        """Ask every shard to reconnect, as Discord routinely does, and wait for each RESUME."""
        sessions = await self.gateway.ask_to_reconnect()
        assert sessions, "no bot is connected"
        await self.until(lambda: all(s.live for s in sessions), "the bot to resume")


@contextlib.asynccontextmanager
async def running_bot(
    cmd: Sequence[str],
    env: Mapping[str, str] | None = None,
    cwd: str | Path = ".",
    *,
    guilds: Iterable[int] = (10, 20),
    token_var: str = "DISCORD_TOKEN",
    now: datetime | None = None,
    start: bool = True,
    wait: bool = True,
    reject_token: bool = False,
    disabled_intents: Iterable[str] = (),
    shards: int = 1,
    allow: Sequence[int | str | Path] = (),
    retain: bool = True,
    tiles: bool = False,
    ready_wait: float | None = None,
    cold: bool = False,
) -> AsyncIterator[FakeDiscord]:
    """Run `cmd` (a Python interpreter or console script that honours PYTHONPATH) against a new fake."""
    disabled = set(disabled_intents)
    if unknown := disabled - PRIVILEGED_FLAGS.keys():
        raise ValueError(f"not privileged intents: {sorted(unknown)}")
    cold = cold or "PYTEST_CURRENT_TEST" not in os.environ  # a benchmark must measure the real thing
    with tempfile.TemporaryDirectory() as logs:
        launch = Launch(cmd, env or {}, Path(cwd), token_var, allow, Path(logs), ready_wait, cold)
        fake = FakeDiscord(launch, guilds, retain)
        fake.reject_token, fake.disabled_intents, fake.shards = reject_token, disabled, shards
        fake.emojis.stall_at = None if tiles else 0
        app = web.Application(client_max_size=25 << 20)
        app.add_routes([web.get("/ws", fake.gateway.handle), web.route("*", "/{path:.*}", fake.rest.handle)])
        app.on_response_prepare.append(fake.date_answer)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0, backlog=1024).start()
            fake.port = runner.addresses[0][1]
            if now:
                fake.shift_clock(now)
            if start:
                await fake.start(wait=wait)
                if tiles and wait:
                    await fake.until_tiles()
            yield fake
        finally:
            await asyncio.gather(*(p.kill() for p in fake.processes if p.running))
            fake.emojis.closing.set()
            await runner.cleanup()
    if gaps := [r for r in fake.rejected if "not implemented" in r]:
        raise AssertionError(f"the bot used routes this fake lacks: {gaps}")
