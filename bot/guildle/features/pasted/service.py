"""The ways that results arrive: submitted, pointed at, or overheard. And linking plain names."""

from dataclasses import dataclass

from guildle.features.pasted.intake import Asker, Intake, Posted, read, vouch_afresh
from guildle.game.errors import Refusal
from guildle.game.results import Result
from guildle.game.series import Puzzle
from guildle.parsing.pasted.official import APP_ID, OfficialRecap, plain_name
from guildle.parsing.pasted.verdicts import Finding, Verdict
from guildle.services.request import Request
from guildle.services.resources import Resources
from guildle.services.session import look_up
from guildle.storage import erasures, nyt, players, results, servers


@dataclass(frozen=True)
class Receipt:
    findings: list[Finding]
    standing: dict[Puzzle, Result]  # what now counts for each puzzle


@dataclass(frozen=True)
class RecapReceipt:
    findings: list[Finding]
    waiting: list[str]


@dataclass(frozen=True)
class Linked:
    name: str
    player: str
    results: int
    waiting: list[str]


async def submit(request: Request, text: str) -> Receipt | RecapReceipt:
    return await count_message(
        request, Posted(request.id, request.now, request.player_id, request.name, text)
    )


async def count_message(request: Request, posted: Posted) -> Receipt | RecapReceipt:
    by_author = posted.author_id == request.player_id
    if not by_author and not request.is_admin:
        raise Refusal("Only that message's author, or an admin, can have it counted.")
    reports = read(posted)
    if not reports:
        raise _why_nothing(posted)
    viewer = await look_up(request)
    # A recap is the whole server's, so its date must not depend on who has it counted.
    zone = viewer.server_zone if isinstance(reports, OfficialRecap) else viewer.zone
    games_off = viewer.server.games_off if request.server_id else frozenset()
    intake = Intake(request.resources, request.server_id, zone, games_off)
    findings = await intake.count_and_settle(posted, reports, Asker.AUTHOR if by_author else Asker.ADMIN)
    if isinstance(reports, OfficialRecap):
        return RecapReceipt(findings, await _waiting(request))
    counted = (share for verdict, share in findings if share and verdict in (Verdict.COUNTED, Verdict.KNOWN))
    standing = {
        Puzzle(share.series, share.day): result
        for share in counted
        for result in await results.listing(
            request.db, viewer.scope.of(share.series).on(share.day), [posted.author_id]
        )
    }
    return Receipt(findings, standing)


async def overhear(
    resources: Resources, server_id: int, channel_id: int, posted: Posted, parent_id: int | None = None
) -> bool:
    """Count a message in the server's channel, or in a thread whose parent that is. True if it is news."""
    reports = read(posted)
    if not reports:
        return False
    server = await servers.get(resources.db, server_id)
    if server.channel_id not in (channel_id, parent_id or channel_id):
        return False
    findings = await Intake.of(resources, server).count_and_settle(posted, reports)
    return any(verdict in (Verdict.COUNTED, Verdict.WAITING) for verdict, _ in findings)


async def link(request: Request, name: str, player_id: int, player_name: str) -> Linked:
    """Linking again moves the name, with all its results, to another member."""
    server_id, key = request.managed_server(), plain_name(name)
    if not key:
        raise Refusal("Give the name as the recap shows it.")
    async with request.resources.transaction() as tx:
        await nyt.lock(tx, server_id)
        erasure = await erasures.find(tx, player_id)
        if erasure and not await players.lock(tx, player_id):
            raise Refusal(
                "They have deleted their data, so nothing is counted for them until they use me again."
            )
        await players.enrol(tx, player_id, server_id, player_name)
        before = await nyt.linked_player(tx, server_id, key)
        covered = await nyt.link(tx, server_id, key, player_id, since=erasure.erased_at if erasure else 0)
        await vouch_afresh(tx, server_id, {player_id, before or player_id})
    await Intake.of(request.resources, await servers.get(request.db, server_id)).settle_dates()
    return Linked(key, player_name, covered, await _waiting(request))


async def suggest_names(request: Request, typed: str) -> list[str]:
    return [name for name in await _waiting(request) if plain_name(typed) in name]


async def _waiting(request: Request) -> list[str]:
    if not (request.is_admin and request.server_id):
        return []
    return await nyt.waiting_names(request.db, request.server_id)


def _why_nothing(posted: Posted) -> Refusal:
    if posted.author_id == APP_ID:
        return Refusal("That message from the official app has no scores. Its daily recap does.")
    if "guildle" in posted.text.lower():
        return Refusal("That is a Guildle game, which counts by itself.")
    if posted.by_bot:
        return Refusal("That is from a bot other than the official Wordle app, so it does not count.")
    return Refusal(
        "I see no result of a game that I know. Paste all that its Share button copied. One starts like "
        "this: Wordle 1,891 3/6."
    )
