"""Other people's cogs work beside ours."""

import re
from pathlib import Path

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


async def test_the_manuals_example_of_a_command(chat, ada, tmp_path, monkeypatch):
    manual = Path(__file__).parents[2].joinpath("docs/architecture.md").read_text("utf-8")
    (tmp_path / "hello.py").write_text(re.search(r"```python\n(from guildle.client.*?)```", manual, re.S)[1])
    monkeypatch.syspath_prepend(tmp_path)
    await chat.env.bot.load_extension("hello")
    await chat.env.bot.tree.sync()
    assert "Hello, Ada!" in await ada.run("wordle hello")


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
