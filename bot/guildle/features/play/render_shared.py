"""A channel's shared board."""

from guildle.features.play.boards import Deleted, OvertakenRefusal, SharedBoard
from guildle.features.play.render_guessing import guess_button, hint_button
from guildle.features.play.render_parts import disclosure, shown_rows, surprising_grey, task, verdict
from guildle.game.words import fold
from guildle.render.cards import Attachment, Button, Card, Tone, cancel_button
from guildle.render.games import game_name, turns_used
from guildle.render.i18n import _
from guildle.render.letters import row
from guildle.render.squares import squares
from guildle.render.text import countdown, lines, name, paragraphs, refusal_text, sentences, short_name


def shared_card(board: SharedBoard | Deleted) -> Card:
    if isinstance(board, Deleted):
        return Card(
            _("Whoever started this board has deleted their data, and the game with it."), tone=Tone.OVER
        )
    game = board.game
    rows, picture = _rows(board)
    text = paragraphs(
        refusal_text(board.refusal) if board.refusal else None,
        task(game),
        rows,
        *((surprising_grey(game), _status(board)) if game.live else (_ending(board),)),
    )
    if not game.live:
        review = (Button(_("Review"), "review", (game.id,)),) if game.guesses else ()
        return Card(text, game_name(game), None, review, Tone.WON if game.won else Tone.OVER, picture)
    if not board.is_copy:
        buttons = guess_button(game), hint_button(game), Button(_("Give up"), "coop-", (game.id,))
        return Card(text, game_name(game), turns_used(game), buttons, attachment=picture)
    tone = Tone.WARNING if board.refusal else Tone.OVER
    return Card(
        text,
        _("{game} (your copy)", game=game_name(game)),
        turns_used(game),
        _copy_buttons(board),
        tone,
        picture,
        is_board=True,
    )


def _rows(board: SharedBoard) -> tuple[str | None, Attachment | None]:
    game, look = board.game, board.look
    authors = [short_name(board.names.get(author, "")) for author in game.authors]
    if len(game.boards) > 1 or not any(map(game.rules.words.is_rude, game.guesses)):
        return shown_rows(game, look, authors)
    # A guess was accepted by an earlier word list but is now called rude, so only its colours show.
    rows = (
        squares(clue.marks, look.high_contrast) if game.rules.words.is_rude(clue.word) else row(clue, look)
        for clue in game.clues
    )
    return lines(*map(sentences, rows, authors)), None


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
    return lines(f"**{ending}**", disclosure(game, board.shortest_way))


def _copy_buttons(board: SharedBoard) -> tuple[Button, ...]:
    game, word = board.game, fold(board.typed, board.game.rules.alphabet)
    overtaken = isinstance(board.refusal, OvertakenRefusal)
    if overtaken and len(word) == game.rules.length and word not in game.guesses:
        anyway = Button(_("Play {word} anyway", word=word.upper()), "coop+", (game.id, game.turns, word))
        return guess_button(game, word), anyway, cancel_button()
    return (guess_button(game, board.typed),)
