"""A server's past champions."""

from dataclasses import dataclass

from guildle.game.series import FIRST_DAY, Series
from guildle.render.page import Page
from guildle.services.champions import Champions, champions_of, latest_first, settled
from guildle.services.request import Request
from guildle.services.session import look_up
from guildle.services.sources import scope_for

PAGE_SIZE = 10


@dataclass(frozen=True)
class Hall:
    series: Series
    page: Page[Champions]


async def hall(request: Request, source: str, page_number: int = 0) -> Hall:
    """The latest first. Guildle's own include every daily game that the server has played."""
    request.server()
    scope, resources = (await look_up(request)).scope, request.resources
    series = scope_for(source, scope).series
    played = scope.schedule.between(FIRST_DAY, scope.last) if not series.pasted else [series]
    contests = [contest for each in played for contest in await settled(resources, scope.of(each))]
    page = Page.of(sorted(contests, key=latest_first), page_number, PAGE_SIZE)
    won = [await champions_of(resources, scope, contest) for contest in page.entries]
    return Hall(series, page.showing([each for each in won if each]))
