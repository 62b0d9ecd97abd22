"""The fake itself, checked against a tiny discord.py bot."""

import gc
import signal
import socket
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from tests.loopback import running_bot

BOT = [sys.executable, str(Path(__file__).with_name("tiny_bot.py"))]
THEN = datetime(2024, 3, 1, 12, tzinfo=UTC)


async def ask(d, command, arg="", **where):
    return (await d.slash(command, arg=str(arg), **where)).text


async def test_people_permissions_and_repeats():
    async with running_bot(BOT) as d:
        d.names[1] = "Ada"
        assert await ask(d, "who") == "Ada False"
        assert await ask(d, "who", user=999) == "user999 True"
        assert await ask(d, "member", 2) == "user2"
        d.members = {1}
        assert await ask(d, "member", 2) == "404/10007"

        await d.deny(10, "send_messages")
        assert [await ask(d, "can"), await ask(d, "post")] == ["False False", "403/50013"]
        assert await ask(d, "can", guild=20) == "True True"
        await d.grant(10, "send_messages")
        assert [await ask(d, "can"), await ask(d, "post")] == ["True True", "posted"]
        assert [post.text for post in d.posts] == ["hello"]

        reply = await d.slash("button")
        await d.until(lambda: reply.followups)
        assert reply.original.buttons == [("Go", "go")]
        await d.repeat(reply)
        assert "40060" in d.rejected[-1]
        again = await d.repeat(reply, fresh=True)
        assert again.original is not reply.original
        assert again.original.text == reply.original.text


async def test_messages_follow_the_intents_and_the_clock_moves():
    async with running_bot(BOT, {"INTENTS": "guilds"}, now=THEN) as d:
        await d.say("unheard")
        assert await ask(d, "clock") == "2024-03-01 12 2024-03-01 12"
        assert "heard" not in d.log

        d.env["INTENTS"] += " guild_messages"
        await d.restart(now=THEN + timedelta(days=365))
        assert await ask(d, "clock") == "2025-03-01 12 2025-03-01 12"
        await d.say("hidden")
        await d.until(lambda: "heard '' from user1 in 2025" in d.log)

        d.env["INTENTS"] += " message_content"
        await d.restart()
        message = await d.say("hi", author=2, at=THEN)
        await d.until(lambda: message.reactions == ["✅"])
        assert "heard 'hi' from user2 in 2024" in d.log
        await d.delete(message)
        await d.until(lambda: f"deleted {message.id}" in d.log)


async def test_history_pages_both_ways():
    async with running_bot(BOT) as d:
        seeded = d.seed_history(10, ((1, f"m{n}", THEN + timedelta(minutes=n)) for n in range(50_000)))
        await d.delete(seeded[-1])
        assert await ask(d, "history") == "250 m49998 m49749"
        assert await ask(d, "history", seeded[99].id) == "250 m100 m349"


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({"reject_token": True}, ["LoginFailure"]),
        ({"disabled_intents": ["message_content"]}, ["content flag: False", "PrivilegedIntentsRequired"]),
    ],
)
async def test_refused_logins(options, expected):
    async with running_bot(BOT, {"INTENTS": "guilds message_content"}, wait=False, **options) as d:
        assert await d.exited() == 1
        assert all(text in d.log for text in expected)


async def test_events_reach_the_process_that_owns_the_shard():
    one, two = 1 << 22, 2 << 22
    async with running_bot(BOT, {"SHARDS": "01"}, guilds=[10, one, two]) as d:
        other = await d.spawn({"SHARDS": "2"})
        await d.reconnect()
        assert await ask(d, "where", guild=None) == f"{d.bot.pid} dm"
        assert await ask(d, "where", guild=one) == f"{d.bot.pid} 1"
        assert await d.kill() == -signal.SIGKILL
        await other.restart()
        assert await ask(d, "where", guild=two) == f"{other.pid} 2"
    assert not other.running


async def test_only_listed_sockets_are_reachable(tmp_path_factory):
    path = tmp_path_factory.mktemp("s") / "db"
    with (
        socket.create_server(("127.0.0.1", 0)) as listed,
        socket.create_server(("127.0.0.1", 0)) as unlisted,
        socket.create_server(str(path), family=socket.AF_UNIX),
    ):
        port, other_port = listed.getsockname()[1], unlisted.getsockname()[1]
        async with running_bot(BOT, allow=[port, path]) as d:
            assert await ask(d, "connect", port) == "connected"
            assert await ask(d, "connect", path) == "connected"
            assert await ask(d, "connect", other_port) == "refused"
            assert await ask(d, "worker", other_port) == "refused loaded=False redirected=True"


async def test_a_load_run_retains_nothing():
    async with running_bot(BOT, retain=False) as d:
        d.quiet = 0
        assert await ask(d, "post") == "posted"
        await d.slash("button")
        await d.until(lambda: "followed up" in d.log)
        gc.collect()
        assert not any([d.replies, d.messages, d.posts, d.requests, d.rejected])
        assert d.post_count == 1


async def test_a_forked_process_is_guarded_and_has_workers_after_a_signal_to_its_group():
    script = """
import multiprocessing, os, signal, socket, sys
from concurrent.futures import ProcessPoolExecutor
for stop in signal.SIGINT, signal.SIGTERM:
    signal.signal(stop, lambda *_: None)
    os.killpg(0, stop)
with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as workers:
    print(workers.submit(socket.create_connection, ("127.0.0.1", int(sys.argv[1]))).exception())
sys.exit(3 if "guildle.cli" in sys.modules else "not forked")
"""
    with socket.create_server(("127.0.0.1", 0)) as unlisted:
        address = unlisted.getsockname()
        async with running_bot([sys.executable, "-c", script, str(address[1])], wait=False) as d:
            assert (await d.exited(), d.log) == (3, f"loopback: refused a connection to {address}\n")
