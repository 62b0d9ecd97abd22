"""Keeping one member from filling a channel with the bot's messages."""

from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from guildle.game.errors import Refusal
from guildle.services.request import Request


def too_soon(seconds: int) -> Refusal:
    return Refusal(
        "Not so fast! Try again in {n} second.", "Not so fast! Try again in {n} seconds.", n=seconds
    )


class Allowance:
    """So many messages in so many seconds, for each member of each server.

    It is kept in memory only, so deleting one's data does not renew it.
    """

    def __init__(self, messages: int, seconds: int) -> None:
        self._messages, self._seconds = messages, seconds
        # Until when each of a member's requests counts, by its id. The longest idle member comes first.
        self._taken: OrderedDict[tuple[int, int], dict[int, int]] = OrderedDict()

    def take(self, request: Request) -> int:
        """0 if the request may post, or else the seconds until one may."""
        if request.server_id is None:
            return 0
        while self._taken and max(next(iter(self._taken.values())).values(), default=0) <= request.now:
            self._taken.popitem(last=False)
        member = request.server_id, request.player_id
        others = {
            request_id: until
            for request_id, until in self._taken.get(member, {}).items()
            if until > request.now and request_id != request.id
        }
        if len(others) >= self._messages:
            return min(others.values()) - request.now
        self._taken[member] = others | {request.id: request.now + self._seconds}
        self._taken.move_to_end(member)
        return 0

    def give_back(self, request: Request) -> None:
        """The channel saw nothing after all."""
        self._taken.get((request.server_id or 0, request.player_id), {}).pop(request.id, None)

    @contextmanager
    def spending(self, request: Request) -> Iterator[None]:
        """Refuse a request that is over the allowance. One that fails in the block does not count."""
        if wait := self.take(request):
            raise too_soon(wait)
        try:
            yield
        except Exception:
            self.give_back(request)
            raise
