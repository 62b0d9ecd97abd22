"""The forms for a server's settings. There are two, as one holds only five fields."""

from guildle.features.setup.render import recap_time
from guildle.game.series import DailyWords
from guildle.people.access import Obstacle, RoleTrouble, Trouble
from guildle.people.server import Server
from guildle.render.forms import Form, Menu, Picker, Ticks, language_menu
from guildle.render.i18n import _
from guildle.render.zones import zone_box

SWITCHES = "hints", "challenges", "coop", "league"


def setup_form(server: Server) -> Form:
    boxes = {
        "hints": (_("Hints"), _("Whether results that used hints score points")),
        "challenges": (_("Challenges"), _("Whether members can post challenges and races")),
        "coop": (_("Co-op"), _("Whether members can post co-op boards")),
        "league": (_("League"), _("Whether members play in weekly divisions, once there are 12 of them")),
        DailyWords.personal: (_("Personal words"), _("A word each, so that nobody can be told theirs")),
    }
    channel_id = None if server.paused == Obstacle(Trouble.GONE) else server.channel_id
    fields = (
        Picker(_("Channel"), "channels", channel_id, _("Where to post the day's results and the recap")),
        zone_box(server.timezone, _("Decides when the day turns. A city, state or country, EST or UTC+2")),
        language_menu(_("Language"), server.language or ""),
        Ticks(_("Playing"), boxes, [server.daily, *(name for name in SWITCHES if getattr(server, name))]),
    )
    return Form(_("Server settings"), "setup+", (), fields)


def recap_form(server: Server) -> Form:
    hours = {str(hour): _("at {time}", time=recap_time(hour)) for hour in range(24)}
    role_id = None if server.role_trouble is RoleTrouble.GONE else server.champion_role_id
    fields = (
        Menu(_("Recap"), hours, str(server.recap_hour)),
        Picker(
            _("Champion's role"),
            "roles",
            role_id,
            _("A role without powers, which passes to each week's champion"),
        ),
    )
    return Form(_("Recap and role"), "setup2+", (), fields)
