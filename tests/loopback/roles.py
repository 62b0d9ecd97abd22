"""A guild's roles, and the rules by which a bot may give and take them."""

from dataclasses import dataclass, field

from .protocol import BOT_PERMISSIONS, MEMBER_PERMISSIONS, PERMISSIONS, ApiError, Json

BOT_ROLE, MEMBER_ROLE, ADMIN_ROLE = 1001, 1002, 1003


@dataclass
class Role:
    guild: int
    id: int
    name: str
    position: int = 2  # above the members' role, and below the admins' and the bot's
    permissions: int = 0
    managed: bool = False
    in_channel: int = 0  # what an overwrite in the guild's channel allows it
    holders: set[int] = field(default_factory=set)

    def payload(self) -> Json:
        fields = {"name": self.name, "position": self.position, "managed": self.managed}
        return fields | {"id": str(self.id), "permissions": str(self.permissions)}

    def overwrite(self) -> Json:
        return {"id": str(self.id), "type": 0, "allow": str(self.in_channel), "deny": "0"}


class GuildRoles(dict[int, Role]):
    """By id."""

    def __init__(self, guild: int) -> None:
        # Roles only add permissions, so @everyone must hold none for a denial to show.
        self.everyone = Role(guild, guild, "@everyone", 0)
        self.member = Role(guild, MEMBER_ROLE, "member", 1, MEMBER_PERMISSIONS)
        self.admin = Role(guild, ADMIN_ROLE, "admin", 10, BOT_PERMISSIONS)
        self.bot = Role(guild, BOT_ROLE, "bot", 20, BOT_PERMISSIONS, managed=True)
        super().__init__({role.id: role for role in (self.everyone, self.member, self.admin, self.bot)})

    def set_held(self, id: int, user: int, *, held: bool) -> None:
        """Add or Remove Guild Member Role. Either can be repeated."""
        if (role := self.get(id)) is None:
            raise ApiError(404, 10011, "Unknown Role")
        may_manage = self.bot.permissions & PERMISSIONS["manage_roles"]
        if not may_manage or role.managed or not 0 < role.position < self.bot.position:
            raise ApiError(403, 50013, "Missing Permissions")
        (role.holders.add if held else role.holders.discard)(user)
