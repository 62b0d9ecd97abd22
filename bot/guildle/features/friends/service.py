"""Comparing a finished game with how others in the server played the same word."""

from datetime import date
from typing import NamedTuple

from guildle.features.challenges import service as challenges
from guildle.features.friends.results import Friend, Friends
from guildle.features.reviews.ratings import rate_all
from guildle.game.errors import Reason, Refusal
from guildle.game.game import MAX_TURNS, Game
from guildle.game.kinds import Attempt, Daily
from guildle.game.page import Page
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.session import Viewer, look_up, own_game
from guildle.storage import games, members, results

PAGE_SIZE = 4
TILES_A_CARD = 84  # more would not leave room for the names in Discord's 4,000 characters


class _Finisher(NamedTuple):
    player_id: int
    name: str
    game_id: int
    turns: int


async def compare(request: Request, game_id: int, page_number: int = 0) -> Friends:
    request.server()
    viewer, db = await look_up(request), request.resources.database.reader
    own = await own_game(db, request, game_id)
    if own.live:
        raise Refusal(Reason.NOT_FINISHED)
    others = [each for each in await _finishers(viewer, own) if each.player_id != request.player_id]
    private = await members.keeping_words_private(db, [each.player_id for each in others])
    rows = TILES_A_CARD // own.length - own.turns if viewer.look.has_tiles else PAGE_SIZE * MAX_TURNS
    page = Page.packed(others, page_number, PAGE_SIZE, lambda each: each.turns, rows)
    played = await games.get_many(db, [each.game_id for each in page.entries])
    friends = [
        Friend(each.name, played[each.game_id].as_of(request.now), each.player_id not in private)
        for each in page.entries
        if each.game_id in played
    ]
    you = Friend(request.name, own, True)
    you, *friends = await _rated(request, [you, *friends])
    opener = await games.commonest_opener(
        db, [own.id, *(each.game_id for each in others if each.player_id not in private)]
    )
    popular = opener if opener and opener[1] > 1 and not own.words.is_rude(opener[0]) else None
    return Friends(you, Page(friends, page.number, page.count, page.total), popular, viewer.look)


async def game_on(request: Request, day: date, language: str) -> int:
    """The id of the player's finished game of that day."""
    game = await games.on(request.resources.database.reader, request.player_id, day, language)
    if game is None or not game.started or game.as_of(request.now).live:
        raise Refusal(Reason.FRIENDS_FOR_FINISHERS, day=day)
    return game.id


async def _finishers(viewer: Viewer, game: Game) -> list[_Finisher]:
    request = viewer.request
    db = request.resources.database.reader
    if isinstance(game, Attempt):
        entries = await challenges.entries(db, game.challenge_id, request.server(), request.now)
        return [
            _Finisher(entry.game.player_id, entry.name, entry.game.id, entry.game.turns) for entry in entries
        ]
    if isinstance(game, Daily):
        found = await results.listing(
            db, (await scopes.of_player(viewer, game.language)).between(game.day, game.day)
        )
        return [_Finisher(result.player_id, result.name, result.game_id, result.turns) for result in found]
    raise Refusal(Reason.NOBODY_ELSE)


async def _rated(request: Request, friends: list[Friend]) -> list[Friend]:
    shown = [friend.game for friend in friends if friend.show_words]
    ratings = dict(
        zip(
            shown,
            await request.resources.workers.searches.run(request.player_id, rate_all, shown),
            strict=True,
        )
    )
    return [Friend(each.name, each.game, each.show_words, *ratings.get(each.game, ())) for each in friends]
