from itertools import product
from random import Random

import pytest

from guildle.game.clues import Clue
from guildle.game.errors import Refusal
from guildle.game.marking import Mark
from guildle.parsing.notation import parse_clues
from guildle.parsing.retelling import retell
from guildle.render.text import explained
from guildle.solver.hints import HintKind, Question, answer

MARKS = {"g": Mark.GREEN, "y": Mark.YELLOW, "b": Mark.GREY}
ONE, TWO = "⬛🟨🟩⬛⬛", "⬛⬛🟩🟨⬛"
KEY = "g for green, y for yellow and b for grey"


def clues(text):
    rows = (row.split(":") for row in text.split())
    return tuple(Clue(word, tuple(MARKS[char] for char in colours)) for word, colours in rows)


def spelt(green, yellow, grey, between=""):
    return lambda colours: between.join({"g": green, "y": yellow, "b": grey}[char] for char in colours)


SPELLINGS = [
    *(spelt("g", "y", grey, between) for grey in "bxw" for between in ("", " ", ",", ", ", "-", "/")),
    *(spelt("green", "yellow", grey, between) for grey in ("grey", "black") for between in (" ", ", ", "-")),
    *(spelt(*squares, between) for squares in ("🟩🟨⬛", "🟧🟦⬜", "🟢🟡⚪") for between in ("", " ")),
    spelt(":green_square:", ":yellow_square:", ":white_large_square:"),
]
ROWS = [
    *(
        "{w}" + between + "{c}"
        for between in (":", " ", " - ", "-", "/", " = ", " -> ", " → ", "—", "|", "\n")
    ),
    *("{w} ({c})", "{w}[{c}]", "{w}:{c}.", '"{w}": "{c}"', "**{w}** ||{c}||", "{w} was {c}!", "{c} {w}"),
    *("{n}. {w} {c}", "{n}) {w}: {c}", "{n}.{w} {c}", "Guess {n}: {w} {c}", "#{n} {w} {c}", "- {w} {c}"),
]


@pytest.mark.parametrize("row", ROWS)
@pytest.mark.parametrize(
    "game",
    ["crane:bygbb slate:bbgyb", "word:gygy lamp:bbbb", "thicket:bggggbb example:ggggggg buggies:ybybyby"],
)
def test_every_layout_with_every_spelling_of_the_colours(row, game):
    for spelling, between in product(SPELLINGS, (" ", "\n", ", ", "; ", " and ")):
        pairs = enumerate((each.split(":") for each in game.split()), 1)
        text = between.join(row.format(n=n, w=word.upper(), c=spelling(marks)) for n, (word, marks) in pairs)
        assert parse_clues(text) == clues(game), text


@pytest.mark.parametrize(
    "text",
    [
        f"crane slate {ONE} {TWO}",
        f"crane, slate\n{ONE}{TWO}",
        f"{ONE}\n{TWO}\ncrane slate",
        "crane slate bygbb bbgyb",
        "bygbb bbgyb crane slate",
        "cranebygbb slatebbgyb",
        "crane-bygbb-slate-bbgyb",
        "crane bygbb then slate bbgyb",
        "first guess: crane bygbb, second guess: slate bbgyb",
        "Words: crane, slate Colours: bygbb, bbgyb",
        f"my game: Wordle 1,891 3/6 {ONE} crane {TWO} slate",
        "1crane bygbb 2slate bbgyb",
        "1st crane bygbb 2nd slate bbgyb",
        "1️⃣ crane bygbb 2️⃣ slate bbgyb",
        "crane - -yg-- slate - --gy-",
        "crane ?yg?? slate ??gy?",
        "crane *yg** slate **gy*",
        "I guessed crane and got bygbb, then I tried slate and it gave me bbgyb",
        "started with crane bygbb, guessed slate bbgyb",
        "crane-yg-- slate--gy-",
        "crane:.yg... slate:..gy..",
        "crane - y g - - slate _ _ g y _",
        "crâne bygbb ＳＬＡＴＥ bbgyb",
        f"C R A N E {ONE} S L A T E {TWO}",
        f"Wordle 1,891 X/6*\n\n{ONE} crane\n{TWO} slate",
        f"Wordle 1.891 🎉 3/6 {ONE} ||CRANE|| {TWO} ||SLATE||",
        f"Wordle 1\u00a0891 4/6 {ONE} {TWO} crane slate",
        f"crane slate Wordle 1891 4/6 {ONE} {TWO} WordleBot Skill 99/99 Luck 45/99",
        f"Guildle Daily · Thu 1 Jan 2026\nAda · 3/6\n{ONE} crane\n{TWO} slate",
    ],
)
def test_whole_games(text):
    assert parse_clues(text) == clues("crane:bygbb slate:bbgyb")


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("green bygbb black bbbbb", "green:bygbb black:bbbbb"),
        ("green: green green grey grey grey white: grey grey grey grey green", "green:ggbbb white:bbbbg"),
        (f"crane green {ONE} {TWO}", "crane:bygbb green:bbgyb"),
        (f"{ONE} white", "white:bygbb"),
        ("buggy gypsy bygbb bbgyb", "buggy:bygbb gypsy:bbgyb"),
        ("then bbgy gave gggg", "then:bbgy gave:gggg"),
        ("wordle bbbbbg", "wordle:bbbbbg"),
        ("guess bbbbg", "guess:bbbbg"),
        ("crane:bygb.", "crane:bygbb"),
        ("crane -ygbb", "crane:bygbb"),
        ("crane g-y-g", "crane:gbybg"),
        ("crane ----- slate .....", "crane:bbbbb slate:bbbbb"),
        ("crane all grey", "crane:bbbbb"),
        ("word was all gray, lamp all greens", "word:bbbb lamp:gggg"),
        ("I tried tried and got all green", "tried:ggggg"),
        ("crane *gyggy*", "crane:gyggy"),
        ("crane gyggy?", "crane:gyggy"),
        (" , ", ""),
    ],
)
def test_what_could_be_read_in_two_ways(text, meaning):
    assert parse_clues(text) == clues(meaning)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"Wordle 1,891 3/6 {ONE} {TWO}", "I need the words"),
        ("Wordle 1,891 3/6", "I need the words"),
        (ONE, "I need the words"),
        ("crane", "Row 1 (“crane”) needs both"),
        ("???", "Row 1 (“???”) needs both"),
        ("crane slate:bygbb", "Row 1 (“crane”) needs both"),
        ("crane:bygbb slate", "Row 2 (“slate”) needs both"),
        (f"crane slate moist {ONE} {TWO}", "Row 3 (“moist”) needs both"),
        (f"crane {ONE} {TWO}", f"Row 2 (“{TWO}”) needs both"),
        ("crane - bygb", "5 letters but 4 colours"),
        ("crane-bygb", "5 letters but 4 colours"),
        ("crane ?yg?", "5 letters but 4 colours"),
        ("I guessed crane and got bygb", "5 letters but 4 colours"),
        ("crane-gygg", "5 letters but 4 colours"),
        ("crane - gygg", "5 letters but 4 colours"),
        ("crane b y g b b b", "5 letters but 6 colours"),
        ("crane gy-gyg", "5 letters but 6 colours"),
        ("crane grey green green", "5 letters but 3 colours"),
        ("crane:bbbb slate:bbbbbb", "Row 1: CRANE has 5 letters but 4"),
        ("crane:bbbbb word:bbbb", "Row 2 has 4 letters"),
        ("crane:bbbbb slate:bqbbb", "Row 2: “q” in “bqbbb” is not a colour"),
        ("crane b y q b b", "Row 1: “q” in"),
        ("crane nygnn", "Row 1: “n” in “nygnn” is not a colour"),
        ("crane ❌🟨🟩❌❌", "Row 1: “❌” in"),
        ("words", "Row 1 (“words”) needs both"),
        ("crane 01200", "Row 1: “0” in “01200” is not a colour"),
        ("crane ⬛🟥⬛⬛⬛", "Row 1: “🟥” in"),
        ("cr4ne:bbbbb", "“cr4ne” is not a word"),
        ("cat:bbb", "“cat” is not a word"),
    ],
)
def test_a_refusal_names_the_cause_and_gives_the_key(text, cause):
    with pytest.raises(Refusal) as refusal:
        parse_clues(text)
    assert cause in explained(refusal.value) and KEY in explained(refusal.value)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane:ggggy", "colours in row 1"),
        ("crane:gbbbb clown:bbbbb", "contradicts row 1"),
        ("crane:bbbbb moist:bbbbb fuzzy:bbbbb", "contradicts the rows above"),
    ],
)
def test_rows_that_were_read_but_cannot_be_used_get_the_key_too(text, cause):
    with pytest.raises(Refusal) as raised:
        answer(Question.from_elsewhere(HintKind.count, parse_clues(text), hard=False))
    refusal = raised.value
    assert cause in explained(refusal)
    assert KEY in explained(refusal)


def test_a_seeded_fuzz_run_ends_in_clues_or_refusals():
    random, read, refusals = Random(17), 0, []
    scraps = [
        *"gybxw.-_ :,/(\n1٣²\0\ud800\u0301ñß🟩⬛🟥—",
        "green",
        "grey ",
        "and",
        "Wordle 1 3/6",
        "9" * 5000,
    ]
    for _ in range(10_000):
        rows = (
            random.choice(ROWS).format(n=1, w=word, c=random.choice(SPELLINGS)("bygbb"))
            for word in random.sample(["crane", "green", "buggy"], 2)
        )
        text = list(" ".join(rows))
        for _ in range(random.randint(1, 4)):
            place = random.randrange(len(text) + 1)
            text[place : place + random.randint(0, 3)] = [random.choice(scraps)]
        try:
            found = parse_clues("".join(text))
        except Refusal as refusal:
            refusals.append(explained(refusal))
        else:
            assert all(4 <= len(clue.word) == len(clue.marks) == len(found[0].word) <= 7 for clue in found)
            read += 1
    assert 200 < read < 9000 and all(KEY in text for text in refusals)


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("⬛⬛🟩⬛🟨 IDOLS (155) ⬛🟨🟩🟨🟩 BROSE (7)", "idols:bbgby brose:bygyg"),
        (
            "Scoredle 4/6*\n\n14,855\n⬛⬛🟩⬛🟨 ||IDOLS|| (1,155)\n⬛🟨🟩🟨🟩 ||BROSE|| (7)",
            "idols:bbgby brose:bygyg",
        ),
        ("⬛⬛🟩⬛🟨 >!IDOLS!< - 446 words left\n⬛🟨🟩🟨🟩 BROSE [12 remaining]", "idols:bbgby brose:bygyg"),
        ("crane nothing", "crane:bbbbb"),
        ("crane: no matches, moist: bbgbb, pudgy rien", "crane:bbbbb moist:bbgbb pudgy:bbbbb"),
        ("nothing:bbbbbbg", "nothing:bbbbbbg"),
        ("crane: r yellow, a green", "crane:bygbb"),
        ("CRANE - yellow R and N, green A, the rest grey", "crane:bygyb"),
        ("crane nothing; moist: m and t are green, s is yellow", "crane:bbbbb moist:gbbyg"),
        ("green: e grey, e yellow, n green", "green:bbbyg"),
        ("crane: got a green c and a yellow e", "crane:gbbby"),
        ("crane a green r yellow", "crane:bygbb"),
        ("crane: r yellow, moist ⬛🟨⬛⬛🟩", "crane:bybbb moist:bybbg"),
        ("playa: p verde, l amarilla", "playa:gybbb"),
        ("plage vert jaune gris gris gris", "plage:gybbb"),
        ("verde bbbbg jaune:bybbg", "verde:bbbbg jaune:bybbg"),
        ("abend: a und b sind grün, d gelb", "abend:ggbby"),
    ],
)
def test_clues_with_counts_or_in_words(text, rows):
    assert parse_clues(text) == parse_clues(rows)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("crane: x yellow", "CRANE has no X"),
        ("speed: e yellow", "which E of SPEED"),
        ("crane 00120", "not a colour"),
    ],
)
def test_clues_in_words_are_refused_for_their_real_cause(text, cause):
    with pytest.raises(Refusal) as refused:
        parse_clues(text)
    assert cause in explained(refused.value)


@pytest.mark.parametrize("heading", ["Scoredle 3/6\n14,855", "Wordle 1,891 3/6*", "Scoredle.com"])
def test_a_review_takes_such_a_paste_too(heading):
    pasted = f"{heading}\n⬛⬛🟩⬛🟨 IDOLS (155)\n:green_square:🟨🟩🟨🟩 BROSE (7 left)\n🟩🟩🟩🟩🟩 SHORE"
    assert retell(pasted).guesses == ("idols", "brose", "shore")
