"""What the tests of the league and the champion's role share."""

from datetime import UTC, datetime, timedelta

from tests.process.conftest import NOON
from tests.support import MISSES, set_word

OWNER, ADMIN = 999, 998
WEEK = timedelta(weeks=1)
WORDS = "float", "mango", "house", "plant", "brick"
MONDAY = datetime(2026, 1, 5, 10, tzinfo=UTC)  # the first week is over, and its recap is due


async def play(discord, database, turns, day=None):
    """Each player wins today's game in so many turns."""
    day = day or discord.now().date()
    word = WORDS[day.toordinal() % len(WORDS)] if day != NOON.date() else "crane"
    await set_word(database, day, word)
    quiet, discord.quiet = discord.quiet, 0
    for user, count in turns.items():
        for guess in *MISSES[: count - 1], word:
            await discord.slash("wordle guess", user=user, word=guess)
    discord.quiet = quiet


async def choose(discord, role, user=ADMIN):
    discord.admins.add(user)
    return await discord.slash("wordle-admin setup", user=user, champion_role=role)


async def until_held(discord, role, *users):
    await discord.until(lambda: role.holders == set(users), f"{users} to hold the role")


async def first_week(discord, database):
    """Player 1 has won it, ahead of 2 and 3. Returns a new role."""
    await play(discord, database, {1: 1, 2: 2, 3: 3})
    await discord.skip_to(MONDAY)
    return await discord.create_role()


async def crowned(discord, database):
    role = await first_week(discord, database)
    await choose(discord, role)
    await until_held(discord, role, 1)
    return role


def role_requests(discord):
    """Each as its method and its member."""
    about_roles = (request.split("/") for request in discord.requests if "/roles/" in request)
    return [(parts[0].strip(), int(parts[4])) for parts in about_roles]
