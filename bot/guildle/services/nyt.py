"""The ways that NYT results arrive: submitted, pointed at, or overheard. And linking plain names."""

from dataclasses import replace

from guildle.game.errors import Refusal
from guildle.game.nyt.official import APP_ID, OfficialRecap, plain_name
from guildle.game.nyt.verdicts import Verdict
from guildle.game.standings import Source
from guildle.render.views import Linked, NytReceipt, RecapReceipt
from guildle.services import scopes
from guildle.services.context import Context, Visit
from guildle.services.nyt_intake import Intake, Posted, read
from guildle.services.seat import seated
from guildle.storage import erasures, nyt, players, results, servers


async def submit(visit: Visit, text: str) -> NytReceipt | RecapReceipt:
    return await count_message(visit, Posted(visit.id, visit.now, visit.player_id, visit.name, text))


async def count_message(visit: Visit, posted: Posted) -> NytReceipt | RecapReceipt:
    by_author = posted.author_id == visit.player_id
    if not by_author and not visit.is_admin:
        raise Refusal("Only that message's author, or an admin, can have it counted.")
    reports = read(posted)
    if not reports:
        raise Refusal(_why_nothing(posted))
    async with seated(visit) as seat:
        intake = Intake(visit.context, visit.server_id, seat.zone)
    findings = await intake.count_and_settle(posted, reports, by_author=by_author)
    if isinstance(reports, OfficialRecap):
        return RecapReceipt(findings, await _waiting(visit))
    days = [share.day for verdict, share in findings if share and verdict in (Verdict.COUNTED, Verdict.KNOWN)]
    scope = (await scopes.of_seat(seat)).of(Source.nyt)
    db = visit.context.database.reader
    standing = [
        result
        for day in days
        for result in await results.listing(db, replace(scope, first=day, last=day), [posted.author_id])
    ]
    return NytReceipt(findings, {result.day: result for result in standing})


async def overhear(context: Context, server_id: int, channel_id: int, posted: Posted) -> bool:
    """Count a message in the server's channel. True if it adds a result."""
    reports = read(posted)
    if not reports:
        return False
    server = await servers.get(context.database.reader, server_id)
    if server.channel_id != channel_id:
        return False
    findings = await Intake.of(context, server).count_and_settle(posted, reports)
    return any(verdict in (Verdict.COUNTED, Verdict.WAITING) for verdict, _ in findings)


async def link(visit: Visit, name: str, player_id: int, player_name: str) -> Linked:
    """Linking again moves the name, with all its results, to another member."""
    server_id, key = visit.managed_server(), plain_name(name)
    if not key:
        raise Refusal("Give the name as the recap shows it.")
    async with visit.context.database.transaction() as tx:
        erasure = await erasures.find(tx, player_id)
        if erasure and not await players.lock(tx, player_id):
            raise Refusal(
                "They have deleted their data, so nothing is counted for them until they use me again."
            )
        await players.enrol(tx, player_id, server_id, player_name)
        covered = await nyt.link(tx, server_id, key, player_id, since=erasure.erased_at if erasure else 0)
    await Intake.of(visit.context, await servers.get(visit.context.database.reader, server_id)).settle_dates()
    return Linked(key, player_name, covered, await _waiting(visit))


async def suggest_names(visit: Visit, typed: str) -> list[str]:
    return [name for name in await _waiting(visit) if plain_name(typed) in name]


async def _waiting(visit: Visit) -> list[str]:
    if not (visit.is_admin and visit.server_id):
        return []
    return await nyt.waiting_names(visit.context.database.reader, visit.server_id)


def _why_nothing(posted: Posted) -> str:
    if posted.author_id == APP_ID:
        return "That message from the official app has no scores. Its daily recap does."
    if "guildle" in posted.text.lower():
        return "That is a Guildle game, which counts by itself."
    if posted.by_bot:
        return "That is from a bot other than the official Wordle app, so it does not count."
    return (
        "I see no NYT Wordle result there. One starts like this: Wordle 1,891 3/6. Other games do not count."
    )
