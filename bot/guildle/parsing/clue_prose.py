"""Clues that are told rather than written out, rewritten in the usual way for a second reading."""

import re
from collections.abc import Iterator
from itertools import chain, groupby

from guildle.game.errors import ClueRefusal
from guildle.game.words import LENGTHS
from guildle.parsing.clue_tokens import COLOUR_NAMES, SQUARES, without_share_text

_STAND_INS = re.compile(r"(?<![\w?*])[gy🟩🟨?*]{4,7}(?![\w?*])")
_COUNT = re.compile(
    r"""(?<![^\W_]) \d+ (?![^\W_])
        (?: \ (?:words?|left|remaining|possible|possibilities|options?|answers?|solutions?) \b ){0,3}""",
    re.VERBOSE,
)
_NOTHING = re.compile(
    r"""(?<=[\W_]) (?: nothing(?:\ at\ all)? | none | no\ (?:match(?:es)?|hits?|letters?|luck|colou?rs?)
      | all\ (?:wrong|out|miss(?:es|ed)?) | nada | rien | niets | niks | nichts | niente | nulla ) \b""",
    re.VERBOSE,
)
_FILLERS = frozenset({"and", "is", "are", "was", "were", "the", "in", "with", "got", "then", "gave"})
_FILLERS |= {"es", "son", "et", "est", "sont", "en", "zijn", "und", "ist", "sind", "sono", "sao"}
_COLOUR = f"(?:{'|'.join(COLOUR_NAMES)})"
_ARTICLE = re.compile(rf"\b(?:got|gave(?: me)?) a(?= {_COLOUR})|\ba(?= {_COLOUR} \w\b(?! {_COLOUR}))")
_WORD_OR_SQUARES = re.compile(rf"[^\W\d_]+|[{''.join(SQUARES)}]{{2,}}")
_THE_REST = re.compile(
    r"\b(?:rest|others|(?:all|everything) else)\W+(?:(?:is|are|was|were)\ )?(?:grey|gray|black)\b"
)


def without_counts(text: str) -> str:
    """Such as the "(155)" or "7 words left" that an analysing site puts after each row."""
    return _COUNT.sub(" ", without_share_text(text))


def rewritten(text: str) -> str:
    """With stand-ins for grey such as ``?yg??``, and rows that are described in words, as colour letters."""
    text = _STAND_INS.sub(lambda match: re.sub("[?*]", "b", match[0]), text)
    return _by_letter(_NOTHING.sub("all grey", text))


def _by_letter(text: str) -> str:
    """As in "crane: r yellow, a green". The letters that are not named are grey."""
    plain = _ARTICLE.sub(" ", _THE_REST.sub(" ", text))
    words = [word for word in _WORD_OR_SQUARES.findall(plain) if word not in _FILLERS]
    if not (any(len(word) == 1 for word in words) and COLOUR_NAMES.keys() & set(words)):
        return text
    rows: list[list[str]] = []
    for word in words:
        if len(word) in LENGTHS and not (rows and word in COLOUR_NAMES):
            rows.append([word])
        elif rows:
            rows[-1].append(word)
    return " ".join(_row(number, word, told) for number, (word, *told) in enumerate(rows, 1))


def _row(number: int, word: str, told: list[str]) -> str:
    if not (named := list(_coloured_letters(told))):
        return " ".join([word, *told])
    colours = ["b"] * len(word)
    for letter in dict(named):
        places = [place for place, each in enumerate(word) if each == letter]
        given = [colour for each, colour in named if each == letter]
        if not places:
            raise ClueRefusal(
                "Row {row}: {word} has no {letter}.", row=number, word=word.upper(), letter=letter.upper()
            )
        if len(given) != len(places) and set(given) != {"b"}:
            raise ClueRefusal(
                "Row {row}: I cannot tell which {letter} of {word} you mean.",
                row=number,
                word=word.upper(),
                letter=letter.upper(),
            )
        for place, colour in zip(places, given, strict=False):
            colours[place] = colour
    return f"{word}:{''.join(colours)}"


def _coloured_letters(told: list[str]) -> Iterator[tuple[str, str]]:
    """Each colour goes with the letters before it, or with those after it if a colour comes first."""
    runs = [list(run) for _is_colour, run in groupby(told, COLOUR_NAMES.__contains__)]
    letters, colours = runs[::2], runs[1::2]
    if told and told[0] in COLOUR_NAMES:
        letters, colours = colours, letters
    if len(letters) == len(colours) and all(len(each) == 1 for each in chain(colours, *letters)):
        for run, (colour,) in zip(letters, colours, strict=True):
            yield from ((letter, COLOUR_NAMES[colour]) for letter in run)
