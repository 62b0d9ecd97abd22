"""Past weeks and months, their champions, and one member's record against another."""

import pytest

from tests.support import MISSES

#: The guesses that Ada and Ben take.
DAYS = {"2026-01-02": (2, 4), "2026-01-03": (3, 3), "2026-01-07": (5, 2), "2026-01-31": (2, None)}


@pytest.fixture(autouse=True)
async def january(chat, ada, ben, games_left_unrated):
    for (day, guesses), word in zip(DAYS.items(), ["crane", "float", "those", "brick"], strict=True):
        await chat.set_word(word, day)
        await chat.wait_until(f"{day}T12:00Z")
        for person, taken in zip((ada, ben), guesses, strict=True):
            if taken:
                await person.guess(*MISSES[: taken - 1], word)
    await chat.wait_until("2026-02-03T12:00Z")


async def test_a_date_gives_the_whole_week_or_month_that_holds_it(ada):
    month = await ada.run("wordle leaderboard", period="month", date="2026-01-03")
    assert "January 2026\n🥇 **Ada** · 16 pts" in month and month.buttons == ["◀ December", "February ▶"]
    assert month.message.attachments[0].filename == "race.png"
    february = await month.press("February ▶")
    assert february.buttons == ["◀ January"] and not february.message.attachments
    assert "16 pts" in await february.press("◀ January")
    week = await ada.run("wordle leaderboard", period="week", date="2026-01-05")
    assert "Week of 5 Jan\n🥇 **Ben** · 5 pts" in week
    assert "Nobody played then" in await week.press("12 Jan ▶")
    assert "**Ada** · 2/6" in await ada.run("wordle leaderboard", date="2026-01-02")


async def test_champions_reach_back_over_weeks_that_no_recap_named(ada):
    assert "No champions yet" in await ada.run("wordle champions", source="nyt")
    assert (
        "🏆 **January 2026** · **Ada** · 16 pts\n🥇 5 Jan · **Ben** · 5 pts\n🥇 29 Dec · **Ada** · 9 pts\n"
        in await ada.run("wordle champions")
    )


async def test_statistics_have_titles_an_average_and_the_askers_record(ada, ben):
    stats = await ben.run("wordle stats", player=ada.actor)
    assert "Average guesses **3.00**" in stats and "Titles: 🏆 1 month · 🥇 1 week" in stats
    assert "Ben against Ada: won **1** · drew **1** · lost **1**" in stats
    assert "against" not in await ada.run("wordle stats")
