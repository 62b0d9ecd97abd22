from tests.support import MISSES


async def test_today_and_yesterday(chat, ada, ben):
    await chat.set_word("crane")
    cleo, dev, eve = chat.member("Cleo"), chat.member("Dev"), chat.member("Eve")
    assert "No results yet" in await eve.run("wordle leaderboard")
    await ada.run("wordle settings", hard_mode=True)
    await ada.guess("slate", "brace", "crane")
    await (await (await ben.guess("slate")).press("Hint")).press("Count · 1 point")
    await ben.guess("crane")
    await cleo.guess(*MISSES[:5], "crane")
    await dev.guess("slate")
    await eve.run("wordle play")

    board = await ada.run("wordle leaderboard")
    ranking = "🥇 **Ada** · 3/6\\* · 4 pts\n🥇 **Ben** · 2/6 💡 · 4 pts\n🥉 **Cleo** · 6/6 · 1 pt\n"
    assert not board.private
    assert f"{ranking}3 players" in board

    await chat.wait_until("2026-01-02T00:30Z")
    assert "No results yet" in await ada.run("wordle leaderboard")
    assert f"{ranking}` 4` **Dev** · X/6 · 0 pts\n4 players" in await ada.run(
        "wordle leaderboard", period="yesterday"
    )


async def test_a_player_appears_once_they_have_used_the_bot_there(chat, ada):
    await chat.set_word("crane")
    away = chat.new_server("Away")
    ada_away, ben = ada.visiting(away), away.member("Ben")
    await ada.guess("crane")
    assert "Ada" not in await ben.run("wordle leaderboard")
    await ada_away.run("wordle help")
    assert "**Ada** · 1/6 · 6 pts" in await ben.run("wordle leaderboard")


async def test_a_dm_has_no_leaderboard(ada):
    assert "only works in a server" in await ada.in_dm().run("wordle leaderboard")
