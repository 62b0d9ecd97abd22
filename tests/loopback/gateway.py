"""The gateway. It sends plain text frames, which discord.py accepts although it asks for compression."""

import contextlib
import itertools
from dataclasses import dataclass

from aiohttp import web

from .protocol import APP, INTENTS, Json
from .world import World

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, REQUEST_MEMBERS = 0, 1, 2, 6, 7, 8
INVALID_SESSION, HELLO, HEARTBEAT_ACK = 9, 10, 11


@dataclass
class Session:
    """One shard of one process. A RESUME carries it over to a new socket."""

    ws: web.WebSocketResponse
    token: str  # differs for each process
    intents: int
    shard: int
    shard_count: int
    live: bool = False
    sequence: int = 0

    def owns(self, guild: int | None) -> bool:
        return ((guild or 0) >> 22) % self.shard_count == self.shard

    def has(self, intent: str) -> bool:
        return bool(self.intents & INTENTS[intent])

    async def send(self, name: str, data: Json) -> None:
        self.sequence += 1
        with contextlib.suppress(ConnectionError):  # the bot may be killed at any point
            await self.ws.send_json({"op": DISPATCH, "t": name, "s": self.sequence, "d": data})


class Gateway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._sessions: dict[str, Session] = {}
        self._ids = itertools.count(1)
        self.identifies = 0
        self.close_code: int | None = None  # answers every IDENTIFY

    def live(self) -> list[Session]:
        return [s for s in self._sessions.values() if s.live]

    def owners(self, guild: int | None) -> list[Session]:
        return [s for s in self._sessions.values() if s.live and s.owns(guild)]

    def forget(self, token: str) -> None:
        """Drop a dead process's sessions now; its sockets may take a moment to close."""
        self._sessions = {id: s for id, s in self._sessions.items() if s.token != token}

    async def ask_to_reconnect(self) -> list[Session]:
        sessions = self.live()
        for session in sessions:
            session.live = False
            await session.ws.send_json({"op": RECONNECT, "d": None})
        return sessions

    async def handle(self, request: web.Request) -> web.WebSocketResponse:
        ws = web.WebSocketResponse()
        await ws.prepare(request)
        try:
            with contextlib.suppress(ConnectionError):
                await self._converse(ws)
        finally:
            for session in self._sessions.values():
                if session.ws is ws:
                    session.live = False
        return ws

    async def _converse(self, ws: web.WebSocketResponse) -> None:
        session = None
        await ws.send_json({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in ws:
            if frame.type is not web.WSMsgType.TEXT:
                break
            payload = frame.json()
            op, data = payload["op"], payload["d"]
            if op == HEARTBEAT:
                await ws.send_json({"op": HEARTBEAT_ACK})
            elif op == IDENTIFY:
                session = await self._identify(ws, data)
            elif op == RESUME:
                session = await self._resume(ws, data)
            elif op == REQUEST_MEMBERS and session:
                chunk = {"members": [], "chunk_index": 0, "chunk_count": 1}
                await session.send("GUILD_MEMBERS_CHUNK", data | chunk)

    async def _identify(self, ws: web.WebSocketResponse, data: Json) -> Session | None:
        world, shard = self._world, data.get("shard", [0, 1])
        session = Session(ws, data["token"], data["intents"], *shard)
        world.intents = session.intents
        self.identifies += 1
        if self.close_code:
            await ws.close(code=self.close_code)
            return None
        if not await self._allows(session):
            return None
        id = str(next(self._ids))
        self._sessions[id] = session
        guilds = sorted(filter(session.owns, world.guilds))
        ready = {
            "user": world.user_payload(APP),
            "application": {"id": str(APP), "flags": world.application_flags()},
            "session_id": id,
            "shard": shard,
            "guilds": [{"id": str(guild), "unavailable": True} for guild in guilds],
            "resume_gateway_url": f"ws://127.0.0.1:{world.port}/ws",
        }
        await session.send("READY", ready)
        for guild in guilds:
            await session.send("GUILD_CREATE", world.guild_payload(guild))
        session.live = True
        return session

    async def _resume(self, ws: web.WebSocketResponse, data: Json) -> Session | None:
        session = self._sessions.get(data["session_id"])
        if session is None:
            await ws.send_json({"op": INVALID_SESSION, "d": False})
            return None
        session.ws = ws
        if not await self._allows(session):
            return None
        await session.send("RESUMED", {})
        session.live = True
        return session

    async def _allows(self, session: Session) -> bool:
        if any(session.has(intent) for intent in self._world.disabled_intents):
            await session.ws.close(code=4014, message=b"Disallowed intent(s).")
            return False
        return True
