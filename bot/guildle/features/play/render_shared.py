"""A channel's shared board."""

from guildle.features.play.boards import Deleted, OvertakenRefusal, SharedBoard
from guildle.features.play.render_parts import guess_button, hint_button, surprising_grey, task, verdict
from guildle.game.words import fold
from guildle.render.cards import Button, Card, Tone, cancel_button
from guildle.render.games import game_name, revealed, turns_used
from guildle.render.i18n import _
from guildle.render.letters import board_text, row
from guildle.render.squares import squares
from guildle.render.text import (
    countdown,
    escape,
    explained,
    lines,
    name,
    paragraphs,
    sentences,
)


def shared_card(board: SharedBoard | Deleted) -> Card:
    if isinstance(board, Deleted):
        return Card(
            _("Whoever started this board has deleted their data, and the game with it."), tone=Tone.OVER
        )
    game = board.game
    text = paragraphs(
        f"⚠️ {escape(explained(board.refusal))}" if board.refusal else None,
        task(game),
        _rows(board),
        *((surprising_grey(game), _status(board)) if game.live else (_ending(board),)),
    )
    if not game.live:
        review = (Button(_("Review"), "review", (game.id,)),) if game.guesses else ()
        return Card(text, game_name(game), buttons=review, tone=Tone.WON if game.won else Tone.OVER)
    if not board.is_copy:
        buttons = guess_button(game), hint_button(game), Button(_("Give up"), "coop-", (game.id,))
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


def _rows(board: SharedBoard) -> str:
    game, look = board.game, board.look
    authors = [name(board.names.get(author, "")) for author in game.authors]
    if not any(map(game.rules.words.is_rude, game.guesses)):
        return board_text(game, look, authors)
    # It was played before the lists called it rude. Its colours still count.
    rows = (
        squares(clue.marks, look.high_contrast) if game.rules.words.is_rude(clue.word) else row(clue, look)
        for clue in game.clues
    )
    return lines(*map(sentences, rows, authors))


def _status(board: SharedBoard) -> str:
    game = board.game
    if not board.is_copy:
        return _("Anyone may guess. Left alone, it expires {when}.", when=countdown(game.deadline or 0))
    link = f"<https://discord.com/channels/{game.server_id}/{game.channel_id}/{board.message_id or ''}>"
    return _("This copy will not update. [Go to the live board]({link}).", link=link)


def _ending(board: SharedBoard) -> str:
    game = board.game
    quitter = board.names.get(game.given_up_by)
    ending = _("Given up by {player}.", player=name(quitter)) if quitter else verdict(game)
    return lines(f"**{ending}**", revealed(game))


def _copy_buttons(board: SharedBoard) -> tuple[Button, ...]:
    game, word = board.game, fold(board.typed, board.game.rules.alphabet)
    overtaken = isinstance(board.refusal, OvertakenRefusal)
    if overtaken and len(word) == game.rules.length and word not in game.guesses:
        anyway = Button(_("Play {word} anyway", word=word.upper()), "coop+", (game.id, game.turns, word))
        return guess_button(game, word), anyway, cancel_button()
    return (guess_button(game, board.typed),)
