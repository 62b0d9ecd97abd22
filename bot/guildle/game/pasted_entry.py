"""What an entry in ``pasted.py`` holds, and the pieces that its patterns are made of.

The patterns see text as ``parsing/pasted/plain.py`` leaves it: in lower case, without accents or markdown,
and with single spaces. They ignore their own spaces. Every repetition in them is bounded, so that reading
takes linear time. All their groups are named, or capture nothing. A puzzle has a ``number``, a ``date`` or a
``us_date``; ``hard`` is its stars; ``chat`` is no part of it; ``parsing/pasted/figures.py`` reads the rest.
"""

from dataclasses import KW_ONLY, dataclass
from datetime import date

from guildle.game.phrase import Phrase
from guildle.game.scales import Measure, Scale

TIMED = Scale(Measure.SECONDS, 1)

# A number in any locale. Where line breaks were lost, a keycap's digit may follow it directly.
NUMBER = r"""(?P<number> \d (?: [^\w/] | ʼ | \s [^\w/] )? \d{3} | \d{1,4} )
             (?! ⃣ | \d (?!⃣) | :\d | [,.]\d{3} )"""
_SIGN = r"[\W_]{0,8} (?: (?: n \W? [or]? | c\. | [^\W\d_a-z]{1,4} ) \W{0,3} )?"  # such as #, n°, Nr., č., 第
NUMBERED = rf"{_SIGN} {NUMBER}"
GAP = r"[\W_]{1,12}?"  # perhaps an emoji
SCORE = r"(?P<score> \d\d? | [x💀😛-] ) \s? [/⁄∕] \s? (?P<out_of> \d ) (?![\d?])"  # a question is no result
HARD = r"(?P<hard> \*{1,4} )?"
OUT_OF = rf"{NUMBERED} {GAP} {SCORE} {HARD}"
WITH_DATE = rf"{NUMBERED} (?: \s? \( (?P<date> [\d./-]{{6,10}} ) \) )? {GAP} {SCORE}"
TIME = r"(?<![\d:]) (?P<time> \d{1,3} (?: :\d\d ){1,2} ) (?! \d | :\d )"
DATE = r"\d{1,4} [./-] \d\d? [./-] \d{1,4}"

EMOJI = r"[\U0001f000-\U0001faff\u2600-\u2bff]"
FLAG = r"[🇦-🇿]{2}"
ROW = r"(?: [🟠-🟫⬛⬜⚪🔴🔵] \s? ){3}"
BOARD = r"(?: (?: [1-9]⃣ | [🔟🕚🕛🕐🟥] ) \s? )"

# What follows a mode's name, unless that is only chat.
A_RESULT = r"(?= [^\w\n]{0,8} (?: \d | x[/&] ) | \W{0,8} (?: \d⃣ | \d\d? [:&/] \d | [🔟🕚🕛🕐🟥] ) )"
MODE = r"(?: practice | free | sequence | chill | extreme | weekly | rescue | challenge )"

# What LinkedIn may put after a result.
PRAISE = r"""(?: \s (?: and \s flawless | und \s fehlerfrei | en \s foutloos | e \s impeccabile
                      | with (?: (?: \s & )? \s (?: no | \d\d? ) \s (?: hint | mistake ) s? ){1,2} ) )?"""
_TIME_ON_LINKEDIN = (rf"\A (?P<chat> \D{{0,40}} ) {TIME} {PRAISE}",)


@dataclass(frozen=True)
class PastedGame:
    code: str
    name: str
    scale: Scale
    title: str  # the pattern that begins a share, with the puzzle's number or date
    _: KW_ONLY
    other_titles: tuple[str, ...] = ()
    results: tuple[str, ...] = ()  # for the text after the title, unless that has it; the first found stands
    drawing: str = ROW  # what a whole share has, and a typed score lacks
    anchor: tuple[int, date] | None = None  # any one puzzle's number and day
    variants: str | None = None  # the titles of other modes and look-alikes, which do not count
    long_name: Phrase | None = None
    has_words: bool = False  # played as Guildle is, so its grid is checked and its words can be reviewed


def rows_of_four(colours: str) -> str:
    """Up to seven, whatever chat lies between them."""
    row = f"(?: [{colours}]{{4}} | (?: [{colours}] [ ] ){{3}} [{colours}] )"
    return rf"(?P<groups> {row} (?> [\s\S]{{0,80}}? {row} ){{0,6}} )"


def on_linkedin(
    name: str, anchor: tuple[int, date], scale: Scale = TIMED, results: tuple[str, ...] = _TIME_ON_LINKEDIN
) -> PastedGame:
    code = name.lower()
    return PastedGame(
        code,
        name,
        scale,
        rf"{code} (?<! in/{code} ) (?! \s \d\d? \s [a-z] ) {NUMBERED}",  # not its link, or "zip 2 files"
        other_titles=(
            rf"{code} {_SIGN} (?P<number> 1 \W? \d{{3}} | \d{{3}} ) (?= \d\d? : \d\d )",  # run into its time
            rf"(?<![\d:]) {NUMBER} \. \s {code} (?! \s \# )",  # in Turkish
        ),
        results=results,
        drawing=rf"lnkd\.in/{code} | {ROW} | (?: [🤔📌⬜] \s? ){{5}} | ⃣ \s? \|",
        anchor=anchor,
    )
