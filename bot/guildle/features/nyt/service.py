"""The ways that NYT results arrive: submitted, pointed at, or overheard. And linking plain names."""

from dataclasses import replace

from guildle.features.nyt.intake import Intake, Posted, read
from guildle.features.nyt.results import Linked, NytReceipt, RecapReceipt
from guildle.game.errors import Reason, Refusal
from guildle.game.nyt.official import APP_ID, OfficialRecap, plain_name
from guildle.game.nyt.verdicts import Verdict
from guildle.game.standings import Source
from guildle.services import scopes
from guildle.services.request import Request
from guildle.services.resources import Job, Resources
from guildle.services.session import look_up
from guildle.storage import erasures, nyt, players, posts, results, servers


async def submit(request: Request, text: str) -> NytReceipt | RecapReceipt:
    return await count_message(
        request, Posted(request.id, request.now, request.player_id, request.name, text)
    )


async def count_message(request: Request, posted: Posted) -> NytReceipt | RecapReceipt:
    by_author = posted.author_id == request.player_id
    if not by_author and not request.is_admin:
        raise Refusal(Reason.NOT_THE_AUTHOR)
    reports = read(posted)
    if not reports:
        raise Refusal(_why_nothing(posted))
    viewer = await look_up(request)
    # A recap is the whole server's, so its date must not depend on who has it counted.
    zone = viewer.server_zone if isinstance(reports, OfficialRecap) else viewer.zone
    intake = Intake(request.resources, request.server_id, zone)
    findings = await intake.count_and_settle(posted, reports, by_author=by_author)
    if isinstance(reports, OfficialRecap):
        return RecapReceipt(findings, await _waiting(request))
    days = [share.day for verdict, share in findings if share and verdict in (Verdict.COUNTED, Verdict.KNOWN)]
    scope = (await scopes.of_player(viewer)).of(Source.nyt)
    db = request.resources.database.reader
    standing = [
        result
        for day in days
        for result in await results.listing(db, replace(scope, first=day, last=day), [posted.author_id])
    ]
    return NytReceipt(findings, {result.day: result for result in standing})


async def overhear(
    resources: Resources, server_id: int, channel_id: int, posted: Posted, parent_id: int | None = None
) -> bool:
    """Count a message in the server's channel, or in a thread whose parent that is. True if it is news."""
    reports = read(posted)
    if not reports:
        return False
    server = await servers.get(resources.database.reader, server_id)
    if server.channel_id not in (channel_id, parent_id or channel_id):
        return False
    findings = await Intake.of(resources, server).count_and_settle(posted, reports)
    return any(verdict in (Verdict.COUNTED, Verdict.WAITING) for verdict, _ in findings)


async def link(request: Request, name: str, player_id: int, player_name: str) -> Linked:
    """Linking again moves the name, with all its results, to another member."""
    server_id, key = request.managed_server(), plain_name(name)
    if not key:
        raise Refusal(Reason.NAME_MISSING)
    async with request.resources.transaction() as tx:
        erasure = await erasures.find(tx, player_id)
        if erasure and not await players.lock(tx, player_id):
            raise Refusal(Reason.PLAYER_ERASED)
        await players.enrol(tx, player_id, server_id, player_name)
        covered = await nyt.link(tx, server_id, key, player_id, since=erasure.erased_at if erasure else 0)
        await posts.touch_results(tx, server_id)
        request.resources.wake(Job.POSTS)
    await Intake.of(
        request.resources, await servers.get(request.resources.database.reader, server_id)
    ).settle_dates()
    return Linked(key, player_name, covered, await _waiting(request))


async def suggest_names(request: Request, typed: str) -> list[str]:
    return [name for name in await _waiting(request) if plain_name(typed) in name]


async def _waiting(request: Request) -> list[str]:
    if not (request.is_admin and request.server_id):
        return []
    return await nyt.waiting_names(request.resources.database.reader, request.server_id)


def _why_nothing(posted: Posted) -> Reason:
    if posted.author_id == APP_ID:
        return Reason.APP_MESSAGE_WITHOUT_SCORES
    if "guildle" in posted.text.lower():
        return Reason.GUILDLE_SHARE
    return Reason.FROM_ANOTHER_BOT if posted.by_bot else Reason.NO_RESULT_FOUND
