from datetime import date

import pytest

from guildle.client.messages import message_fields
from guildle.features.recap.render import recap_card
from guildle.features.recap.service import DayResults, Recap, SeriesRecap
from guildle.features.recap.story import BestGuess, Story, Streaks
from guildle.game.languages import languages
from guildle.game.results import Result
from guildle.game.rules import points_for_win
from guildle.game.series import NYT, Puzzle, series_named
from guildle.game.standings import Period, Total, ranked_day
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
    everyone, own = ranked_day(result(player, name) for player in range(500)), series_named("en")
    contests = [Contest(1, NYT, period, DAY) for period in (Period.week, Period.month)]
    champions = [Champions(contest, [Total(1, name, 6, 1)] * 5, 0) for contest in contests]
    series = [SeriesRecap(DayResults(each, DAY, everyone), 365, champions) for each in (own, NYT)]
    lucky, streaks = result(1, name), Streaks(100, [name] * 5)
    story = Story("crane", 0, 4.0, BestGuess(name, 2, 1000, 1), lucky, streaks, streaks)
    with speaking(language):
        card = recap_card(Recap(Puzzle(own, DAY), DAY, series, {}, story))
    [container] = message_fields(card)["view"].to_components()
    assert 3000 < sum(len(part.get("content", "")) for part in container["components"]) <= 4000
