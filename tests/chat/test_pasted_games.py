"""Other daily games, each in its own terms, and one table across them."""

import csv
import io
import json

import pytest

from tests.support.chat import text_of

SOLVED = "🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
MISTAKE = "🟨🟩🟨🟨\n"


def connections(mistakes, day=1):
    return f"Connections\nPuzzle #{934 + day}\n{MISTAKE * mistakes}{SOLVED * (mistakes < 4)}"


def mini(time, day=1):
    return f"I solved the 1/{day}/2026 New York Times Mini Crossword in {time}!"


@pytest.fixture
async def admin(chat):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("crane")
    assert "backfill" in await admin.run("wordle-admin setup", channel=chat.server.channel)
    await chat.wait_until("2026-01-01T12:00Z")
    return admin


@pytest.fixture
async def played(admin, ada, ben):
    for person, mistakes, time in (ada, 1, "0:48"), (ben, 4, "0:31"), (admin, 0, "1:05"):
        receipt = await person.run("wordle submit", result=f"{connections(mistakes)}\n{mini(time)}")
        assert receipt.text.count("✅") == 2
    await ada.run("wordle submit", result="#waffle1441 3/5")


async def test_each_game_is_ranked_in_its_own_terms(played, ada):
    assert "🥇 **Admin** · 0 mistakes · 4 pts\n🥈 **Ada** · 1 mistake · 3 pts\n` 3` **Ben** · not solved" in (
        await ada.run("wordle leaderboard", source="Connections")
    )
    assert "🥇 **Ben** · 0:31 · 3 pts\n🥈 **Ada** · 0:48 · 2 pts" in await ada.run(
        "wordle leaderboard", source="mini crossword"
    )
    assert "3/5 ⭐ · 4 pts" in await ada.run("wordle leaderboard", source="waffle")
    assert "I know no game called" in await ada.run("wordle leaderboard", source="chess")


async def test_all_games_go_by_places_in_those_that_two_played(played, ada, ben):
    await ada.guess("slate", "crane")
    table = await ada.run("wordle leaderboard", source="all")
    assert (
        "🥇 **Ada** · 2 games · 4 pts\n🥇 **Admin** · 2 games · 4 pts\n🥇 **Ben** · 2 games · 4 pts" in table
    )
    await ben.guess("slate", "crane")
    assert "**Ben** · 3 games · 5 pts\n🥉 **Admin**" in await ada.run(
        "wordle leaderboard", source="all", period="week"
    )
    assert "only by points" in await ada.run("wordle leaderboard", source="all", rank_by="average")


async def test_statistics_streaks_and_champions(played, chat, ada, ben):
    await chat.wait_until("2026-01-02T12:00Z")
    await ada.run("wordle submit", result=mini("0:20", day=2))
    stats = await ben.run("wordle stats", player=ada.actor, source="mini")
    assert "Streak **2**" in stats and "Average time **0:34** · best **0:20**" in stats
    assert "won **1** · drew **0** · lost **0**" in stats
    assert "🥇 **Ben** · 0:31" in await ada.run(
        "wordle leaderboard", source="mini", period="week", rank_by="average"
    )
    overview = await ada.in_dm().run("wordle stats", source="all")
    assert "**Mini Crossword** · 2 games · 🔥2" in overview and "Average stars **3.00**" in overview
    await chat.wait_until("2026-01-06T12:00Z")
    assert "29 Dec · **Admin** · 4 pts" in await ada.run("wordle champions", source="connections")


async def test_a_server_that_only_pastes_gets_one_post_and_one_recap(played, chat, ada):
    await chat.wait_until("2026-01-02T09:00Z")
    day, recap = chat.server.posts
    for text in map(text_of, (day, recap)):
        assert "**Connections**\n🥇 **Admin** · 0 mistakes" in text
        assert "**Mini Crossword** 👑 Ben · 0:31" in text and "Waffle" not in text
    assert "All games · Yesterday" in await ada.see(recap).press("All games")


async def test_the_weeks_recap_names_the_champions_of_the_games_played_that_day(played, chat, ada, ben):
    await chat.wait_until("2026-01-04T12:00Z")
    for person, time in (ada, "0:50"), (ben, "0:40"):
        await person.run("wordle submit", result=mini(time, day=4))
    await chat.wait_until("2026-01-06T09:00Z")  # Sunday's results are taken all Monday
    assert text_of(chat.server.posts[-1]).endswith("🏆 **Week of 29 Dec**\nMini Crossword · **Ben**")


async def test_a_game_can_be_turned_off_and_on_without_loss(played, chat, admin, ada):
    assert "does not count here" in await admin.run("wordle-admin games", source="mini", counted=False)
    assert "turned off here" in await ada.run("wordle submit", result=mini("0:10", day=2))
    assert "turned Mini Crossword off" in await ada.run("wordle leaderboard", source="mini")
    assert "Mini" not in text_of(chat.server.posts[0])
    assert "**Ada** · 1 game" in await ada.run("wordle leaderboard", source="all")
    assert "Choose one pasted game" in await admin.run("wordle-admin games", source="guildle", counted=False)
    assert "Mini Crossword (3)" in await admin.run("wordle-admin games", source="mini", counted=True)


async def test_the_servers_own_games_are_suggested_first(played, ada):
    async def suggested(typed):
        return [
            each["value"]
            for each in await ada.actor.autocomplete(ada.channel, "wordle stats", "source", typed)
        ]

    assert (await suggested(""))[:5] == ["guildle", "all", "connections", "mini", "waffle"]
    assert await suggested("Palabra del dí") == ["wordle-es"]


async def test_a_removal_covers_every_game_unless_it_names_one(played, admin, ada):
    async def shown():
        return [
            source
            for source in ("connections", "mini", "all")
            if "Ada" in await admin.run("wordle leaderboard", source=source)
        ]

    await admin.run("wordle-admin remove", player=ada.actor, source="mini", date="today")
    assert await shown() == ["connections", "all"]
    await admin.run("wordle-admin remove", player=ada.actor)
    assert await shown() == []
    await admin.run("wordle-admin remove", player=ada.actor, source="connections", undo=True)
    assert await shown() == ["connections", "all"]
    await admin.run("wordle-admin remove", player=ada.actor, undo=True)
    assert await shown() == ["connections", "mini", "all"]


async def test_exports_give_each_score_with_its_measure(played, admin, ada):
    [file] = (await admin.run("wordle-admin export")).message.attachments
    rows = csv.DictReader(io.StringIO((await file.read()).decode("utf-8-sig")))
    scores = {
        (row["source"], row["score"], row["measure"], row["guesses"])
        for row in rows
        if row["player"] == "Ada"
    }
    assert scores == {
        ("connections", "1", "mistakes", ""),
        ("mini", "48", "seconds", ""),
        ("waffle", "3", "stars", ""),
    }
    [file] = (await ada.run("wordle data", action="export")).message.attachments
    assert len(json.loads(await file.read())["other_results"]) == 3


async def test_a_wordles_words_give_it_skill_and_friends(admin, ada, ben):
    await ada.run("wordle submit", result="Wordle 1,657 2/6 ⬛⬛🟨⬛⬛ 🟩🟩🟩🟩🟩")
    wanted = await ada.run("wordle review")
    assert "would not get the colours" in await wanted.type_in("Review", "moist float")
    review = await wanted.type_in("Review", "crane float")
    assert review.text.startswith((await ada.run("wordle review")).text)
    assert "Average skill" in await ada.run("wordle stats", source="nyt")
    assert "**Ada** · skill" in await ada.run("wordle leaderboard", source="nyt", rank_by="skill")

    await admin.run("wordle submit", result="Wordle 1,657 5/6")
    receipt = await ben.run("wordle submit", result="Wordle 1,657 3/6")
    bens = await receipt.type_in("Review", "slate bloat float")
    friends = await bens.press("Friends")
    assert "CRANE" in friends and "Admin" not in friends
    await ada.run("wordle settings", show_words=False)
    assert "CRANE" not in await bens.press("Friends")

    await ben.run("wordle submit", result="Wordle 1,657 4/6")  # so those were not its words
    assert "skill" not in await ben.run("wordle stats", source="nyt")
    assert "1/6 used" in await ben.guess("moist")
