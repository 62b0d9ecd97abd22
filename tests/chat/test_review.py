from tests.support import MISSES


async def test_the_best_hint(chat, ada):
    await chat.set_word("crane")
    opening = await ada.run("hint", kind="best")
    assert "≈3.4" in opening
    assert "optimal" not in opening
    hint = await (await (await ada.guess("trace")).press("Hint")).press("Best guess")
    assert "optimal · could be it" in hint
    assert "was free" in hint


async def test_only_finished_games_are_reviewed(chat, ada):
    await chat.set_word("crane")
    await ada.guess("fuzzy", "trace")
    assert "Finish a game first" in await ada.run("wordle review")
    review = await (await ada.guess("crane")).press("Review")
    assert review.private
    assert "⬛⬛⬛⬛⬛ `FUZZY`\n2,4" in review
    assert "saves about" in review
    assert "I would have played" in review
    assert "You took 3: " in review
    await chat.wait_until("2026-01-02T12:00Z")
    await ada.run("wordle play")
    assert (await ada.run("wordle review")).text == review.text


async def test_lost_and_abandoned_games_are_reviewed_too(chat, ada, ben):
    await chat.set_word("crane")
    await ada.guess(*MISSES)
    assert "You took 6, plus 1 for the loss: " in await ada.run("wordle review")
    await ben.guess("slate")
    await chat.wait_until("2026-01-02T00:30Z")
    assert "You took 1, with " in await ben.run("wordle review")
