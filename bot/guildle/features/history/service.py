"""Listing a player's finished games."""

from guildle.game.game import Game
from guildle.render.page import Page
from guildle.services.request import Request
from guildle.storage import games

_PAGE_SIZE = 5  # as many as a row has buttons


async def page_of(request: Request, number: int = 0) -> Page[Game]:
    """The latest first."""
    page = Page.of(await games.finished_ids(request.db, request.player_id, request.now), number, _PAGE_SIZE)
    return page.showing(await games.in_order(request.db, page.entries, request.now))
