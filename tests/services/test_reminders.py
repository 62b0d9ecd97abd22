"""Pacing reminders, and the DM channels that they go to."""

import asyncio
from datetime import date
from unittest.mock import AsyncMock

import pytest

from guildle.features.play import service as play
from guildle.features.reminders import service as reminders
from guildle.features.reminders.service import Reminder
from guildle.features.settings import service as settings
from guildle.game.series import series_named
from guildle.people.access import ChannelLost, DMsClosed, TooFast
from guildle_cogs import reminders as cog


async def opt_in(world, player=1, hour=13):
    await settings.change(world.request(player), reminder_hour=hour)
    await reminders.open_next(world.resources, AsyncMock(return_value=100 + player))


async def test_a_backlog_of_channels_is_opened_slowly_and_the_earliest_reminder_first(world):
    for player, hour in (1, 15), (2, 13), (3, 14):
        await settings.change(world.request(player), reminder_hour=hour)
    open_channel = AsyncMock(side_effect=[102, TooFast(), DMsClosed(), 101])
    waits = [await reminders.open_next(world.resources, open_channel) - world.now for _ in range(4)]
    assert waits == [15, 600, 15, 15]
    assert [call.args[0] for call in open_channel.await_args_list] == [2, 3, 3, 1]
    assert await reminders.open_next(world.resources, open_channel) is None
    assert (await play.open_daily(world.request(3))).reminders_bounced


async def test_a_channel_that_cannot_be_opened_holds_up_no_other(world):
    for player in 1, 2:
        await settings.change(world.request(player), reminder_hour=12 + player)
    open_channel = AsyncMock(side_effect=[OSError(), 102])
    for _ in range(2):
        await reminders.open_next(world.resources, open_channel)
    assert [call.args[0] for call in open_channel.await_args_list] == [1, 2]


async def test_a_channel_that_is_lost_is_opened_again(world):
    await opt_in(world)
    world.go_to("2026-01-01T13:00Z")
    await reminders.remind_next(world.resources, AsyncMock(side_effect=ChannelLost))
    await reminders.open_next(world.resources, AsyncMock(return_value=555))
    await reminders.remind_next(world.resources, send := AsyncMock())
    assert send.await_args.args[0] == 555


@pytest.mark.parametrize(("time", "sent", "dropped"), [("13:00", 20, 0), ("15:30", 0, 20)])
async def test_reminders_go_out_together_and_late_ones_are_logged(world, caplog, time, sent, dropped):
    for player in range(1, 26):
        await opt_in(world, player)
    world.go_to(f"2026-01-01T{time}Z")
    together, reached = asyncio.Barrier(20), []

    async def send(player_id, reminder):
        await together.wait()
        reached.append(player_id)

    assert await reminders.remind_next(world.resources, send) == world.now
    assert (len(set(reached)), caplog.text.count("was dropped")) == (sent, dropped)


async def test_a_reminder_that_came_too_fast_for_discord_is_sent_a_minute_later(world):
    await opt_in(world)
    world.go_to("2026-01-01T13:00Z")
    send = AsyncMock(side_effect=[TooFast(), None])
    assert await reminders.remind_next(world.resources, send) == world.now + 60
    world.go_to("2026-01-01T13:01Z")
    await reminders.remind_next(world.resources, send)
    assert await reminders.remind_next(world.resources, send) == world.now - 60 + 24 * 3600
    assert send.await_count == 2


async def test_one_reminder_that_discord_refuses_holds_up_no_other(world, caplog):
    for player in 1, 2:
        await opt_in(world, player)
    world.go_to("2026-01-01T13:00Z")
    send = AsyncMock(side_effect=[TooFast(), None])
    assert await reminders.remind_next(world.resources, send) == world.now
    assert caplog.text.count("will be tried again") == 1


@pytest.mark.parametrize("trouble", [TooFast(), OSError()])
async def test_reminders_rest_when_they_fail_even_if_some_players_need_none(world, trouble):
    await world.set_word("crane")
    for player in 1, 2, 3:
        await opt_in(world, player)
    for player in 1, 2:
        await play.guess(world.request(player), "crane")
    world.go_to("2026-01-01T13:00Z")
    assert await reminders.remind_next(world.resources, AsyncMock(side_effect=trouble)) == world.now + 60


async def test_a_refused_reminder_waits_out_its_second_too(monkeypatch):
    monkeypatch.setattr(cog, "send_direct", AsyncMock(side_effect=TooFast))
    second = asyncio.Event()
    monkeypatch.setattr(asyncio, "sleep", lambda _: second.wait())
    sending = asyncio.create_task(
        cog.RemindersCog(None)._send(1, Reminder(date(2026, 1, 1), None, series_named("en")))
    )
    assert (await asyncio.wait([sending], timeout=0.05))[1]
    second.set()
    with pytest.raises(TooFast):
        await sending


async def test_a_reminder_whose_day_is_over_is_dropped(world, caplog):
    await opt_in(world, hour=23)
    world.go_to("2026-01-02T00:05Z")
    send = AsyncMock()
    await reminders.remind_next(world.resources, send)
    assert (send.await_count, caplog.text.count("was dropped, 65 minutes late")) == (0, 1)
