"""Replies to a server's admins."""

from collections.abc import Sequence

from guildle.features.moderation.results import Removal
from guildle.features.settings.render import zone_label
from guildle.features.setup.results import Setup
from guildle.game.access import Obstacle, Trouble
from guildle.game.standings import Source
from guildle.render.cards import Card, Tone
from guildle.render.text import day_name, lines, listed, name, paragraphs

_PERMISSIONS = {
    "view_channel": "View Channel",
    "send_messages": "Send Messages",
    "send_messages_in_threads": "Send Messages in Threads",
    "attach_files": "Attach Files",
    "read_message_history": "Read Message History",
}


def obstacle_text(obstacle: Obstacle) -> str:
    details = obstacle.details
    match obstacle.trouble:
        case Trouble.ABSENT:
            return (
                "This server has my commands but not me, so I cannot post or read here. "
                f"An admin can [add me to the server](<{details[0]}>); nothing is lost."
            )
        case Trouble.OUTAGE:
            return "Discord is not showing me this server just now. Please try again in a moment."
        case Trouble.GONE:
            return "That channel is gone, or I am not in it."
        case Trouble.FORBIDDEN:
            return f"I lack {_permissions(details)} in that channel."
        case Trouble.REFUSED:
            return f"Discord refused to let me post in that channel (error {details[0]})."


def blocked_card(obstacle: Obstacle) -> Card:
    return Card(f"⚠️ {obstacle_text(obstacle)}", "That needs me in the channel", tone=Tone.WARNING)


def challenge_refused_card(obstacle: Obstacle) -> Card:
    return Card(f"⚠️ {obstacle_text(obstacle)}", "Your challenge could not be posted", tone=Tone.WARNING)


def paused_card(obstacle: Obstacle) -> Card:
    return Card(_paused(obstacle), footer="Only admins are told this.", tone=Tone.WARNING)


def setup_card(setup: Setup) -> Card:
    server, access = setup.server, setup.access
    settings = lines(
        f"**Channel** {f'<#{server.channel_id}>' if server.channel_id else 'none'}",
        f"**Time zone** {zone_label(server.timezone, setup.default_zone)}",
        f"**Recap** at {server.recap_hour:02}:{'00' if server.recap_hour else '30'}",
        f"**Hints** {'on: each costs 1 point' if server.hints else 'off: a hinted result scores 0'}",
    )
    next_step = None if server.channel_id else "Add `channel` to this command for daily results and a recap."
    status = None
    if server.paused:
        status = _paused(server.paused)
    elif access and access.obstacle:
        status = f"⚠️ {obstacle_text(access.obstacle)}"
    elif access and access.lacking:
        status = f"⚠️ I can post there, but would do better with {_permissions(access.lacking)}."
    before = setup.resumed_after
    resumed = f"Posts have resumed. They were paused: {obstacle_text(before)}" if before else None
    lost = setup.lost_days and (
        f"⚠️ The puzzle of {listed([day_name(day) for day in setup.lost_days], 2)} has closed in the old "
        "time zone or the new one, so further results for it will not count here."
    )
    title = "Server settings saved" if setup.changed else "Server settings"
    return Card(
        paragraphs(settings, next_step, status, resumed, lost or None),
        title,
        tone=Tone.WARNING if status else Tone.NEUTRAL,
    )


def removal_card(removal: Removal) -> Card:
    subject = f"**{name(removal.name)}**"
    series = {None: "", Source.guildle: "Guildle ", Source.nyt: "NYT "}[removal.source]
    if removal.day:
        subject += f"'s result of {day_name(removal.day)}"
    if removal.undone:
        return Card(f"{subject} is back on this server's {series}boards.")
    return Card(f"{subject} is now off this server's {series}boards. To reverse that, add `undo:True`.")


def _paused(obstacle: Obstacle) -> str:
    advice = {
        Trouble.GONE: "Choose another with `/wordle-admin setup`.",
        Trouble.REFUSED: "Check the channel's permissions and AutoMod, then run `/wordle-admin setup`.",
    }
    next_step = advice.get(obstacle.trouble, "They resume by themselves once that is mended.")
    return f"⚠️ **Posts are paused.** {obstacle_text(obstacle)} {next_step}"


def _permissions(flags: Sequence[str]) -> str:
    return listed([_PERMISSIONS[flag] for flag in flags], len(flags))
