"""Answering a request for a hint, from the clues alone."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from operator import attrgetter

import numpy as np

from guildle.game.clues import Clue
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.languages import ENGLISH
from guildle.game.phrase import Phrase
from guildle.game.rules import Board, Variant, is_solved
from guildle.game.words import DAILY_LENGTH, Tier, word_list
from guildle.solver import frequency
from guildle.solver.adversary import advise_cornering
from guildle.solver.best import CHOICES, Advice, remembered_advice
from guildle.solver.boards import advise_boards
from guildle.solver.lexicon import lexicon
from guildle.solver.pool import inflections
from guildle.solver.position import Position


class HintKind(Enum):
    words = "words"
    count = "count"
    letter = "letter"
    best = "best"


@dataclass(frozen=True)
class Question:
    kind: HintKind
    clues: tuple[Clue, ...]
    length: int = DAILY_LENGTH
    any_word: bool = False  # the secret may be any accepted word, not only one of our answers
    hard: bool = False
    top: int | None = CHOICES  # None lists every word that fits
    familiar: bool = True
    chosen: bool = False  # a friend chose the secret
    language: str = ENGLISH
    beside: tuple[Board, ...] = ()  # the boards after the first, if there are several
    adversary: bool = False

    @property
    def boards(self) -> tuple[Board, ...]:
        return self.clues, *self.beside

    @classmethod
    def about(cls, game: Game, kind: HintKind) -> "Question":
        """All that the player knows of their game. The secret says only which pool it came from."""
        rules = game.rules
        # A later word list may have moved the game's word out of the answers.
        unusual = game.chosen or any(rules.words.tiers.get(word) is not Tier.ANSWER for word in game.answers)
        question = cls(
            kind, game.clues, rules.length, unusual, game.hard, chosen=unusual, language=rules.language
        )
        return replace(question, beside=game.boards[1:], adversary=rules.adversary)

    @classmethod
    def from_elsewhere(
        cls, kind: HintKind, clues: Board, *beside: Board, hard: bool, language: str = ENGLISH
    ) -> "Question":
        """About a game that is not ours, whose word may lie outside our answers."""
        if not clues:
            return cls(kind, clues, hard=hard, language=language)
        hard = hard and not beside
        return cls(
            kind, clues, len(clues[0].word), any_word=True, hard=hard, language=language, beside=beside
        )


@dataclass(frozen=True)
class Hint:
    kind: HintKind
    remaining: int
    answers: int  # how many of the remaining words are among our answers
    common: int  # and how many an ordinary adult knows
    others: int  # familiar words that fit, but do not remain since they are not among our answers
    words: tuple[frequency.Ranked, ...] = ()
    obscure: tuple[str, ...] = ()  # the rest of the remaining words, but for rude ones
    letter: frequency.TellingLetter | None = None
    advice: Advice | None = None
    boards: Mapping[int, "Hint"] = field(default_factory=dict)  # with several, the unsolved ones by number


def answer(question: Question) -> Hint:
    if not question.beside:
        return _about(_position(question, question.clues), question)
    unsolved = {
        number: _board(question, number)
        for number, clues in enumerate(question.boards, 1)
        if not is_solved(clues)
    }
    if not unsolved:
        raise Refusal("That game is already solved.")
    each = replace(question, kind=HintKind.words if question.kind is HintKind.words else HintKind.count)
    boards = {number: _about(position, each) for number, position in unsolved.items()}
    counts = (
        sum(map(attrgetter(name), boards.values())) for name in ("remaining", "answers", "common", "others")
    )
    remaining, answers, common, others = counts
    hint = Hint(question.kind, remaining, answers, common, others, boards=boards)
    if question.kind is HintKind.best:
        return replace(hint, advice=advise_boards(list(unsolved.values()), question.top or CHOICES))
    return replace(hint, letter=_letter(*unsolved.values())) if question.kind is HintKind.letter else hint


def _board(question: Question, number: int) -> Position:
    try:
        return _position(question, question.boards[number - 1])
    except Refusal as contradiction:
        contradiction.advice = Phrase("That is on board {number}.", number=number)
        raise


def _position(question: Question, clues: Board) -> Position:
    position = Position(
        lexicon(question.length, question.language),
        clues,
        question.any_word,
        question.hard,
        familiar=question.familiar,
        chosen=question.chosen,
        turn_limit=Variant(len(question.boards), question.adversary).turn_limit,
    )
    return replace(position, welcome=_beyond_plurals(position, question))


def _about(position: Position, question: Question) -> Hint:
    """One board."""
    words, candidates = position.lexicon, position.candidates
    answers, common = (int(kind[candidates].sum()) for kind in (words.is_answer, words.is_familiar))
    others = int(words.is_familiar[words.fitting(position.clues, any_word=True)].sum()) - common
    hint = Hint(question.kind, len(candidates), answers, common, others)
    match question.kind:
        case HintKind.words:
            ranked = frequency.rank(position)
            if not question.chosen:
                plurals = inflections(question.length, question.language)
                ranked.sort(key=lambda entry: entry.word in plurals)
            rest = candidates[(words.is_polite & ~position.suggestable)[candidates]]
            return replace(hint, words=tuple(ranked[: question.top]), obscure=tuple(words.spell(rest)))
        case HintKind.best:
            if is_solved(position.clues):
                raise Refusal("That game is already solved.")
            if question.adversary:
                return replace(hint, advice=advise_cornering(position))
            return replace(hint, advice=remembered_advice(position, question.top or CHOICES))
        case HintKind.letter:
            return replace(hint, letter=_letter(position))
    return hint


def _beyond_plurals(position: Position, question: Question) -> frozenset[str]:
    """When the only familiar words that fit are plurals, the secret is likelier to be a less known word."""
    if question.chosen or not question.any_word:
        return frozenset()
    words, tiers = position.lexicon, word_list(question.length, question.language).tiers
    candidates = position.candidates
    familiar = words.spell(candidates[words.is_familiar[candidates]])
    if {tiers[word] for word in familiar} != {Tier.INFLECTED}:
        return frozenset()
    return frozenset(word for word in words.spell(candidates) if tiers[word] is Tier.COMMON)


def _letter(*boards: Position) -> frequency.TellingLetter | None:
    """For the likeliest words, unless they leave nothing to ask."""
    lexicon, tried = boards[0].lexicon, "".join(clue.word for clue in boards[0].clues)
    candidates = np.concatenate([board.candidates for board in boards])
    usual = candidates[boards[0].usual[candidates]]
    letter = frequency.telling_letter(lexicon.spell(usual), tried) if len(usual) > len(boards) else None
    return letter or frequency.telling_letter(lexicon.spell(candidates), tried)
