"""The way in, the way back, the recap's story, and moderation that holds."""

import pytest

from guildle.client.messages import title_of
from tests.support import MISSES
from tests.support.chat import text_of

NYT_SHARE = "Wordle 1,657 3/6"


@pytest.fixture
async def admin(chat):
    admin = chat.member("Admin", admin=True)
    await chat.set_word("crane")
    await admin.run("wordle-admin setup", channel=chat.server.channel)
    return admin


async def delete_data(person):
    assert "deleted" in await (await person.run("wordle data", action="delete")).press("Confirm")


async def test_set_up_posts_one_welcome_that_leads_to_a_board(chat, admin, ada):
    await admin.run("wordle-admin setup", recap_hour=8)
    [welcome] = chat.server.all_posts
    board = await ada.see(welcome).press("Play")
    assert board.private and "Guess" in board.buttons


async def test_a_zone_is_chosen_by_the_time_on_ones_clock(chat, admin, ada):
    choices = await ada.see(chat.server.all_posts[0]).press("My time zone")
    saved = await choices.press("16:00 Los Angeles")
    assert saved.private and "It is 16:00" in saved


async def test_a_channel_set_late_gets_that_days_message(chat, ada):
    await chat.set_word("crane")
    await ada.guess("crane")
    await chat.member("Admin", admin=True).run("wordle-admin setup", channel=chat.server.channel)
    assert "**Ada** · 1/6" in text_of(*chat.server.posts)


async def test_the_recap_keeps_the_word_until_it_is_over_and_takes_late_results(chat, admin, ada, ben):
    await ada.guess("slate", "crane")
    await chat.wait_until("2026-01-01T12:00Z")
    await ben.run("wordle settings", timezone="Honolulu")
    await chat.wait_until("2026-01-02T09:00Z")
    assert "**2/6** Ada" in text_of(chat.server.posts[-1])
    assert "played that puzzle to the end" in await ben.see(chat.server.posts[-1]).press("Friends")
    await ben.guess("crane")
    recap = ben.see(chat.server.posts[-1])
    assert "👑 **1/6** Ben\n**2/6** Ada" in recap and "CRANE" not in recap
    assert "SLATE" in await recap.press("Friends")
    assert "🥇 **Ben**" in await recap.press("Standings")
    await chat.wait_until("2026-01-02T12:30Z")
    assert "CRANE" in text_of(chat.server.posts[-1])
    await admin.run("wordle-admin remove", player=ben.actor, date="2026-01-01")
    await chat.wait_until("2026-01-02T12:31Z")
    assert "Ben" not in text_of(chat.server.posts[-1])
    assert [title_of(post)[:5] for post in chat.server.posts].count("Recap") == 1


async def test_the_recap_crowns_first_place_rather_than_a_hinted_score(chat, admin, ada, ben):
    await ada.guess("slate")
    await ada.run("hint")
    await ada.guess("crane")
    await admin.run("wordle-admin setup", hints=False)
    await ben.guess(*MISSES[:2], "crane")
    await chat.wait_until("2026-01-02T09:00Z")
    assert "👑 **3/6** Ben\n**2/6** Ada 💡" in text_of(chat.server.posts[-1])


async def test_a_recap_that_nobody_won_has_no_crown_and_no_average(chat, admin, ada):
    await ada.guess(*MISSES[:6])
    await chat.wait_until("2026-01-02T09:00Z")
    recap = text_of(chat.server.posts[-1])
    assert "0 of 1 solved it" in recap and "average" not in recap and "👑" not in recap


async def test_the_recaps_grids_come_before_the_nyts_scores(chat, admin, ada):
    await ada.guess("crane")
    for person in ada, admin:
        await person.run("wordle submit", result=NYT_SHARE)
    await chat.wait_until("2026-01-02T09:00Z")
    ours, picture, theirs, _ = chat.server.posts[-1].components[0].children
    assert "**1/6** Ada" in ours.content and picture.items and "** 👑 Ada and Admin · 3/6" in theirs.content


async def test_the_recap_names_thirty_players_and_counts_more(games_left_unrated, chat, admin):
    names = [f"Player with a long name {number:02}" for number in range(30)]
    for number, name in enumerate(names):
        await chat.member(name).guess(*MISSES[: 1 + number % 2], "crane")
    await admin.run("wordle settings", timezone="Honolulu")
    await chat.wait_until("2026-01-02T09:00Z")
    assert all(name in text_of(chat.server.posts[-1]) for name in names)
    await admin.guess(*MISSES)
    await chat.wait_until("2026-01-02T09:05Z")
    recap = chat.server.posts[-1]
    assert "30 of 31 solved it\n👑 **2/6** 15 players" in text_of(recap) and "Player" not in text_of(recap)
    assert recap.attachments[0].description == "2/6: 15 · 3/6: 15 · X/6: 1"


async def test_the_recap_leads_with_a_long_streak_and_ignores_a_short_one(
    games_left_unrated, chat, admin, ada
):
    for day, word in enumerate(["crane", "float", "those", "dread", "brick", "plant", "house"], 1):
        await chat.set_word(word, f"2026-01-0{day}")
        await chat.wait_until(f"2026-01-0{day}T12:00Z")
        assert not any("streak" in text_of(post) for post in chat.server.posts)
        await ada.guess(word)
    await chat.wait_until("2026-01-08T09:00Z")
    recap = text_of(chat.server.posts[-1])
    assert "2026\n🔥 A streak of 7 days for **Ada**" in recap and "Group streak: 7 days" in recap


async def test_standings_by_average_need_enough_games_and_any_day_can_be_seen(chat, ada, ben):
    cleo = chat.member("Cleo")
    for day, word in enumerate(["crane", "float", "those", "dread"], 1):
        await chat.set_word(word, f"2026-01-0{day}")
        await chat.wait_until(f"2026-01-0{day}T12:00Z")
        await ada.guess("slate", "moist", word)
        if day > 2:
            await ben.guess("slate", word)
        if day == 1:
            await cleo.guess(word)
    assert "🥇 **Ada**" in await ada.run("wordle leaderboard", period="all")
    by_average = await ada.run("wordle leaderboard", period="all", rank_by="average")
    assert "🥇 **Ben** · 2.00 · 2 games" in by_average and "Cleo" not in by_average
    assert "at least 2 games · 1 has too few" in by_average
    await chat.wait_until("2026-01-04T13:00Z")
    assert "**Ada** · skill" in await ada.run("wordle leaderboard", period="all", rank_by="skill")
    assert "no skill" in await ada.run("wordle leaderboard", source="connections", rank_by="skill")
    assert "🥇 **Cleo** · 1/6" in await ada.run("wordle leaderboard", date="2026-01-01")
    assert "has not begun" in await ada.run("wordle leaderboard", date="2026-01-06")


async def test_a_missed_puzzle_is_replayed_unranked_once_it_is_over(chat, ada, ben):
    await chat.set_word("crane")
    await ben.guess("crane")
    await chat.wait_until("2026-01-02T10:00Z")
    assert "replay it in 3 hours" in await ada.run("wordle practice", date="yesterday")
    assert "no puzzle that day" in await ada.run("wordle practice", date="2025-06-01")
    await chat.wait_until("2026-01-02T12:30Z")
    assert "Review" in (await (await ada.run("wordle practice", date="yesterday")).type("crane")).buttons
    assert "Ada" not in await ben.run("wordle leaderboard", period="all")


async def test_a_reminder_comes_for_a_game_left_unfinished(chat, ada):
    await chat.set_word("crane")
    await ada.run("wordle settings", reminder_hour=20)
    await ada.guess("slate")
    await chat.wait_until("2026-01-01T20:01Z")
    assert "unfinished, with 5 guesses left" in text_of(ada.actor.user.dm_channel.history()[-1])


async def test_deleting_ones_data_does_not_lift_a_removal(chat, admin, ada, ben):
    await ada.guess("crane")
    await admin.run("wordle-admin remove", player=ada.actor)
    assert "An admin has left" in await ben.run("wordle stats", player=ada.actor)
    await delete_data(ada)
    await chat.set_word("float", "2026-01-03")
    await chat.wait_until("2026-01-03T12:00Z")
    assert "An admin has left this result off" in await ada.guess("float")
    assert "Ada" not in await ben.run("wordle leaderboard", period="all")
    await admin.run("wordle-admin remove", player=ada.actor, undo=True)
    assert "Ada" in await ben.run("wordle leaderboard", period="all")


async def test_a_co_op_game_outlives_its_starters_data(chat, ada, ben):
    board = await (await ada.run("wordle coop")).type("fuzzy", by=ben)
    await delete_data(ada)
    assert "`JUMPY`" in await board.type("jumpy", by=chat.member("Cleo"))


async def test_removing_a_day_names_the_series(chat, admin, ada, ben):
    await chat.wait_until("2026-01-01T12:00Z")
    await ada.guess("crane")
    for player in ada, ben:
        await player.run("wordle submit", result=NYT_SHARE)
    removed = await admin.run("wordle-admin remove", player=ada.actor, date="today")
    assert (
        "Guildle\n**Ada**'s result of Thu 1 Jan 2026 is now off" in removed and "`source`: `nyt`" in removed
    )
    assert "To remove their NYT one" in await admin.run("wordle-admin remove", player=ben.actor, date="today")


async def test_stats_of_someone_who_plays_only_the_nyt(chat, ada, ben):
    await chat.wait_until("2026-01-01T12:00Z")
    await ada.run("wordle submit", result=NYT_SHARE)
    stats = await ben.run("wordle stats", player=ada.actor)
    assert "NYT" in stats and "Played **1**" in stats


async def test_a_game_is_shared_once(chat, ada):
    await chat.set_word("crane")
    board = await ada.guess("crane")
    await board.press("Share")
    assert "already shared" in await board.press("Share")
    assert len(chat.server.posts) == 1


async def test_moving_east_keeps_the_skipped_puzzle_open(chat, admin, ada):
    await chat.set_word("float", "2026-01-02")
    await chat.wait_until("2026-01-01T20:00Z")
    moved = await ada.run("wordle settings", timezone="Sydney")
    assert "The puzzle of Thu 1 Jan 2026 is still open" in moved
    await (await moved.press("Daily · Thu 1 Jan 2026")).type("crane")
    await (await ada.run("wordle play")).type("float")
    assert "Streak **2**" in await ada.run("wordle stats")


async def test_moving_west_in_mid_game_gives_the_rest_of_ones_own_day(chat, admin, ada):
    await chat.wait_until("2026-01-01T23:00Z")
    await ada.guess("slate")
    await ada.run("wordle settings", timezone="Los Angeles")
    await chat.wait_until("2026-01-02T06:00Z")
    await ada.guess("crane")
    assert "**Ada** · 2/6" in await ada.run("wordle leaderboard")


async def test_a_removal_corrects_the_champion_in_a_later_recap(chat, admin, ada, ben):
    await ada.guess("crane")
    await chat.set_word("float", "2026-01-04")
    await chat.wait_until("2026-01-04T12:00Z")
    await ben.guess("slate", "float")
    await chat.wait_until("2026-01-05T09:00Z")
    assert "week of 29 Dec: **Ada**" in text_of(chat.server.posts[-1])
    await admin.run("wordle-admin remove", player=ada.actor, date="2026-01-01")
    await chat.wait_until("2026-01-05T09:01Z")
    assert "week of 29 Dec: **Ben**" in text_of(chat.server.posts[-1])
