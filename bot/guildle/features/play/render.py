"""A player's board, and the questions that come with playing."""

from collections.abc import Callable, Sequence

from guildle.features.play.results import BoardState, GiveUpWarning, Share, WhichGame
from guildle.game.clues import Clue, LetterStatus
from guildle.game.game import MAX_TURNS, Game, Outcome
from guildle.game.kinds import Attempt, Daily
from guildle.render.cards import Action, Button, Card, Form, Style, Tone, cancel_button
from guildle.render.games import game_name, game_score, points_label, revealed_word, turns_used
from guildle.render.i18n import _, ngettext
from guildle.render.refusals import refusal_text
from guildle.render.squares import grid, row
from guildle.render.text import countdown, dotted, escape, lines, name, paragraphs, sentences

_MISSED_SHOWN = 5


def board_card(board: BoardState) -> Card:
    game = board.game
    text = paragraphs(
        _missed(board.missed),
        _refused(board),
        lines(*(row(clue, board.high_contrast) for clue in game.clues)),
        *((progress(game), _closing(board)) if game.live else (_ending(board),)),
    )
    if game.live:
        tone = Tone.WARNING if board.refusal else Tone.NEUTRAL
        return Card(text, game_name(game), _live_footer(game), (guess_button(game), hint_button(game)), tone)
    finished = (
        Button(_("Share"), Action.SHARE, (game.id,), Style.MAIN),
        Button(_("Review"), Action.REVIEW, (game.id,)),
        Button(_("Friends"), Action.FRIENDS, (game.id,)),
        Button(_("Practice"), Action.PRACTICE, (game.length,)),
    )
    return Card(text, game_name(game), buttons=finished, tone=Tone.WON if game.won else Tone.OVER)


def played_card(result: BoardState | WhichGame) -> Card:
    if isinstance(result, BoardState):
        return board_card(result)

    def play_in(game: Game) -> tuple[Action, tuple[object, ...]]:
        action, arguments = _word_goes_to(game)
        return action, (*arguments, result.word)

    return _question(result, _("Where should I play **{word}**?", word=result.word.upper()), play_in)


def given_up_card(result: BoardState | WhichGame | GiveUpWarning) -> Card:
    if isinstance(result, BoardState):
        return board_card(result)
    if isinstance(result, WhichGame):
        return which_game_card(result, _("Which game do you want to give up?"), Action.GIVE_UP)
    game = result.game
    buttons = (
        Button(_("Give up"), Action.GIVE_UP_CONFIRMED, (game.id,), Style.DANGER),
        cancel_button() if game.shared else Button(_("Keep playing"), Action.BOARD, (game.id,)),
    )
    text = sentences(_("Give up and see the word?"), _cost_of_giving_up(game))
    return Card(text, game_name(game), buttons=buttons, tone=Tone.WARNING)


def share_card(share: Share) -> Card:
    game = share.game
    text = lines(f"**{name(share.name)}** · {game_score(game)}", grid(game.clues, share.high_contrast))
    return Card(text, _("Guildle {game}", game=game_name(game)), tone=Tone.WON if game.won else Tone.OVER)


def cancelled_card() -> Card:
    return Card(_("Cancelled. Nothing has changed."))


def guess_button(game: Game) -> Button:
    if game.shared:  # its id says which rows the player has seen
        return Button(_("Guess"), Action.COOP_GUESS, (game.id, game.turns), Style.MAIN)
    return Button(_("Guess"), Action.GUESS, (game.id,), Style.MAIN)


def hint_button(game: Game) -> Button:
    return Button(_("Hint"), Action.HINT, (game.id, "words"))


def guess_form(game: Game, rows_seen: int | None = None) -> Form:
    """The pop-up hides the board on a phone, so it repeats what the player knows."""
    status = LetterStatus.of(game.clues, game.length)
    known = dotted(
        _pattern(status),
        _("found {letters}", letters=_letters(status.found)) if status.found else None,
        _("out {letters}", letters=_letters(status.out)) if status.out else None,
    )
    label = _("Guess {turn} of 6 ({length} letters)", turn=game.turns + 1, length=game.length)
    return Form(game_name(game), label, *_word_goes_to(game, rows_seen), known if game.guesses else None)


def progress(game: Game) -> str:
    """What the rows so far have shown, readable without colour."""
    if not game.guesses:
        return _("Find the {length}-letter word in 6 guesses.", length=game.length)
    status = LetterStatus.of(game.clues, game.length)
    letters = lines(
        _("**Placed** `{letters}`", letters=_pattern(status)),
        _("**Found** {letters}", letters=_letters(status.found) or "–"),
        _("**Out** {letters}", letters=_letters(status.out) or "–"),
        _("**Untried** {letters}", letters=_letters(status.untried) or "–"),
    )
    return paragraphs(_surprising_grey(game.clues[-1]), letters)


def verdict(game: Game) -> str:
    match game.outcome:
        case Outcome.EXPIRED if isinstance(game, Attempt):  # it closed, or its post was deleted
            return _("The challenge has ended.")
        case Outcome.EXPIRED:
            return _("Time ran out.")
        case Outcome.GAVE_UP:
            return _("Given up.")
        case Outcome.LOST:
            return _("Out of guesses.")
    praise = _("Incredible!"), _("Brilliant!"), _("Very sharp!"), _("Well played!"), _("Got it!")
    return _("Just in time!") if game.turns == MAX_TURNS else praise[game.turns - 1]


def which_game_card(question: WhichGame, prompt: str, action: Action, *arguments: object) -> Card:
    """Each button runs the action on one game."""
    return _question(question, prompt, lambda game: (action, (game.id, *arguments)))


def _word_goes_to(game: Game, rows_seen: int | None = None) -> tuple[Action, tuple[object, ...]]:
    if game.shared:
        return Action.COOP_WORD, (game.id, game.turns if rows_seen is None else rows_seen)
    return Action.PLAY_WORD, (game.id,)


def _cost_of_giving_up(game: Game) -> str:
    if game.shared:
        return _("It ends the game for everyone.")
    return _("It counts as a loss and ends your streak.") if game.is_daily() else _("It counts as a loss.")


def _question(
    question: WhichGame, prompt: str, effect: Callable[[Game], tuple[Action, tuple[object, ...]]]
) -> Card:
    games = *question.games[:-1][:3], question.games[-1]  # the last is today's daily
    buttons = [
        Button(f"{game_name(game)} · {game.turns}/{MAX_TURNS}", *effect(game), Style.MAIN) for game in games
    ]
    return Card(
        paragraphs(_missed(question.missed), prompt), _("Which game?"), buttons=(*buttons, cancel_button())
    )


def _refused(board: BoardState) -> str | None:
    if board.refusal is None:
        return None
    return sentences(
        "⚠️", escape(refusal_text(board.refusal)), _("No turn used.") if board.game.live else None
    )


def _closing(board: BoardState) -> str | None:
    """A deadline is worth a line unless it is the usual one, after today's puzzle."""
    game = board.game
    if game.deadline is None or game.is_daily(board.today):
        return None
    return _("⏳ This game closes {when}.", when=countdown(game.deadline))


def _ending(board: BoardState) -> str:
    game = board.game
    upcoming = None
    if isinstance(game, Daily) and game.day < board.today:
        upcoming = _("A new puzzle is out: `/wordle play`.")
    elif game.is_daily(board.today):
        upcoming = _("Next puzzle {when}.", when=countdown(board.next_puzzle_at))
    result = dotted(
        f"**{verdict(game)}** {game_score(game)}", points_label(game.points) if game.scored else None
    )
    return lines(result, revealed_word(game.secret), upcoming)


def _live_footer(game: Game) -> str:
    return dotted(
        turns_used(game),
        _("hard mode") if game.hard else None,
        ngettext("💡 {n} hint", "💡 {n} hints", game.hints) if game.hints else None,
        _("a hint costs 1 point") if game.scored and game.hint_costs else None,
    )


def _missed(games: Sequence[Game]) -> str:
    return lines(
        *(
            _(
                "⌛ {game} ended unfinished. The word was **{word}**.",
                game=game_name(game),
                word=game.secret.upper(),
            )
            for game in games[-_MISSED_SHOWN:]
        )
    )


def _surprising_grey(clue: Clue) -> str:
    return lines(
        *(
            ngettext(
                "*The extra {letter} went grey: the word has only one {letter}.*",
                "*The extra {letter} went grey: the word has only {n} {letter}s.*",
                copies,
                letter=letter.upper(),
            )
            for letter, copies in clue.capped_letters().items()
        )
    )


def _pattern(status: LetterStatus) -> str:
    return _letters([letter or "_" for letter in status.placed])


def _letters(letters: Sequence[str]) -> str:
    return " ".join(letters).upper()
