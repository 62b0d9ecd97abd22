from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from guildle import mark
from guildle.game.clues import Clue
from guildle.game.rules import Rules
from guildle.render.pictures import theme, tiles
from guildle.render.pictures.tiles import board_png, draw_tile, edition, tile_png
from guildle.render.tiles import ALL_TILES, EMPTY, Shade, Tile, board_tiles, keyboard_tiles

on_both_themes = pytest.mark.parametrize("background", [(49, 51, 56), (255, 255, 255)], ids=["dark", "light"])
PALETTES = (Shade.GREEN, Shade.YELLOW), (Shade.ORANGE, Shade.BLUE)


def on(background, tile):
    image = Image.new("RGB", tile.size, background)
    image.paste(tile, mask=tile)
    return image


def as_emoji(tile, background):
    return on(background, Image.open(BytesIO(tile_png(tile))).resize((20, 20), Image.Resampling.LANCZOS))


def contrast(*colours):
    """As WCAG defines it."""

    def luminance(colour):
        linear = [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(map(luminance, colours)) / min(map(luminance, colours))


def test_each_tile_is_its_own_emoji_with_a_clear_margin():
    pngs = {tile_png(tile) for tile in ALL_TILES}
    assert len(pngs) == len(ALL_TILES)
    for png in pngs:
        image = Image.open(BytesIO(png))
        left, top, right, bottom = image.getchannel("A").getbbox()
        assert image.size == (128, 128) and len(png) < 256 * 1024
        assert min(left, top) >= 3 and max(right, bottom) <= 125


@on_both_themes
def test_letters_are_large_and_stand_out_at_20_pixels(background):
    for tile in set(ALL_TILES) - {EMPTY}:
        lettered, bare = as_emoji(tile, background), as_emoji(Tile("", tile.shade), background)
        _, top, _, bottom = (
            ImageChops.difference(lettered, bare).convert("L").point(lambda v: v > 30).getbbox()
        )
        inside = [lettered.getpixel((x, y)) for x in range(4, 16) for y in range(4, 16)]
        best = max(contrast(pixel, bare.getpixel((10, 10))) for pixel in inside)
        assert bottom - top >= 11 and best >= (2.8 if tile.shade is Shade.OUT else 3.4), tile


def test_no_letter_leaves_its_tile():
    for tile in ALL_TILES:
        if tile.shade is not Shade.OUT:
            outlines = (draw_tile(t, 128).getchannel("A") for t in (tile, Tile("", tile.shade)))
            assert ImageChops.difference(*outlines).getbbox() is None, tile


@on_both_themes
@pytest.mark.parametrize("palette", PALETTES)
def test_states_that_are_seen_together_differ_in_greyscale(background, palette):
    for others in ((Shade.GREY, Shade.EMPTY), (Shade.UNTRIED, Shade.OUT)):
        for pair in combinations((*palette, *others), 2):
            one, other = (as_emoji(Tile("", shade), background).convert("L") for shade in pair)
            if set(pair) != {palette[1], Shade.UNTRIED}:  # both are light, and their shapes differ
                assert abs(one.getpixel((10, 10)) - other.getpixel((10, 10))) >= 25, pair


def test_only_the_wrong_place_is_round_and_an_empty_tile_is_hollow():
    corners = {shade: draw_tile(Tile("", shade), 20).getpixel((2, 2))[3] for shade in Shade}
    assert {shade for shade, alpha in corners.items() if alpha < 10} == {Shade.YELLOW, Shade.BLUE}
    assert min(corners[shade] for shade in (Shade.GREEN, Shade.ORANGE, Shade.UNTRIED)) > 200
    assert draw_tile(EMPTY, 20).getpixel((10, 10))[3] == 0


@pytest.mark.parametrize("with_keys", [True, False])
@pytest.mark.parametrize("secret", ["whim", "whelm", "wombat", "whisper"])
def test_the_picture_is_the_tiles_given_and_nothing_else(secret, with_keys):
    clues = [Clue(word, mark(secret, word)) for word in (secret[::-1], "jumping"[: len(secret)], secret)]
    rows, keys = board_tiles(clues, Rules(secret), False), keyboard_tiles(clues, True) if with_keys else []
    picture = Image.open(BytesIO(board_png(rows, keys)))
    assert 780 <= picture.width >= picture.height
    for lines, top, size in ((rows, 16, 96), (keys, 604, 84)):
        for down, line in enumerate(lines):
            for across, tile in enumerate(line):
                x, y = (picture.width - len(line) * size) // 2 + across * size, top + down * size
                box = x, y, x + size, y + size
                assert picture.crop(box).tobytes() == on(theme.BACKGROUND, draw_tile(tile, size)).tobytes()
                picture.paste(theme.BACKGROUND, box)
    assert [colour for _, colour in picture.getcolors()] == [theme.BACKGROUND]


def test_threads_draw_the_same():
    keys = keyboard_tiles([], False)
    expected = board_png([[EMPTY] * 5], keys)
    draw_tile.cache_clear()
    tiles._letter.cache_clear()
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(board_png, [[[EMPTY] * 5]] * 4, [keys] * 4)) == {expected}


def test_the_edition_follows_the_design(monkeypatch):
    before = edition()
    monkeypatch.setitem(tiles._STYLES, Shade.GREEN, tiles._STYLES[Shade.GREEN]._replace(radius=9))
    assert len(before) == 3 and edition() != before


def test_the_art_does_not_change_within_an_edition():
    """If this fails and the edition is the same, raise ``_REVISION``. Then record both values anew."""
    drawn = [on((0, 0, 0), draw_tile(tile, 128)).convert("L") for tile in ALL_TILES]
    lightness = sum(ImageStat.Stat(image).mean[0] for image in drawn) / len(drawn)
    assert (edition(), lightness) == ("a1a", pytest.approx(101.55, abs=0.15))
