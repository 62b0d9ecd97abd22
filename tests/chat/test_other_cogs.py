"""Other people's cogs work beside ours."""

import pytest

from guildle.client.messages import title_of

pytestmark = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


async def load(chat, name):
    await chat.env.bot.load_extension(f"tests.chat.cogs.{name}")
    await chat.env.bot.tree.sync()


async def test_an_ordinary_cog_with_a_view_a_cooldown_and_a_reload(chat, ada):
    await load(chat, "ordinary")
    shown = (await ada.actor.slash(ada.channel, "counter")).response.message
    pressed = await ada.actor.click(shown, label="Count")
    assert (pressed.response.content, pressed.followups) == ("Counted", [])
    assert "Try again in 600 seconds" in await ada.run("counter")
    assert "cannot use that command" in await ada.run("guarded")
    chat.env.errors.clear()  # simcord notes failed checks too
    await ada.actor.slash(ada.channel, "reload")
    assert (await ada.actor.slash(ada.channel, "counter")).response.content == "Here"


async def test_a_cog_written_for_the_first_release(chat, ada):
    await load(chat, "first_release")
    assert "Hello, Ada!" in await ada.run("wordle hello")
    await ada.run("wordle settings", hard_mode=True)
    assert "No greetings in hard mode." in await ada.run("wordle hello")


async def test_our_own_cogs_can_be_reloaded_in_mid_game(chat, ada):
    await chat.set_word("crane")
    await chat.member("Admin", admin=True).run("wordle-admin setup", channel=chat.server.channel)
    board = await ada.guess("slate")
    await load(chat, "ordinary")
    assert (await ada.actor.slash(ada.channel, "reload")).response.content == "Reloaded"
    assert "2/6 · 5 points" in await board.type("crane")
    await chat.wait_until("2026-01-02T09:00Z")
    assert [title_of(post) for post in chat.server.posts[1:]] == [
        "Guildle · Thu 1 Jan 2026",
        "Recap · Thu 1 Jan 2026",
    ]
