"""The games whose results people paste. One entry says how to recognise a game, date it, rank it and show it.

The patterns see text in lower case without accents, and ignore their own spaces. Every repetition in them is
bounded, so that reading takes linear time. Their named groups are listed in ``parsing/pasted/figures.py``.
"""

from dataclasses import KW_ONLY, dataclass
from datetime import date

from guildle.game.phrase import Phrase
from guildle.game.scales import SIX_GUESSES, Measure, Scale


@dataclass(frozen=True)
class PastedGame:
    code: str
    name: str
    scale: Scale
    title: str  # the pattern that begins a share, with the puzzle's ``number`` or ``date``
    _: KW_ONLY
    results: tuple[str, ...] = ()  # patterns for the text after it, unless the title has the result
    anchor: tuple[int, date] | None = None  # any one puzzle's number and day
    variants: str | None = None  # the titles of other modes, which do not count
    long_name: Phrase | None = None
    has_words: bool = (
        False  # it is played as Guildle is, so its grid is checked and its words can be reviewed
    )
    days_late: int = 0  # how long after its day a result may well arrive


_NUMBER = r"(?P<number> \d (?: [^\w/] | ʼ )? \d{3} | \d \s [^\w/] \d{3} | \d{1,4} ) (?!\d)"  # in any locale
_NUMBERED = rf"[\W_]{{0,8}} (?: n \W? [or]? \W{{0,3}} | 第 \s? )? {_NUMBER}"
_GAP = r"(?: <a?:\w{1,32}:\d{1,20}> | :[\w+-]{1,40}: | [\W_] ){1,12}?"  # perhaps an emoji
_SCORE = (
    r"(?P<score> \d{1,2} | [x💀😛-] ) \s? [/⁄∕] \s? (?P<out_of> \d ) (?![\d?])"  # a question is no result
)
_HARD = r"(?P<hard> (?: \\? \* ){1,4} )?"
_OUT_OF = rf"{_NUMBERED} {_GAP} {_SCORE} {_HARD}"
_WITH_DATE = rf"{_NUMBERED} (?: \s{{0,3}} \( (?P<date> [\d./-]{{6,10}} ) \) )? {_GAP} {_SCORE}"
_TIME = r"(?<![\d:]) (?P<time> \d{1,3} (?: [:h] \d\d ){1,2} )"
_DIGITS = r"(?P<date> \d{1,4} [./-] \d\d? [./-] \d{1,4} )"
_BOARD = r"(?: [1-9]⃣ | [🔟🕚🕛🕐🟥] ) \s{0,3}"
_MODE = r"(?: practice | free | sequence | chill | extreme | weekly | rescue | challenge )"
_EMOJI = r"[\U0001f000-\U0001faff\u2600-\u2bff]"

_GUESSES, _HINTS, _TIMED = Scale(Measure.GUESSES, 1), Scale(Measure.HINTS), Scale(Measure.SECONDS, 1)
_MISTAKES = Scale(Measure.MISTAKES, 0, 3)
_FIRST_OF_THE_BOARDS = 1, date(2022, 1, 25)
_WORDLES_FIRST = 0, date(2021, 6, 19)


def _timed_on_linkedin(name: str, anchor: tuple[int, date]) -> PastedGame:
    results = rf"\A \s? \| \s? {_TIME} [^\n]{{0,60}}", rf"\A \D{{0,40}} {_TIME}"
    return PastedGame(
        name.lower(), name, _TIMED, f"{name.lower()} {_NUMBERED}", results=results, anchor=anchor
    )


GAMES = (
    PastedGame(
        "nyt",
        "NYT",
        SIX_GUESSES,
        rf"wordle [\W_]{{0,8}} {_NUMBER} {_GAP} {_SCORE} {_HARD}",
        anchor=_WORDLES_FIRST,
        variants=r"""(?: (?: (?<!or\ )not | anti | reverse | fake | mini | mega | super | ultra | speed | star
                       | custom | practice | unlimited | infinite | random | evil | lewd | dirty | sweary
                       | bird | taylor | swift | disney | pokemon | potter | hogwarts | marvel | star\ wars
                       | minecraft | anime | bible | music | movie | maths? | emoji | kids | junior | double
                       | french | spanish | german | dutch | italian | portuguese | irish
                       | [🇦-🇿]{2} ) [ _*-]{0,3}
                     | (?: geo | un | non | cross | multi | semi ) [-_] ) wordle \W{0,8} \d
                     | wordle [\W\d_]{0,12} [🇦-🇿]{2} [\W\d_]{0,12} [\dx] / 6""",
        long_name=Phrase("NYT Wordle"),
        has_words=True,
        days_late=1,  # its official Discord app reports each day's results on the next
    ),
    PastedGame(
        "connections",
        "Connections",
        _MISTAKES,
        rf"connections \W{{0,4}} (?: puzzle )? {_NUMBERED}",
        results=(r"(?P<groups> (?: [🟨🟩🟦🟪]{4} \s{0,3} ){4,7} )",),
        anchor=(1260, date(2026, 11, 22)),
        variants=r"connections \W{0,3} 3 \s? [x×] \s? 3",
    ),
    PastedGame(
        "connections-sports",
        "Connections: Sports Edition",
        _MISTAKES,
        rf"connections \W{{0,3}} sports \s edition [^#]{{0,120}} \# {_NUMBER}",
        results=(r"(?P<groups> (?: [🟡🟢🔵🟣]{4} \s{0,3} ){4,7} )",),
        anchor=(424, date(2025, 11, 21)),
    ),
    PastedGame(
        "strands",
        "Strands",
        _HINTS,
        rf"strands {_NUMBERED}",
        results=(rf"(?P<bulbs> (?: {_EMOJI} \s{{0,3}} ){{5,40}} )",),
        anchor=(925, date(2026, 9, 14)),
        variants=r"bonus \s strands",
    ),
    PastedGame(
        "pips",
        "Pips",
        _TIMED,
        rf"pips {_NUMBERED} \W{{0,3}} hard",
        results=(rf"\A \W{{0,8}} {_TIME}",),
        anchor=(1, date(2025, 8, 18)),
        variants=r"pips \W{0,3} \d{1,4} \W{0,3} (?: easy | medium )",
    ),
    PastedGame(
        "mini",
        "Mini Crossword",
        _TIMED,
        rf"""i \s solved \s the \s {_DIGITS} \s new \s york \s times \s mini \s crossword
             \s in \s {_TIME}""",
        variants=r"new \s york \s times \s (?: (?: midi | daily ) \s )? crossword \s in \s \d",
    ),
    PastedGame(
        "quordle",
        "Quordle",
        _GUESSES,
        rf"daily \s quordle {_NUMBERED}",
        results=(rf"\A \s{{0,4}} (?P<boards> (?: {_BOARD} ){{4}} )",),
        anchor=_FIRST_OF_THE_BOARDS,
        variants=rf"{_MODE} \s quordle | quordle \s {_MODE}",
    ),
    PastedGame(
        "octordle",
        "Octordle",
        _GUESSES,
        rf"daily \s octordle {_NUMBERED}",
        results=(rf"\A \s{{0,4}} (?P<boards> (?: {_BOARD} ){{8}} )",),
        anchor=_FIRST_OF_THE_BOARDS,
        variants=rf"{_MODE} \s octordle",
    ),
    PastedGame(
        "dordle",
        "Dordle",
        _GUESSES,
        rf"daily \s dordle {_NUMBERED} \s{{1,3}} (?P<boards> [1-7x] & [1-7x] ) / 7",
        anchor=_FIRST_OF_THE_BOARDS,
        variants=r"free \s dordle",
    ),
    PastedGame(
        "worldle", "Worldle", SIX_GUESSES, rf"worldle {_WITH_DATE}", anchor=(1762, date(2026, 11, 18))
    ),
    PastedGame(
        "globle",
        "Globle",
        _GUESSES,
        r"🌎 \s? (?P<date> [^\n🌍]{6,30}? ) \s? 🌍",
        results=(r"[🟥🟧🟨🟩⬜⬛] \s{0,3} = \s? (?P<score> \d{1,3} )",),
    ),
    PastedGame(
        "travle",
        "Travle",
        Scale(Measure.EXTRA_GUESSES),
        rf"travle \s{{1,3}} \# {_NUMBER} (?: \s \( [^\d()]{{1,20}} \) )?",
        results=(
            r"""\A \s{0,3} \+ (?P<score> \d\d? )
                (?: \s \( (?P<paid_hints> [1-3] ) \s [^()]{1,20} \) | \s \( \D{1,20} \) )?""",
            r"\A \s{0,3} (?P<lost> \( \D{0,20} \d\d? [^\d()/]{0,20} \) )",
        ),
        anchor=(1439, date(2026, 11, 22)),
        variants=r"travle_\w",
    ),
    PastedGame("flagle", "Flagle", SIX_GUESSES, rf"flagle {_WITH_DATE}", anchor=(1739, date(2026, 11, 26))),
    PastedGame(
        "nerdle",
        "Nerdle",
        SIX_GUESSES,
        rf"nerdle (?:game)? {_OUT_OF}",
        anchor=(1764, date(2026, 11, 18)),
        variants=r"(?: mini | micro | midi | maxi | speed | cross | bi | quad | pro | instant ) [ -]? nerdle",
    ),
    PastedGame(
        "waffle",
        "Waffle",
        Scale(Measure.STARS, 0, 5),
        rf"waffle \W? {_NUMBER} \s{{1,3}} (?P<stars> [\dx] ) / 5",
        anchor=(1762, date(2026, 11, 18)),
        variants=r"(?: deluxe \s? waffle | waffle \s? royale )",
    ),
    PastedGame(
        "framed",
        "Framed",
        SIX_GUESSES,
        rf"framed \s{{0,3}} \# {_NUMBER}",
        results=(r"🎥 \s? (?P<green_at> (?: [🟥🟩⬛⬜] \s? ){6} )",),
        anchor=(1713, date(2026, 11, 18)),
        variants=r"framed \s - \s [\w ]{1,20} \s challenge",
    ),
    PastedGame(
        "bandle",
        "Bandle",
        SIX_GUESSES,
        rf"bandle {_NUMBERED} {_GAP} (?P<score> [\dx] ) / [56]",
        anchor=(1, date(2022, 8, 18)),
    ),
    PastedGame(
        "contexto",
        "Contexto",
        _GUESSES,
        rf"(?: i \s played \s | joguei \s | jugue \s )? contexto\.me \s (?: {_DIGITS} | \# {_NUMBER} )",
        results=(
            r"\A (?P<lost> \D{0,12} (?: gave \s up | desisti | me \s rendi ) [^\n]{0,60} )",
            r"\A \D{1,30} (?P<score> \d{1,4} ) \s (?: guess | tentativa | intento ) [^\n]{0,40}",
        ),
        anchor=(278, date(2023, 6, 23)),
    ),
    PastedGame(
        "minute-cryptic",
        "Minute Cryptic",
        _HINTS,
        r"minute \s cryptic \s - \s (?P<date> \d\d? \s \w{3,9} ,? \s \d{4} | \w{3,9} \s \d\d? ,? \s \d{4} )",
        results=(r"[🏆🤝🏋] [^\w\n]{0,4} (?P<score> \d\d? ) \s hint",),
        variants=r"minute \s cryptic \s mini",
    ),
    _timed_on_linkedin("Queens", (867, date(2026, 9, 14))),
    _timed_on_linkedin("Tango", (146, date(2025, 3, 2))),
    _timed_on_linkedin("Zip", (532, date(2026, 8, 31))),
    PastedGame(
        "pinpoint",
        "Pinpoint",
        Scale(Measure.GUESSES, 1, 5),
        rf"pinpoint {_NUMBERED}",
        results=(
            r"\( (?P<score> [1-5x] ) / 5 \)",
            r"(?P<score> [1-5] ) ⃣ [^\n⃣📌]{0,30} 📌",
            r"(?P<lost> 5⃣ \s? \| )",
            r"\A \s? \| \s? (?P<score> [1-5] ) \s [^\n]{0,60}",
        ),
        anchor=(853, date(2026, 8, 31)),
    ),
    PastedGame(
        "termo",
        "Termo",
        SIX_GUESSES,
        rf"(?: joguei \s )? term\.ooo \s {_OUT_OF}",
        anchor=(1789, date(2026, 11, 26)),
        variants=r"term\.ooo / \d",
    ),
    PastedGame(
        "le-mot",
        "Le Mot",
        SIX_GUESSES,
        rf"le \s mot \s \( @ wordlefr \) {_OUT_OF}",
        anchor=(1, date(2022, 1, 10)),
        variants=r"wordlefr \) \W{0,3} archive",
    ),
    PastedGame(
        "sutom",
        "SUTOM",
        SIX_GUESSES,
        rf"sutom {_OUT_OF} (?: \s \d\d? h \d\d )?",
        anchor=(1, date(2022, 1, 8)),
    ),
    PastedGame(
        "wordle-es",
        "La palabra del día",
        SIX_GUESSES,
        rf"(?: la \s palabra \s del \s dia | wordle \s \( es \) ) {_OUT_OF}",
        anchor=(1773, date(2026, 11, 14)),
        variants=r"(?: palabra | wordle ) [\w ()]{0,16}? (?: tildes? | cientific[oa] )",
    ),
    PastedGame(
        "woordle",
        "Woordle",
        SIX_GUESSES,
        rf"woordle (?!6) {_OUT_OF}",
        anchor=_WORDLES_FIRST,
        variants="woordle6",
    ),
    PastedGame(
        "parole",
        "Parole",
        SIX_GUESSES,
        rf"par (?: 🇮🇹 | :flag_it: ) le {_OUT_OF}",
        anchor=(1, date(2022, 1, 4)),
    ),
)
