"""What private and shared boards have in common."""

from string import digits

from guildle.game.errors import Refusal
from guildle.game.game import Game, Outcome
from guildle.game.words import fold
from guildle.render.cards import Button, Style
from guildle.render.forms import Box, Form
from guildle.render.games import game_name
from guildle.render.i18n import _, ngettext
from guildle.render.letters import board_text
from guildle.render.look import Look
from guildle.render.text import escape, explained, lines, say, sentences

_DRAFT_LIMIT = 20


def guess_button(game: Game, refused: str = "") -> Button:
    """Its form offers a refused word back, to be corrected."""
    draft = _draft(refused, game.rules.alphabet) if refused else ""
    drafts = (draft,) if draft else ()
    if game.shared:  # its id says which rows the player has seen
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
    return Form(game_name(game), *word_goes_to(game), (Box(label, draft.upper()),), board_text(game, look))


def word_goes_to(game: Game) -> tuple[str, tuple[object, ...]]:
    return ("coop+", (game.id, game.turns)) if game.shared else ("word", (game.id,))


def task(game: Game) -> str | None:
    if game.guesses or not game.live:
        return None
    if game.puzzle and game.puzzle.series.personal:
        return _(
            "Find your own word in {limit} guesses. Everyone here has a different one.",
            limit=game.rules.turn_limit,
        )
    return _(
        "Find the {length}-letter word in {limit} guesses.",
        limit=game.rules.turn_limit,
        length=game.rules.length,
    )


def refusal_line(refusal: Refusal | None, game: Game) -> str | None:
    if refusal is None:
        return None
    return sentences("⚠️", escape(explained(refusal)), _("No turn used.") if game.live else None)


def verdict(game: Game) -> str:
    match game.outcome:
        case Outcome.EXPIRED:
            return say(game.when_expired)
        case Outcome.GAVE_UP:
            return _("Given up.")
        case Outcome.LOST:
            return _("Out of guesses.")
    spare = game.rules.turn_limit - game.turns
    praise = _("Incredible!"), _("Brilliant!"), _("Very sharp!"), _("Well played!"), _("Got it!")
    return _("Just in time!") if spare == 0 else praise[-min(spare, len(praise))]


def surprising_grey(game: Game) -> str:
    return lines(
        *(
            ngettext(
                "*The extra {letter} went grey: the word has only one {letter}.*",
                "*The extra {letter} went grey: the word has only {n} {letter}s.*",
                copies,
                letter=letter.upper(),
            )
            for clue in game.clues[-1:]
            for letter, copies in clue.capped_letters().items()
        )
    )


def _draft(refused: str, alphabet: str) -> str:
    return "".join(char for char in fold(refused[:100], alphabet) if char in alphabet + digits)[:_DRAFT_LIMIT]
