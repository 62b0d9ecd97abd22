import base64

import pytest

from tests.loopback.emojis import LIMIT, Emojis
from tests.loopback.protocol import ApiError
from tests.loopback.world import World


def body(name, size=10):
    return {"name": name, "image": f"data:image/png;base64,{base64.b64encode(bytes(size)).decode()}"}


@pytest.fixture
def emojis():
    return Emojis(World([], retain=True))


def test_names_and_images_are_checked(emojis):
    emojis.create(body("taken", 256 * 1024))
    wrong = [body(name) for name in ("taken", "a", "a" * 33, "a-b", "été")]
    for refused in (*wrong, body("large", 256 * 1024 + 1), {"name": "bare"}):
        with pytest.raises(ApiError):
            emojis.create(refused)
    assert [emoji["name"] for emoji in emojis.listing()["items"]] == ["taken"]


def test_deleting_makes_room_under_the_limit(emojis):
    last = [emojis.create(body(f"e{number}")) for number in range(LIMIT)][-1]
    with pytest.raises(ApiError, match="30008"):
        emojis.create(body("more"))
    emojis.delete(last["id"])
    with pytest.raises(ApiError, match="10014"):
        emojis.delete(last["id"])
    assert emojis.create(body("more"))["name"] == "more"
