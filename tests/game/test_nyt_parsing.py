from datetime import date, timedelta
from random import Random
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from guildle.game.series import NYT
from guildle.parsing.pasted.dating import Sighting, date_recaps, is_timely
from guildle.parsing.pasted.figures import Fault
from guildle.parsing.pasted.official import Line, OfficialRecap, parse_recap
from guildle.parsing.pasted.shares import Evidence, Share, parse_shares
from tests.support import at

GRID = "⬛🟨⬛⬛⬛\n🟨🟩⬛🟨⬛\n🟩🟩🟩🟩🟩"
CLEAN = f"Wordle 1,891 3/6*\n\n{GRID}"
SHORTCODES = {"🟩": ":green_square:", "🟨": ":yellow_square:", "⬛": ":black_large_square: "}
RECAP = r"""**Your group is on a 93 day streak!** 🔥🔥🔥 Here are yesterday's results:
👑 3/6: <@100000000000000001> @Alex
4/6: @TTV\_Some Nick <@!100000000000000002> @re: 2/6: me@home
X/6: <@100000000000000003>"""

VARIATIONS = {
    "separator": [
        lambda s, sep=sep: s.replace(",", sep)
        for sep in ("", ".", " ", "\u00a0", "\u202f", "'", "’", "٬", "´", "ʼ")
    ],
    "digits": [
        lambda s, zero=zero: s.translate({48 + n: ord(zero) + n for n in range(10)}) for zero in "٠۰०０"
    ],
    "emoji": [
        lambda s, e=e: s.replace("1 3", f"1 {e} 3")
        for e in ("🎉", ":tada:", "<:party:123456789012345678>", "❤️‍🔥", "-", "\u200f")
    ],
    "squares": [
        lambda s: s.translate(str.maketrans("🟩🟨⬛", "🟧🟦⬜")),
        lambda s: s.replace("⬛", "⬛\ufe0f"),
        lambda s: s.translate(str.maketrans(SHORTCODES)),
        lambda s: s.partition("\n")[0],
    ],
    "markdown": [
        lambda s: f"||{s}||",
        lambda s: s.replace("*", r"\*"),
        lambda s: "**" + s.replace("*", "***"),
    ],
    "chat": [
        lambda s: f"phew, 2 left 🟩\n{s}\nso close ⬛",
        lambda s: f"{s}\n\nWordleBot\nSkill 99/99\nLuck 45/99",
    ],
    "lines": [lambda s, end=end: s.replace("\n", end) for end in ("\r\n", " ", "\n\n")]
    + [lambda s: s.replace("\n\n", "\n")],
    "case": [str.upper, str.lower],
}


def read(text):
    return parse_shares(text, date(2026, 8, 23))


def wordles(text):
    return [each for each in read(text) if not isinstance(each, Fault) and each.series == NYT]


@given(st.tuples(*(st.sampled_from([str, *kinds]) for kinds in VARIATIONS.values())))
def test_any_mix_of_ordinary_variations_reads_like_a_clean_share(changes):
    text = CLEAN
    for change in changes:
        text = change(text)
    assert read(text) == [Share(date(2026, 8, 23), 3, hard=True)], text


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Wordle 1,000 🎉 X/6", [Share(date(2024, 3, 15), 7, hard=False)]),
        ("**Wordle #999 1/6**", [Share(date(2024, 3, 14), 1, hard=False)]),
        ("Wordle 0 X/6\n" + "⬛⬛⬛⬛⬛\n" * 6, [Share(NYT.day_zero, 7, hard=False)]),
        (
            f"Wordle 1 2/6\n{GRID}\nWordle 2 3/6\n{GRID}",
            [Fault.GRID, Share(date(2021, 6, 21), 3, hard=False)],
        ),
        (f"Archive February 20, 2026\n{CLEAN}", [Fault.ARCHIVE]),
        ("Wordle 1,891 0/6", [Fault.SCORE]),
        ("Wordle 1,891 7/6", [Fault.SCORE]),
        (f"Wordle 1,891 4/6\n{GRID}", [Fault.GRID]),
        (f"Wordle 1,891 X/6\n{GRID}", [Fault.GRID]),
        (f"Archive 31.12.25 {CLEAN}", [Fault.ARCHIVE]),
        ("the archive from 2022, then 今日のWordle 0 3/6 *sigh*", [Share(NYT.day_zero, 3, hard=False)]),
        ("**ugh Wordle 0 1/6*** 🟩 yay 🟩🟩🟩🟩🟩", [Share(NYT.day_zero, 1, hard=True)]),
        (f"Wordle 0 2/6\n#Tradle #1755 3/6\n{GRID}", [Share(NYT.day_zero, 2, hard=False)]),
        ("*Wordle 0 2/6*", [Share(NYT.day_zero, 2, hard=False)]),
        ("*Wordle 0 2/6**", [Share(NYT.day_zero, 2, hard=True)]),
        ("> Wordle 1,657 2/6\nno way", []),
        ("did you really get Wordle 1657 2/6?", []),
        ("Daily Crosswordle 123 3/6", []),
        (f"**Guildle Daily · Thu 1 Jan 2026**\n**Ada** · 3/6\n{GRID}", []),
        ("anyone done the wordle? 3/6 here", []),
    ],
)
def test_what_counts_and_what_does_not(text, found):
    assert read(text) == found


LOST = "⬛🟨⬛⬛🟩\n" * 6
OTHER_GAMES = [
    "#Worldle #1755 2/6 (100%)\n🟩🟩🟩⬛⬛\n🟩🟩🟩🟩🟩",
    "Connections\nPuzzle #930\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "Daily Quordle 1437\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜",
    "Not Wordle 1657 1/6\n🟩🟩🟩🟩🟩",
    "Worldle 🟩🟩🟩🟩🟩",
    "Globle: 🟩🟩🟩🟩🟩",
    "Flagle #912\n🟩🟩🟩🟩🟩",
    "nerdlegame 1442 1/6\n🟩🟩🟩🟩🟩🟩🟩🟩",
]


@pytest.mark.parametrize("line_end", ["\n", " "])
@pytest.mark.parametrize("other", OTHER_GAMES)
@pytest.mark.parametrize(("result", "turns"), [(f"X/6\n{LOST}", 7), ("X/6", 7), (f"3/6\n{GRID}", 3)])
def test_another_games_grid_is_not_part_of_the_result(result, turns, other, line_end):
    for text in (f"Wordle 0 {result}\n{other}", f"{other}\nWordle 0 {result}"):
        assert wordles(text.replace("\n", line_end)) == [Share(NYT.day_zero, turns, hard=False)]


@pytest.mark.parametrize(
    "chat",
    [
        "\nugh\n",
        " so close\n",
        " hmm ",
        "\n\nnearly 2/6!\n\n",
        "\nall 🟨 again\n",
        "\ntry #22 lol\n",
        " like worldle ",
    ],
)
def test_chat_between_the_rows(chat):
    [share] = read("Wordle 0 3/6\n" + GRID.replace("\n", chat))
    assert share.grid == read(CLEAN)[0].grid
    assert read("Wordle 0 2/6\n" + GRID.replace("\n", chat)) == [Fault.GRID]


@pytest.mark.parametrize(
    "name",
    ["Not ", "NOT  ", "**Not** ", "Anti-", "Anti ", "Reverse ", "Star ", "Geo-", "Un", "Harry Potter "],
)
def test_a_lookalike_game_is_no_result(name):
    unknown = name == "Un"
    assert read(name + CLEAN) == read(f"look: {name}Wordle 1657 2/6") == ([] if unknown else [Fault.VARIANT])


@pytest.mark.parametrize(
    "text",
    [
        "my mum got {}",
        "I got {}",
        "I wish I got {} lol",
        "<@5> got {}",
        "{} (my mum)",
        "believe it or not {}",
    ],
)
def test_a_score_in_a_sentence_is_in_passing_unless_it_has_its_grid(text):
    [typed], [whole] = (read(text.format("Wordle 0 1/6") + grid) for grid in ("", "\n🟩🟩🟩🟩🟩"))
    assert (typed.evidence, whole.evidence) == (Evidence.IN_PASSING, Evidence.SHARED)


@pytest.mark.parametrize("chat", ["try #22 lol", "what a riddle", "hard wordle", "needle in a haystack"])
def test_chat_above_the_grid_is_not_another_game(chat):
    assert len(read(f"Wordle 0 3/6 {chat}\n{GRID}")[0].grid) == 3


@pytest.mark.parametrize(("time", "timely"), [("08:00", False), ("09:59", False), ("10:00", True)])
def test_a_puzzle_counts_once_its_day_has_begun_somewhere(time, timely):
    assert is_timely(date(2026, 1, 2), at(f"2026-01-01T{time}Z"), ZoneInfo("UTC")) is timely


def test_the_official_recap():
    lines = [
        (10**17 + 1, 3),
        ("alex", 3),
        ("ttv_some nick", 4),
        (10**17 + 2, 4),
        ("re: 2/6: me@home", 4),
        (10**17 + 3, 7),
    ]
    assert parse_recap(RECAP) == OfficialRecap(93, tuple(Line(*line) for line in lines), 0)
    assert (
        parse_recap(RECAP.replace("a 93", "an 1,108").replace("🔥", "").replace("\n", "\r\n")).streak == 1108
    )
    nobody = parse_recap("Nobody got yesterday's Wordle... but today is a new day @Alex <@5> @Sam 🌞")
    assert nobody == OfficialRecap(None, (Line("alex", 7), Line(5, 7), Line("sam", 7)), 0)
    assert parse_recap("3/6: @Alex\n4/6: @alex") == OfficialRecap(None, (), 2)
    assert parse_recap("Alex is playing") is None


def test_a_bounded_fuzz_run_crashes_neither_parser():
    random, found = Random(1), 0
    scraps = [*CLEAN, *RECAP, *"\0\u202e\u0301²½٣Ⅷ", "9" * 30, "wordle ", "<@", "/6", "archive "]
    scraps += ["my mum got ", "not ", "'s ", "\ud800", "9" * 5000, *OTHER_GAMES]
    for _ in range(4000):
        text = list(random.choice([CLEAN, RECAP]))
        for _ in range(random.randint(1, 6)):
            place = random.randrange(len(text))
            text[place : place + random.randint(0, 2)] = [random.choice(scraps)]
        recap = parse_recap("".join(text))
        results = [*wordles("".join(text)), *(recap.lines if recap else ())]
        assert all(1 <= result.turns <= 7 for result in results)
        found += bool(results)
    assert 1000 < found < 4000


def sightings(times, streaks, **fields):
    return [
        Sighting(n, at(f"2026-01-{t}Z"), s, **fields)
        for n, (t, s) in enumerate(zip(times, streaks, strict=True))
    ]


def days(found):
    return [day.day for _, day in sorted(date_recaps(found, ZoneInfo("UTC")).items())]


def test_a_streak_dates_a_recap_that_was_posted_before_the_servers_midnight():
    times = ["10T08:00", "10T23:30", "12T07:00", "12T23:00", "14T23:30", "16T06:00", "17T06:00"]
    assert days(sightings(times, [5, 6, 7, None, 1, 2, 3])) == [9, 10, 11, 12, 14, 15, 16]


def test_members_own_shares_overrule_a_server_whose_zone_is_wrong():
    found = sightings(["10T21:00", "11T21:00"], [5, 6])
    assert days(found) == [9, 10]
    agreeing = [
        Sighting(s.id, s.posted_at, s.streak, {date(2026, 1, 10) + timedelta(s.id): 2}) for s in found
    ]
    assert days(agreeing) == [10, 11]
