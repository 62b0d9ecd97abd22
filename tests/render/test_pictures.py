"""The pictures, judged by their pixels."""

from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageChops

from guildle.game.languages import every_letter
from guildle.game.marking import Mark, mark
from guildle.render.pictures import theme
from guildle.render.pictures.direction import is_right_to_left, visual_order
from guildle.render.pictures.distribution import distribution_picture
from guildle.render.pictures.grids import Entry, grids_picture
from guildle.render.pictures.label import label
from guildle.render.pictures.spelling import drawable
from guildle.render.pictures.tiles import tile_png
from guildle.render.pictures.typefaces import face_for, font
from guildle.render.tiles import Shade, Tile

ROWS = (mark("crane", "react"), mark("crane", "crane"))
NAMES = [
    "@everyone",
    "**x**",
    "=1+1",
    "Zoë Nguyễn",
    "Дмитрий",
    "Αλέξανδρος",
    "שָׁלוֹם 123",
    "محمد عبد الله",
    "علی\u200cرضا",
    "ننھے میاں",
    "🔥Sam🦊",
    "👨\u200d👩\u200d👧👍🏽🇫🇷",
    "🫠",
    "山田さくら",
    "王小明 龘",
    "김민준",
    "राहुल",
    "สมชาย",
    "꧁𝓕𝓪𝓷𝓬𝔂꧂",
    "Z" + "\u0336\u0363\u0489\u0317" * 7 + "lgo",
    "a\x00b\nc\u202edef\ud800\ue000",
    "",
    "W" * 32,
    "Bartholomew Featherstonehaugh II",
    "\ufdfa" * 32,
    "漢" * 32,
]


def opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png), formats=["PNG"])


def grids(*names: str) -> Image.Image:
    return opened(grids_picture([Entry(1, name, "2/6*", ROWS) for name in names]))


def tile(picture: Image.Image, row: int, column: int, inset: int = 18) -> object:
    return picture.getpixel((26 + 41 * column + inset, 128 + 41 * row + inset))


def bars(png: bytes, colour: theme.Colour) -> list[int]:
    picture = opened(png)
    return [
        sum(picture.getpixel((x, 120 + 60 * row)) == colour for x in range(picture.width)) for row in range(7)
    ]


def test_bars_are_in_proportion() -> None:
    png = distribution_picture([0, 10, 40, 20, 0, 0], 10)
    won = bars(png, theme.GREEN)
    assert won[2] > 500
    assert won == pytest.approx([0, won[2] / 4, won[2], won[2] / 2, 0, 0, 0], abs=1)
    assert bars(png, theme.RED) == [0] * 6 + [won[1]]


def test_no_games_means_no_bars() -> None:
    png = distribution_picture([0] * 6, 0)
    assert bars(png, theme.GREEN) == bars(png, theme.RED) == [0] * 7


def test_one_game_shows_beside_ten_thousand() -> None:
    won = bars(distribution_picture([1, 10_000, 0, 0, 0, 0], 0), theme.GREEN)
    assert 0 < won[0] < 10 < won[1]


def test_counts_are_written_even_when_the_bars_are_the_same() -> None:
    assert distribution_picture([1] * 6, 1) != distribution_picture([2] * 6, 2)


def test_high_contrast_is_orange_and_blue() -> None:
    png = distribution_picture([1] * 6, 1, high_contrast=True)
    assert all(bars(png, theme.ORANGE)[:6])
    assert bars(png, theme.BLUE)[6]


def test_tiles_have_their_marks_colours() -> None:
    picture = grids("Ann", "Bo", "Cy")
    first = [theme.YELLOW, theme.YELLOW, theme.GREEN, theme.YELLOW, theme.GREY]
    assert [[tile(picture, row, column) for column in range(5)] for row in range(6)] == [
        first,
        [theme.GREEN] * 5,
        *[[theme.CARD] * 5] * 4,
    ]


@pytest.mark.parametrize(("last", "gold"), [(Mark.GREEN, True), (Mark.GREY, False)])
def test_first_place_is_gold_only_for_a_win(last, gold) -> None:
    picture = opened(grids_picture([Entry(1, "Ann", "", ((*[Mark.GREEN] * 4, last),))]))
    assert (theme.YELLOW in {colour for _, colour in picture.getcolors(2**16)}) == gold


def test_yellow_differs_from_green_in_shape_and_lightness() -> None:
    picture = grids("Ann", "Bo", "Cy")
    assert (tile(picture, 0, 0, inset=3), tile(picture, 0, 2, inset=3)) == (theme.CARD, theme.GREEN)
    yellow, green, grey = (picture.convert("L").tobytes()[146 * picture.width + x] for x in (44, 126, 208))
    assert yellow - 40 > green > grey + 30


def test_a_lone_grid_is_as_large_as_one_of_three_and_centred() -> None:
    alone, three = grids("Ann"), grids("Ann", "Ann", "Ann")
    middle = 252, 0, 480, 395
    assert (alone.size, alone.crop(middle).tobytes()) == (three.size, three.crop(middle).tobytes())


@pytest.mark.parametrize(("count", "columns", "rows"), [(3, 3, 1), (4, 4, 1), (5, 3, 2), (12, 4, 3)])
def test_columns_suit_the_number(count: int, columns: int, rows: int) -> None:
    picture = grids(*["Ann"] * count)
    assert picture.size == (12 + 240 * columns, 12 + 383 * rows)
    row, column = divmod(count - 1, columns)
    assert picture.getpixel((44 + 240 * column, 146 + 383 * row)) == theme.YELLOW


@pytest.mark.parametrize("name", NAMES, ids=range(len(NAMES)))
def test_a_name_stays_in_its_cell_and_is_not_clipped(name: str) -> None:
    changed = ImageChops.difference(grids("Ann", name, "Bob"), grids("Ann", ".", "Bob")).getbbox()
    assert changed
    left, top, right, bottom = changed
    assert 259 < left < right < 473
    assert 60 < top < bottom < 124


@given(st.sampled_from(NAMES) | st.text(max_size=32))
@settings(deadline=None)
def test_no_name_draws_a_missing_glyph_box(name: str) -> None:
    for char in drawable(name).replace(" ", ""):
        face = face_for(char)
        assert face
        assert bytes(font(40, face).getmask(char)) != bytes(font(40, face).getmask("\U0010fffd"))
    assert label(name, 214).width == 214


@pytest.mark.parametrize(
    "name", ["@everyone", "**x**", "=1+1", "Nguyễn", "Дмитрий", "Ωμέγα", "שלום", "山田さくら", "김민준", "🦊"]
)
def test_what_the_fonts_have_is_kept(name: str) -> None:
    assert drawable(name) == name


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("𝓕𝓪𝓷𝓬𝔂", "Fancy"),
        ("Z\u0336\u0363\u0489algo", "Zalgo"),
        ("e\u0301", "é"),
        ("a\x00b\nc\u202ed\u200c", "ab cd"),
        ("राहुल", "rahul"),
        ("🫠", ":melting_face:"),
        ("", "Someone"),
        ("\u3164\u2800\u200b", "Someone"),
        ("\u0646\u06d2", "\ufee7\ufbfd"),
        ("محمد", "\ufee3\ufea4\ufee4\ufeaa"),
    ],
)
def test_the_rest_is_respelled(name: str, shown: str) -> None:
    assert drawable(name) == shown


@pytest.mark.parametrize(
    ("text", "drawn"),
    [
        ("Ann (1)", "Ann (1)"),
        ("\u05d0\u05d1 12.5", "12.5 \u05d1\u05d0"),
        ("Ann \u05d0\u05d1 12", "Ann 12 \u05d1\u05d0"),
        ("\u05d0\u05d1 (Ann B)", "(Ann B) \u05d1\u05d0"),
        ("\u05d0 <[\u05d1]> «", "» <[\u05d1]> \u05d0"),
        ("\u05d0 a(b)c", "a(b)c \u05d0"),
        ("", ""),
        ("Ann \u05d0 (\u05d1)", "Ann (\u05d1) \u05d0"),
        ("\u0627\u0628 \u0661\u0662…", "…\u0661\u0662 \u0628\u0627"),
    ],
)
def test_right_to_left_text_is_reordered(text: str, drawn: str) -> None:
    assert visual_order(text, is_right_to_left(text)) == drawn


def test_the_first_hebrew_letter_is_drawn_on_the_right() -> None:
    # Lamed is the only letter that rises above the others.
    mask = label("\u05dc\u05de\u05de\u05de", 214)
    ink = mask.getbbox()
    assert ink
    tallest = mask.crop((0, ink[1], 214, ink[1] + 2)).getbbox()
    assert tallest
    assert tallest[0] > 107


def test_every_languages_letters_have_a_glyph_of_their_own() -> None:
    drawn = {tile_png(Tile(letter, Shade.GREY)) for letter in (*every_letter(), "\uffff")}
    assert len(drawn) == len(every_letter()) + 1
