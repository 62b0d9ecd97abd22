"""Why the bot cannot use a channel."""

from collections.abc import Sequence

from guildle.people.access import Obstacle, Trouble
from guildle.render.cards import Card, Tone
from guildle.render.i18n import _, together


def obstacle_text(obstacle: Obstacle) -> str:
    details = obstacle.details
    match obstacle.trouble:
        case Trouble.ABSENT:
            return _(
                "This server has my commands but not me, so I cannot post or read here. "
                "An admin can [add me to the server]({link}); nothing is lost.",
                link=f"<{details[0]}>",
            )
        case Trouble.OUTAGE:
            return _("Discord is not showing me this server just now. Please try again in a moment.")
        case Trouble.GONE:
            return _("That channel is gone, or I am not in it.")
        case Trouble.UNINVITED:
            return _(
                "I am not in this thread. Mention {bot} here to let me in, then try again.",
                bot=f"<@{details[0]}>",
            )
        case Trouble.FORBIDDEN:
            return _("I lack {permissions} in that channel.", permissions=permission_names(details))
        case Trouble.REFUSED:
            return _("Discord refused to let me post in that channel (error {code}).", code=details[0])


def blocked_card(obstacle: Obstacle, title: str | None = None) -> Card:
    return Card(f"⚠️ {obstacle_text(obstacle)}", title or _("That needs me in the channel"), tone=Tone.WARNING)


def permission_names(flags: Sequence[str]) -> str:
    names = {
        "view_channel": _("View Channel"),
        "send_messages": _("Send Messages"),
        "send_messages_in_threads": _("Send Messages in Threads"),
        "attach_files": _("Attach Files"),
        "read_message_history": _("Read Message History"),
    }
    return together([names[flag] for flag in flags])
