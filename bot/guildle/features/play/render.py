"""A player's board, and the questions that come with playing."""

from collections.abc import Callable, Sequence

from guildle.features.play.results import BoardState, GiveUpWarning, Share, WhichGame
from guildle.game.clues import Clue, LetterStatus
from guildle.game.game import MAX_TURNS, Game, Kind, Outcome
from guildle.render.cards import CANCEL, Action, Button, Card, Form, Style, Tone
from guildle.render.squares import game_score, grid, row
from guildle.render.text import count, countdown, escape, game_name, lines, name, paragraphs

_PRAISE = ("Incredible!", "Brilliant!", "Very sharp!", "Well played!", "Got it!", "Just in time!")
_ENDINGS = {Outcome.LOST: "Out of guesses.", Outcome.GAVE_UP: "Given up.", Outcome.EXPIRED: "Time ran out."}
_NUMBERS = {1: "one", 2: "two", 3: "three"}
_COSTS_OF_GIVING_UP = {
    Kind.DAILY: "It counts as a loss and ends your streak.",
    Kind.CHALLENGE: "It counts as a loss.",
    Kind.COOP: "It ends the game for everyone.",
}
_MISSED_SHOWN = 5


def board_card(board: BoardState) -> Card:
    game = board.game
    refusal = board.refusal and f"⚠️ {escape(board.refusal)}{' No turn used.' if game.live else ''}"
    rows = lines(*(row(clue, board.high_contrast) for clue in game.clues))
    text = paragraphs(
        _missed(board.missed),
        refusal,
        rows,
        *((progress(game), _closing(board)) if game.live else (_ending(board),)),
    )
    if game.live:
        tone = Tone.WARNING if refusal else Tone.NEUTRAL
        buttons = (guess_button(game), Button("Hint", Action.HINT, (game.id, "words")))
        return Card(text, game_name(game), _live_footer(game), buttons, tone)
    finished = (
        Button("Share", Action.SHARE, (game.id,), Style.MAIN),
        Button("Review", Action.REVIEW, (game.id,)),
        Button("Friends", Action.FRIENDS, (game.id,)),
        Button("Practice", Action.PRACTICE, (game.length,)),
    )
    return Card(text, game_name(game), buttons=finished, tone=Tone.WON if game.won else Tone.OVER)


def guess_button(game: Game) -> Button:
    if game.kind is Kind.COOP:  # its id says which rows the player has seen
        return Button("Guess", Action.COOP_GUESS, (game.id, game.turns), Style.MAIN)
    return Button("Guess", Action.GUESS, (game.id,), Style.MAIN)


def guess_form(game: Game, action: Action = Action.PLAY_WORD, *arguments: object) -> Form:
    """The pop-up hides the board on a phone, so it repeats what the player knows."""
    status = LetterStatus.of(game.clues, game.length)
    known = [
        _pattern(status),
        status.found and f"found {_letters(status.found)}",
        status.out and f"out {_letters(status.out)}",
    ]
    return Form(
        game_name(game),
        f"Guess {game.turns + 1} of {MAX_TURNS} ({game.length} letters)",
        action,
        (game.id, *arguments),
        " · ".join(part for part in known if part) if game.guesses else None,
    )


def progress(game: Game) -> str:
    """What the rows so far have shown, readable without colour."""
    if not game.guesses:
        return f"Find the {game.length}-letter word in {MAX_TURNS} guesses."
    status = LetterStatus.of(game.clues, game.length)
    letters = lines(
        f"**Placed** `{_pattern(status)}`",
        f"**Found** {_letters(status.found) or '–'}",
        f"**Out** {_letters(status.out) or '–'}",
        f"**Untried** {_letters(status.untried) or '–'}",
    )
    return paragraphs(_surprising_grey(game.clues[-1]), letters)


def verdict(game: Game) -> str:
    if game.challenge_id and game.outcome is Outcome.EXPIRED:  # it closed, or its post was deleted
        return "The challenge has ended."
    return _ENDINGS[game.outcome] if game.outcome in _ENDINGS else _PRAISE[game.turns - 1]


def revealed_word(word: str) -> str:
    return f"The word was **{word.upper()}** ([meaning](<https://en.wiktionary.org/wiki/{word}#English>))."


def which_game_card(question: WhichGame, prompt: str, action: Action, *arguments: object) -> Card:
    """Each button runs the action on one game."""
    return _question(question, prompt, lambda game: (action, (game.id, *arguments)))


def where_to_play_card(question: WhichGame) -> Card:
    def play_in(game: Game) -> tuple[Action, tuple[object, ...]]:
        if game.kind is Kind.COOP:
            return Action.COOP_WORD, (game.id, game.turns, question.word)
        return Action.PLAY_WORD, (game.id, question.word)

    return _question(question, f"Where should I play **{question.word.upper()}**?", play_in)


def give_up_card(warning: GiveUpWarning) -> Card:
    game = warning.game
    cost = _COSTS_OF_GIVING_UP[game.kind]
    buttons = (
        Button("Give up", Action.GIVE_UP_CONFIRMED, (game.id,), Style.DANGER),
        CANCEL if game.kind is Kind.COOP else Button("Keep playing", Action.BOARD, (game.id,)),
    )
    return Card(f"Give up and see the word? {cost}", game_name(game), buttons=buttons, tone=Tone.WARNING)


def share_card(share: Share) -> Card:
    game = share.game
    text = lines(f"**{name(share.name)}** · {game_score(game)}", grid(game.clues, share.high_contrast))
    return Card(text, f"Guildle {game_name(game)}", tone=Tone.WON if game.won else Tone.OVER)


def _question(
    question: WhichGame, prompt: str, effect: Callable[[Game], tuple[Action, tuple[object, ...]]]
) -> Card:
    games = *question.games[:-1][:3], question.games[-1]  # the last is today's daily
    buttons = [
        Button(f"{game_name(game)} · {game.turns}/{MAX_TURNS}", *effect(game), Style.MAIN) for game in games
    ]
    return Card(paragraphs(_missed(question.missed), prompt), "Which game?", buttons=(*buttons, CANCEL))


def _closing(board: BoardState) -> str | None:
    """A deadline is worth a line unless it is the usual one, after today's puzzle."""
    game = board.game
    return (
        f"⏳ This game closes {countdown(game.deadline)}."
        if game.deadline and game.day != board.today
        else None
    )


def _ending(board: BoardState) -> str:
    game = board.game
    earned = f" · {count(game.points, 'point')}" if game.scored else ""
    upcoming = None
    if game.day and game.day < board.today:
        upcoming = "A new puzzle is out: `/wordle play`."
    elif game.day == board.today:
        upcoming = f"Next puzzle {countdown(board.next_puzzle_at)}."
    return lines(f"**{verdict(game)}** {game_score(game)}{earned}", revealed_word(game.secret), upcoming)


def _live_footer(game: Game) -> str:
    parts = [
        f"{game.turns}/{MAX_TURNS} used",
        game.hard and "hard mode",
        game.hints and f"💡 {count(game.hints, 'hint')}",
        game.scored and game.hint_costs and "a hint costs 1 point",
    ]
    return " · ".join(part for part in parts if part)


def _missed(games: Sequence[Game]) -> str:
    return lines(
        *(
            f"⌛ {game_name(game)} ended unfinished. The word was **{game.secret.upper()}**."
            for game in games[-_MISSED_SHOWN:]
        )
    )


def _surprising_grey(clue: Clue) -> str | None:
    capped = clue.capped_letters()
    if not capped:
        return None
    letters = " and ".join(letter.upper() for letter in capped)
    copies = " and ".join(
        f"{_NUMBERS.get(times, times)} {letter.upper()}{'s' * (times > 1)}"
        for letter, times in capped.items()
    )
    return f"*The extra {letters} went grey: the word has only {copies}.*"


def _pattern(status: LetterStatus) -> str:
    return _letters([letter or "_" for letter in status.placed])


def _letters(letters: Sequence[str]) -> str:
    return " ".join(letters).upper()
