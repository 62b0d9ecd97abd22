import re

import pytest


async def test_hints_are_free_at_first_then_cost_once_a_turn(chat, ada):
    await chat.set_word("crane")
    assert "was free" in await ada.run("hint")
    board = await ada.guess("trace")
    menu = await board.press("Hint")
    assert menu.buttons == ["Count · 1 point", "Letter · 1 point", "Words · 1 point", "Best guess · 1 point"]
    assert "CRANE" not in menu and "💡" not in await ada.run("wordle play")
    hint = await menu.press("Words · 1 point")
    assert hint.private
    assert "`CRANE`" in hint
    assert "cost 1 point" in hint
    count = await ada.run("hint", kind="count")
    assert "already counted" in count
    assert "CRANE" not in count
    assert "Try **" in await ada.run("hint", kind="letter")
    assert "2/6 💡 · 4 points" in await hint.type("crane")
    assert "game is over" in await ada.run("hint")


async def test_dolly_is_still_suggested(chat, ada):
    await chat.set_word("dolly")
    await ada.guess("slate", "broil", "lolly")
    assert "`DOLLY`" in await ada.run("hint")


async def test_hints_depend_on_the_clues_and_not_on_the_secret(chat, ada):
    hints = []
    for day, word in (("2026-01-01", "bound"), ("2026-01-02", "wound")):
        await chat.set_word(word, day)
        await chat.wait_until(f"{day}T12:00Z")
        await ada.guess("sound")
        hints.append((await ada.run("hint")).text.partition("\n")[2])
    assert hints[0] == hints[1]


async def test_clues_from_elsewhere_are_free_unless_they_match_the_live_game(chat, ada):
    await chat.set_word("crane")
    await ada.guess("slate")
    assert "was free" in await ada.run("hint", clues="slate:gbbbb")
    question = await ada.run("hint", clues="fuzzy bbbbb, SLATE ⬜⬜🟧⬜🟧")
    assert "costs 1 point" in question
    assert "💡" not in await ada.run("wordle play")
    assert "cost 1 point" in await question.press("Show the hint")
    assert "💡 1 hint" in await ada.run("wordle play")


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ("crane:gbbbb fuzzy:bbbbb clown:bbbbb", "Row 3 (CLOWN) contradicts row 1 (CRANE)"),
        ("crane:ggggy", "colours in row 1 (CRANE)"),
        ("crane:bbbbb slate:bqbbb", "Row 2: “q” in “bqbbb” is not a colour"),
        ("crane:bbbbb " * 7, "7 rows"),
    ],
)
async def test_bad_clues_name_the_row(ada, clues, message):
    assert message in await ada.run("hint", clues=clues)


async def test_a_free_button_never_charges_after_the_next_guess(chat, ada):
    await chat.set_word("crane")
    free = await ada.run("hint", kind="count")
    assert "was free" in free
    await ada.guess("slate")
    question = await free.press("Best guess")
    assert "costs 1 point" in question and "💡" not in await ada.run("wordle play")
    assert "This cost 1 point" in await question.press("Show the hint")


async def test_every_word_that_fits_can_be_paged_through_without_scores(chat, ada):
    await chat.set_word("crane")
    page, words = await (await (await ada.guess("slate")).press("Hint")).press("Words · 1 point"), []
    left = int(re.search(r"(\d+) words left", page.text)[1])
    for _ in range(left // 12):
        words += re.findall(r"`(\w+)`", page.text)
        assert not re.search(r"` \d", page.text)
        page = await page.press("Next")
    words += re.findall(r"`(\w+)`", page.text)
    assert len(set(words)) == left > 12 and "CRANE" in words
    assert "💡 1 hint" in await ada.run("wordle play")
    assert "page 2" in await (await ada.run("hint", clues="fuzzy:bbbbb")).press("Next")


async def test_the_best_hint_says_when_a_word_only_tests_letters(ada):
    hint = await ada.run("hint", kind="best", clues="light:bgggg")
    assert "It cannot be the word: it only tests letters. Expect to finish in about" in hint
    assert not re.search(r"\d\.\d|optimal|TERFS", hint.text)
    assert "It could be the word" in await ada.run("hint", kind="best", clues="heart:yyyyy")


async def test_ones_own_hard_mode_changes_no_advice_on_another_game(ada):
    question = {"kind": "best", "clues": "light:bgggg"}
    before = (await ada.run("hint", **question)).text
    await ada.run("wordle settings", hard_mode=True)
    assert (await ada.run("hint", **question)).text == before
    hard = await ada.run("hint", **question, hard_mode=True)
    assert "hard mode" in hard and "only tests" not in hard


async def test_the_last_answer_left_is_not_called_the_only_word_that_fits(chat, ada):
    await chat.set_word("mucky")
    await ada.guess("comic", "crumb", "munch")
    hint = await ada.run("hint", kind="best")
    assert "`MUCKY`" in hint and "2 more familiar words fit" in hint and "Nothing else" not in hint


async def test_a_less_known_word_comes_before_plurals_and_only_rude_words_are_hidden(ada):
    hint = await ada.run("hint", clues="crane:bybby tries:bybyg doers:bbyyg")
    assert re.search(r"`(\w+)`", hint.text)[1] == "REBUS" and "Obscure: `" in hint
