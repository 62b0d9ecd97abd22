import asyncio
import json
from contextlib import asynccontextmanager
from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from guildle.demo import clock
from guildle.demo.page import ChatPage
from guildle.demo.showroom import PAST_DAYS, open_showroom
from guildle.game.calendar import instant_of
from guildle.game.series import NYT
from guildle.render.pictures.tiles import tile_png
from guildle.render.tiles import ALL_TILES, Shade, Tile
from guildle.storage import games, posts, role_holders, seats

DAY = date(2027, 3, 10)


class Tab:
    """Sends what the browser would."""

    def __init__(self, showroom, chat, name):
        self.showroom, self.chat = showroom, chat
        self.page = chat._open_page(showroom.members[name].id)

    async def act(self, kind, **body):
        page = self.page
        envelope = {
            "protocol_version": 3,
            "sequence": page.last_sequence + 1,
            "request_id": f"r{page.last_sequence}",
            "generation": page.generation,
            "bot_generation": page.snapshot["botGeneration"],
            "published_revision": page.revision,
        }
        receipt = await self.chat._action(page.id, {**envelope, "kind": kind, **body})
        assert receipt["settlement"] == "settled", receipt
        return json.dumps(page.snapshot["messages"][page.snapshot["targetId"]], ensure_ascii=False)

    async def type(self, text):
        """Returns the message that the page then scrolls to."""
        return await self.act("send_message", content=text)

    @property
    def messages(self):
        return [json.dumps(each, ensure_ascii=False) for each in self.page.snapshot["messages"].values()]


@asynccontextmanager
async def tabs(*names, day=DAY):
    async with open_showroom(day) as showroom, ChatPage(showroom) as chat:
        yield [Tab(showroom, chat, name) for name in names]
        assert showroom.env.errors == []


@pytest.mark.parametrize("day", [date(2024, 2, 29), date(2036, 12, 1)], ids=str)
async def test_it_opens_on_a_recap_and_five_weeks_of_play_on_any_date(day):
    async with tabs("Ada", day=day) as [ada]:
        *_, recap, today, welcome = ada.messages
        yesterday = day - timedelta(1)
        assert f"Recap · {yesterday:%a} {yesterday.day} " in recap and "Cleo" in recap and "NYT" in recap
        assert "🥇" in today and f"g:daily:{day}" in today
        assert "generated" in welcome
        played = await games.of_player(ada.showroom.resources.database.reader, ada.page.viewer.id)
        assert {game.day for game in played} == {day - timedelta(ago + 1) for ago in range(PAST_DAYS)}
        assert all(not game.live for game in played) and sum(game.won for game in played) > PAST_DAYS / 2
        assert "1/6" in await ada.type("/wordle guess salet")


async def test_the_next_day_brings_the_recap_and_friends_results():
    async with tabs("Ben") as [ben]:
        for ahead in (1, 2):
            recap = await ben.act("refresh", next_day=True)
            assert f"Recap · {DAY + timedelta(ahead - 1):%a %d}" in recap
            assert await ben.showroom.today() == DAY + timedelta(ahead)
            assert "🥇" in ben.messages[-1] and f"g:daily:{DAY + timedelta(ahead)}" in ben.messages[-1]


@pytest.mark.parametrize(
    "change", ["timezone:Boston", "timezone:Kiritimati", "recap_hour:18", "daily:personal", "language:es"]
)
async def test_the_next_day_brings_the_recap_whatever_an_admin_has_changed(change):
    async with tabs("Admin") as [admin]:
        await admin.type(f"/wordle-admin setup {change}")
        before = set(admin.messages)
        await admin.act("refresh", next_day=True)
        assert any(
            "g:day:guildle" in message and "Cleo" in message for message in set(admin.messages) - before
        )
        assert "🥇" in await admin.type("/wordle leaderboard")  # who is on its first page is chance


async def test_it_has_a_league_with_a_past():
    async with tabs("Ada") as [ada]:
        assert "Division" in await ada.type("/wordle league")
        assert "February 2027" in await ada.type("/wordle champions")
        holders = await role_holders.of_server(ada.showroom.resources.db, ada.showroom.channel.guild.id)
        assert holders and all(holder.given for holder in holders)
        assert any(
            seat.won
            for seat in await seats.of_week(
                ada.showroom.resources.db, ada.showroom.channel.guild.id, date(2027, 3, 1)
            )
        )


async def test_typed_commands_are_run_and_never_posted():
    async with tabs("Ada", "Admin") as [ada, admin]:
        before = admin.messages
        for typed, reply in {
            "/wordle guess salet": "1/6",
            " /Wordle  guess WORD: xylyl": "2/6",
            "/hint": "left",
            "/hint kind:count": "left",
            "/wordle gues crane": "no such command",
            "/": "no such command",
            "/wordle-admin setup": "no such command",
            "/wordle guess": "needs its word",
            "/wordle guess crane word:slate": "no option left",
            "/wordle play now": "takes no options",
            "/hint kind:all": "takes one of",
            "/wordle practice 9": "length takes a number from 4 to 7",
            "/wordle settings reminder_hour:9pm": "from 0 to 23",
            "/wordle settings reminder_hour:09": "09:00",
        }.items():
            assert reply in await ada.type(typed), typed
        assert admin.messages == before
        assert "Ben" in await ada.type("/wordle stats @ben")
        assert "set a 5-letter word" in await ada.type("/wordle challenge mango")
        assert '"label": "#wordle"' in await admin.type(
            "/wordle-admin setup channel:#wordle champion_role:@Champion"
        )
        assert '"label": "#wordle"' in await admin.type("/wordle-admin backfill")


async def test_the_clock_runs_so_a_later_paste_does_not_replace_a_submitted_result(monkeypatch):
    async with tabs("Ada") as [ada]:
        await ada.type(f"/wordle submit Wordle {(DAY - NYT.day_zero).days} 5/6")
        later = clock.monotonic() + 600
        monkeypatch.setattr(clock, "monotonic", lambda: later)
        pasted = json.loads(await ada.type(f"Wordle {(DAY - NYT.day_zero).days} 1/6"))
        assert pasted["timestamp"] >= f"{DAY}T10:10"
        board = await ada.type("/wordle leaderboard source:nyt")
        assert "**Ada** · 5/6" in board


async def test_the_bot_finds_its_tiles_and_the_page_serves_their_images():
    async with tabs("Ada") as [ada]:
        await ada.type(ada.showroom.resources.tiles["q_yellow"])
        [asset] = (name for name, record in ada.page.assets.items() if record.filename == "q_yellow.png")
        _, image, _ = await ada.chat._prepare_asset(ada.page.id, asset)
        assert image == tile_png(Tile("q", Shade.YELLOW))
        assert len(ada.showroom.env.backend.application_emojis) == len(ALL_TILES)


async def test_a_reply_does_not_wait_for_a_timer_that_is_nearly_due():
    async with tabs("Ada") as [ada]:
        env, eleven = ada.showroom.env, instant_of(DAY, ZoneInfo("UTC"), 11)
        await ada.showroom.clock.skip_to(eleven - 20)
        reply = json.loads(await ada.type("/wordle help"))
        assert reply["timestamp"] >= f"{DAY}T11:00" and env.now().timestamp() < eleven + 120


async def test_old_posts_are_edited_without_a_pause():
    async with tabs("Admin") as [admin]:
        await admin.showroom.next_day()
        admin.showroom.env.settle_timeout = 10  # so that a pause would leave edits undone
        await admin.type("/wordle-admin remove Ben")
        assert not await posts.outdated(admin.showroom.resources.database.reader)


async def test_the_past_is_rated_once_the_page_is_up(monkeypatch):
    monkeypatch.setattr("guildle.demo.showroom.PAST_DAYS", 4)
    async with tabs("Ada") as [ada]:

        async def rated_days():
            played = await games.of_player(ada.showroom.resources.database.reader, ada.page.viewer.id)
            return {(DAY - game.day).days for game in played if game.skill is not None}

        assert not await rated_days() & {2, 3, 4}
        stop = asyncio.Event()
        idling = asyncio.create_task(ada.chat.keep_time(stop))
        assert "1/6" in await ada.type("/wordle guess salet")
        async with asyncio.timeout(30):
            while not await rated_days() >= {2, 3, 4}:
                await asyncio.sleep(0.02)
        stop.set()
        await idling
