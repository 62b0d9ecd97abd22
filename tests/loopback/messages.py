"""What a test gets back (messages and replies), and a channel's history."""

import asyncio
import bisect
import re
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from .protocol import EMBED_LIMITS, EPHEMERAL, LOADING, Json, walk


class NoReply(AssertionError):
    """The user would see "The application did not respond", or an endless "thinking"."""


@dataclass
class Message:
    """A message as it stands now; later edits change it in place."""

    data: Json
    guild: int | None
    user: int  # who wrote or caused it, or the DM's recipient; 0 for a plain channel post
    files: dict[str, bytes] = field(default_factory=dict, repr=False)
    allowed_mentions: Json | None = None  # None: the bot sent no policy, so mentions ping
    deleted: bool = False
    reactions: list[str] = field(default_factory=list)  # the bot's own

    @property
    def id(self) -> int:
        return int(self.data["id"])

    @property
    def ephemeral(self) -> bool:
        return bool(self.data["flags"] & EPHEMERAL)

    @property
    def loading(self) -> bool:
        """Still the "thinking" placeholder of a defer."""
        return bool(self.data["flags"] & LOADING) and not self.deleted

    @property
    def text(self) -> str:
        """Content, embeds and components flattened; labels appear as [Label]."""
        lines = [self.data.get("content")]
        lines += [e.get(k) for e in walk(self.data.get("embeds")) for k in EMBED_LIMITS]
        for part in walk(self.data.get("components")):
            lines.append(part.get("content") or (part.get("label") and f"[{part['label']}]"))
        return re.sub(r"(?m)^(###|-#) ", "", "\n".join(line for line in lines if line))

    @property
    def text_without_previews(self) -> str:
        """What is left for a member who has turned link previews off, and so sees no embeds."""
        return replace(self, data=self.data | {"embeds": []}).text

    @property
    def buttons(self) -> list[tuple[str, str | None]]:
        """(label, custom_id) of each button. A link button has no custom_id."""
        parts = walk(self.data.get("components"))
        return [(p.get("label") or "", p.get("custom_id")) for p in parts if p.get("type") == 2]


@dataclass
class Reply:
    """What one interaction produced. Follow-ups that arrive later still land here."""

    user: int
    guild: int | None
    type: int
    source: Message | None
    event: Json = field(repr=False)
    sent_at: float = field(default_factory=time.perf_counter)
    ack_type: int | None = None
    ack_latency: float = float("inf")
    original: Message | None = None
    followups: list[Message] = field(default_factory=list)
    modal: Json | None = None
    choices: list[Json] | None = None
    touched: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    @property
    def messages(self) -> list[Message]:
        return [m for m in (self.original, *self.followups) if m and not m.deleted]

    @property
    def text(self) -> str:
        return "\n".join(m.text for m in self.messages)

    @property
    def ephemeral(self) -> bool:
        """True only if nothing in the reply is public."""
        return all(m.ephemeral for m in self.messages)

    @property
    def files(self) -> dict[str, bytes]:
        return {name: data for m in self.messages for name, data in m.files.items()}

    @property
    def allowed_mentions(self) -> Json | None:
        return self.messages[0].allowed_mentions

    async def activity(self, seconds: float) -> bool:
        """Whether the bot acts on this interaction within `seconds`, or has since the last call."""
        try:
            async with asyncio.timeout(seconds):
                await self.touched.wait()
        except TimeoutError:
            pass
        seen = self.touched.is_set()
        self.touched.clear()
        return seen


def _id(message: Message) -> int:
    return message.id


class History:
    """One channel's public messages, sorted by id so that a page costs a binary search."""

    def __init__(self) -> None:
        self._messages: list[Message] = []

    def __iter__(self) -> Iterator[Message]:
        return iter(self._messages)

    def add(self, message: Message) -> None:
        bisect.insort(self._messages, message, key=_id)

    def extend(self, messages: Iterable[Message]) -> None:
        self._messages += messages
        self._messages.sort(key=_id)

    def discard(self, message: Message) -> None:
        index = bisect.bisect_left(self._messages, message.id, key=_id)
        if index < len(self._messages) and self._messages[index] is message:
            del self._messages[index]

    def page(self, limit: int, before: int | None = None, after: int | None = None) -> list[Message]:
        """The messages nearest the bound, always newest first."""
        if after is not None:
            start = bisect.bisect_right(self._messages, after, key=_id)
            return self._messages[start : start + limit][::-1]
        end = len(self._messages) if before is None else bisect.bisect_left(self._messages, before, key=_id)
        return self._messages[max(0, end - limit) : end][::-1]
