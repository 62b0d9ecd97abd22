"""Cards say only what is true and of use."""


async def test_the_first_page_of_help_names_the_three_daily_commands(ada):
    card = await ada.run("wordle help")
    assert all(command in card for command in ("/wordle guess", "/hint", "/wordle leaderboard"))


async def test_only_a_newcomer_is_offered_a_time_zone(chat, ada):
    offered = []
    for day in range(1, 6):
        await chat.wait_until(f"2026-01-0{day}T20:00Z")
        await ada.guess("fuzzy")
        board = await (await ada.run("wordle giveup")).press("Give up")
        offered.append("My time zone" in board.buttons)
    assert offered == [True, True, True, False, False]


async def test_a_hint_does_not_make_every_friend_one_to_learn_from(chat, ada, ben):
    await chat.set_word("crane")
    await ben.guess("slate", "crane")
    await ada.guess("trace")
    await ada.run("hint")
    friends = await (await ada.guess("crane")).press("Friends")
    assert "Ben" in friends and "One to learn from" not in friends


async def test_a_week_of_two_daily_games_is_one_title(chat, ada, ben):
    async def both_play(word, day, language):
        await chat.set_word(word, day, language=language)
        await ada.guess(word)
        await ben.guess("radio", word)

    await both_play("crane", "2026-01-01", "en")
    await chat.wait_until("2026-01-02T12:00Z")
    await chat.member("Admin", admin=True).run("wordle-admin setup", language="es")
    await chat.wait_until("2026-01-03T12:00Z")
    await both_play("arbol", "2026-01-03", "es")
    await chat.wait_until("2026-01-06T12:00Z")
    assert (await ada.run("wordle champions")).text.count("**Ada**") == 2
    assert "🥇 1 week" in await ada.run("wordle stats")


async def test_a_game_of_several_boards_that_was_given_up_is_not_praised(ada):
    await ada.run("wordle practice", boards=4)
    await ada.guess("slate")
    assert "The game stopped early" in await (await ada.run("wordle giveup")).press("Review")
