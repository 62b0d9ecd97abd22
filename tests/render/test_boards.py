"""Every style of board says what the marking engine says, and fits Discord."""

import re
from datetime import date

from hypothesis import given
from hypothesis import strategies as st

from guildle import Mark, mark
from guildle.features.play.boards import OwnBoard
from guildle.features.play.render import board_card
from guildle.game.kinds import Practice
from guildle.game.rules import Rules
from guildle.people.player import BoardStyle
from guildle.render.look import Look
from guildle.render.tiles import ALL_TILES

EMOJIS = {tile.name: f"<:{tile.name}_abc:1456074443980800019>" for tile in ALL_TILES}
COLOURS = {"green": 1, "orange": 1, "yellow": 0, "blue": 0, "grey": -1, "out": -1, "untried": None}
SQUARES = {"🟩": 1, "🟧": 1, "🟨": 0, "🟦": 0, "⬛": -1}
SPOKEN = {"right": 1, "elsewhere": 0, "out": -1}


@st.composite
def live_games(draw):
    """Few letters, so that repeats are common."""
    length = draw(st.integers(4, 7))
    words = st.text("abeqz", min_size=length, max_size=length)
    secret, *guesses = draw(st.lists(words, min_size=1, max_size=6, unique=True))
    return Practice(1, 1, Rules(secret), 0, 0, guesses=tuple(guesses))


def card(game, style, high_contrast, emojis=EMOJIS):
    return board_card(OwnBoard(game, Look(style, high_contrast, emojis), date.min, 0))


def marked(game):
    return [list(zip(guess, mark(game.rules.secret, guess), strict=True)) for guess in game.guesses]


def best_marks(game):
    seen = [pair for row in marked(game) for pair in row]
    return {
        key: max((m for letter, m in seen if letter == key), default=None)
        for key in "qwertyuiopasdfghjklzxcvbnm"
    }


@given(live_games(), st.booleans())
def test_tiles(game, high_contrast):
    text = card(game, BoardStyle.tiles, high_contrast).text
    *rows, top, middle, bottom = [line for line in text.splitlines() if "<:" in line]
    read = [
        [(letter, COLOURS[shade]) for letter, shade in re.findall(r":(\w)_([a-z]+)_", row)] for row in rows
    ]
    assert read[: game.turns] == marked(game)
    assert [row.count(":empty_") for row in rows[game.turns :]] == [game.rules.length] * (6 - game.turns)
    keys = [
        (letter, COLOURS[shade]) for letter, shade in re.findall(r":(\w)_([a-z]+)_", top + middle + bottom)
    ]
    assert keys == list(best_marks(game).items())
    assert not re.search("_green|_yellow" if high_contrast else "_orange|_blue", text)


@given(live_games(), st.booleans(), st.sampled_from([(BoardStyle.plain, EMOJIS), (BoardStyle.tiles, {})]))
def test_plain_and_whenever_tiles_are_missing(game, high_contrast, why):
    text = card(game, why[0], high_contrast, why[1]).text
    rows = re.findall(r"(?m)^([🟩🟧🟨🟦⬛]+) `(\w+)`", text)
    assert [
        list(zip(word.lower(), map(SQUARES.get, squares), strict=True)) for squares, word in rows
    ] == marked(game)
    greens = {
        place for row in marked(game) for place, (_, colour) in enumerate(row, 1) if colour is Mark.GREEN
    }
    for letter, places in re.findall(r"(\w) \(not in place ([^)]+)\)", text):
        tried = {
            place for guess in game.guesses for place, each in enumerate(guess, 1) if each == letter.lower()
        }
        assert set(map(int, re.findall(r"\d", places))) == tried - greens
        assert all(game.rules.secret[place - 1] != letter.lower() for place in tried - greens)


@given(live_games(), st.booleans())
def test_the_picture_and_its_alt_text(game, high_contrast):
    picture = card(game, BoardStyle.picture, high_contrast).attachment
    rows, keyboard = picture.data.args  # the drawing of given tiles is held by its own test
    assert [[(tile.letter, COLOURS[tile.shade]) for tile in row] for row in rows[: game.turns]] == marked(
        game
    )
    assert {tile.letter: COLOURS[tile.shade] for row in keyboard for tile in row} == best_marks(game)
    spoken = re.findall(r"\b([A-Z]) (right|elsewhere|out)\b", picture.description)
    assert [(letter.lower(), SPOKEN[word]) for letter, word in spoken] == [
        p for row in marked(game) for p in row
    ]
    assert len(picture.description) <= 1024
