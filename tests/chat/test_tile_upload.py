from guildle.render.tiles import ALL_TILES


async def test_every_tile_is_an_emoji_of_the_application(tiles, chat):
    emojis = await chat.env.bot.fetch_application_emojis()
    assert tiles == {emoji.name[:-4]: str(emoji) for emoji in emojis}
    assert tiles.keys() == {tile.name for tile in ALL_TILES} and len(emojis) == len(tiles)


async def test_other_tests_have_none(chat, resources):
    assert not resources.tiles and not await chat.env.bot.fetch_application_emojis()
