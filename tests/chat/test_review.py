import re

import pytest

from tests.support import MISSES, newest_secret


async def test_only_finished_games_are_reviewed(chat, ada):
    await chat.set_word("crane")
    await ada.guess("fuzzy", "trace")
    assert "Finish a game first" in await ada.run("wordle review")
    review = await (await ada.guess("crane")).press("Review")
    assert review.private
    assert review.text.splitlines()[1] == "💡 **Save double letters for later.**"
    assert "⬛⬛⬛⬛⬛ `FUZZY` skill" in review
    assert "I would have played" in review
    assert "Skill rates your guesses" in review and "others here" not in review
    await chat.wait_until("2026-01-02T12:00Z")
    await ada.run("wordle play")
    assert (await ada.run("wordle review")).text == review.text


async def test_lost_and_abandoned_games_are_reviewed_too(chat, ada, ben):
    await chat.set_word("crane")
    await ada.guess(*MISSES)
    assert "already ruled out" in await ada.run("wordle review")
    await ben.guess("slate")
    await chat.wait_until("2026-01-02T00:30Z")
    review = await ben.run("wordle review")
    assert "The game stopped with" in review and int(review.text.partition("**Skill ")[2][:2]) < 45


async def test_it_says_how_the_server_did_once_enough_have_finished(chat, ada):
    await chat.set_word("crane")
    board = await ada.guess("slate", "crane")
    for name, words in {"B": ["crane"], "C": [*MISSES[:3], "crane"], "D": MISSES}.items():
        assert "others here" not in await board.press("Review")
        await chat.member(name).guess(*words)
    others = "2 of 3 others here solved it. They took 2.5 guesses on average. You did better than 2."
    assert others in await board.press("Review")


async def test_the_last_game_may_be_a_coop_board(chat, ada, ben):
    board = await (await ada.run("wordle coop")).type("salet", by=ben)
    await board.type(await newest_secret(chat.resources.database), by=ada)
    assert (await ben.run("wordle review")).text.startswith("Review · Co-op")


async def test_a_race_is_hinted_and_reviewed_against_the_answers(chat, ada):
    await ada.run("wordle challenge")
    assert " words left**" in await ada.run("hint", kind="count")
    board = await ada.guess("qajaq", await newest_secret(chat.resources.database))
    assert "leave out plurals" in await board.press("Review")


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"words": "CRANE, moist → 3. float"}, "🟩🟩🟩🟩🟩 `FLOAT`"),
        ({"words": " ".join(MISSES), "answer": "Crane"}, "Review · CRANE"),
        ({"words": "crane moist floats"}, "FLOATS has 6 letters, but CRANE has 5"),
        ({"words": "cranemoist"}, "Put a space between"),
        ({"words": "crane qqqqq float"}, "`QQQQQ` is not in my word list, so I took it as you typed it"),
        ({"words": "tarse colin snafu"}, "⭐ A top opener"),
        ({"words": "crane moist xyzzy"}, "🟩🟩🟩🟩🟩 `XYZZY`"),
        ({"words": "crane child chick chips chimp"}, "`CHIPS` fitted, but plurals"),
        ({"words": "crane jumbo lodge glove"}, "You were lucky: that left only `GLOVE`"),
        ({"words": " ".join(MISSES)}, "for the answer. If you lost"),
        ({"words": "crane moist float", "hard_mode": True}, "Guess 2 broke hard mode"),
        ({"words": "crane float moist", "answer": "float"}, "must be the last guess"),
        ({"words": " ".join(MISSES) + " crane"}, "give the word as the answer"),
        ({"answer": "crane"}, "Give your guesses in order"),
    ],
)
async def test_games_played_elsewhere(ada, options, expected):
    review = await ada.run("wordle review", **options)
    assert review.private and expected in review


async def test_words_that_match_the_live_game_are_confirmed_and_charged(chat, ada):
    await chat.set_word("crane")
    await ada.guess("slate")
    question = await ada.run("wordle review", words="slate brace")  # SLATE gets the same colours
    assert "costs 1 point" in question and "💡" not in await ada.run("wordle play")
    assert "counted as a hint" in await question.press("Show the review")
    assert "💡 1 hint" in await ada.run("wordle play")


async def test_an_nyt_receipt_asks_for_the_words_and_checks_them_against_the_grid(ada):
    receipt = await ada.run("wordle submit", result="Wordle 1,657 3/6 ⬛⬛🟨⬛⬛ ⬛🟨⬛⬛🟩 🟩🟩🟩🟩🟩")
    assert "I need 3 words" in await (await receipt.open_form("Review"))("crane float")
    wrong = await (await receipt.open_form("Review"))("crane about float")
    assert "ABOUT would not get the colours in row 2" in wrong
    form = await ada.actor.click(wrong.message, label="Review")
    assert form.modal["components"][-1]["component"]["value"] == "CRANE ABOUT FLOAT"
    assert "Review · NYT · Thu 1 Jan" in await (await wrong.open_form("Review"))("crane moist float")

    lost = await ada.run("wordle submit", result="Wordle 1,656 X/6")
    assert "and then the answer" in await (await lost.open_form("Review"))(" ".join(MISSES))
    assert "Review · NYT" in await (await lost.open_form("Review"))(" ".join([*MISSES, "crane"]))


async def test_skill_is_kept_for_past_games_too_and_charted_unless_words_are_private(chat, ada, ben):
    for day, word in enumerate(["crane", "float", "those"], 1):
        await chat.set_word(word, f"2026-01-0{day}")
        await chat.wait_until(f"2026-01-0{day}T12:00Z")
        board = await ada.guess("adieu", "story", word)
    database = chat.resources.database
    async with database.transaction() as tx:  # as an upgrade finds them
        await tx.run("UPDATE games SET rated = FALSE, skill = NULL, luck = NULL")
    await chat.restart()
    ratings = await database.reader.run("SELECT skill, luck FROM games ORDER BY day")
    assert f"**Skill {ratings[-1][0]} · Luck {ratings[-1][1]}**" in await board.press("Review")
    stats = await ben.run("wordle stats", player=ada.actor)
    assert f"Average skill **{sum(row[0] for row in ratings) / 3:.1f}**" in stats
    assert ", ".join(str(row[0]) for row in ratings) in stats.message.attachments[0].description

    await ada.run("wordle settings", show_words=False)
    for asker in (ada, ben):
        stats = await asker.run("wordle stats", player=ada.actor)
        assert "skill" not in stats.text + stats.message.attachments[0].description
    assert "Average skill" in await ada.in_dm().run("wordle stats")


async def test_advice_on_a_hard_game_keeps_to_hard_mode(ada):
    words = "light fight might night"
    assert "look-alikes" in await ada.run("wordle review", words=words)
    hard = await ada.run("wordle review", words=words, hard_mode=True)
    assert "look-alikes" not in hard and "broke" not in hard


async def test_a_confirmed_review_keeps_its_assumptions(chat, ada):
    await chat.set_word("crane")
    await ada.guess(MISSES[0])
    question = await ada.run(
        "wordle review", words="slate " + " ".join(MISSES[:4]) + " crane", hard_mode=True
    )
    review = await question.press("Show the review")
    assert "I took `CRANE` for the answer" in review and "broke hard mode" in review


async def test_a_game_has_one_skill_however_it_is_reviewed(chat, ada):
    await chat.set_word("mucky")
    words = "comic", "crumb", "munch", "mucus", "mucky"
    ours = await (await ada.guess(*words)).press("Review")
    retold = await ada.run("wordle review", words=" ".join(words))
    [(skill, luck)] = await chat.resources.database.reader.run("SELECT skill, luck FROM games")
    assert all(f"**Skill {skill} · Luck {luck}**" in review for review in (ours, retold))


async def test_high_contrast_is_told_of_no_yellow(ada):
    await ada.run("wordle settings", high_contrast=True)
    review = await ada.run("wordle review", words="irate round bread dream")
    assert "D was not in that place" in review and not re.search("yellow|green|🟨", review.text)


async def test_the_help_states_the_rule_that_reviews_rely_on(ada):
    assert "never a regular plural" in await ada.run("wordle help")


async def test_a_plural_that_wins_elsewhere_is_no_blunder(ada):
    review = await ada.run("wordle review", words="crane patch tacos")
    assert int(re.search(r"`TACOS`.* skill (\d+)", review.text)[1]) > 60


async def test_what_a_guess_left_comes_before_the_better_word(ada):
    review = await ada.run("wordle review", words="crane patch batch hatch latch match")
    told = [line for line in review.text.splitlines() if "That left" in line and "was better:" in line]
    assert told and all(line.startswith("That left") for line in told)


@pytest.mark.parametrize(
    ("command", "options", "button"),
    [
        ("hint", {"clues": "slate:bbgbg"}, "Show the hint"),
        ("wordle review", {"words": "slate crane"}, "Show the review"),
    ],
)
async def test_a_confirmation_never_costs_more_than_it_showed(chat, ada, command, options, button):
    await chat.set_word("crane")
    await ada.guess("slate")
    warning = await ada.run(command, **options)
    await chat.member("Admin", admin=True).run("wordle-admin setup", hints=False)
    assert "costs 1 point" in warning and "**0 points**" in await warning.press(button)


async def test_a_letter_hint_for_a_friends_plural_is_true(chat, ada, ben):
    await ben.run("wordle challenge", word="glows")
    await ada.see(chat.server.posts[-1]).press("Play")
    await ada.guess("crane", "moist", "build")
    hint = await ada.run("hint", kind="letter")
    assert "Try **" in hint and "all of them" not in hint


async def test_the_word_that_a_hint_gave_is_no_mistake(chat, ada, ben):
    await chat.set_word("sixty")
    await ada.guess("crane", "pilot")
    assert "I would play `SHRED`" in (await ada.run("hint", kind="best")).text.replace("*", "")
    assert "Guess 3" not in await (await ada.guess("shred", "sixty")).press("Review")
    assert "Guess 3" in await (await ben.guess("crane", "pilot", "shred", "sixty")).press("Review")
