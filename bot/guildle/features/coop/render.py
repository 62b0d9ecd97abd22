"""A channel's shared board."""

from dataclasses import replace

from guildle.features.coop.results import CoopBoard, CoopGone, CoopMoved
from guildle.features.play.render import guess_button, hint_button, progress, verdict
from guildle.render.cards import Action, Button, Card, Tone, cancel_button
from guildle.render.games import game_name, revealed_word, turns_used
from guildle.render.i18n import _
from guildle.render.squares import row
from guildle.render.text import countdown, lines, name, paragraphs


def coop_card(board: CoopBoard | CoopGone) -> Card:
    if isinstance(board, CoopGone):
        return Card(
            _("Whoever started this board has deleted their data, and the game with it."), tone=Tone.OVER
        )
    game = board.game
    rows = lines(
        *(
            f"{row(clue)} {name(board.names.get(author, ''))}"
            for clue, author in zip(game.clues, game.authors, strict=True)
        )
    )
    if not game.live:
        text = paragraphs(rows, lines(f"**{verdict(game)}**", revealed_word(game.secret)))
        review = (Button(_("Review"), Action.REVIEW, (game.id,)),) if game.guesses else ()
        return Card(text, game_name(game), buttons=review, tone=Tone.WON if game.won else Tone.OVER)
    expiry = _("Anyone may guess. Left alone, it expires {when}.", when=countdown(game.deadline or 0))
    buttons = guess_button(game), hint_button(game), Button(_("Give up"), Action.COOP_GIVE_UP, (game.id,))
    return Card(paragraphs(rows, progress(game), expiry), game_name(game), turns_used(game), buttons)


def coop_busy_card(board: CoopBoard) -> Card:
    return _with_notice(coop_card(board), _("This channel already has a live board. Here it is."))


def coop_moved_card(moved: CoopMoved) -> Card:
    game = moved.board.game
    card = _with_notice(
        coop_card(moved.board), _("The board has moved on, so your word has not been played.")
    )
    if not game.live or len(moved.word) != game.length or moved.word in game.guesses:
        return card
    label = _("Play {word} anyway", word=moved.word.upper())
    anyway = Button(label, Action.COOP_WORD, (game.id, game.turns, moved.word))
    return replace(card, buttons=(guess_button(game), anyway, cancel_button()))


def _with_notice(card: Card, notice: str) -> Card:
    return replace(card, text=paragraphs(f"⚠️ {notice}", card.text), tone=Tone.WARNING)
