"""A server's results as CSV, read a few days at a time so that memory stays flat."""

import asyncio
from pathlib import Path

from guildle.features.privacy import files
from guildle.features.privacy.files import ExportFile
from guildle.game.errors import Refusal
from guildle.game.languages import languages
from guildle.game.series import PASTED, DailyWords, own_series
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.storage import members, players, results, servers
from guildle.storage.engine.drafts import scratch_folder

_ROWS_AT_ONCE = 2000


async def for_discord(request: Request) -> ExportFile:
    server_id = request.managed_server()
    with scratch_folder() as folder:
        path = folder / "guildle-results.csv"
        await write(request.resources, server_id, path, request.now)
        if (file := await asyncio.to_thread(files.for_upload, path)) is None:
            raise Refusal(
                "These results are too many for Discord. "
                "My host can run: guildle export {server} results.csv",
                server=str(server_id),
            )
        return file


async def write(resources: Resources, server_id: int, path: Path, now: int) -> int:
    """Returns how many results there are."""
    db, written = resources.db, 0
    scope = resources.scope_of(await servers.get(db, server_id), now)
    own = [own_series(language, words) for language in sorted(languages()) for words in DailyWords]
    every = [scope.of(series) for series in (*own, *PASTED.values())]
    played = {each: found_on for each in every if (found_on := await results.days_played(db, each))}
    days = sorted(set().union(*played.values()))
    at_once = max(1, _ROWS_AT_ONCE // (1 + await members.count(db, server_id)))
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # whose mark tells Excel that it is UTF-8
        file.write(files.CSV_HEADER)
        for start in range(0, len(days), at_once):
            span = days[start : start + at_once]
            for each in played:
                found = await results.listing(db, each.between(span[0], span[-1]))
                private = await players.keeping_words_private(db, {result.player_id for result in found})
                await asyncio.to_thread(files.write_rows, file, found, private)
                written += len(found)
    return written
