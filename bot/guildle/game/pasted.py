"""The games whose results people paste. One entry says how to recognise a game, date it, rank it and show it.

``pasted_entry.py`` says what an entry holds and how its patterns are written.
"""

from datetime import date

from guildle.game.pasted_entry import (
    A_RESULT,
    BOARD,
    DATE,
    EMOJI,
    FLAG,
    GAP,
    HARD,
    MODE,
    NUMBER,
    NUMBERED,
    OUT_OF,
    PRAISE,
    ROW,
    SCORE,
    TIME,
    TIMED,
    WITH_DATE,
    PastedGame,
    on_linkedin,
    rows_of_four,
)
from guildle.game.phrase import Phrase
from guildle.game.scales import SIX_GUESSES, Measure, Scale

__all__ = ["GAMES", "PastedGame"]

_GUESSES, _HINTS = Scale(Measure.GUESSES, 1), Scale(Measure.HINTS)
_MISTAKES = Scale(Measure.MISTAKES, 0, 3)
_FIRST_OF_THE_BOARDS = 1, date(2022, 1, 25)
_WORDLES_FIRST = 0, date(2021, 6, 19)

_BADGE = r"nytimes\.com / (?: badges/games | shared/v\d ) /"
_TAGS = r"(?: \s? \( [^\d()]{1,20} \) ){0,2}"  # (Perfect), (hard mode) and their translations
_PAID_HINTS = rf"{_TAGS} (?: \s? \( [^\d()]{{0,20}} (?P<paid_hints> [1-3] ) [^\d()]{{0,20}} \) )? {_TAGS}"

GAMES = (
    PastedGame(
        "nyt",
        "NYT",
        SIX_GUESSES,
        rf"wordle [\W_]{{0,8}} {NUMBER} {GAP} {SCORE} {HARD}",
        anchor=_WORDLES_FIRST,
        variants=rf"""(?: (?: (?<!or\ )not | anti | reverse | fake | mini | mega | super | ultra | speed
                            | custom | practice | unlimited | infinite | random | evil | lewd | dirty | sweary
                            | bird | taylor | swift | disney | pokemon | potter | hogwarts | marvel | star
                            | star\ wars | minecraft | anime | bible | music | movie | maths? | emoji | kids
                            | junior | double | french | spanish | german | dutch | italian | portuguese
                            | irish | (?<!{EMOJI}) {FLAG} ) [ _*-]{{0,3}}
                        | (?: geo | un | non | cross | multi | semi ) [-_] ) wordle {OUT_OF}
                      | wordle [\W\d_]{{0,12}} (?: {FLAG} | \( (?!es) \w\w \) | archive | unlimited )
                        [\W\d_]{{0,12}} [\dx] / 6""",
        long_name=Phrase("NYT Wordle"),
        has_words=True,
    ),
    PastedGame(
        "connections",
        "Connections",
        _MISTAKES,
        rf"connections [\W_]{{0,4}} (?: puzzle )? {NUMBERED}",
        results=(rows_of_four("🟨🟩🟦🟪"),),
        anchor=(1260, date(2026, 11, 22)),
        variants=r"connections \W{0,3} 3 \s? [x×] \s? 3",
    ),
    PastedGame(
        "connections-sports",
        "Connections: Sports Edition",
        _MISTAKES,
        rf"connections \W{{0,3}} sports \s edition (?= [^#]{{0,120}} \# {NUMBER} )",
        results=(rows_of_four("🟡🟢🔵🟣"),),
        anchor=(424, date(2025, 11, 21)),
    ),
    PastedGame(
        "strands",
        "Strands",
        _HINTS,
        rf"strands {NUMBERED}",
        results=(
            r"(?P<bulbs> (?: (?: 💡 \s? ){0,4} [🔵🟡] \s? ){4,20} )",
            # A holiday's board has emoji of its own, which only their place tells from chat.
            rf"\A \W{{0,4}} [“\"] [^\n]{{1,80}}? [”\"] \s? (?P<bulbs> (?: {EMOJI} \s? ){{5,60}} )",
        ),
        drawing=EMOJI,
        anchor=(925, date(2026, 9, 14)),
        variants=r"bonus \s strands (?= \W{0,4} [“\"\d] | [^🔵]{0,80} (?: [💡🔵🟡] \s? ){4} )",
    ),
    PastedGame(
        "pips",
        "Pips",
        TIMED,
        rf"pips {NUMBERED} \W{{0,3}} hard",
        results=(rf"\A \W{{0,8}} {TIME}",),
        drawing=r"hard \s? 🔴",
        anchor=(1, date(2025, 8, 18)),
        variants=rf"pips {NUMBERED} \W{{0,3}} (?: easy | medium ) {A_RESULT}",
    ),
    PastedGame(
        "mini",
        "Mini Crossword",
        TIMED,
        rf"""i \s solved \s the \s (?: \w{{3,6}}day \s )? (?P<us_date> {DATE} )
             \s new \s york \s times \s mini \s crossword \s in \s {TIME}""",
        other_titles=(
            rf"""{_BADGE} mini (?: -xwd )? \.html (?= \S{{0,99}}? [?&;] d= (?P<date> {DATE} ) )
                 (?= \S{{0,99}}? [?&;] t= (?P<seconds> \d{{1,20}} ) )""",
        ),
        drawing=r"\.html\? | (?<![a-z]\ ) i \s solved [^!]{40,80} !",  # its link, or its sentence uncut
        variants=rf"""new \s york \s times \s (?: (?: midi | daily ) \s )? crossword \s in \s \d
                      | {_BADGE} (?!mini) [\w-]{{1,20}} \.html\? [dt]=""",
    ),
    PastedGame(
        "quordle",
        "Quordle",
        _GUESSES,
        rf"daily \s quordle {NUMBERED}",
        results=(rf"\A \D{{0,80}}? (?P<boards> {BOARD}{{4}} )",),
        drawing=BOARD,
        anchor=_FIRST_OF_THE_BOARDS,
        variants=rf"(?: {MODE} \s quordle | quordle \s {MODE} | daily \s {MODE} ) {A_RESULT}",
    ),
    PastedGame(
        "octordle",
        "Octordle",
        _GUESSES,
        rf"daily \s octordle {NUMBERED}",
        results=(rf"\A \D{{0,80}}? (?P<boards> {BOARD}{{8}} )",),
        drawing=BOARD,
        anchor=_FIRST_OF_THE_BOARDS,
        variants=rf"(?: {MODE} \s octordle | octordle \s {MODE} ) {A_RESULT}",
    ),
    PastedGame(
        "dordle",
        "Dordle",
        _GUESSES,
        rf"daily \s dordle {NUMBERED} {GAP} (?P<boards> [1-7x] & [1-7x] ) / 7",
        anchor=_FIRST_OF_THE_BOARDS,
        variants=rf"free \s dordle {A_RESULT}",
    ),
    PastedGame(
        "worldle",
        "Worldle",
        SIX_GUESSES,
        rf"worldle {WITH_DATE}",
        anchor=(1762, date(2026, 11, 18)),
        variants=r"i \s guessed \s today.s \s worldle \s in \s \d",
    ),
    PastedGame(
        "globle",
        "Globle",
        _GUESSES,
        r"🌎 \s? (?P<date> (?= [^\n🌍]{0,26} \d{4} ) [^\n🌎🌍]{6,30}? ) \s? 🌍",
        results=(
            r"\A [^=]{0,400} = \s? \d{1,4} \s? <? (?: https:// )? (?P<variant> globle-(?!game) )",
            r"[🟥🟧🟨🟩⬜⬛] \s? = \s? (?P<score> \d{1,4} ) (?!\d)",
            r"\A \s? [^\d:\n]{9,30} : \s (?P<score> \d{1,4} ) [^\d:.,]{6,30} : \s \d",  # early in 2022
            r"(?P<unfinished> -- \s = )",
        ),
        drawing=r"[🟥🟧🟨🟩⬜⬛] \s? = | \#globle",
        variants=r"i \s guessed \s today.s \s globle \s in \s \d",
    ),
    PastedGame(
        "travle",
        "Travle",
        Scale(Measure.EXTRA_GUESSES),
        rf"travle \s \#? {NUMBER} {_TAGS}",
        results=(
            rf"\A \s? \+ (?P<score> \d\d? ) (?!\d) {_PAID_HINTS}",
            rf"\A \s? \( \d\d? / \d\d? \) {_PAID_HINTS} \s? (?P<detours> (?: [✅🟩🟧🟥⬛] \s? ){{1,30}} )",
            r"\A \s? (?: \( \? / \d\d? \) \s? )? (?P<lost> \( [^\d()]{0,20} \d\d? [^\d()/]{0,20} \) )"
            + _PAID_HINTS,
        ),
        drawing=r"(?: [✅🟩🟧🟥⬛] \s? ){2}",
        anchor=(1439, date(2026, 11, 22)),
        variants=r"travle_\w{1,20} (?= \s? [#+(\d] )",
    ),
    PastedGame(
        "flagle",
        "Flagle",
        SIX_GUESSES,
        rf"flagle {WITH_DATE}",
        anchor=(1739, date(2026, 11, 26)),
        variants=r"i \s guessed \s today.s \s flag (?:le)? \s in \s \d",
    ),
    PastedGame(
        "nerdle",
        "Nerdle",
        SIX_GUESSES,
        rf"nerdle (?:game)? {OUT_OF}",
        other_titles=(rf"[a-z]{{1,8}} nerdlegame {OUT_OF}",),  # with no capital to part it from a link
        anchor=(1764, date(2026, 11, 18)),
        variants=rf"""[a-z]{{0,8}}? (?: mini | micro | midi | maxi | speed | cross | bi | quad | pro
                                       | instant ) [ -]? nerdle (?:game)? {A_RESULT}""",
    ),
    PastedGame(
        "waffle",
        "Waffle",
        Scale(Measure.STARS, 0, 5),
        rf"waffle \W{{0,2}} {NUMBER} {GAP} (?P<stars> [\dx] ) / 5 (?![\d?])",
        anchor=(1762, date(2026, 11, 18)),
        variants=rf"(?: deluxe \s? waffle | waffle \s? (?: royale | archive ) ) {A_RESULT}",
    ),
    PastedGame(
        "framed",
        "Framed",
        SIX_GUESSES,
        rf"framed \s? \# {NUMBER}",
        results=(r"🎥 \s? (?P<green_at> (?: [🟥🟩⬛⬜] \s? ){6} )",),
        anchor=(1713, date(2026, 11, 18)),
        variants=rf"framed \s [-–] \s [\w ]{{1,20}} \s challenge {A_RESULT}",
    ),
    PastedGame(
        "bandle",
        "Bandle",
        SIX_GUESSES,
        rf"bandle {NUMBERED} {GAP} (?P<score> [\dx] ) / [56] (?![\d?])",
        anchor=(1, date(2022, 8, 18)),
    ),
    PastedGame(
        "contexto",
        "Contexto",
        _GUESSES,
        rf"""(?: (?: i \s played | joguei | jugue ) \s )? contexto\.me
             \s (?: (?P<date> {DATE} ) | \# {NUMBER} )""",
        results=(
            r"""\A \s (?: (?P<lost> \D{0,12} (?: gave \s up | desisti | me \s rendi ) )
                        | and \s got \s it | [ey] \s \D{1,20} ) \s (?: in | em | en )
                \s (?P<score> \d{1,5} ) \s \w{1,10} (?: \s (?: and | e | y ) \s \d{1,4} \s \w{1,10} )?""",
        ),
        drawing=r"[🟩🟨🟥] \s \d",
        anchor=(278, date(2023, 6, 23)),
    ),
    PastedGame(
        "minute-cryptic",
        "Minute Cryptic",
        _HINTS,
        r"minute \s cryptic \W{1,4} (?P<date> (?: \d\d? \s \w{3,9} | \w{3,9} \s \d\d? ) ,? \s \d{4} )",
        results=(
            r"[🏆🤝🏋] \s? (?P<score> \d\d? ) \s hints?",
            r"(?P<not_purple> (?: [⚪🟡🟣] [ ]? ){3,40} | (?: [🟨🟪] [ ]? ){3,40} )",
            r"(?P<unfinished> i \s scored: )",  # against a par that it does not give
        ),
        drawing=rf"{ROW} | community \s par",
        variants=r"minute \s cryptic \s mini \b (?= \D{0,14} \d )",
    ),
    on_linkedin("Queens", (867, date(2026, 9, 14))),
    on_linkedin("Tango", (146, date(2025, 3, 2))),
    on_linkedin("Zip", (532, date(2026, 8, 31))),
    on_linkedin(
        "Pinpoint",
        (853, date(2026, 8, 31)),
        Scale(Measure.GUESSES, 1, 5),
        results=(
            r"\A \W{0,20} (?P<score> [\dx] ) / 5 (?![\d?])",
            r"(?<=[🤔📌⬜]) \s? \( (?P<score> [\dx] ) / 5 \)",
            r"(?P<score> [1-5] ) ⃣ [^\n⃣📌]{0,40} (?: 📌 | 100 )",
            r"(?P<lost> 5⃣ \s? \| )",
            rf"\A \s? \| \s? (?P<score> \d ) \s \w{{1,14}} {PRAISE}",
        ),
    ),
    PastedGame(
        "termo",
        "Termo",
        SIX_GUESSES,
        rf"(?: joguei \s (?: https?:// )? )? term\.ooo \s {NUMBERED} {GAP} {SCORE} (?: [ ]? \* )?",
        anchor=(1789, date(2026, 11, 26)),
        variants=rf"term\.ooo / \d {A_RESULT}",
    ),
    PastedGame(
        "le-mot",
        "Le Mot",
        SIX_GUESSES,
        rf"le \s mot \s \( @ wordlefr \) {OUT_OF}",
        anchor=(1, date(2022, 1, 10)),
        variants=r"le \s mot \s \( @ wordlefr \) \s archive",
    ),
    PastedGame(
        "sutom", "SUTOM", SIX_GUESSES, rf"sutom {OUT_OF} (?: \s \d\d? h )?", anchor=(1, date(2022, 1, 8))
    ),
    PastedGame(
        "wordle-es",
        "La palabra del día",
        SIX_GUESSES,
        rf"(?: la \s palabra \s del \s dia | wordle \s \( es \) ) {OUT_OF}",
        anchor=(1773, date(2026, 11, 14)),
        variants=rf"(?: palabra | wordle ) [a-z ()-]{{0,20}}? (?: tildes? | cientific[oa] ) {A_RESULT}",
    ),
    PastedGame(
        "woordle",
        "Woordle",
        SIX_GUESSES,
        rf"woordle (?!6) {OUT_OF}",
        anchor=_WORDLES_FIRST,
        variants=rf"woordle6 {A_RESULT}",
    ),
    PastedGame("parole", "Parole", SIX_GUESSES, rf"par \s? 🇮🇹 \s? le {OUT_OF}", anchor=(1, date(2022, 1, 4))),
)
