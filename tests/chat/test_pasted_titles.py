"""Champions, removals and statistics, where a server plays several games."""

from datetime import date

from tests.chat.test_pasted_games import admin, connections, mini
from tests.game.share_samples import SAMPLES, filled

__all__ = ["admin"]


async def test_a_removal_in_one_game_leaves_anothers_title(chat, admin, ada, ben):
    await ada.run("wordle submit", result=f"{mini('0:20')}\n{connections(1)}")
    await ben.run("wordle submit", result=f"{mini('0:40')}\n{connections(2)}")
    await chat.wait_until("2026-01-07T13:00Z")
    for game in "mini", "connections":
        assert "Ben" not in await ada.run("wordle champions", source=game)
    await admin.run("wordle-admin games", source="mini", counted=False)
    await admin.run("wordle-admin remove", player=ada.actor, source="connections", date="2026-01-01")
    await admin.run("wordle-admin games", source="mini", counted=True)
    assert "Ben" not in await ada.run("wordle champions", source="mini")
    assert "Ben" in await ada.run("wordle champions", source="connections")


async def test_a_title_waits_while_results_are_taken(chat, admin, ada, ben):
    await chat.wait_until("2026-01-04T13:00Z")
    await ada.run("wordle submit", result=mini("0:30", day=4))
    await ben.run("wordle submit", result=mini("0:40", day=4))
    await chat.wait_until("2026-01-05T20:00Z")
    assert "Ada" not in await ada.run("wordle champions", source="mini")
    assert "✅" in await admin.run("wordle submit", result=mini("0:10", day=4))
    await chat.wait_until("2026-01-06T13:00Z")
    assert "Admin" in await ada.run("wordle champions", source="mini")


async def test_an_undo_in_a_game_not_played_changes_nothing(admin, ada):
    await ada.run("wordle submit", result=mini("0:20"))
    removal = {"player": ada.actor, "date": "today"}
    await admin.run("wordle-admin remove", source="all", **removal)
    assert "no result in that game" in await admin.run("wordle-admin remove", undo=True, **removal)
    await admin.run("wordle-admin remove", source="all", undo=True, **removal)
    assert "Ada" in await ada.run("wordle leaderboard", source="mini")


async def test_a_loss_makes_no_negative_stars(admin, ada):
    await ada.run("wordle submit", result="#waffle1441 X/5")
    assert "Average stars **0.00**" in await ada.run("wordle stats", source="waffle")


async def test_statistics_of_every_game_stay_short_and_have_the_record(admin, ada, ben):
    await ada.run("wordle submit", result=f"{mini('0:01')}\n{connections(4)}")
    every_game = "\n".join(filled(samples.win, code, date(2026, 1, 1)) for code, samples in SAMPLES.items())
    await ben.run("wordle submit", result=every_game)
    stats = await ada.run("wordle stats", source="all", player=ben.actor)
    assert "won **1** · drew **0** · lost **1**" in stats
    assert "Also played" in stats and stats.text.count("\n") < 35
