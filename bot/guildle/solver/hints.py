"""Answering a request for a hint, from the clues alone."""

from dataclasses import dataclass, replace
from enum import Enum

from guildle.game.clues import Clue
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.languages import ENGLISH
from guildle.game.words import DAILY_LENGTH, Tier, word_list
from guildle.solver import frequency
from guildle.solver.best import CHOICES, Advice, remembered_advice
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

    @classmethod
    def about(cls, game: Game, kind: HintKind) -> "Question":
        """All that the player knows of their game. The secret says only which pool it came from."""
        rules = game.rules
        # A later word list may have moved the game's word out of the answers.
        unusual = game.chosen or rules.words.tiers.get(game.answers[0]) is not Tier.ANSWER
        return cls(
            kind, game.clues, rules.length, unusual, game.hard, chosen=unusual, language=rules.language
        )

    @classmethod
    def from_elsewhere(
        cls, kind: HintKind, clues: tuple[Clue, ...], *, hard: bool, language: str = ENGLISH
    ) -> "Question":
        """About a game that is not ours, whose word may lie outside our answers."""
        if not clues:
            return cls(kind, clues, hard=hard, language=language)
        return cls(kind, clues, len(clues[0].word), any_word=True, hard=hard, language=language)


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


def answer(question: Question) -> Hint:
    words = lexicon(question.length, question.language)
    position = Position(
        words,
        question.clues,
        question.any_word,
        question.hard,
        familiar=question.familiar,
        chosen=question.chosen,
    )
    position = replace(position, welcome=_beyond_plurals(position, question))
    candidates = position.candidates
    answers, common = (int(kind[candidates].sum()) for kind in (words.is_answer, words.is_familiar))
    others = int(words.is_familiar[words.fitting(question.clues, any_word=True)].sum()) - common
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
            if any(clue.solved for clue in question.clues):
                raise Refusal("That game is already solved.")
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


def _letter(position: Position) -> frequency.TellingLetter | None:
    """For the likeliest words, unless they leave nothing to ask."""
    candidates, spell = position.candidates, position.lexicon.spell
    tried = "".join(clue.word for clue in position.clues)
    usual = candidates[position.usual[candidates]]
    letter = frequency.telling_letter(spell(usual), tried) if len(usual) > 1 else None
    return letter or frequency.telling_letter(spell(candidates), tried)
