"""The Guess and Hint buttons, and the form that takes a guess."""

from string import digits

from guildle.game.game import Game
from guildle.game.languages import Alphabet
from guildle.game.words import fold
from guildle.render.cards import Button, Style
from guildle.render.forms import Box, Form
from guildle.render.games import game_name
from guildle.render.i18n import _
from guildle.render.letters import board_text
from guildle.render.look import Look
from guildle.render.several import boards_in_brief

_DRAFT_LIMIT = 20


def guess_button(game: Game, refused: str = "") -> Button:
    """Its form offers a refused word back, to be corrected."""
    draft = _draft(refused, game.rules.alphabet) if refused else ""
    drafts = (draft,) if draft else ()
    if game.shared:
        return Button(_("Guess"), "coop", (game.id, game.turns, *drafts), Style.MAIN)
    return Button(_("Guess"), "guess", (game.id, *drafts), Style.MAIN)


def hint_button(game: Game) -> Button:
    return Button(_("Hint"), "hints", (game.id,))


def guess_form(game: Game, look: Look, draft: str = "") -> Form:
    """The pop-up hides the board on a phone, so it shows the board itself."""
    label = _(
        "Guess {turn} of {limit} ({length} letters)",
        turn=game.turns + 1,
        limit=game.rules.turn_limit,
        length=game.rules.length,
    )
    board = boards_in_brief(game) if len(game.boards) > 1 else board_text(game, look)
    return Form(game_name(game), *word_goes_to(game), (Box(label, draft.upper()),), board)


def word_goes_to(game: Game) -> tuple[str, tuple[object, ...]]:
    """The action that plays a word, and its arguments. A shared board's say how many rows were seen."""
    return ("coop+", (game.id, game.turns)) if game.shared else ("word", (game.id,))


def _draft(refused: str, alphabet: Alphabet) -> str:
    return "".join(char for char in fold(refused[:100], alphabet) if char in alphabet + digits)[:_DRAFT_LIMIT]
