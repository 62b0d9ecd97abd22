"""Discord's time. The host's own can be anything: a Raspberry Pi has no clock that runs while it is off."""

import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import aiohttp
from babel.dates import format_timedelta
from discord.utils import snowflake_time

_TOLERANCE = timedelta(minutes=2)
SET_THE_CLOCK = "Have the machine set its time automatically (on Linux: sudo timedatectl set-ntp true)."


class DiscordClock:
    """The Date header of Discord's latest answer, plus the time since then on the monotonic clock."""

    def __init__(self, host_time: Callable[[], datetime]) -> None:
        self._host_time = host_time
        self._lead: float | None = None  # Discord's time minus the monotonic clock's
        self._reached = 0.0  # the latest time seen, which keeps the clock from going back
        #: For the client's ``http_trace``.
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_end.append(self._read_answer)

    def now(self) -> datetime:
        if self._lead is None:  # nothing has logged in, as in the demo
            return self._host_time()
        self._reached = max(self._reached, time.monotonic() + self._lead)
        return datetime.fromtimestamp(self._reached, UTC)

    def witness(self, snowflake: int) -> int:
        """Returns when Discord made this id, and moves the clock on to then if it is behind."""
        instant = snowflake_time(snowflake).timestamp()
        self._reached = max(self._reached, instant)
        return int(instant)

    def disagreement(self) -> str | None:
        """A sentence, if the host's clock is wrong."""
        error = self._host_time() - self.now()
        if abs(error) <= _TOLERANCE:
            return None
        side = "ahead of" if error > timedelta() else "behind"
        return (
            f"This machine's clock is {format_timedelta(error, threshold=2, locale='en')} {side} Discord's, "
            "so recaps, reminders, backups and other timed work wait until it is right."
        )

    async def _read_answer(self, _: object, __: object, answer: aiohttp.TraceRequestEndParams) -> None:
        if date := answer.response.headers.get("Date"):
            self._lead = parsedate_to_datetime(date).timestamp() - time.monotonic()
