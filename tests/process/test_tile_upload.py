import signal

from guildle.features.tiles.upload import emoji_name
from guildle.render.pictures.tiles import tile_png
from guildle.render.tiles import ALL_TILES, EMPTY
from tests.loopback.emojis import LIMIT
from tests.process.conftest import on_postgres
from tests.process.test_doctor import doctor

UPLOAD = "POST .*/emojis"
NAMES = {emoji_name(tile) for tile in ALL_TILES}


def asked(discord, method):
    return sum(request.startswith(method) and "/emojis" in request for request in discord.requests)


async def test_an_upload_holds_nothing_up_resumes_and_happens_once(launch):
    async with launch(start=False) as discord:
        emojis = discord.emojis
        for stored, stop in ((40, signal.SIGKILL), (80, signal.SIGTERM)):
            emojis.stall_at, emojis.stalled = stored, 0
            await discord.start()
            await discord.until(lambda: emojis.stalled)
            board = (await discord.slash("wordle guess", user=stored, word="slate")).text
            assert "1/6" in board and "<:" not in board
            status = await discord.kill(stop)
        assert status == 0

        emojis.stall_at = None
        discord.fail(UPLOAD, 429, times=2)
        discord.fail(UPLOAD, 503, applied=True)
        await discord.start()
        await discord.until_tiles()
        assert emojis.images == {emoji_name(tile): tile_png(tile) for tile in ALL_TILES}
        assert asked(discord, "POST") == len(NAMES) + 2 and "keep trying" not in discord.log

        await discord.kill()
        discord.requests.clear()
        await discord.start()
        assert (asked(discord, "GET"), asked(discord, "POST")) == (1, 0)


@on_postgres
async def test_two_processes_share_the_upload_and_leave_other_emojis(launch):
    async with launch({"SHARD_COUNT": "2", "SHARD_IDS": "0"}, start=False, tiles=True) as discord:
        others = {"party", "a_green", "a_green_old"}
        for name in others:
            discord.emojis.add(name)
        await discord.start(wait=False)
        await discord.spawn({"SHARD_IDS": "1"})
        await discord.until(lambda: discord.emojis.ids.keys() >= NAMES)
        await discord.until(
            lambda: discord.log.count("Uploading letter") == discord.log.count("Uploaded the letter")
        )
        assert discord.emojis.ids.keys() == NAMES | others and "keep trying" not in discord.log


async def test_a_refusal_is_one_warning_and_the_game_goes_on(launch):
    async with launch(start=False, tiles=True) as discord:
        discord.fail(UPLOAD, 403, times=5)
        await discord.start()
        await discord.until(lambda: "Discord did not take an emoji (403" in discord.log)
        assert "1/6" in (await discord.slash("wordle guess", word="slate")).text
        assert (discord.log.count("WARNING"), asked(discord, "POST")) == (1, 1)


async def test_the_doctor_counts_uploads_and_names_a_full_application(launch):
    async with launch(start=False, tiles=True) as discord:
        assert "tiles" in (await doctor(discord, "--fix"))[0]["fixed"]
        discord.emojis.remove(emoji_name(EMPTY))
        assert f"{len(NAMES) - 1} of the {len(NAMES)}" in (await doctor(discord))[1]["tiles"][0]
        for number in range(LIMIT + 1 - len(NAMES)):
            discord.emojis.add(f"own{number}")
        assert "1 too few" in (await doctor(discord, "--fix"))[1]["tiles"][0]
        assert (asked(discord, "POST"), asked(discord, "DELETE")) == (len(NAMES), 0)
