"""A fake Discord on 127.0.0.1 (REST and gateway) for black-box tests of a discord.py process.

    async with running_bot([sys.executable, "bot.py"], cwd=tmp) as d:
        reply = await d.slash("wordle guess", user=1, guild=10, word="crane")
        assert reply.ephemeral and "1/6" in reply.text

``guild`` is one of the bot's guilds (10 and 20 by default); any other id (a user install in a foreign
guild); None (a DM with the bot); or GROUP_DM. Each has one channel, ``channel_id(guild)``.

Interactions (each returns a Reply, or raises NoReply)
    await d.slash(name, **options) / d.click(reply, label) / d.submit(reply, *texts)
    await d.submit(reply, by_label={"Board": ["tiles"], "Channel": [channel_id(10)], "Time zone": "Oslo"})
    await d.context_menu(name, content, author)
    await d.repeat(reply)               same id and token again; a second ack is refused with 40060
    await d.repeat(reply, fresh=True)   as if the first ack had been lost: returns a new Reply

People and permissions
    d.admins = {999}                    have Manage Server; nobody has Administrator
    d.names[1] = "Ada"                  display names
    d.members = {1, 2}                  others are 404 on GET member; None (the default) is everyone
    d.left.add((10, 1))                 1 has left guild 10. No event tells of that without the intent
    d.hushed.add(1)                     Discord makes every reply to them ephemeral
    d.locale = "fr"                     the language of everyone's Discord
    d.private_thread = True             commands come from a thread that the bot is not in
    d.bots.add(5)                       users flagged as bots
    await d.deny(10, "send_messages")   takes permissions from the bot; d.grant gives them back

Roles (999 owns every guild)
    role = await d.create_role(permissions=bits("kick_members"), position=5, in_channel=bits("speak"))
    await d.edit_role(role, position=30); await d.delete_role(role); role.holders
    d.roles(10).everyone, .member, .admin, .bot     at positions 0, 1, 10 and 20; a new role is at 2

Members' messages
    message = await d.say("hi", author=1, guild=10, at=None); await d.delete(message)
    await d.announce(message)           delivers it again
    d.channel(10)                       the public messages there; await d.purge(10) deletes them all
    d.seed_history(10, [(author, content, when), ...])      stored without any event
    d.say(..., fields=f), d.context_menu(..., fields=f)     where f is d.forward(content),
                                        d.app_reply(text, player) or await d.start_thread()
    message.text, .buttons, .reactions, .files, .ephemeral, .deleted

Processes
    await d.kill() / d.start() / d.restart(now=when) / d.reconnect()
    running_bot(..., wait=False)        do not wait for a connection; then await d.exited(), d.log
    running_bot(..., reject_token=True, disabled_intents=["message_content"])
    running_bot(..., shards=2)          the count that GET /gateway/bot recommends
    running_bot(..., ready_wait=0.1)    in place of discord.py's 2 s between the last guild and on_ready
    running_bot(..., cold=True)         a new interpreter, where tests get a forked one (warm_parent.py)
    running_bot(..., start=False)       arrange things first; then await d.start()
    status, output = await d.run("doctor")          the same command with further arguments
    d.bot.at_terminal = True; d.bot.has_token = False; await d.bot.answer(prompt, text)
    other = await d.spawn({"K": "v"})   a further process: kill, start, restart, exited, log, pid
    running_bot(..., allow=[5432, "/run/pg/.s.PGSQL.5432"])     further local ports and Unix sockets

Clocks (Discord's is in its ids and Date headers; the host's is discord.utils.utcnow and sleep_until)
    running_bot(..., now=when)          sets both, and they run on
    await d.skip_to(when)               moves both under a running bot, as if its machine had slept
    d.set_host_error(timedelta(days=1)) puts the host's ahead of Discord's, until it is set again

A guild's events go to shard ``(guild >> 22) % shard_count``, so 10 and 20 are on shard 0 and ``1 << 22``
is on shard 1. DMs go to shard 0. Two processes that claim one shard both get its events.

The application (set up for the bot, unless a test says otherwise)
    d.application.as_new()              as the Developer Portal creates one
    d.application.fields, .edits, .log_ins_left, .switch_on_activities()
    d.gateway.identifies, d.gateway.close_code

Application emojis (by default an upload is never answered, so boards stay plain)
    running_bot(..., tiles=True)        answers them, and waits for the tiles if it waits for the bot
    await d.until_tiles()
    d.emojis.ids, .images (by name), .add(name), .remove(name)
    d.emojis.stall_at = 50              answers until there are 50; None answers all

Watching and breaking
    d.posts, d.requests, d.rejected, d.synced, d.commands, d.intents, d.log, d.now()
    await d.until(condition); await d.dispatch(event, data); d.fail(pattern, status, code)

For load, pass ``retain=False`` and set ``d.quiet = 0``. Replies and messages then live only while the
caller holds them, and ``request_count`` and ``post_count`` stand in for ``requests`` and ``posts``.

Not modelled: rate limits (inject them with ``fail``), the effect of channel overwrites, events for the
bot's own messages, and ``default_member_permissions``, which a server can override anyway.
"""

from .application import TOKEN
from .fake import FakeDiscord, running_bot
from .messages import Message, NoReply, Reply
from .process import BotProcess
from .protocol import APP, GROUP_DM, bits, channel_id

__all__ = [
    "APP",
    "GROUP_DM",
    "TOKEN",
    "BotProcess",
    "FakeDiscord",
    "Message",
    "NoReply",
    "Reply",
    "bits",
    "channel_id",
    "running_bot",
]
