import re
from datetime import date
from itertools import permutations
from random import Random

import pytest
from babel.dates import format_date

from guildle.game.series import PASTED
from guildle.parsing.pasted.figures import Fault
from guildle.parsing.pasted.shares import Evidence, parse_shares
from tests.game.share_samples import BADGE, GLOBLE, LOST, MINI, SAMPLES, WON_IN_3, filled

TODAY = date(2026, 12, 9)  # which, read the other way round, is a date too
SHORTCODES = {
    **{"🟩": "green_square", "🟨": "yellow_square", "🟦": "blue_square", "🟪": "purple_square"},
    **{"🟥": "red_square", "🟧": "orange_square", "⬛": "black_large_square", "⬜": "white_large_square"},
    **{"🔵": "blue_circle", "🟡": "yellow_circle", "🟢": "green_circle", "🟣": "purple_circle"},
    **{"🔴": "red_circle", "⚪": "white_circle", "💡": "bulb", "🕯": "candle", "🦴": "bone", "💀": "skull"},
    **{"🔟": "keycap_ten", "🕚": "clock11", "🕛": "clock12", "🕐": "clock1", "🇮🇹": "flag_it"},
    **{"🌎": "earth_americas", "🌍": "earth_africa", "✅": "white_check_mark", "🎥": "movie_camera"},
    **{"📌": "pushpin", "🤔": "thinking", "🤝": "handshake", "🏋": "person_lifting_weights"},
    **{"😛": "stuck_out_tongue", "👑": "crown", "🙂": "slight_smile", "🏁": "checkered_flag"},
    **{
        f"{digit}\ufe0f\u20e3": name
        for digit, name in enumerate(re.findall(r"\w+", "one two three four five six seven eight nine"), 1)
    },
}


def with_shortcodes(text, after=""):
    return re.sub("|".join(SHORTCODES), lambda found: f":{SHORTCODES[found[0]]}:{after}", text)


CHANGES = {
    "as it is": str,
    "spaces for line breaks": lambda text: text.replace("\n", " "),
    "no line breaks": lambda text: text.replace("\n", ""),
    "blank lines": lambda text: text.replace("\n", " \r\n\r\n"),
    "shortcodes": with_shortcodes,
    "spaced shortcodes": lambda text: with_shortcodes(text, " "),
    "selectors": lambda text: re.sub("[\u2600-\U0001f1e5\U0001f200-\U0001faff]", "\\g<0>\ufe0f\u200b", text),
    "capitals": str.upper,
    "spoiler": lambda text: f"||{text}||",
    "spoilers": lambda text: re.sub(".+", r"||\g<0>||", text),
    "bold": lambda text: re.sub(".+", r"**\g<0>**", text),
    "code": lambda text: f"```\n{text}\n```",
    "quoted": lambda text: re.sub(".+", r"> \g<0>", text),
    "chat": lambda text: f"I did the archive 3 times, then a mini nerdle\n{text}\nso close 😭 2 to go",
    "chat on its lines": lambda text: f"phew! {text} what a day",
    "chat run into it": lambda text: f"that was hard!{text}".replace("\n", ""),
    "a reply": lambda text: f"> Wordle 1,000 2/6\n{text}",
}


def read(text, today=TODAY):
    return [
        each if isinstance(each, Fault) else (each.series.code, each.day, each.turns, each.evidence)
        for each in parse_shares(text, today)
    ]


def expected(code, figure, evidence=Evidence.SHARED):
    return code, TODAY, PASTED[code].scale.loss if figure is LOST else figure, evidence


def counted(text):
    """Beside another share on one line, the Mini's sentence may be bare, which counts as well."""
    return [each if isinstance(each, Fault) else (*each[:3], bool(each[3])) for each in read(text)]


def cases(kind):
    return [
        (code, filled(text, code, TODAY), figure)
        for code, samples in SAMPLES.items()
        for text, figure in getattr(samples, kind).items()
    ]


WHOLE, TYPED = cases("whole"), cases("typed")
WINS = {code: filled(samples.win, code, TODAY) for code, samples in SAMPLES.items()}
REFUSED = [filled(text, code, TODAY) for code, samples in SAMPLES.items() for text in samples.refused]


def test_every_game_has_samples():
    assert SAMPLES.keys() == PASTED.keys() and all(samples.refused for samples in SAMPLES.values())


@pytest.mark.parametrize("change", CHANGES.values(), ids=list(CHANGES))
def test_a_whole_share_is_read_however_it_arrives(change):
    wrong = {
        change(text): found
        for code, text, figure in WHOLE
        if (found := read(change(text))) != [expected(code, figure)]
    }
    assert wrong == {}


@pytest.mark.parametrize("text", REFUSED)
def test_what_does_not_count_has_a_reason_and_spoils_no_other_result(text):
    [fault] = read(text)
    assert isinstance(fault, Fault) and (fault is Fault.ARCHIVE) == ("archive" in text.lower())
    for line_end in "\n", " ":
        for win in WINS.values():
            assert counted(f"{text}\n{win}".replace("\n", line_end)) == [fault, *counted(win)]
            assert read(f"{win}\n{text}".replace("\n", line_end)) == [*read(win), fault]


@pytest.mark.parametrize("code", [code for code, samples in SAMPLES.items() if samples.dated])
def test_numbers_fall_on_the_days_when_they_were_seen(code):
    numbered = next(text for text in SAMPLES[code].whole if "{n" in text and "{day" not in text)
    for number, day in SAMPLES[code].dated.items():
        assert [str(share.day) for share in parse_shares(numbered.format(n=number), TODAY)] == [day]


@pytest.mark.parametrize("line_end", ["\n", " ", ""])
def test_every_pair_of_games_in_either_order(line_end):
    alone = {code: counted(text) for code, text in WINS.items()}
    wrong = [
        (one, other)
        for one, other in permutations(WINS, 2)
        if counted(f"{WINS[one]}\n{WINS[other]}".replace("\n", line_end)) != alone[one] + alone[other]
    ]
    assert wrong == []


@pytest.mark.parametrize("line_end", ["\n", " "])
def test_all_the_games_at_once_in_any_spelling(line_end):
    random = Random(1)
    for _ in range(40):
        chosen = list({case[0]: case for case in random.sample(WHOLE, len(WHOLE))}.values())
        text = "\n".join(text for _, text, _ in chosen).replace("\n", line_end)
        assert counted(text) == [expected(code, figure, True) for code, _, figure in chosen]


@pytest.mark.parametrize(("code", "text", "figure"), TYPED)
def test_a_typed_score_is_bare_only_on_a_line_of_its_own(code, text, figure):
    for bare in "{}", "morning all\n{} 🎉\nSam is next", "**{}** <:yay:12345> :tada:":
        assert read(bare.format(text)) == [expected(code, figure, Evidence.BARE_SCORE)]
    for talk in "I wish I got {} lol", "Sam got {}", "<@5> {}", "{} is what Sam got", "Sam got {} 🤔🤔🤔":
        assert read(talk.format(text)) == [expected(code, figure, Evidence.IN_PASSING)]


@pytest.mark.parametrize(
    ("text", "evidence"),
    [
        ("Wordle 1999 3/6, Queens #953 0:10", [Evidence.BARE_SCORE] * 2),
        ("Sam got Wordle 1999 3/6, Queens #953 0:10", [Evidence.IN_PASSING] * 2),
        ("Wordle 1999 3/6, Queens #953 0:10 says Sam", [Evidence.IN_PASSING] * 2),
        ("Queens #953 took Sam 0:10", [Evidence.IN_PASSING]),
        ("Queens #953\nis for lunch at\n12:30", [Evidence.IN_PASSING]),
        (f"I wish {filled(MINI, 'mini', TODAY)} 0:10!", [Evidence.IN_PASSING]),
        (f"Sam got Worldle #1783 3/6\n#Tradle #1700 3/6\n{WON_IN_3}", [Evidence.IN_PASSING]),
        (f"Sam got Wordle 1999 3/6\nGuildle Daily\nAda · 3/6\n{WON_IN_3}", [Evidence.IN_PASSING]),
        (f"Sam got Wordle 1999 3/6\n{WINS['woordle']}", [Evidence.IN_PASSING, Evidence.SHARED]),
        (f"{WINS['waffle']} Wordle 1999 3/6".replace("\n", " "), [Evidence.SHARED, Evidence.BARE_SCORE]),
        (f"Wordle 1999 3/6 easier than Connections or mini nerdle\n{WON_IN_3}", [Evidence.SHARED]),
        (f"Wordle 1999 3/6 nearly 2/6!\n{WON_IN_3}", [Evidence.SHARED]),
        (f"so closeWordle 1999 3/6{WON_IN_3}", [Evidence.SHARED]),
        (WINS["connections"].replace("\n🟨", "\nall 🟩 from here\n🟨") + "\n🟩🟩🟨🟩", [Evidence.SHARED]),
        (f"Connections: Sports Edition next\n{WINS['strands']}", [Evidence.SHARED]),
    ],
)
def test_chat_and_results_side_by_side(text, evidence):
    assert [share.evidence for share in parse_shares(text, TODAY)] == evidence


@pytest.mark.parametrize(
    "text",
    [
        "Strands #1011 was awful 😭😭😭😭😭😭",
        "Connections #1277 at 9:30?",
        "has anyone tried free dordle, or the weekly quordle, in 2026",
        "I will zip 2 files by 10:30",
        "🌎 hello, all 3 of you 🌍 🟩 = 1",
        f"CrossWordle 1999 3/6\n{WON_IN_3}",
        "Crossclimb #953 | 1:10\nlnkd.in/crossclimb.",
        "look\n>>> Wordle 1999 3/6",
    ],
)
def test_what_is_only_chat_or_an_unknown_game(text):
    assert read(text) == []


def test_pips_counts_the_hard_level_of_three():
    text = "Pips #479 Easy 🟢\n0:19\n\nPips #479 Medium 🟡\n1:30 🍪\n\nPips #479 Hard 🔴\n5:00"
    for line_end in "\n", " ", "":
        assert read(text.replace("\n", line_end)) == [Fault.VARIANT, Fault.VARIANT, expected("pips", 300)]


def test_a_scoredle_adds_nothing_to_its_wordle():
    scoredle = "Scoredle 1999 3/6*\n14,855\n" + re.sub(".+", r"\g<0> ||CRANE|| (12)", WON_IN_3)
    assert read(f"{WINS['nyt']}\n{scoredle}") == read(f"{scoredle}\n{WINS['nyt']}") == [expected("nyt", 3)]


@pytest.mark.parametrize(
    "locale", ["en", "en_GB", "es_MX", "fr", "pt_BR", "de", "it", "pl", "hu", "sv", "ja"]
)
def test_globles_date_in_any_of_its_languages(locale):
    for day in (date(2026, month, 3) for month in range(1, 13)):
        [share] = parse_shares(f"🌎 {format_date(day, locale=locale)} 🌍\n🟥🟩 = 2", day)
        assert share.day == day


def test_a_date_whose_order_is_known_is_not_turned_round():
    for text in f"{MINI} 0:30!", f"{BADGE}/mini.html?d={{day}}&t=30", SAMPLES["flagle"].win:
        [share] = parse_shares(text.format(n=1, day=date(2026, 9, 12)), TODAY)
        assert share.day == date(2026, 9, 12)


@pytest.mark.parametrize("number", ["999", "1000", "1,000"])
@pytest.mark.parametrize(("time", "seconds"), [("0:52", 52), ("12:30", 750)])
def test_a_number_that_runs_into_its_time(number, time, seconds):
    [share] = parse_shares(f"Queens #{number}{time} 👑lnkd.in/queens.", TODAY)
    assert ((share.day - share.series.day_zero).days, share.turns) == (int(number.replace(",", "")), seconds)


@pytest.mark.parametrize(
    ("text", "turns"),
    [
        ("Zip #632 0:01", 1),
        ("Zip #632 0:00", Fault.SCORE),
        ("Zip #632 23:59:59", 86_399),
        ("Zip #632 999:00:00", Fault.SCORE),
        (f"{BADGE}/mini.html?d=2026-12-09&t={2**40}", Fault.SCORE),
        (f"{BADGE}/mini.html?d=9999-12-31&t=5", Fault.DATE),
        (filled(GLOBLE, "globle", TODAY) + "\n🟩 = 999", 999),
    ],
)
def test_the_ends_of_an_open_scale(text, turns):
    [found] = parse_shares(text, TODAY)
    assert (found if isinstance(found, Fault) else found.result(1, 0).turns) == turns


def test_a_better_figure_earns_more_and_a_loss_nothing():
    for code, text, figure in WHOLE:
        [share] = parse_shares(text, TODAY)
        result, scale = share.result(1, 0), PASTED[code].scale
        if figure is LOST:
            assert (result.won, result.points, result.turns_or_loss) == (False, 0, scale.loss)
        else:
            assert (result.won, result.turns, result.points) == (True, figure, scale.worst + 1 - figure)


def test_a_seeded_fuzz_run_ends_in_results_and_faults():
    random, results = Random(1), 0
    texts = [text for _, text, _ in WHOLE + TYPED] + REFUSED
    scraps = [*sorted(set("".join(texts))), *"\0\ud800\u202e\u0301²½٣Ⅷ𝟗①\x85", *texts[::7]]
    scraps += ["> ", "||", "**", ":x:", "<:1:2>", ":flag_zz:", ":keycap_digit_one:", ":null:"]
    numbers = ["0", "00", "31", "99", "0000", "9999", "٩٩", "𝟗", str(2**31), str(2**63), "9" * 5000]
    for _ in range(4000):
        text = random.choice(texts)
        text = re.sub(r"\d+", lambda old: random.choice(numbers) if random.random() < 0.2 else old[0], text)
        for _ in range(random.randint(0, 3)):
            place = random.randrange(len(text) + 1)
            text = text[:place] + random.choice(scraps) + text[place + random.randint(0, 2) :]
        for share in parse_shares(text, TODAY):
            if not isinstance(share, Fault):
                result, scale = share.result(1, 0), share.series.scale
                assert scale.best <= result.turns <= scale.worst and 0 <= result.points < 2**31, text
                assert 2000 <= result.day.year < 2100, text
                results += 1
    assert 1000 < results < 3500
