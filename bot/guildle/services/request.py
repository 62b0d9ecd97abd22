"""An interaction or a direct message, as the services see it."""

from contextlib import AbstractContextManager
from dataclasses import dataclass

from guildle.game.errors import Refusal
from guildle.render.i18n import language_of, speaking
from guildle.services.resources import Resources
from guildle.storage.engine.database import Connection


@dataclass(frozen=True)
class Request:
    """Who is asking, where and when."""

    resources: Resources
    id: int  # of the interaction or message
    now: int
    player_id: int
    name: str
    server_id: int | None = None
    channel_id: int = 0
    is_admin: bool = False  # has Manage Server
    on_public_message: bool = False  # it came from a button that everyone sees
    locale: str = "en-US"  # of their Discord
    server_locale: str = ""
    in_dm: bool = False  # with the bot, where what they type is read

    @property
    def db(self) -> Connection:
        return self.resources.db

    def privately(self) -> AbstractContextManager[None]:
        """Speak the player's own language, for what only they will see."""
        return speaking(language_of(self.locale))

    def server(self) -> int:
        if self.server_id is None:
            raise Refusal("That only works in a server. Try it in one where you play.")
        return self.server_id

    def managed_server(self) -> int:
        """Checked here as well as by Discord, where a server can open any command to anyone."""
        if not self.is_admin:
            raise Refusal("You need the Manage Server permission for that.")
        return self.server()
