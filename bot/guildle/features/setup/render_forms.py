"""The forms for a server's settings. There are two, as one holds only five fields."""

from guildle.features.setup.render import recap_time
from guildle.game.series import DailyWords
from guildle.people.access import Obstacle, RoleTrouble, Trouble
from guildle.people.server import Server
from guildle.render.forms import Form, Menu, Picker, Setting, Ticks, language_menu
from guildle.render.i18n import _
from guildle.render.zones import zone_box


def setup_form(server: Server) -> Form:
    personal = server.daily is DailyWords.personal
    switches = (
        Setting("hints", _("Hints"), server.hints, _("Whether results that used hints score points")),
        Setting(
            "challenges",
            _("Challenges"),
            server.challenges,
            _("Whether members can post challenges and races"),
        ),
        Setting("coop", _("Co-op"), server.coop, _("Whether members can post co-op boards")),
        Setting(
            "league",
            _("League"),
            server.league,
            _("Whether members play in weekly divisions, once there are 12 of them"),
        ),
        Setting("daily", _("Personal words"), personal, _("A word each, so that nobody can be told theirs")),
    )
    channel_id = None if server.paused == Obstacle(Trouble.GONE) else server.channel_id
    note = _("Where to post the day's results and the recap")
    fields = (
        Picker("channel_id", _("Channel"), channel_id, note, among="channels"),
        zone_box(server.timezone, _("Decides when the day turns. A city, state or country, EST or UTC+2")),
        language_menu(_("Language"), server.language, _("The bot's default")),
        Ticks(_("Playing"), switches),
    )
    return Form(_("Server settings"), "setup+", (), fields)


def recap_form(server: Server) -> Form:
    hours: dict[object, str] = {hour: _("at {time}", time=recap_time(hour)) for hour in range(24)}
    role_id = None if server.role_trouble is RoleTrouble.GONE else server.champion_role_id
    note = _("A role without powers, which passes to each week's champion")
    fields = (
        Menu("recap_hour", _("Recap"), server.recap_hour, choices=hours),
        Picker("champion_role_id", _("Champion's role"), role_id, note, among="roles"),
    )
    return Form(_("Recap and role"), "setup+", (), fields)
