"""Made-up results of every pasted game. In the texts, {n} is a puzzle's number and {day} its date."""

from dataclasses import dataclass, field
from datetime import date

from guildle.game.series import PASTED

LOST = None
GREEN, NEAR = "🟩🟩🟩🟩🟩", "⬛🟨⬛⬛🟩\n"
WON_IN_3, MISSED = f"⬛🟨⬛⬛⬛\n🟨🟩⬛🟨⬛\n{GREEN}", (NEAR * 6).strip()
CLUE = '"Zip 100 up and take a waffle, oddly" (5)'
GLOBLE = "🌎 {day:%b} {day.day}, {day.year} 🌍"
CRYPTIC = "Minute Cryptic - {day.day} {day:%B}, {day.year}"
MINI = "I solved the {day.month}/{day.day}/{day.year} New York Times Mini Crossword in"
BADGE = "https://www.nytimes.com/badges/games"


@dataclass(frozen=True)
class Samples:
    #: Whole shares with their figures: a win as it is written today, any loss, and other spellings.
    whole: dict[str, int | None]
    refused: list[str]  # other modes and look-alikes
    dated: dict[int, str] = field(default_factory=dict)  # numbers that were seen on these days
    typed: dict[str, int | None] = field(default_factory=dict)  # with no grid

    @property
    def win(self) -> str:
        return next(iter(self.whole))


def filled(text: str, code: str, day: date) -> str:
    return text.format(n=(day - PASTED[code].day_zero).days, day=day)


def keycaps(text: str) -> str:
    return "".join(f"{char}\ufe0f\u20e3" if char.isdigit() else char for char in text)


def archived(text: str) -> str:
    return f"Archive March 3, 2026\n{text}"


def timed(name: str, emoji: str, dated: dict[int, str]) -> Samples:
    link = f"lnkd.in/{name.lower()}."
    whole = {
        f"{name} #{{n}}\n1:07 {emoji}\n{link}": 67,
        f"{name} #{{n}} | 0:41 and flawless\nFirst {emoji}s: 🟦 🟨 🟪\n{link}": 41,
        f"{name} #{{n}} | 12:05 with 2 hints & no mistakes {emoji}\nFaster than Ada's 13:20.\n{link}": 725,
        f"{name} Nr. {{n}} | 2:00 und fehlerfrei\n{link}": 120,
        f"{name} n.º {{n}}\n0:09 {emoji}\n{link}": 9,
        f"{name} n° {{n}} | 0:09 sans faute\n{link}": 9,
        f"{name} no. {{n}} | 1:02:03 {emoji}\n{link}": 3723,
        f"{name} 第 {{n}} | 0:30 和完美无瑕 {emoji}\n{link}": 30,
        f"{{n}}. {name} | 0:33 {emoji}\n{link}": 33,
    }
    typed = {f"{name} #{{n}} 0:10": 10, f"{name} #{{n}} | 0:10 with no mistakes & no hints": 10}
    return Samples(whole, [f"{name} #{{n}}\n1:75 {emoji}\n{link}"], dated, typed)


SAMPLES = {
    "nyt": Samples(
        {
            f"Wordle {{n:,}} 3/6*\n\n{WON_IN_3}": 3,
            f"Wordle {{n:,}} X/6\n\n{MISSED}": LOST,
            f"Wordle {{n}} 3/6\n\n{WON_IN_3}": 3,
        },
        [
            archived(f"Wordle {{n}} 3/6\n{WON_IN_3}"),
            f"Anti-Wordle {{n}} 3/6\n{WON_IN_3}",
            f"Wordle 🇫🇷 {{n}} 3/6\n{WON_IN_3}",
            f"Wordle {{n}} 🇩🇪 3/6\n{WON_IN_3}",
            f"🇸🇪 Wordle {{n}} 3/6\n{WON_IN_3}",
            f"Wordle (PL) #{{n}} 3/6\n{WON_IN_3}",
            "Wordle {n} 2/6\n⬛🟨⬛⬛⬛🟨\n🟩🟩🟩🟩🟩🟩",
        ],
        {0: "2021-06-19", 1000: "2024-03-15"},
        {"Wordle {n} 1/6": 1},
    ),
    "connections": Samples(
        {
            "Connections\nPuzzle #{n}\n🟦🟦🟪🟦\n🟦🟦🟦🟦\n🟨🟨🟨🟨\n🟪🟪🟪🟪\n🟩🟩🟩🟩": 1,
            "Connections\nPuzzle #{n}\n🟩🟩🟩🟩\n🟦🟨🟦🟦\n🟦🟪🟦🟦\n🟨🟪🟦🟦\n🟪🟪🟨🟪": LOST,
            "Connections \nPuzzle #{n} \n🟪🟪🟪🟪 \n🟨🟨🟨🟨 \n🟩🟩🟩🟩 \n🟦🟦🟦🟦": 0,
            "{day:%B %d, %Y}\nConnections Puzzle #{n}\n🟪🟪🟪🟪\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦": 0,
        },
        [
            archived("Connections Puzzle #{n}\n🟪🟪🟪🟪\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦"),
            "Connections 3x3\n🟨🟨🟨\n🟩🟩🟩\n🟦🟦🟦",
            "Connections\nPuzzle #{n}\n🟪🟪🟪🟪\n🟨🟨🟨🟨",
        ],
        {99: "2023-09-18", 1260: "2026-11-22"},
    ),
    "connections-sports": Samples(
        {
            "Connections: Sports Edition\nTime: 02:31\nMy stats are in! I solved puzzle #{n}…\n"
            "🟢🟢🟢🟢\n🟡🟡🟡🟡\n🔵🔵🔵🔵\n🟣🟣🟣🟣": 0,
            "Connections: Sports Edition\nPuzzle #{n}\n🟢🟡🟢🟢\n🟢🔵🟢🟢\n🟣🟢🟢🟢\n🟡🟡🟢🟢": LOST,
            "Connections: Sports Edition\nI had 1 mistake on puzzle #{n}.\n"
            "🟡🟡🔵🟡\n🟡🟡🟡🟡\n🔵🔵🔵🔵\n🟢🟢🟢🟢\n🟣🟣🟣🟣": 1,
        },
        [archived("Connections: Sports Edition\nPuzzle #{n}\n🟢🟢🟢🟢\n🟡🟡🟡🟡\n🔵🔵🔵🔵\n🟣🟣🟣🟣")],
        {237: "2025-05-18", 424: "2025-11-21"},
    ),
    "strands": Samples(
        {
            "Strands #{n}\n“Making connections”\n🔵💡🔵🔵\n💡💡🔵🟡\n🔵": 3,
            "Strands #{n}\n“Boo!”\n🕯️🦴🦴💀\n🦴🕯️🦴🦴": 2,
            "Strands #{n}\n“Sparks fly”\n🎆🎆💡🎆\n🇺🇸🎆🎆": 1,
            'Strands #{n}\n"All sorts"\n🔵🟢💡🔴\n🏳️‍🌈🟠🟣🟡': 1,
            "Strands #{n}\n🟡🔵🔵🔵\n🔵🔵": 0,
        },
        [archived("Strands #{n}\n“Old”\n🟡🔵🔵🔵\n🔵🔵"), "Bonus Strands\n“More”\n🟡🔵🔵🔵\n🔵🔵"],
        {75: "2024-05-17", 925: "2026-09-14"},
    ),
    "pips": Samples(
        {"Pips #{n} Hard 🔴\n4:12": 252, "Pips #{n} Hard 🔴\n\n1:00:01 🍪": 3601},
        ["Pips #{n} Easy 🟢\n0:21 🍪", "Pips #{n} Medium 🟡\n1:21"],
        {1: "2025-08-18", 289: "2026-06-02"},
        {"Pips {n} hard 4:12": 252},
    ),
    "mini": Samples(
        {
            f"{MINI} 0:53!": 53,
            f"{BADGE}/mini.html?d={{day}}&t=75&c=0a1b2c3d&smid=url-share": 75,
            "I solved the daily mini!\nhttps://www.nytimes.com/shared/v2/mini-xwd.html?t=9&c=ab&d={day}": 9,
            f"{MINI} 0:53!\n<{BADGE}/mini.html?d={{day}}&t=53>": 53,
        },
        [
            f"{MINI.replace('Mini', 'Midi')} 3:10!",
            "I solved the Monday 9/7/2026 New York Times Daily Crossword in 9:10!",
            f"{BADGE}/daily.html?d={{day}}&t=750",
        ],
        typed={f"{MINI} 0:53": 53},
    ),
    "quordle": Samples(
        {
            "🙂 Daily Quordle {n}\n" + keycaps("38\n64") + "\nm-w.com/games/quordle/": 21,
            "🙂 Daily Quordle {n}\n" + keycaps("🟥8\n64") + "\nm-w.com/games/quordle/": LOST,
            "Daily Quordle #{n}\n" + keycaps("59\n67") + f"\nquordle.com\n⬜🟨⬜⬜⬜ {GREEN}": 27,
        },
        [
            f"{title}\n" + keycaps("38\n64")
            for title in (
                *("Practice Quordle", "Daily Sequence Quordle {n}", "😎 Daily Chill 500"),
                *("🥵 Daily Extreme 500", "Weekly Quordle Challenge 90"),
            )
        ],
        {1: "2022-01-25", 1426: "2025-12-20", 1758: "2026-11-17"},
    ),
    "octordle": Samples(
        {
            "Daily Octordle #{n}\n" + keycaps("4🕐\n🕚6\n🔟7\n🕛9") + "\nScore: 72": 72,
            "Daily Octordle #{n}\n" + keycaps("4🟥\n🕚6\n🔟7\n🕛9") + "\nScore: 73": LOST,
            "Daily Octordle #{n}\n" + keycaps("34\n56\n78\n9🔟") + "\noctordle.com": 52,
        },
        ["Daily Sequence Octordle #{n}\n" + keycaps("34\n56\n78\n9🔟") + "\nScore: 52"],
        {1426: "2025-12-20", 1692: "2026-09-12"},
    ),
    "dordle": Samples(
        {
            f"Daily Dordle {{n:04}} 2&3/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜\n"
            f"{GREEN} ⬜🟨⬜⬜⬜\nzaratustra.itch.io/dordle": 5,
            "Daily Dordle {n:04} X&6/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜": LOST,
            "Daily Dordle #{n:04} 7&4/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜": 11,
        },
        ["Free Dordle 3&5/7\n⬜🟨⬜⬜⬜ ⬜⬜⬜⬜⬜"],
        {24: "2022-02-17", 1757: "2026-11-16"},
        {"Daily Dordle {n} 2&3/7": 5},
    ),
    "worldle": Samples(
        {
            f"#Worldle #{{n}} ({{day:%d.%m.%Y}}) 2/6 (100%)\n🟩🟩🟨⬛⬛↗️\n{GREEN}🎉\n"
            "https://worldle.teuteuf.fr": 2,
            f"#Worldle #{{n}} ({{day:%d.%m.%Y}}) X/6 (81%)\n{MISSED}": LOST,
            f"#Worldle #{{n}} ({{day:%d.%m.%Y}}) 😛/6 (81%)\n{MISSED}": LOST,
            f"#Worldle #{{n}} 1/6 🙈\n{GREEN}🎉": 1,
        },
        ["I guessed today’s Worldle in 2 tries:\n🟧🟩🏆\nhttps://worldlegame.io"],
        {518: "2023-06-23", 1762: "2026-11-18"},
        {"#Worldle #{n} 4/6 (100%)": 4},
    ),
    "globle": Samples(
        {
            f"{GLOBLE}\n🔥 3 | Avg. Guesses: 6.25\n⬜🟧🟥🟥🟩 = 5\n\nhttps://globle-game.com\n#globle": 5,
            f"Globle Stats\n{GLOBLE}\n🔥 1 | Avg. Guesses: 1\n🟩 = 1": 1,
            f"{GLOBLE}\nToday's guesses: 12\nCurrent streak: 2\nAverage guesses: 9.5\n\n#globle": 12,
        },
        [
            "I guessed today’s Globle in 3 tries:\n🟨🟧🟩🏆\nhttps://globle.org",
            f"{GLOBLE}\n🔥 3 | Avg. Guesses: 6\n🟥🟩 = 2\n\nhttps://globle-capitals.com\n#globle #capitals",
            f"{GLOBLE}\n🔥 0 | Avg. Guesses: 6\n-- = --\n\n#globle",
        ],
    ),
    "travle": Samples(
        {
            "#travle #{n} +1\n✅🟧✅✅\nhttps://travle.earth": 1,
            "#travle #{n} (3 away) (1 hint)\n🟧🟥🟥🟧✅🟥🟥": LOST,
            "#travle #{n} (2 lontano)\n🟧🟥🟥🟧✅🟥🟥": LOST,
            "#travle #{n} (?/9) (1 away)\n🟧🟥🟥🟧✅🟥🟥✅✅": LOST,
            "#travle #{n} (7/10)\n✅🟧✅🟥✅✅✅": 2,
            "#travle #{n} +0 (Perfect)\n✅✅✅": 0,
            "#travle #{n} (hard mode) +1 (2 hints)\n✅🟧✅✅": 4,
            "#travle #{n} +0 (🎌) (3 suggerimenti)\n✅✅✅": 6,
        },
        [f"#travle_{mode} #90 +1\n✅🟧✅✅" for mode in ("challenge", "usa", "practice")],
        {351: "2023-11-30", 1439: "2026-11-22"},
        {"#travle #{n} +2 (1 hint)": 3},
    ),
    "flagle": Samples(
        {
            "#Flagle #{n} ({day:%d.%m.%Y}) 3/6\n🟥🟩🟩\n🟩🟩🟥\nhttps://www.flagle.io": 3,
            "#Flagle #{n} ({day:%d.%m.%Y}) X/6\n🟥🟥🟥\n🟥🟥🟥": LOST,
            "#Flagle #7 ({day:%d.%m.%Y}) 1/6\n🟩🟩🟩\n🟩🟩🟩": 1,
            "#Flagle #{n} 1/6\n🟩🟩🟩\n🟩🟩🟩": 1,
        },
        ["I guessed today's Flag in 2 tries:\n🟥🟩🏆\nhttps://flagle.org"],
        {777: "2024-04-08", 1739: "2026-11-26"},
    ),
    "nerdle": Samples(
        {
            "nerdlegame {n} 2/6\n\n🟪⬛🟪🟩⬛⬛🟪⬛\n🟩🟩🟩🟩🟩🟩🟩🟩": 2,
            "nerdlegame {n} X/6\n" + "\n🟪⬛🟪🟩⬛⬛🟪⬛" * 6: LOST,
            "Nerdle {n} 1/6\n\n🟩🟩🟩🟩🟩🟩🟩🟩\nhttps://nerdlegame.com #nerdle": 1,
        },
        [f"{mode} nerdlegame {{n}} 1/6\n🟩🟩🟩🟩🟩🟩" for mode in ("mini", "micro", "speed")]
        + ["cross nerdle #300\n⬛⬜🟩\n@nerdlegame points: 5/6"],
        {610: "2023-09-21", 1764: "2026-11-18"},
    ),
    "waffle": Samples(
        {
            f"#waffle{{n}} 4/5\n\n{GREEN}\n🟩⭐🟩⭐🟩\n{GREEN}\n\n🔥 streak: 6\nwafflegame.net": 1,
            f"#waffle{{n}} X/5\n\n{GREEN}\n🟩⬜🟩⬛🟩\n\n💔 streak: 0\nwafflegame.net": LOST,
            f"#waffle{{n}} 0/5\n\n{GREEN}\n🟩⬜🟩⬜🟩": 5,
        },
        ["#deluxewaffle200 3/5\n🟩🟩🟩🟩🟩🟩🟩"],
        {518: "2023-06-23", 1762: "2026-11-18"},
        {"#waffle{n} 5/5": 0},
    ),
    "framed": Samples(
        {
            "Framed #{n}\n🎥 🟥 🟥 🟩 ⬛ ⬛ ⬛\n\nhttps://framed.wtf": 3,
            "Framed #{n}\n🎥 🟥 🟥 🟥 🟥 🟥 🟥": LOST,
            "Framed #{n}\n🎥🟩⬛⬛⬛⬛⬛": 1,
        },
        ["Framed - One Frame Challenge #400\n🎥 🟥 🟩 ⬛ ⬛ ⬛ ⬛"],
        {469: "2023-06-23", 1713: "2026-11-18"},
    ),
    "bandle": Samples(
        {
            "Bandle #{n} 2/6\n🟨🟩⬜⬜⬜⬜\nFound: 5/6 (83.3%)\n#Bandle #Heardle\nhttps://bandle.app": 2,
            "Bandle #{n} x/6\n⬛🟥🟥⬛🟨🟥": LOST,
            "Bandle #{n} 4/5\n⬛⬛🟥🟩⬜\nFound: 3/6 (50%)\n#Bandle #Heardle #Wordle": 4,
        },
        ["Bandle #{n} 0/6\n⬜⬜⬜⬜⬜⬜"],
        {1: "2022-08-18", 564: "2024-03-03"},
    ),
    "contexto": Samples(
        {
            "I played contexto.me {day:%m/%d/%Y} and got it in 24 guesses and 1 hint.\n\n"
            "🟩 6\n🟨 4\n🟥🟥 15": 24,
            "I played contexto.me #{n} but I gave up in 80 guesses and 3 hints.\n\n🟩 9\n🟥🟥🟥 74": LOST,
            "I played contexto.me #{n} and got it in 999 guesses.\n\n🟩 9\n🟥🟥🟥 990": 999,
            "Joguei contexto.me {day:%d/%m/%Y} e consegui em 8 tentativas e 2 dicas.\n\n🟩🟩 10": 8,
            "Jugué contexto.me {day:%d/%m/%Y} y lo conseguí en 8 intentos.\n\n🟩🟩 8": 8,
        },
        ["I played contexto.me 13/13/2026 and got it in 5 guesses."],
        {278: "2023-06-23"},
        {"I played contexto.me #{n} and got it in 1 guess.": 1},
    ),
    "minute-cryptic": Samples(
        {
            f"{CRYPTIC}\n{CLUE}\n⚪️🟡🟣🟣🟣🟣\n🤝 2 hints – matched the community par "
            "(9,001 solvers so far). Time: 2m 4s.\nhttps://www.minutecryptic.com/?utm_source=share": 2,
            f"{CRYPTIC}\n{CLUE}\n🏋️ 7 hints – 4 over the community par.": 7,
            f"{CRYPTIC}\n{CLUE}\n🟨🟪🟪🟪🟪\nI scored: 2 under par": 1,
            f"{CRYPTIC}\n{CLUE}\n⚪️⚪️🟡🟣🟣🟣\nI scored: even par": 3,
        },
        [CRYPTIC.replace(" -", " Mini -") + "\n🟣🟣🟣\n🏆 0 hints"],
    ),
    "queens": timed("Queens", "👑", {161: "2024-10-08", 867: "2026-09-14"}),
    "tango": timed("Tango", "🌗", {3: "2024-10-10", 146: "2025-03-02"}),
    "zip": timed("Zip", "🏁", {2: "2025-03-19", 532: "2026-08-31"}),
    "pinpoint": Samples(
        {
            "Pinpoint #{n}\n🤔 🤔 🤔 📌 ⬜ (4/5)\nlnkd.in/pinpoint.": 4,
            "Pinpoint #{n}\n🤔 🤔 🤔 🤔 🤔 (X/5)\nlnkd.in/pinpoint.": LOST,
            "Pinpoint #{n}\n" + "\n".join(f"{keycaps(turn)}  | 7% match" for turn in "12345"): LOST,
            f"Pinpoint Nr. {{n}} | 5 Rateversuche\n{keycaps('5')} | 100 % Treffer 📌\nlnkd.in/pinpoint.": 5,
            f"Pinpoint n. {{n}} | 2 tentativi\n{keycaps('1')} | Corrispondenza: 9%\n"
            f"{keycaps('2')} | Corrispondenza: 100% 📌\nlnkd.in/pinpoint.": 2,
            "{n}. Pinpoint | 3 tahmin\nlnkd.in/pinpoint.": 3,
        },
        ["Pinpoint #{n}\n🤔 🤔 🤔 🤔 🤔 (6/5)"],
        {170: "2024-10-17", 853: "2026-08-31"},
        {"Pinpoint #{n} | 1 guess with no mistakes": 1, "Pinpoint #{n} 2/5": 2},
    ),
    "termo": Samples(
        {
            f"joguei term.ooo #{{n}} 3/6 🔥 12\n\n{WON_IN_3}": 3,
            f"joguei term.ooo #{{n}} X/6\n\n{MISSED}": LOST,
            f"joguei http://term.ooo #{{n}} 3/6 *\n\n{WON_IN_3}": 3,
            f"joguei term.ooo #{{n}} *3/6 🔥 1\n\n{WON_IN_3}": 3,
        },
        ["joguei term.ooo/2 #{n} 🔥 1\n" + keycaps("46"), "term.ooo/4 #{n}\n" + keycaps("46\n78")],
        {47: "2022-02-18", 1789: "2026-11-26"},
        {"joguei term.ooo #{n} 3/6 🔥 12": 3},
    ),
    "le-mot": Samples(
        {
            f"Le Mot (@WordleFR) #{{n}} 3/6\n\n{WON_IN_3}\n\nhttps://wordle.louan.me": 3,
            f"Le Mot (@WordleFR) #{{n}} 💀/6\n\n{MISSED}": LOST,
        },
        [f"Le Mot (@WordleFR) archive #12 [21/01/2022] 3/6\n\n{WON_IN_3}"],
        {1: "2022-01-10"},
    ),
    "sutom": Samples(
        {
            "#SUTOM #{n} 2/6 01:44\n\n🟥🟦🟡🟦🟦🟡🟦\n🟥🟥🟥🟥🟥🟥🟥\n\nhttps://sutom.nocle.fr": 2,
            "#SUTOM #{n} -/6\n" + "\n🟥🟦🟡🟦🟦🟡" * 6: LOST,
            "SUTOM #{n} 1/6\n\n🟥🟥🟥🟥🟥🟥": 1,
        },
        ["#SUTOM #{n} 7/6\n🟥🟥🟥🟥🟥🟥"],
        {1: "2022-01-08", 42: "2022-02-18"},
        {"#SUTOM #{n} 4/6 2h03:09": 4},
    ),
    "wordle-es": Samples(
        {
            f"La palabra del día #{{n}} 3/6\n\n{WON_IN_3}\n\nhttps://lapalabradeldia.com/": 3,
            f"La palabra del día #{{n}} X/6\n\n{MISSED}": LOST,
            f"Wordle (ES)  #{{n}} 3/6\n\n{WON_IN_3}": 3,
        },
        [f"Wordle {mode} #{{n}} 3/6\n{WON_IN_3}" for mode in ("Tildes", "con tildes", "(ES) Científico")],
        {1689: "2026-08-22", 1773: "2026-11-14"},
    ),
    "woordle": Samples(
        {f"Woordle {{n}} 3/6\n\n{WON_IN_3}": 3, f"Woordle {{n}} X/6\n\n{MISSED}": LOST},
        ["Woordle6 {n} 1/6\n\n🟩🟩🟩🟩🟩🟩"],
        {218: "2022-01-23", 227: "2022-02-01"},
    ),
    "parole": Samples(
        {
            f"Par🇮🇹le {{n}} 3/6\n\n{WON_IN_3}": 3,
            f"Par🇮🇹le {{n}} X/6\n\n{MISSED}": LOST,
            f"Par🇮🇹le n°{{n}} 3/6*\n\n{WON_IN_3}": 3,
        },
        [f"Par🇮🇹le {{n}} 3/8\n{WON_IN_3}"],
        {1: "2022-01-04", 635: "2023-09-30"},
    ),
}
