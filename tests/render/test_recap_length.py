from datetime import date

import pytest

from guildle.client.messages import message_fields
from guildle.features.recap.render import recap_card
from guildle.features.recap.results import (
    BestGuess,
    Champions,
    DayResults,
    Recap,
    SeriesRecap,
    Story,
    Streaks,
)
from guildle.game.game import points
from guildle.game.languages import languages
from guildle.game.record import Result
from guildle.game.standings import Period, Source, Tally, ranked
from guildle.render.i18n import speaking

DAY = date(2026, 9, 30)


def tally(player, name):
    turns, hints = player % 7 + 1, player // 7 % 6
    won = turns < 7
    return Tally(player, name, points(won=won, turns=turns, hints=hints), 1, won, turns * won, hints, 1)


@pytest.mark.parametrize("name", ["n" * 32, "_" * 32])
@pytest.mark.parametrize("language", languages())
def test_the_fullest_recap_fits_in_a_message(language, name):
    everyone = [tally(player, name) for player in range(500)]
    champions = [Champions(period, DAY, everyone[:5]) for period in (Period.week, Period.month)]
    series = [SeriesRecap(DayResults(source, DAY, ranked(everyone)), 365, champions) for source in Source]
    lucky, streaks = Result(1, name, DAY, 1, True, 3, 0, False, 4, 9, 99), Streaks(100, [name] * 5)
    story = Story("crane", 0, 4.0, BestGuess(name, 2, 1000, 1), lucky, streaks, streaks)
    with speaking(language):
        card = recap_card(Recap(DAY, DAY, "en", series, {}, story))
    [container] = message_fields(card)["view"].to_components()
    assert 3000 < sum(len(part.get("content", "")) for part in container["components"]) <= 4000
