"""What an admin can switch off, and what a nickname cannot do."""

import re

import pytest

from guildle.render.text import name
from tests.support.chat import text_of

# What Discord makes a link of: an address with its scheme, an invite, and on phones any domain.
LINK = re.compile(r"\w://|\w\.[a-z]{2}", re.IGNORECASE)
MEANING = re.compile(r"\[meaning\]\(.*?\)")  # our own link, to a dictionary


@pytest.fixture
async def admin(chat):
    return chat.member("Admin", admin=True)


@pytest.mark.parametrize(
    ("switch", "command", "options", "other"),
    [
        ("challenges", "wordle challenge", {"word": "zebras"}, "wordle coop"),
        ("challenges", "wordle challenge", {}, "wordle coop"),
        ("coop", "wordle coop", {}, "wordle challenge"),
    ],
    ids=["challenge", "race", "co-op"],
)
async def test_a_switch_stops_one_game_in_one_server_until_it_is_cleared(
    chat, admin, ada, switch, command, options, other
):
    await admin.run("wordle-admin setup", **{switch: False})
    await chat.restart()
    refusal = await ada.run(command, **options)
    assert refusal.private and "off in this server" in refusal and chat.server.posts == []

    elsewhere = chat.new_server("Elsewhere")
    await ada.visiting(elsewhere).run(command, **options)
    await ada.run(other)
    assert len(elsewhere.posts) == len(chat.server.posts) == 1

    await admin.run("wordle-admin setup", clear=switch)
    assert "**Challenges** on\n**Co-op** on" in await admin.server_settings()
    await ada.run(command, **options)
    assert len(chat.server.posts) == 2


async def test_games_under_way_outlive_their_switch(chat, admin, ada, ben):
    await ada.run("wordle challenge", word="zebras")
    board = await ada.run("wordle coop")
    settings = await admin.run("wordle-admin setup", challenges=False, coop=False)
    assert "**Challenges** off\n**Co-op** off" in settings
    attempt = await ben.see(chat.server.posts[0]).press("Play")
    assert "1/6" in await attempt.type("zebras")
    assert "Ben" in await board.type("xylyl", by=ben)


@pytest.mark.parametrize(
    "nickname",
    [
        "discord.gg/name",
        "DISCORD.GG/name",
        "discord\u200e.gg/name",
        "discord.\x00gg/name",
        "discord.com/invite/name",
        "www.example.com",
        "https://x.y",
        "http://10.0.0.1",
        "[click](https://x.y)",
        "<https://x.y>",
    ],
)
def test_a_name_is_no_link(nickname):
    assert not LINK.search(name(nickname))


def test_an_ordinary_name_keeps_its_dots():
    assert [name(each) for each in ("J.R.R.", "Dr. No", "v1.25")] == ["J.R.R.", "Dr. No", "v1.25"]


async def test_no_post_or_button_makes_a_link_of_a_nickname(chat, admin):
    await chat.set_word("crane")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    first, second = chat.member("discord.gg/name"), chat.member("https://x.y www.example.com")
    for player in first, second:
        await (await player.guess("crane")).press("Share")
        await player.run("wordle submit", result="Wordle 1657 3/6")
    await first.run("wordle leaderboard")
    await second.run("wordle stats")
    await first.run("wordle challenge", word="zebras")
    await (await second.see(chat.server.posts[-1]).press("Play")).type("zebras")
    board = await first.run("wordle coop")
    await board.type("xylyl", by=second)
    await (await board.press("Give up")).press("Give up")
    await chat.wait_until("2026-01-02T10:00Z")

    texts = [MEANING.sub("", text_of(post)) for post in chat.server.posts]
    assert len(texts) == 8 and all("gg/name" in text or "example" in text for text in texts)
    assert [text for text in texts if LINK.search(text)] == []
    assert not any(LINK.search(label) for post in chat.server.posts for label in admin.see(post).buttons)


async def test_someone_who_has_deleted_their_data_can_still_be_removed(chat, ada):
    admin = chat.member("Moderator", admin=True)
    await ada.guess("slate")
    await (await ada.run("wordle data", action="delete")).press("Confirm")
    assert "not played" not in await admin.run("wordle-admin remove", player=ada.actor)
    assert (await ada.run("wordle leaderboard")).private
    assert "only in private" in await ada.run("wordle coop")
