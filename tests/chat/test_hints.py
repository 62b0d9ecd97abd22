import pytest


async def test_hints_are_free_at_first_then_cost_once_a_turn(chat, ada):
    await chat.set_word("crane")
    assert "was free" in await ada.run("hint")
    board = await ada.guess("trace")
    hint = await board.press("Hint")
    assert hint.private
    assert "`CRANE`" in hint
    assert "cost 1 point" in hint
    count = await ada.run("hint", kind="count")
    assert "was free" in count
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
