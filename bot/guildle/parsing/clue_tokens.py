"""Typed clues cut into tokens. Every pattern is bounded or matches in one pass, so the time is linear."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from guildle.game.languages import A_TO_Z, Alphabet
from guildle.game.marking import Mark
from guildle.game.words import LENGTHS, fold

SQUARES = {
    **dict.fromkeys("🟩🟧", Mark.GREEN),
    **dict.fromkeys("🟨🟦", Mark.YELLOW),
    **dict.fromkeys("⬛⬜◼◻◾◽▪▫", Mark.GREY),
}
SIGNS = ".-_"  # grey, or only punctuation
COLOUR_NAMES = {
    name: colour
    for colour, names in {
        "g": "green orange verde vert verte groen grun gruen",
        "y": "yellow blue gold amber amarillo amarilla jaune amarelo amarela geel gelb giallo gialla",
        "b": "grey gray black white blank gris grise cinza grijs grau grigio grigia",
    }.items()
    for name in names.split()
}
_EMOJI = {
    **SQUARES,
    **dict.fromkeys("🟢💚", Mark.GREEN),
    **dict.fromkeys("🟡💛", Mark.YELLOW),
    **dict.fromkeys("⚫⚪🖤🤍🔲🔳", Mark.GREY),
}
_LETTERS = {"g": Mark.GREEN, "y": Mark.YELLOW} | dict.fromkeys("bxw", Mark.GREY)
COLOURS = _EMOJI | _LETTERS | dict.fromkeys(SIGNS, Mark.GREY)

_SHORTCODES = {
    "green": "🟩",
    "orange": "🟧",
    "yellow": "🟨",
    "blue": "🟦",
    "black_large": "⬛",
    "white_large": "⬜",
}
_SHORTCODE = re.compile(f":(?:large_)?({'|'.join(_SHORTCODES)})_square:")
_SCORE = r"(?<![^\W_])[\dx]/6(?!\d)"
_SHARE_TEXT = re.compile(
    rf"""wordle \W{{0,4}} \d (?: :\w{{1,32}}: | [\W\d] ){{0,24}}? {_SCORE}
       | guildle [^{"".join(SQUARES)}]{{0,100}}? {_SCORE} (?: \W{{1,6}} \d \s hints? )?
       | wordle \W{{1,4}} \d \W? \d{{3}} | (?<![\d/]) {_SCORE} (?! \W{{0,2}} \d/ )
       | scoredle (?: \.com | \W{{0,4}} {_SCORE} (?: \W{{1,6}} \d\d? \W? \d{{3}} )? )?
       | wordlebot | (?:skill|luck) \W{{1,3}} \d{{1,2}}/99 | https?://\S+""",
    re.VERBOSE,
)
_ROW_NUMBER = re.compile(
    r"""(?<!\w) (?: (?:row|guess|try|turn|line|word) \s? \#? )? [1-9] (?:st|nd|rd|th)? (?!\w)
        (?: \s (?:row|guess|try) (?= \s? : \s? [^\W\d_]{0,6} [^\W\d_gybxw] ) )? [.-]?
      | (?<!\w) [1-9] (?= [^\W\d_]{4,7} (?!\w) )
      | \b (?:first|second|third|fourth|fifth|sixth|last|next) \ (?:guess|row|try|word) \b""",
    re.VERBOSE,
)
_NARRATION = re.compile(
    r"""\b (?: (?:i|we) \s (?: (?:then|just|first|also) \s )?
               (?: guessed | tried | played | typed | entered | used | put | did | had | got | have
                 | (?:started|opened|began|went) \s with )
             | (?:it|which|that) \s (?: was | is | gave | said | showed | came \s back ) (?: \s me )?
             | gave \s me | (?:started|opened|began|went) \s with ) \b""",
    re.VERBOSE,
)
_SPELT_OUT = re.compile(r"(?<!\w)(?<!\b\w )(?:[^\W\d_] ){3,6}[^\W\d_](?!\w)(?! \w\b)")
_CHUNK = re.compile(f"[{''.join(_EMOJI)}]+|[🟥🟪🟫🔴❌❓]|[\\w.-]+")
_ATOM = re.compile(r"[^\W_]+|[._-]+")


class Kind(Enum):
    TEXT = auto()  # a word, or a mistake
    NAME = auto()  # a colour's name, which may be a guess too
    MARKS = auto()  # colour letters, signs or emoji


class Token(NamedTuple):
    kind: Kind
    text: str
    typed: str  # all that stood between the same two separators
    joined_left: bool = False
    joined_right: bool = False


def expand_shortcodes(text: str) -> str:
    """Turn ``:green_square:`` and its kin into the squares themselves."""
    return _SHORTCODE.sub(lambda match: _SHORTCODES[match[1]], text)


def without_share_text(text: str) -> str:
    """Takes folded text, and also turns shortcodes into their squares."""
    return _SHARE_TEXT.sub(" ", expand_shortcodes(text))


def is_share(text: str) -> bool:
    return bool(_SHARE_TEXT.search(fold(text)))


def tokenise(text: str, alphabet: Alphabet = A_TO_Z) -> list[Token]:
    """Without separators, row numbers, "I guessed" and the text that comes with a share."""
    # Phones turn two typed hyphens into a dash.
    text = expand_shortcodes(fold(text, alphabet)).replace("—", "--").replace("–", "-").replace("−", "-")
    text = _ROW_NUMBER.sub(" ", _NARRATION.sub(" ", _SHARE_TEXT.sub(" ", text)))
    text = _SPELT_OUT.sub(lambda match: match[0].replace(" ", ""), text)
    return [token for chunk in _CHUNK.findall(text) for token in _split(chunk)]


def _split(chunk: str) -> Iterator[Token]:
    """``crane-b.g`` is a word, and marks that are joined to it."""
    parts: list[tuple[Kind, list[str]]] = []
    for atom in _atoms(chunk):
        kind = Kind.NAME if atom in COLOUR_NAMES else Kind.MARKS if set(atom) <= COLOURS.keys() else Kind.TEXT
        if kind is Kind.MARKS and parts and parts[-1][0] is Kind.MARKS:
            parts[-1][1].append(atom)
        else:
            parts.append((kind, [atom]))
    for place, (kind, atoms) in enumerate(parts):
        text = "".join(atoms)
        if len(parts) == 1 or len(text) > 2 or text.strip(SIGNS):  # or it only joins its neighbours
            yield Token(kind, text, chunk, place > 0, place < len(parts) - 1)


def _atoms(chunk: str) -> Iterator[str]:
    for atom in _ATOM.findall(chunk) or [chunk]:
        half = len(atom) // 2
        word, marks = atom[:half], atom[half:]
        run_together = len(word) == len(marks) and half in LENGTHS and set(marks) <= _LETTERS.keys()
        yield from (word, marks) if run_together else (atom,)
