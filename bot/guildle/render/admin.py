"""Replies to a server's admins."""

from guildle.game.standings import Source
from guildle.render.cards import Card, Tone
from guildle.render.settings import zone_label
from guildle.render.text import day_name, lines, listed, name, paragraphs
from guildle.render.views import Removal, Setup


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
        status = f"⚠️ **Posts are paused.** {server.paused} Mend that, then run this command again."
    elif access and access.lacking:
        status = f"⚠️ I can post there, but would do better with {listed(access.lacking, 5)}."
    resumed = setup.resumed_after and f"Posts have resumed. They were paused: {setup.resumed_after}"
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
