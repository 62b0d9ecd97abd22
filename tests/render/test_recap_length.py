from datetime import date

import pytest

from guildle.client.messages import message_fields
from guildle.features.league.service import WeekEnd
from guildle.features.recap.news import Streak
from guildle.features.recap.render import recap_card
from guildle.features.recap.service import CROWD, DayResults, Recap
from guildle.features.recap.story import Story
from guildle.game.languages import languages
from guildle.game.results import Result
from guildle.game.rules import points_for_win
from guildle.game.series import NYT, series_named
from guildle.game.standings import CONTESTS, Total, ranked_day
from guildle.render.i18n import speaking
from guildle.services.champions import Champions
from guildle.storage.finals import Contest

DAY = date(2026, 9, 30)


def result(player, name):
    turns, hints = player % 7 + 1, player // 7 % 6
    points = points_for_win(turns, hints=hints) if turns < 7 else 0
    scores = {"won": turns < 7, "turns": min(turns, 6), "points": points, "strict_points": 0, "luck": 99}
    return Result(player, NYT, DAY, **scores, ends_at=0, hints=hints, hard=True, name=name)


@pytest.mark.parametrize("name", ["n" * 32, "_" * 32])
@pytest.mark.parametrize("language", languages())
def test_the_fullest_recap_fits_in_a_message(language, name):
    everyone = ranked_day(result(player, name) for player in range(CROWD))
    own, pasted = (DayResults(series, DAY, everyone) for series in (series_named("en"), NYT))
    contests = [Contest(1, each.series, period, DAY) for each in (own, pasted) for period in CONTESTS]
    champions = [Champions(contest, [Total(1, name, 6, 1)] * 5, 0) for contest in contests]
    story = Story("crane", 0, [Streak([name] * 5, 100, ended=True)] * 3)
    league = WeekEnd([(division, name) for division in range(1, 5)], [name] * 8, [name] * 8)
    with speaking(language):
        card = recap_card(Recap(own, DAY, 365, {}, story, [pasted], champions, league))
    [container] = message_fields(card)["view"].to_components()
    assert 2000 < sum(len(part.get("content", "")) for part in container["components"]) <= 4000
