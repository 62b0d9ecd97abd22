"""What admins are told about their server's settings."""

from collections.abc import Sequence
from datetime import date
from zoneinfo import ZoneInfo

from guildle.features.setup.service import Setup, Welcome
from guildle.game.series import DailyWords, Series
from guildle.parsing.zones import name_of
from guildle.people.access import Obstacle, RoleTrouble, Trouble
from guildle.people.server import Server
from guildle.render.cards import Button, Card, Style, Tone
from guildle.render.games import play_button
from guildle.render.i18n import _, language_name, together
from guildle.render.obstacles import obstacle_text, permission_names
from guildle.render.text import day_name, escape, labelled, not_saved, on_off, paragraphs, sentences
from guildle.render.zones import clock_time, summer_time_note


def setup_card(setup: Setup, link_for_roles: str) -> Card:
    """What has changed, or if nothing has, every setting."""
    server, before = setup.server, setup.resumed_after
    status = paragraphs(
        not_saved(setup.refused) if setup.refused else None,
        _status(setup),
        _role_trouble(server, link_for_roles),
    )
    values = _values(setup)
    listed = setup.changed or values.keys()
    text = paragraphs(
        labelled(*(line for name, line in values.items() if name in listed)),
        _local_time(setup) if "timezone" in listed else None,
        None if server.channel_id else _("Choose a channel for daily results and a recap."),
        _("`/wordle-admin backfill` counts the results of other games that members have already pasted.")
        if setup.new_channel
        else None,
        _standings_kept(setup.left, setup.language) if setup.left else None,
        status,
        _("Posts have resumed. They were paused: {why}", why=obstacle_text(before)) if before else None,
        _lost(setup.lost_days) if setup.lost_days else None,
    )
    title = _("Server settings saved") if setup.changed else _("Server settings")
    offer = (_language_button(setup.offered_language),) if setup.offered_language else ()
    buttons = *offer, Button(_("Settings"), "setup"), Button(_("Recap and role"), "setup2")
    return Card(text, title, buttons=buttons, tone=Tone.WARNING if status else Tone.NEUTRAL)


def _values(setup: Setup) -> dict[str, tuple[str, str]]:
    server, role_id = setup.server, setup.server.champion_role_id
    return {
        "channel_id": (_("Channel"), f"<#{server.channel_id}>" if server.channel_id else _("none")),
        "timezone": (_("Time zone"), _zone_label(server.timezone, setup.default_zone)),
        "recap_hour": (_("Recap"), _("at {time}", time=recap_time(server.recap_hour))),
        "language": (_("Language"), language_name(setup.language)),
        "hints": (
            _("Hints"),
            _("on: each costs 1 point") if server.hints else _("off: a hinted result scores 0"),
        ),
        "daily": (
            _("Daily word"),
            _("personal: one each") if server.daily is DailyWords.personal else _("shared"),
        ),
        "challenges": (_("Challenges"), on_off(server.challenges)),
        "coop": (_("Co-op"), on_off(server.coop)),
        "league": (_("League"), on_off(server.league)),
        "champion_role_id": (_("Champion's role"), f"<@&{role_id}>" if role_id else _("not given")),
    }


def language_offer_card(language: str) -> Card:
    text = _(
        "Guildle can be played in {language} here. An admin can switch now, or at any time with "
        "`/wordle-admin setup`. Each language keeps its own standings, so nothing is lost.",
        language=language_name(language),
    )
    return Card(text, _("Welcome to Guildle"), buttons=(_language_button(language),))


def welcome_card(welcome: Welcome) -> Card:
    text = paragraphs(
        _("One five-letter word a day, and six guesses to find it. Only you see your board."),
        _("Everyone gets a different word, of like difficulty.") if welcome.personal else None,
        _(
            "Results appear here as you finish, with a recap at {time} the next day.",
            time=recap_time(welcome.recap_hour),
        ),
    )
    buttons = play_button(welcome.today), Button(_("My time zone"), "zones")
    return Card(text, _("Welcome to Guildle"), _("/wordle help lists everything else."), buttons, Tone.WON)


def trouble_card(server: Server, link_for_roles: str, unlinked: str | None) -> Card:
    text = paragraphs(
        _paused(server.paused) if server.paused else None, _role_trouble(server, link_for_roles), unlinked
    )
    return Card(text, footer=_("Only admins are told this."), tone=Tone.WARNING)


def _role_trouble(server: Server, link: str) -> str | None:
    if server.role_trouble is None:
        return None
    choose_again = _("Choose one with `/wordle-admin setup champion_role`.")
    why = {
        RoleTrouble.NO_PERMISSION: _(
            "I need Manage Roles. [Grant it here](<{link}>), or to my role in Server Settings → Roles.",
            link=link,
        ),
        RoleTrouble.ABOVE_BOT: _("In Server Settings → Roles, drag my own role above it."),
        RoleTrouble.POWERFUL: _("It has gained more than an ordinary member's permissions. Take those away."),
        RoleTrouble.ABOVE_ADMIN: sentences(
            _("Whoever chose it could no longer give it themselves."), choose_again
        ),
    }.get(server.role_trouble, sentences(_("It no longer exists."), choose_again))
    return sentences(_("⚠️ I cannot give the champion's role."), why)


def _zone_label(chosen: ZoneInfo | None, default: ZoneInfo) -> str:
    zone = escape(name_of(chosen or default))
    return zone if chosen else _("{zone} (default)", zone=zone)


def _local_time(setup: Setup) -> str:
    chosen = setup.server.timezone
    return sentences(
        _("It is {time} in that time zone.", time=clock_time(setup.now, chosen or setup.default_zone)),
        summer_time_note(chosen) if chosen else None,
    )


def _standings_kept(left: Series, language: str) -> str:
    if left.language == language:
        return _(
            "Shared and personal words have their own standings and streaks, which return if you change back."
        )
    return _(
        "Each language has its own standings and streaks. Those in {language} return if you change back.",
        language=language_name(left.language),
    )


def _language_button(language: str) -> Button:
    return Button(
        _("Play in {language}", language=language_name(language)), "language", (language,), Style.MAIN
    )


def recap_time(hour: int) -> str:
    return f"{hour:02}:00" if hour else "00:30"


def _status(setup: Setup) -> str | None:
    access = setup.access
    if setup.server.paused:
        return _paused(setup.server.paused)
    if access and access.obstacle:
        return f"⚠️ {obstacle_text(access.obstacle)}"
    if access and access.lacking:
        return _(
            "⚠️ I can post there, but would do better with {permissions}.",
            permissions=permission_names(access.lacking),
        )
    return None


def _paused(obstacle: Obstacle) -> str:
    advice = {
        Trouble.GONE: _("Choose another with `/wordle-admin setup`."),
        Trouble.REFUSED: _("Check the channel's permissions and AutoMod, then run `/wordle-admin setup`."),
    }
    next_step = advice.get(obstacle.trouble, _("They resume by themselves once that is mended."))
    return sentences(_("⚠️ **Posts are paused.**"), obstacle_text(obstacle), next_step)


def _lost(days: Sequence[date]) -> str:
    return _(
        "⚠️ The puzzle of {days} has closed in the old time zone or the new one, so further results for it "
        "will not count here.",
        days=together([day_name(day) for day in days]),
    )
