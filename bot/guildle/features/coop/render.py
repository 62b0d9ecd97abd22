"""A channel's shared board."""

from guildle.features.coop.results import CoopBoard, CoopGone
from guildle.features.play.render import guess_button, hint_button, surprising_grey, task, verdict
from guildle.game.errors import Reason
from guildle.game.words import fold
from guildle.render.cards import Action, Button, Card, Tone, cancel_button
from guildle.render.games import game_name, revealed_word, turns_used
from guildle.render.i18n import _
from guildle.render.letters import board_text, row
from guildle.render.refusals import refusal_text
from guildle.render.squares import squares
from guildle.render.text import (
    countdown,
    escape,
    lines,
    name,
    paragraphs,
    sentences,
)


def coop_card(board: CoopBoard | CoopGone) -> Card:
    if isinstance(board, CoopGone):
        return Card(
            _("Whoever started this board has deleted their data, and the game with it."), tone=Tone.OVER
        )
    game = board.game
    text = paragraphs(
        f"⚠️ {escape(refusal_text(board.refusal))}" if board.refusal else None,
        task(game),
        _rows(board),
        *((surprising_grey(game), _status(board)) if game.live else (_ending(board),)),
    )
    if not game.live:
        review = (Button(_("Review"), Action.REVIEW, (game.id,)),) if game.guesses else ()
        return Card(text, game_name(game), buttons=review, tone=Tone.WON if game.won else Tone.OVER)
    if board.copied_at is None:
        buttons = guess_button(game), hint_button(game), Button(_("Give up"), Action.COOP_GIVE_UP, (game.id,))
        return Card(text, game_name(game), turns_used(game), buttons)
    tone = Tone.WARNING if board.refusal else Tone.OVER
    return Card(
        text,
        _("{game} (your copy)", game=game_name(game)),
        turns_used(game),
        _copy_buttons(board),
        tone,
        is_board=True,
    )


def _rows(board: CoopBoard) -> str:
    game, look = board.game, board.look
    authors = [name(board.names.get(author, "")) for author in game.authors]
    if not any(map(game.words.is_rude, game.guesses)):
        return board_text(game, look, authors)
    # It was played before the lists called it rude. Its colours still count.
    rows = (
        squares(clue.marks, look.high_contrast) if game.words.is_rude(clue.word) else row(clue, look)
        for clue in game.clues
    )
    return lines(*map(sentences, rows, authors))


def _status(board: CoopBoard) -> str:
    game = board.game
    if board.copied_at is None:
        return _("Anyone may guess. Left alone, it expires {when}.", when=countdown(game.deadline or 0))
    link = f"<https://discord.com/channels/{game.server_id}/{game.channel_id}/{board.message_id or ''}>"
    return _("This copy will not update. [Go to the live board]({link}).", link=link)


def _ending(board: CoopBoard) -> str:
    game = board.game
    quitter = board.names.get(game.given_up_by)
    ending = _("Given up by {player}.", player=name(quitter)) if quitter else verdict(game)
    return lines(f"**{ending}**", revealed_word(game.secret, game.language))


def _copy_buttons(board: CoopBoard) -> tuple[Button, ...]:
    game, word = board.game, fold(board.typed, board.game.alphabet)
    overtaken = board.refusal and board.refusal.reason is Reason.BOARD_MOVED_ON
    if overtaken and len(word) == game.length and word not in game.guesses:
        anyway = Button(
            _("Play {word} anyway", word=word.upper()), Action.COOP_WORD, (game.id, game.turns, word)
        )
        return guess_button(game, word), anyway, cancel_button()
    return (guess_button(game, board.typed),)
