"""What the bot may do in a channel, and what can keep its messages from a server or a player."""

from dataclasses import dataclass
from enum import StrEnum


class Trouble(StrEnum):
    ABSENT = "absent"  # the bot is no member of the server; the detail is its invite link
    OUTAGE = "outage"
    GONE = "gone"
    UNINVITED = "uninvited"  # to a private thread; the detail is the bot's id
    FORBIDDEN = "forbidden"  # the details are the permissions that it lacks
    REFUSED = "refused"  # for a reason that the bot cannot see; the detail is Discord's code


@dataclass(frozen=True)
class Obstacle:
    trouble: Trouble
    details: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.trouble, *self.details])

    @classmethod
    def parse(cls, text: str) -> "Obstacle":
        trouble, *details = text.split()
        return cls(Trouble(trouble), tuple(details))


@dataclass(frozen=True)
class ChannelAccess:
    obstacle: Obstacle | None = None  # why it cannot post there at all
    lacking: tuple[str, ...] = ()  # permissions that it can do without


class RoleTrouble(StrEnum):
    """Why a role cannot be the champion's."""

    GONE = "gone"
    RESERVED = "reserved"  # it is @everyone, or an integration's
    POWERFUL = "powerful"
    ABOVE_ADMIN = "above_admin"  # whoever chose it could not give it themselves
    ABOVE_BOT = "above_bot"
    NO_PERMISSION = "no_permission"  # the bot lacks Manage Roles


class Blocked(Exception):
    """The bot cannot use that channel until someone mends it."""

    def __init__(self, obstacle: Obstacle) -> None:
        super().__init__(obstacle)
        self.obstacle = obstacle


class DMsClosed(Exception):
    """The player takes no direct messages from the bot."""


class ChannelLost(Exception):
    """The DM channel that the bot had kept is no use, so it must open another."""


class TooFast(Exception):
    """Discord did not take the direct message, and asks for fewer."""
