"""Guesses as a player likes to see them: tiles, a picture, or squares and words."""

from collections.abc import Iterable, Sequence
from functools import partial

from guildle.game.clues import Clue, LetterStatus
from guildle.game.game import Game
from guildle.game.marking import Mark
from guildle.render.cards import Attachment
from guildle.render.i18n import _, either
from guildle.render.look import Look
from guildle.render.pictures.tiles import board_png
from guildle.render.squares import squares
from guildle.render.text import lines, paragraphs, sentences, shown
from guildle.render.tiles import WIDEST_ROW, Tile, board_tiles, empty_rows, keyboard_tiles, row_tiles

_SPACES_A_TILE = 2.6


def row(clue: Clue, look: Look) -> str:
    if look.has_tiles:
        return _emojis(row_tiles(clue, look.high_contrast), look)
    return f"{squares(clue.marks, look.high_contrast)} {shown(clue.word)}"


def board_text(game: Game, look: Look, captions: Sequence[str] = ()) -> str:
    """The rows, each with its caption; and while the game is live, what is left to try."""
    played = [sentences(row(clue, look), *captions[turn : turn + 1]) for turn, clue in enumerate(game.clues)]
    if not look.has_tiles:
        return paragraphs(lines(*played), _letter_lists(game) if game.live else None)
    margin = "" if game.shared else _centring(game.rules.length)  # a shared board needs the room for names
    if not game.live:
        return lines(*[margin + line for line in played])
    empty = [_emojis(tiles, look) for tiles in empty_rows(game.turns, game.rules)]
    keys = keyboard_tiles(game.clues, look.high_contrast, game.rules.language)
    return paragraphs(
        lines(*[margin + line for line in played + empty]),
        lines(*[_centring(len(tiles)) + _emojis(tiles, look) for tiles in keys]),
    )


def board_picture(game: Game, look: Look) -> Attachment:
    rows = board_tiles(game.clues, game.rules, look.high_contrast)
    keys = keyboard_tiles(game.clues, look.high_contrast, game.rules.language) if game.live else []
    return Attachment("board.png", partial(board_png, rows, keys), _alt_text(game), board_text(game, look))


def _centring(tiles: int) -> str:
    """Discord trims spaces unless something comes before them."""
    spaces = round((WIDEST_ROW - tiles) / 2 * _SPACES_A_TILE)
    return "\u200b" + "\u2002" * spaces if spaces > 0 else ""


def _emojis(tiles: Iterable[Tile], look: Look) -> str:
    return "".join([look.emojis[tile.name] for tile in tiles])


def _letter_lists(game: Game) -> str | None:
    """All that the colours show, for someone who cannot see them."""
    if not game.guesses:
        return None
    status = LetterStatus.of(game.clues, game.rules.length, game.rules.alphabet)
    return lines(
        _("**Placed** `{letters}`", letters=placed_letters(status)),
        _("**Found** {letters}", letters=found_letters(status) or "–"),
        _("**Out** {letters}", letters=spaced(status.out) or "–"),
        _("**Untried** {letters}", letters=spaced(status.untried) or "–"),
    )


def placed_letters(status: LetterStatus) -> str:
    return spaced([letter or "_" for letter in status.placed])


def found_letters(status: LetterStatus) -> str:
    return ", ".join(_found(letter, status.ruled_out[letter]) for letter in status.found)


def _found(letter: str, ruled_out: Sequence[int]) -> str:
    places = either([str(place) for place in ruled_out])
    if not places:
        return letter.upper()
    return _("{letter} (not in place {places})", letter=letter.upper(), places=places)


def _alt_text(game: Game) -> str:
    names = {Mark.GREEN: _("right"), Mark.YELLOW: _("elsewhere"), Mark.GREY: _("out")}

    def described(clue: Clue) -> str:
        letters = (f"{letter.upper()} {names[colour]}" for letter, colour in zip(*clue, strict=True))
        return f"{clue.word.upper()}: {', '.join(letters)}."

    untried = spaced(LetterStatus.of(game.clues, game.rules.length, game.rules.alphabet).untried)
    return sentences(
        _(
            "A board of {length} letters, with {turns} of {limit} rows played.",
            limit=game.rules.turn_limit,
            length=game.rules.length,
            turns=game.turns,
        ),
        *map(described, game.clues),
        _("Untried: {letters}.", letters=untried) if game.live else None,
    )


def spaced(letters: Sequence[str]) -> str:
    return " ".join(letters).upper()
