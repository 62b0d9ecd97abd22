"""Keeping one member from filling a channel with leaderboards."""

from collections import OrderedDict

from guildle.game.calendar import MINUTE
from guildle.services.request import Request


class Floods:
    def __init__(self) -> None:
        self._posted_at: OrderedDict[tuple[int | None, int], int] = OrderedDict()  # the earliest first

    def admit(self, request: Request) -> bool:
        """Whether this answer may be public, which makes the member's next minute's private."""
        while self._posted_at and next(iter(self._posted_at.values())) <= request.now - MINUTE:
            self._posted_at.popitem(last=False)
        if (request.server_id, request.player_id) in self._posted_at:
            return False
        self._posted_at[request.server_id, request.player_id] = request.now
        return True

    def take_back(self, request: Request) -> None:
        """It was refused, so the channel saw nothing."""
        self._posted_at.pop((request.server_id, request.player_id), None)
