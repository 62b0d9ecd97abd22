"""Comparing a finished game with how others in the server played the same word."""

from dataclasses import dataclass

from guildle.game.calendar import over_at
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.series import Puzzle
from guildle.render.look import Look
from guildle.render.page import Page
from guildle.services import ratings
from guildle.services.request import Request
from guildle.services.rivals import rivals_in
from guildle.services.session import look_up, own_game
from guildle.storage import games, players

PAGE_SIZE = 4
TILES_A_CARD = 84  # more would not leave room for the names in Discord's 4,000 characters


@dataclass(frozen=True)
class Friend:
    name: str
    game: Game
    show_words: bool

    @property
    def skill(self) -> int | None:
        """None if they keep their words private, or there is nothing to judge."""
        return self.game.skill if self.show_words else None


@dataclass(frozen=True)
class Friends:
    you: Friend
    page: Page[Friend]
    favourite_opener: tuple[str, int] | None
    look: Look
    letters_at: int | None  # when the others' letters appear, if they are hidden until then


async def compare(request: Request, game_id: int, page_number: int = 0) -> Friends:
    request.server()
    viewer, db = await look_up(request), request.db
    own = await own_game(db, request, game_id)
    if own.live:
        raise Refusal("Finish the game first.")
    if not (own.scored or own.compared_on):
        raise Refusal("Nobody else had this word. To play one with friends, try /wordle challenge.")
    personal = own.puzzle and own.puzzle.series.personal
    rivals = await rivals_in(viewer, own)
    comparable = {each.game_id for each in rivals if each.game_id}  # a pasted result may have no words
    # Otherwise, making up the words of a pasted result would be a way to see the real answer.
    if own.compared_on and not personal:
        comparable = await games.with_same_word(db, own, comparable)
    rivals = [each for each in rivals if each.game_id in comparable]
    private = await players.keeping_words_private(db, [each.player_id for each in rivals])
    rows = (
        TILES_A_CARD // own.rules.length - own.turns
        if viewer.look.has_tiles and own.is_classic
        else PAGE_SIZE * own.rules.turn_limit
    )
    page = Page.packed(rivals, page_number, PAGE_SIZE, lambda each: each.turns, rows)
    played = await games.get_many(db, [each.game_id for each in page.entries])
    shown = [each for each in page.entries if each.game_id in played]
    own, *theirs = await ratings.rated(
        request.resources,
        request.player_id,
        [own, *(played[each.game_id].as_of(request.now) for each in shown)],
    )
    friends = [
        Friend(each.name, game, each.player_id not in private)
        for each, game in zip(shown, theirs, strict=True)
    ]
    public = [each.game_id for each in rivals if each.game_id and each.player_id not in private]
    opener = await games.commonest_opener(db, [own.id, *public])
    popular = opener if opener and opener[1] > 1 and not own.rules.words.is_rude(opener[0]) else None
    # Other people's personal words would tell a second account what the first one's is not.
    hidden_until = over_at(own.puzzle.day) if own.puzzle and personal else 0
    letters_at = hidden_until if hidden_until > request.now else None
    return Friends(
        Friend(request.name, own, True),
        page.showing(friends),
        None if letters_at else popular,
        viewer.look,
        letters_at,
    )


async def game_on(request: Request, puzzle: Puzzle) -> int:
    """The id of the player's finished game of that puzzle."""
    game = await games.on(request.db, request.player_id, puzzle.day, puzzle.series)
    if game is None or not game.is_finished_by(request.now):
        raise Refusal(
            "Friends shows everyone's words, so it is for those who played that puzzle to the end. "
            "Once it is over, /wordle practice date:{day} replays it.",
            day=puzzle.day.isoformat(),
        )
    return game.id
