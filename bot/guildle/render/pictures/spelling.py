"""Respelling a name in characters that the bundled fonts can draw."""

import re
import unicodedata

from anyascii import anyascii
from arabic_reshaper import ArabicReshaper  # type: ignore[import-untyped]

from guildle.render.i18n import _
from guildle.render.pictures.typefaces import face_for

# Far more than a label shows; this only bounds the work.
_LIMIT = 256
_NON_JOINER = "\u200c"
# Blank letters, blank Braille, stand-ins for lost characters, and skin tones.
_NOISE = re.compile("[\u115f\u1160\u2800\ufffc\ufffd\U0001f3fb-\U0001f3ff]")
_ARABIC_WORD = re.compile("[\u0620-\u064a\u066e-\u06d5\u06ee\u06ef\u06fa-\u06ff\u0750-\u077f\u200c]+")
# The font lacks Urdu's own forms of heh and yeh, and the Arabic ones read better than Latin would.
_URDU = str.maketrans("\u06c1\u06c2\u06c3\u06d2\u06d3", "\u0647\u0647\u0629\u06cc\u0626")
_RESHAPER = ArabicReshaper({"ARABIC LIGATURE ALLAH": False, "use_unshaped_instead_of_isolated": True})


def drawable(name: str) -> str:
    """``name`` on one line, still in reading order, with Arabic joined. Never empty."""
    # NFKC turns "fancy" letters into plain ones, and puts accents on their letters.
    text = " ".join(unicodedata.normalize("NFKC", name[:_LIMIT]).split())
    text = "".join(filter(_is_wanted, _NOISE.sub("", text)))
    text = _ARABIC_WORD.sub(_joined, text)
    text = "".join(char if face_for(char) else anyascii(char) for char in text)
    return " ".join(text.split()) or _("Someone")


def _is_wanted(char: str) -> bool:
    category = unicodedata.category(char)
    if category.startswith("M"):
        # South and South-East Asian scripts write vowels as marks. Other loose marks pile up as Zalgo.
        return "\u0900" <= char < "\u1ab0"
    # Persian needs the non-joiner until its letters are shaped.
    return char == _NON_JOINER or category not in ("Cc", "Cf", "Co", "Cs")


def _joined(word: re.Match[str]) -> str:
    shaped: str = _RESHAPER.reshape(word[0].translate(_URDU)).replace(_NON_JOINER, "")
    # One Latin letter in the middle would scramble the word's order, so it is all or nothing.
    return shaped if all(map(face_for, shaped)) else anyascii(word[0])
