"""A game played elsewhere, retold as its words."""

import re
from dataclasses import dataclass

from guildle.game.clues import Clue, Revealed
from guildle.game.errors import Refusal, quoted
from guildle.game.grid import Grid
from guildle.game.hard_mode import violation
from guildle.game.languages import A_TO_Z, ENGLISH, Alphabet, alphabet_of
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import LENGTHS, fold, language_of_words, spelled, word_list
from guildle.parsing.clue_prose import without_counts


@dataclass(frozen=True)
class Retelling:
    guesses: tuple[str, ...]
    secret: str
    language: str = ENGLISH
    said_hard: bool = False
    win_assumed: bool = False  # six guesses came with no answer, so the game may have been lost
    english_assumed: bool = False  # the player usually plays in another language

    @property
    def clues(self) -> tuple[Clue, ...]:
        return tuple(Clue.of(self.secret, guess) for guess in self.guesses)

    @property
    def broke_hard_mode(self) -> int | None:
        """The first turn that did, if the game is said to have had it."""
        turns = enumerate(self.guesses if self.said_hard else ())
        return next(
            (turn + 1 for turn, word in turns if violation(Revealed.by(self.clues[:turn]), word)), None
        )

    @property
    def hard(self) -> bool:
        return self.said_hard and not self.broke_hard_mode


def retell(
    words: str, answer: str | None = None, language: str = ENGLISH, *, hard: bool = False
) -> Retelling:
    """With no answer, the last guess won. The game had its own list, so any letters make a word."""
    alphabet = alphabet_of(language)
    guesses = split_words(words, alphabet)
    if not guesses:
        raise Refusal("Give your guesses in order, like this: crane moist float")
    answer = (answer or "").strip()
    secret = spelled(answer, alphabet) if answer else guesses[-1]
    if len(guesses) > CLASSIC_TURNS:
        raise Refusal(
            "That is {guesses} guesses, and a game has at most 6. If you lost, give the word as the answer.",
            guesses=len(guesses),
        )
    for word in (*guesses, secret):
        if len(word) not in LENGTHS:
            raise Refusal(
                "{word} is not a word of 4 to 7 letters. Put a space between your guesses: crane moist float",
                word=quoted(word.upper()),
            )
        if len(word) != len(guesses[0]):
            raise Refusal(
                "{word} has {length} letters, but {first} has {expected}.",
                word=word.upper(),
                length=len(word),
                first=guesses[0].upper(),
                expected=len(guesses[0]),
            )
    if secret in guesses[:-1]:
        raise Refusal("{word} is the answer, so it must be the last guess.", word=secret.upper())
    found = language_of_words((*guesses, secret), language)
    word_list(len(secret), found)  # refuses a length that the language lacks
    win_assumed = len(guesses) == CLASSIC_TURNS and not answer
    return Retelling(guesses, secret, found, hard, win_assumed, english_assumed=found != language)


def retell_result(words: str, turns: int, grid: Grid, *, hard: bool = False) -> Retelling:
    """The words behind a shared result. After a loss, the answer comes last."""
    typed, lost = split_words(words), turns > CLASSIC_TURNS
    if len(typed) != turns:
        raise (
            Refusal("That game was lost, so I need your six guesses and then the answer.")
            if lost
            else Refusal(
                "That result took {n} guess, so I need that word.",
                "That result took {n} guesses, so I need {n} words, in order.",
                n=turns,
            )
        )
    game = retell(" ".join(typed[:CLASSIC_TURNS]), typed[-1], hard=hard)
    if lost and game.secret in game.guesses:
        raise Refusal("That game was lost, so I need your six guesses and then the answer.")
    for number, (clue, colours) in enumerate(zip(game.clues, grid, strict=False), 1):
        if clue.marks != colours:
            raise Refusal(
                "With the answer {answer}, {word} would not get the colours in row {row} of your grid. "
                "Check both words.",
                answer=game.secret.upper(),
                word=clue.word.upper(),
                row=number,
            )
    return game


def split_words(text: str, alphabet: Alphabet = A_TO_Z) -> tuple[str, ...]:
    return tuple(
        spelled(word, alphabet) for word in re.findall(r"[^\W_]+", without_counts(fold(text, alphabet)))
    )
