"""The application's emojis, with Discord's rules for them."""

import asyncio
import base64
import re

from .protocol import ApiError, Json
from .world import World

LIMIT = 2000
_LARGEST = 256 * 1024
_IMAGE = re.compile(r"data:image/(?:png|jpeg|gif|webp|avif);base64,(.+)")


class Emojis:
    def __init__(self, world: World) -> None:
        self.ids: dict[str, str] = {}
        self.images: dict[str, bytes] = {}
        self.last_listed = 0  # how many the latest listing held
        self.stall_at: int | None = 0  # with this many stored, an upload gets no answer
        self.stalled = 0  # how many uploads have got none
        self.closing = asyncio.Event()
        self._world = world

    def add(self, name: str, image: bytes = b"") -> None:
        self.ids[name], self.images[name] = self._world.snowflake(), image

    def remove(self, name: str) -> None:
        del self.ids[name], self.images[name]

    async def stalls(self) -> bool:
        """If so, it returns only when the fake closes."""
        if self.stall_at is None or len(self.ids) < self.stall_at:
            return False
        self.stalled += 1
        return await self.closing.wait()

    def listing(self) -> Json:
        self.last_listed = len(self.ids)
        return {"items": [self._payload(name) for name in self.ids]}

    def create(self, body: Json) -> Json:
        name, encoded = body.get("name", ""), _IMAGE.fullmatch(body.get("image", ""))
        if not re.fullmatch(r"\w{2,32}", name, re.ASCII):
            raise ApiError(400, 50035, "Invalid Form Body: name must be 2 to 32 letters, digits or _")
        if name in self.ids:
            raise ApiError(400, 50035, "Invalid Form Body: name is already taken")
        if not encoded:
            raise ApiError(400, 50035, "Invalid Form Body: image is not an image")
        if len(image := base64.b64decode(encoded[1])) > _LARGEST:
            raise ApiError(400, 50045, "File uploaded exceeds the maximum size")
        if len(self.ids) >= LIMIT:
            raise ApiError(400, 30008, f"Maximum number of emojis reached ({LIMIT})")
        self.add(name, image)
        return self._payload(name)

    def delete(self, id: str) -> None:
        name = next((name for name, known in self.ids.items() if known == id), None)
        if name is None:
            raise ApiError(404, 10014, "Unknown Emoji")
        self.remove(name)

    def _payload(self, name: str) -> Json:
        return {"id": self.ids[name], "name": name, "roles": [], "animated": False, "available": True}
