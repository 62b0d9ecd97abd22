"""The words behind a pasted Wordle: when they are kept, and who sees them."""

import json

import pytest

BARE = "Wordle 1,657 2/6"
SHARE = f"{BARE} ⬛⬛🟨⬛⬛ 🟩🟩🟩🟩🟩"  # CRANE, then FLOAT


@pytest.fixture(autouse=True)
async def noon(chat):
    await chat.set_word("crane")
    await chat.wait_until("2026-01-01T12:00Z")


async def has_skill(player):
    return "skill" in await player.run("wordle stats", source="nyt")


async def test_typed_words_are_kept_only_if_they_give_the_pasted_grid(ada):
    await ada.run("wordle submit", result=SHARE)
    assert "kept" not in await ada.run("wordle review", words="moist hoist")
    assert not await has_skill(ada)
    assert "kept" in await ada.run("wordle review", words="crane float")
    assert await has_skill(ada)
    [file] = (await ada.run("wordle data", action="export")).message.attachments
    data = json.loads(await file.read())
    assert data["games"][0]["date"] == "2026-01-01"
    assert data["nyt_results"][0]["grid"] == ["⬛⬛🟨⬛⬛", "🟩🟩🟩🟩🟩"]


async def test_a_bare_scores_button_checks_the_grid_that_came_before(ada):
    await ada.run("wordle submit", result=SHARE)
    receipt = await ada.run("wordle submit", result=BARE)
    assert "row 1 of your grid" in await receipt.type_in("Review", "moist hoist")


@pytest.mark.parametrize(("words", "stay"), [("moist hoist", False), ("crane float", True)])
async def test_words_stay_only_if_they_give_a_grid_that_comes_later(ada, words, stay):
    await (await ada.run("wordle submit", result=BARE)).type_in("Review", words)
    assert await has_skill(ada)
    await ada.run("wordle submit", result=SHARE)
    assert await has_skill(ada) == stay


async def test_made_up_words_do_not_show_the_answer(ada, ben):
    await (await ada.run("wordle submit", result=SHARE)).type_in("Review", "crane float")
    review = await (await ben.run("wordle submit", result="Wordle 1,657 1/6")).type_in("Review", "pizza")
    assert "Nobody else here" in await review.press("Friends")


async def test_words_that_cost_a_hint_are_kept_too(ben):
    await ben.guess("moist")
    receipt = await ben.run("wordle submit", result="Wordle 1,657 3/6")
    warning = await receipt.type_in("Review", "moist plank bread")
    assert "This counted as a hint. Your words are kept" in await warning.press("Show the review")
    assert await has_skill(ben)


async def test_a_review_leads_to_the_days_other_game(chat, ada, ben):
    await ada.run("wordle submit", result=SHARE)
    await ben.guess("slate", "crane")
    await chat.wait_until("2026-01-01T12:10Z")
    await ada.guess("slate", "crane")
    await ben.run("wordle submit", result=SHARE)
    assert "FLOAT" in await (await ada.run("wordle review")).type_in("NYT Wordle", "crane float")
    assert "SLATE" in await (await ben.run("wordle review")).press("The game before")
