"""The REST API: parsing, injected faults, and the routes about the application and its users."""

import json
import re
from typing import Any, NamedTuple

from aiohttp import web

from .application import TOKEN, Application
from .emojis import Emojis
from .protocol import APP, GUILD_CHANNELS, ApiError, Json
from .rest_messages import Call, MessageRoutes, not_implemented
from .world import World

# discord.py needs this exact content type (no charset), and retries a 429 only if it has a Via.
HEADERS = {"Content-Type": "application/json", "Via": "1.1 fake"}


class Fault(NamedTuple):
    pattern: str
    status: int
    code: int
    applied: bool


async def _read(request: web.Request) -> Call:
    body: Any = {}
    files = {}
    if request.headers.get("Content-Type", "").startswith("multipart/form-data"):
        form = await request.post()
        body = json.loads(str(form["payload_json"]))
        files = {f.filename: f.file.read() for f in form.values() if isinstance(f, web.FileField)}
    elif request.can_read_body:
        body = json.loads(await request.read())
    elif request.method == "GET":
        body = dict(request.query)
    return Call(request.method, body, files)


class Rest:
    def __init__(self, world: World) -> None:
        self.faults: list[Fault] = []
        self.application = Application(world)
        self.emojis = Emojis(world)
        self._world = world
        self._messages = MessageRoutes(world)

    async def handle(self, request: web.Request) -> web.Response:
        try:
            call = await _read(request)
        except ConnectionError:  # the bot was killed in mid-request
            return web.Response(status=400)
        world, path = self._world, request.path.removeprefix("/api/v10")
        line = f"{call.method} {path}"
        if call.method == "POST" and path.endswith("/emojis") and await self.emojis.stalls():
            return web.Response(status=503)
        world.request_count += 1
        if world.retain:
            world.requests.append(line)
        try:
            if path == "/users/@me" and TOKEN not in request.headers.get("Authorization", ""):
                raise ApiError(401, 0, "401: Unauthorized")
            status, result = self._respond(call, path, line)
        except ApiError as error:
            status, code, message = error.args
            result = {"code": code, "message": message}
            world.rejected.append(f"{line}: {code} {message}")
        if result is None:
            return web.Response(status=204)
        return web.Response(body=json.dumps(result).encode(), status=status, headers=HEADERS)

    def _respond(self, call: Call, path: str, line: str) -> tuple[int, Any]:
        for fault in self.faults:
            if re.search(fault.pattern, line):
                self.faults.remove(fault)
                if fault.applied:
                    self._route(call, path)
                return fault.status, {"code": fault.code, "message": "injected", "retry_after": 0.2}
        return 200, self._route(call, path)

    def _route(self, call: Call, path: str) -> Any:
        world = self._world
        match call.method, *path.strip("/").split("/"):
            case "POST", "interactions", id, token, "callback":
                return self._messages.callback(call, id, token)
            case _, "webhooks", _, token, *rest:
                return self._messages.webhook(call, token, rest[1] if rest else None)
            case "GET", "channels", channel:
                return self._channel(int(channel))
            case _, "channels", channel, *rest:
                return self._messages.channel(call, int(channel), rest)
            case "GET", "users", "@me":
                if world.reject_token:
                    raise ApiError(401, 0, "401: Unauthorized")
                return world.user_payload(APP)
            case "GET", "users", "@me", "guilds":
                later = sorted(g for g in world.guilds if g > int(call.body.get("after", 0)))
                return [{"id": str(g), "name": f"guild{g}"} for g in later[: int(call.body["limit"])]]
            case "GET", "guilds", guild:
                if int(guild) not in world.guilds:
                    raise ApiError(404, 10004, "Unknown Guild")
                gateway_only = ("members", "channels", "threads", "member_count", "unavailable")
                return {k: v for k, v in world.guild_payload(int(guild)).items() if k not in gateway_only}
            case "GET", "users", user:
                return world.user_payload(int(user))
            case "POST", "users", "@me", "channels":
                return world.channel_payload(None, int(call.body["recipient_id"]))
            case "GET", "guilds", guild, "members", user:
                return self._member(int(guild), int(user))
            case (("PUT" | "DELETE"), "guilds", guild, "members", user, "roles", role):
                self._member(int(guild), int(user))
                return world.roles(int(guild)).set_held(int(role), int(user), held=call.method == "PUT")
            case "GET", "oauth2", "applications", "@me":
                return self.application.payload()
            case "PATCH", "applications", "@me":
                return self.application.edit(call.body)
            case "GET", "gateway", "bot":
                limit = self.application.session_start_limit()
                url = f"ws://127.0.0.1:{world.port}/ws"
                return {"url": url, "shards": world.shards, "session_start_limit": limit}
            case (("GET" | "PUT"), "applications", _, *scope, "commands"):
                return self.application.commands(call, int(scope[1]) if scope else None)
            case "GET", "applications", _, "emojis":
                return self.emojis.listing()
            case "POST", "applications", _, "emojis":
                return self.emojis.create(call.body)
            case "DELETE", "applications", _, "emojis", id:
                return self.emojis.delete(id)
        raise not_implemented()

    def _member(self, guild: int, user: int) -> Json:
        world = self._world
        if guild not in world.guilds:
            raise ApiError(404, 10004, "Unknown Guild")
        if (guild, user) in world.left or not (world.members is None or user in {*world.members, APP}):
            raise ApiError(404, 10007, "Unknown Member")
        return world.member_payload(user, guild)

    def _channel(self, channel: int) -> Json:
        guild = channel - GUILD_CHANNELS
        if guild not in self._world.guilds:
            raise ApiError(404, 10003, "Unknown Channel")
        if not self._world.bot_can(guild, "view_channel"):
            raise ApiError(403, 50001, "Missing Access")
        return self._world.channel_payload(guild)
