"""Several boards at once: as a picture, as squares and words, and in brief. Solved ones are left out."""

from functools import partial

from guildle.game.clues import LetterStatus
from guildle.game.game import Game
from guildle.game.rules import Board, is_solved
from guildle.render.cards import Attachment
from guildle.render.games import board_name
from guildle.render.i18n import _
from guildle.render.letters import found_letters, placed_letters, row, spaced
from guildle.render.look import Look
from guildle.render.pictures.several import Panel, boards_png
from guildle.render.text import dotted, lines, paragraphs, sentences, shown
from guildle.render.tiles import EMPTY, keyboard_tiles, row_tiles


def boards_picture(game: Game, look: Look) -> Attachment:
    contrast, language = look.high_contrast, game.rules.language
    panels = [
        Panel(
            number,
            [row_tiles(clue, contrast) for clue in board] or [[EMPTY] * game.rules.length],
            keyboard_tiles(board, contrast, language) if game.live else [],
        )
        for number, board in _shown(game).items()
    ]
    return Attachment("boards.png", partial(boards_png, panels), _alt_text(game), boards_text(game, look))


def boards_text(game: Game, look: Look) -> str:
    """In squares, since tiles would not fit a message."""
    plain = Look(high_contrast=look.high_contrast)
    blocks = (
        lines(
            _summary(game, number, board) if game.live else board_name(number),
            *(row(clue, plain) for clue in board),
        )
        for number, board in _shown(game).items()
        if board
    )
    return paragraphs(*blocks, _untried(game) if game.live and game.guesses else None)


def boards_in_brief(game: Game) -> str:
    """What the colours have shown, without the rows."""
    summaries = (_summary(game, number, board) for number, board in _shown(game).items())
    return lines(*summaries, _untried(game))


def solved_boards(game: Game) -> str | None:
    solved = [
        f"{number} {shown(word)}" for number, word in enumerate(game.answers, 1) if word in game.guesses
    ]
    return f"✅ {dotted(*solved)}" if solved else None


def _shown(game: Game) -> dict[int, Board]:
    """By number: the unsolved ones, or all of them once the game is won."""
    return {number: board for number, board in enumerate(game.boards, 1) if game.won or not is_solved(board)}


def _status(game: Game, board: Board) -> LetterStatus:
    return LetterStatus.of(board, game.rules.length, game.rules.alphabet)


def _summary(game: Game, number: int, board: Board) -> str:
    status = _status(game, board)
    return sentences(board_name(number), f"`{placed_letters(status)}`", found_letters(status))


def _untried(game: Game) -> str:
    return _("**Untried** {letters}", letters=spaced(_status(game, max(game.boards, key=len)).untried) or "–")


def _alt_text(game: Game) -> str:
    """It is terse, as Discord takes only 1,024 characters."""

    def described(number: int, status: LetterStatus) -> str:
        places = {letter: " ".join(map(str, status.ruled_out[letter])) for letter in status.found}
        found = (
            _("{letter} not {places}", letter=letter.upper(), places=places[letter])
            if places[letter]
            else letter.upper()
            for letter in status.found
        )
        return f"{number}: {', '.join([placed_letters(status), *found])}."

    return sentences(
        _("Played: {words}.", words=spaced(game.guesses)) if game.guesses else None,
        _("Each board's letters, with the places where they are not. Its other tried letters are out."),
        *(described(number, _status(game, board)) for number, board in _shown(game).items()),
    )
