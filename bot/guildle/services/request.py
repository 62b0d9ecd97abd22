"""An interaction, as the services see it."""

from dataclasses import dataclass

from guildle.game.errors import Reason, Refusal
from guildle.services.resources import Resources


@dataclass(frozen=True)
class Request:
    """Who is asking, where and when."""

    resources: Resources
    id: int  # of the interaction
    now: int
    player_id: int
    name: str
    server_id: int | None = None
    channel_id: int = 0
    is_admin: bool = False  # has Manage Server
    on_public_message: bool = False  # it came from a button that everyone sees
    locale: str = "en-US"  # of their Discord
    server_locale: str = ""

    @property
    def context(self) -> Resources:
        """The first release's name for it, which other people's cogs use."""
        return self.resources

    def server(self) -> int:
        if self.server_id is None:
            raise Refusal(Reason.NEEDS_SERVER)
        return self.server_id

    def managed_server(self) -> int:
        """Checked here as well as by Discord, where a server can open any command to anyone."""
        if not self.is_admin:
            raise Refusal(Reason.NEEDS_ADMIN)
        return self.server()
