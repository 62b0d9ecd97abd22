"""A server's results as CSV, a few days at a time: in flat memory, and away from the event loop."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from typing import TextIO

from guildle.features.privacy import files
from guildle.features.privacy.results import ExportFile
from guildle.game.calendar import ONE_DAY
from guildle.game.errors import Reason, Refusal
from guildle.game.languages import ENGLISH
from guildle.game.standings import Source
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.storage import members, puzzles, results, totals
from guildle.storage.engine.database import Row
from guildle.storage.engine.drafts import scratch_folder

MOST_RESULTS = 800_000  # about as many as fit in an upload, zipped
_ROWS_AT_ONCE = 2000
_LONGEST_SPAN = 31  # days


async def for_discord(request: Request) -> ExportFile:
    resources, server_id = request.resources, request.managed_server()
    scope = await scopes.of_server(resources, server_id, request.now)
    tallies = await totals.tallies(resources.database.reader, server_id, scope, with_skill=False)
    if sum(tally.games for tally in tallies) > MOST_RESULTS:
        raise Refusal(Reason.SERVER_EXPORT_TOO_LARGE, server_id=server_id)
    with scratch_folder() as folder:
        path = folder / "guildle-results.csv"
        await write(resources, server_id, path)
        if (file := await asyncio.to_thread(files.for_upload, path)) is None:
            raise Refusal(Reason.SERVER_EXPORT_TOO_LARGE, server_id=server_id)
        return file


async def write(resources: Resources, server_id: int, path: Path) -> int:
    """Returns how many results there are."""
    db = resources.database.reader
    # On the command line, the time is the host's. If that is behind, the latest results must still be in.
    now = max(resources.now(), await results.last_played_at(db))
    scope = await scopes.of_server(resources, server_id, now)
    series = [*((Source.guildle, code) for code in await puzzles.languages_played(db)), (Source.nyt, ENGLISH)]
    span = timedelta(max(1, min(_LONGEST_SPAN, _ROWS_AT_ONCE // (1 + await members.count(db, server_id)))))
    written, first = 0, scope.first
    # The byte-order mark tells Excel that it is UTF-8.
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        file.write(files.CSV_HEADER)
        while first <= scope.last:
            days = scope.between(first, min(first + span - ONE_DAY, scope.last))
            for source, language in series:
                if rows := await results.table(db, replace(days, source=source, language=language)):
                    await asyncio.to_thread(_append, file, source, language, rows)
                    written += len(rows)
            first += span
    return written


def _append(file: TextIO, source: Source, language: str, rows: Sequence[Row]) -> None:
    file.write(files.csv_rows(source, language, [results.result_in(row) for row in rows]))
