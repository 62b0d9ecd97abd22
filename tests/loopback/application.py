"""The application: its settings in the Developer Portal, its commands and its log-ins."""

from .protocol import APP, BOT_PERMISSIONS, OWNER, PRIVILEGED_FLAGS, ApiError, Json, require
from .rest_messages import Call
from .world import World

TOKEN = "fake.loopback.token"
ENTRY_POINT = 4
EDITABLE = {"integration_types_config", "interactions_endpoint_url", "flags"}


def install_context(*scopes: str, permissions: int = 0) -> Json:
    return {"oauth2_install_params": {"scopes": list(scopes), "permissions": str(permissions)}}


class Application:
    def __init__(self, world: World) -> None:
        self._world = world
        self.edits: list[Json] = []
        self.log_ins_left = 1000
        self.fields: Json = {
            "id": str(APP),
            "name": "fake",
            "description": "",
            "icon": None,
            "bot_public": True,
            "bot_require_code_grant": False,
            "interactions_endpoint_url": None,
            "verify_key": "",
            "integration_types_config": {
                "0": install_context("applications.commands", "bot", permissions=BOT_PERMISSIONS),
                "1": install_context("applications.commands"),
            },
        }

    def as_new(self) -> None:
        self.fields["integration_types_config"] = {"0": install_context("applications.commands")}
        self._world.disabled_intents = set(PRIVILEGED_FLAGS)

    def switch_on_activities(self) -> Json:
        """Returns the entry-point command that this creates."""
        launch = {"id": self._world.snowflake(), "application_id": str(APP), "type": ENTRY_POINT}
        launch |= {"name": "launch", "description": "Launch an activity", "handler": 2}
        self._world.synced[None] = [*self._world.synced.get(None, []), launch]
        return launch

    def payload(self) -> Json:
        world = self._world
        derived = {"owner": world.user_payload(OWNER), "flags": world.application_flags()}
        return derived | {"approximate_guild_count": len(world.guilds)} | self.fields

    def edit(self, body: Json) -> Json:
        require(body.keys() <= EDITABLE, "a field that this fake does not model")
        links = [c for c in body.get("integration_types_config", {}).values() if c]
        require(self.fields["bot_public"] or not links, "a private application has no default link")
        if "flags" in body:
            require(not body["flags"] & ~sum(PRIVILEGED_FLAGS.values()), "only limited intents can be set")
            self._world.disabled_intents = {
                n for n, bit in PRIVILEGED_FLAGS.items() if not body["flags"] & bit
            }
        self.fields |= {name: value for name, value in body.items() if name != "flags"}
        self.edits.append(body)
        return self.payload()

    def session_start_limit(self) -> Json:
        return {"total": 1000, "remaining": self.log_ins_left, "reset_after": 5_400_000, "max_concurrency": 1}

    def commands(self, call: Call, guild: int | None) -> list[Json]:
        world = self._world
        if call.method == "PUT":
            ids = {(c.get("type", 1), c["name"]): c["id"] for c in world.synced.get(guild, [])}
            sent = {(c.get("type", 1), c["name"]): c for c in call.body}
            if any(kind == ENTRY_POINT for kind, _ in ids.keys() - sent.keys()):
                raise ApiError(400, 50240, "A bulk update cannot remove the Entry Point command")
            asked = {str(kind) for c in call.body for kind in c.get("integration_types") or ()}
            require(asked <= self.fields["integration_types_config"].keys(), "an install context is off")
            extra = {"application_id": str(APP), "description": ""}
            extra |= {"guild_id": str(guild)} if guild else {}
            world.synced[guild] = [
                extra | command | {"id": ids.get(key) or world.snowflake()} for key, command in sent.items()
            ]
        return world.synced.get(guild, [])
