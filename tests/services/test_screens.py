import asyncio
from dataclasses import dataclass
from types import SimpleNamespace

from guildle.client import screens


@dataclass
class Interaction:
    id: int
    token: str
    deleted: list
    user = SimpleNamespace(id=1)

    async def delete_original_response(self):
        self.deleted.append(self.token)


async def test_a_board_whose_token_expired_during_a_rush_is_left_alone(monkeypatch):
    minutes, deleted, lull = 0, [], asyncio.Event()
    monkeypatch.setattr(screens, "time", SimpleNamespace(monotonic=lambda: minutes * 60))
    boards, noting = screens.Screens(SimpleNamespace(over=lull.wait)), []
    for minutes in (0, 10, 11):
        guess = Interaction(minutes, f"at {minutes}", deleted)
        noting.append(asyncio.create_task(boards.note_board(guess, minutes, alone=True)))
        await asyncio.sleep(0)
    minutes = 16
    lull.set()
    await asyncio.gather(*noting)
    assert deleted == ["at 10"]
