"""A host whose clock is wrong."""

import asyncio
import re
import sys
from datetime import timedelta
from itertools import cycle

import pytest

from guildle.storage import servers
from guildle.storage.engine.maintenance import open_database
from tests.loopback import running_bot
from tests.process.conftest import NOON
from tests.process.test_doctor import doctor
from tests.process.test_membership import absent, is_whole
from tests.process.test_posts import recaps, until_delivered
from tests.support import eventually, set_word

ADMIN = 999
HOUR, DAY, YEAR, RIGHT = timedelta(hours=1), timedelta(1), timedelta(365), timedelta()
WAITING, GOING_ON = "timed work wait until it is right", "clock is right again"
# The bot, without the quarter of a minute that it leaves between edits of old posts.
UNRATIONED = (
    sys.executable,
    "-c",
    "from guildle.client import outbox; outbox.OLD_EDIT_GAP = 0\n"
    "import runpy; runpy.run_module('guildle', run_name='__main__')",
)
WORDS = "crane", "slate", "house", "plant", "ocean", "dream", "light"


def is_waiting(discord):
    since_start = discord.log.rpartition("Connected as")[2]
    return since_start.count(WAITING) > since_start.count(GOING_ON)


async def until_waiting(discord):
    await discord.until(lambda: is_waiting(discord), "the warning")


async def put_right(discord):
    discord.set_host_error(RIGHT)
    await discord.until(lambda: not is_waiting(discord), "work to go on")


async def test_a_start_a_day_ahead_reveals_no_word_and_ends_no_game(launch, database):
    async with launch(now=NOON + 11 * HOUR) as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.slash("wordle guess", word="crane")
        await discord.slash("wordle guess", user=2, word="slate")
        await until_delivered(database)
        discord.set_host_error(DAY + 2 * HOUR)  # by which the day is over everywhere
        await discord.restart()
        await until_waiting(discord)
        assert "26 hours ahead of Discord's" in discord.log
        assert "2/6" in (await discord.slash("wordle guess", user=2, word="house")).text
        await put_right(discord)
        await eventually(database, "SELECT 1 FROM games WHERE player_id = 1 AND luck IS NOT NULL")
        assert await database.reader.run("SELECT 1 FROM games WHERE player_id = 2 AND luck IS NULL")

        await discord.slash("wordle guess", user=2, word="crane")
        await eventually(database, "SELECT 1 FROM games WHERE player_id = 2 AND luck IS NOT NULL")
        await discord.until(lambda: "user2" in discord.posts[0].text)
        assert not recaps(discord) and all("CRANE" not in post.text for post in discord.posts)
        assert (discord.log.count(WAITING), discord.log.count(GOING_ON)) == (1, 1)


@pytest.mark.parametrize("days", [-35, 45])
async def test_a_start_weeks_out_deletes_no_server_that_has_only_the_commands(launch, database, days):
    async with launch() as discord:
        discord.commands_only.add(30)
        await discord.slash("wordle-admin setup", user=ADMIN, guild=30, timezone="Paris")
        await discord.slash("wordle guess", guild=30, word="crane")
        if days > 0:  # the 30 days have begun
            await discord.reconnect()
            await eventually(database, absent(30))
        discord.set_host_error(days * DAY)
        await discord.restart()
        await until_waiting(discord)
        await put_right(discord)
        await eventually(database, f"{absent(30)} AND ABS(absent_since - {NOON.timestamp()}) < 600")
        assert await is_whole(discord, 30)


async def test_the_doctor_names_a_wrong_clock_and_nothing_is_dated_by_it(launch, database, tmp_path):
    async with launch({"BACKUPS_KEPT": "0"}, tiles=True) as discord:
        await discord.slash("wordle guess", word="crane")
        discord.env.update(TIMEZONE="Tokyo", BACKUPS_KEPT="7")
        discord.set_host_error(-3 * YEAR)
        await discord.restart()
        await until_waiting(discord)
        [(until, _)] = (await servers.get(database.reader, 10)).former_zones
        assert abs(until - NOON.timestamp()) < 600

        _, unwell = await doctor(discord, "--fix", env=discord.env)
        assert unwell.keys() == {"clock", "backups"}
        assert re.search("3 years behind Discord's.* timedatectl set-ntp true", unwell["clock"][0])
        assert not list(tmp_path.rglob("20*.db"))
        assert await discord.run("export", "10", "all.csv") == (0, "Saved 1 result as all.csv.\n")
        discord.set_host_error(RIGHT)
        await discord.until(lambda: list(tmp_path.rglob("2026-01-01.db")))


async def test_a_machine_that_has_slept_is_not_taken_for_a_wrong_clock(launch):
    async with launch() as discord:
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.slash("wordle guess", word="crane")
        await discord.until(lambda: discord.posts and "Saved today's backup" in discord.log)
        await asyncio.sleep(0.3)  # until it has nothing more to ask Discord
        discord.shift_clock(NOON + DAY)
        await discord.dispatch("GUILD_DELETE", {"id": "20"})  # wakes the jobs, and carries no time
        await discord.until(lambda: recaps(discord))
        assert WAITING not in discord.log


class Week:
    """Seven days of play. The host's clock is wrong by the next of `errors` whenever time moves on."""

    def __init__(self, discord, database, errors, *, mended):
        self.discord, self.database = discord, database
        self._errors, self._mended = cycle(errors), mended

    async def play(self):
        discord = self.discord
        await self._move_to(NOON - HOUR, discord.start)
        await discord.slash("wordle-admin setup", user=ADMIN, channel=10)
        await discord.slash("wordle settings", user=4, reminder_hour=9)
        for number, word in enumerate(WORDS):
            noon = NOON + number * DAY
            await set_word(self.database, noon.date(), word)
            await self._move_to(noon + 11.9 * HOUR)
            await discord.slash("wordle guess", user=1, word=word)
            await discord.slash("wordle guess", user=2, word="fuzzy")
            await discord.slash("wordle guess", user=3, word="jumpy")  # and never comes back
            if number == 1:
                await discord.slash("wordle challenge", user=5, word="zebras")
            await until_delivered(self.database)
            self._go_wrong()
            await discord.slash("wordle guess", user=2, word=word)
            await self._until_rated()
            await until_delivered(self.database)
            await self._move_to(noon + 21.1 * HOUR, discord.restart if number == 3 else None)
            if self._mended:
                await self._catch_up(reminders=number + 1)
        await self._move_to(NOON + 7 * DAY + 1.5 * HOUR)  # the last word may be shown

    async def finish(self):
        """Returns the standings as players see them, and the stored games."""
        await self._catch_up(reminders=0)
        await self._until_rated()
        boards = [await self.discord.slash("wordle leaderboard", period=p) for p in ("week", "all")]
        stats = [await self.discord.slash("wordle stats", user=user) for user in (1, 2, 3)]
        games = await self.database.reader.run(
            """SELECT player_id, day, outcome, games.turns, points,
                      results.skill, results.luck, results.ends_at / 3600
               FROM games JOIN results USING (player_id, day)
               ORDER BY day, player_id"""
        )
        return [reply.text for reply in boards + stats], [tuple(game) for game in games]

    @property
    def posts(self):
        """Sorted, as a reminder and a recap of the same moment may come in either order."""
        texts = (re.sub(r"^Challenge #\S+", "Challenge", post.text) for post in self.discord.posts)
        return sorted(texts)

    async def _until_rated(self):
        unrated = f"SELECT 1 FROM games WHERE NOT rated AND ends_at <= {self.discord.now().timestamp()}"
        await eventually(self.database, f"SELECT 1 WHERE NOT EXISTS ({unrated})")

    def _go_wrong(self):
        self._error = next(self._errors)
        self.discord.set_host_error(self._error)

    async def _move_to(self, now, start=None):
        self._go_wrong()
        await (start(now=now) if start else self.discord.skip_to(now))
        if self._error:
            await until_waiting(self.discord)

    async def _catch_up(self, reminders):
        discord, now = self.discord, int(self.discord.now().timestamp())
        await put_right(discord)
        await eventually(
            self.database,
            f"""SELECT 1 FROM servers WHERE recap_at > {now}
                AND NOT EXISTS (SELECT 1 FROM posts WHERE refresh_at <= {now})
                AND NOT EXISTS (SELECT 1 FROM players WHERE remind_at <= {now})
                AND NOT EXISTS (SELECT 1 FROM challenges WHERE state = 'open' AND closes_at <= {now})""",
        )
        await discord.until(lambda: sum(post.guild is None for post in discord.posts) >= reminders)
        await until_delivered(self.database)


async def a_week(folder, errors, *, mended):
    """Returns the results, the posts, and the log."""
    folder.mkdir()
    async with (
        open_database(str(folder / "guildle.db")) as database,
        running_bot(UNRATIONED, cwd=folder, start=False, ready_wait=0.1) as discord,
    ):
        discord.quiet, discord.timeout = 0, 30
        week = Week(discord, database, errors, mended=mended)
        await week.play()
        if not mended:
            assert not recaps(discord) and not list(folder.rglob("20*.db"))
            assert [post.text.split()[0] for post in discord.posts].count("Challenge") == 1
            assert len(discord.posts) == 8 and all("ZEBRAS" not in post.text for post in discord.posts)
        results = await week.finish()
        assert "Traceback" not in discord.log
        return results, week.posts, discord.log


async def test_a_week_with_a_wrong_clock_ends_as_one_with_a_right_clock_does(tmp_path):
    errors = [sign * size for size in (3 * HOUR, 13 * HOUR, 2 * DAY, 45 * DAY, 20 * YEAR) for sign in (1, -1)]
    errors.append(-YEAR)  # an odd number, so that the hours of the day meet both signs
    right, now_and_then, all_week = await asyncio.gather(
        a_week(tmp_path / "right", [RIGHT], mended=True),
        a_week(tmp_path / "now and then", errors, mended=True),
        a_week(tmp_path / "all week", errors, mended=False),
    )
    (standings, games), posts, log = right
    assert "**user1** · 42 pts" in standings[1] and len(games) == 21 and WAITING not in log
    week_of_recaps = [post for post in posts if post.startswith("Recap")]
    assert all(any(word.upper() in recap for recap in week_of_recaps) for word in WORDS)
    assert (len(week_of_recaps), sum("waiting for you" in post for post in posts)) == (7, 7)

    assert now_and_then[0] == right[0]
    assert now_and_then[1] == posts, set(now_and_then[1]) ^ set(posts)

    results, late_posts, log = all_week
    assert results == right[0]
    [recap] = [post for post in late_posts if post.startswith("Recap")]  # the latest, as after days offline
    assert "7 Jan 2026" in recap and "LIGHT" in recap
    assert any("ZEBRAS" in post for post in late_posts)
    assert [log.count(line) for line in (WAITING, GOING_ON)] == [2, 1]  # it was started twice
