"""Counting the results in one message, however it reached the bot."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from enum import Enum, auto
from functools import partial
from typing import NamedTuple
from zoneinfo import ZoneInfo

from guildle.game.calendar import day_at, oldest_live_day
from guildle.game.results import EVERY_SERVER, Result
from guildle.game.series import NYT, Puzzle
from guildle.parsing.pasted import dating
from guildle.parsing.pasted.figures import Fault
from guildle.parsing.pasted.official import APP_ID, Line, OfficialRecap, parse_recap
from guildle.parsing.pasted.shares import Evidence, Share, parse_shares
from guildle.parsing.pasted.verdicts import Finding, Verdict
from guildle.people.server import Server
from guildle.services.resources import Resources
from guildle.storage import erasures, games, members, nyt, players, posts, results
from guildle.storage.engine.database import Transaction, retrying_deadlocks
from guildle.storage.rows import first


@dataclass(frozen=True)
class Posted:
    """A chat message, as far as it matters here."""

    id: int
    at: int
    author_id: int
    author_name: str
    text: str
    by_bot: bool = False
    mentioned: Mapping[int, str] = field(default_factory=dict)
    forwarded: bool = False
    through_app: bool = False  # the official app posted it for its author

    @property
    def shares(self) -> list[Share | Fault]:
        return parse_shares(self.text, day_at(self.at, ZoneInfo("UTC")))

    def prompted_by(self, player_id: int, name: str) -> "Posted":
        """The official app's share belongs to the player who asked for it; its recaps are nobody's."""
        if self.author_id != APP_ID or parse_recap(self.text) or not self.shares:
            return self
        return replace(self, author_id=player_id, author_name=name, by_bot=False, through_app=True)


class Asker(Enum):
    """Who asked for a message to be counted."""

    NOBODY = auto()
    ADMIN = auto()
    AUTHOR = auto()  # only they can have a result counted after deleting their data


class _Added(NamedTuple):
    """A line of the official app's recap."""

    player_id: int | None  # None for a plain name that is not linked
    turns: int
    new: bool


Reports = OfficialRecap | list[Share | Fault]


def read(posted: Posted) -> Reports:
    """Empty for ordinary chat. The official app is known by its id, which no lookalike can have."""
    if posted.author_id == APP_ID:
        return parse_recap(posted.text) or []
    return [] if posted.by_bot else posted.shares


@dataclass(frozen=True)
class Intake:
    resources: Resources
    server_id: int | None
    zone: ZoneInfo
    games_off: frozenset[str] = frozenset()

    @classmethod
    def of(cls, resources: Resources, server: Server) -> "Intake":
        return cls(resources, server.id, resources.zone_of(server), server.games_off)

    async def count(
        self, messages: Sequence[tuple[Posted, Reports]], asker: Asker = Asker.NOBODY
    ) -> list[Finding]:
        """In one transaction."""

        async def attempt() -> list[Finding]:
            async with self.resources.transaction() as tx:
                return [found for each in messages for found in await self._count(tx, *each, asker)]

        return await retrying_deadlocks(attempt) if messages else []

    async def _count(self, tx: Transaction, posted: Posted, reports: Reports, asker: Asker) -> list[Finding]:
        if isinstance(reports, OfficialRecap):
            return await self._count_recap(tx, posted, reports)
        return [
            Finding(report)
            if isinstance(report, Fault)
            else Finding(await self._count_share(tx, posted, report, asker), report)
            for report in reports
        ]

    async def count_and_settle(
        self, posted: Posted, reports: Reports, asker: Asker = Asker.NOBODY
    ) -> list[Finding]:
        """For a message on its own. A backfill settles the dates once, at its end."""
        findings = await self.count([(posted, reports)], asker)
        if isinstance(reports, OfficialRecap):
            await self.settle_dates()
        return findings

    async def settle_dates(self) -> None:
        """Date the server's recaps again, by all that is known now."""
        if self.server_id:
            await retrying_deadlocks(partial(self._settle_dates, self.server_id))

    async def _settle_dates(self, server_id: int) -> None:
        recaps = await nyt.recaps(self.resources.db, server_id)
        days = dating.date_recaps([sighting for sighting, _ in recaps.values()], self.zone)
        if moved := {recap_id: day for recap_id, day in days.items() if day != recaps[recap_id][1]}:
            async with self.resources.transaction() as tx:
                await nyt.lock(tx, server_id)
                await vouch_afresh(tx, server_id, await nyt.redate(tx, server_id, moved))

    async def _count_share(self, tx: Transaction, posted: Posted, share: Share, asker: Asker) -> Verdict:
        by_author = asker is Asker.AUTHOR
        if posted.through_app:
            share = replace(share, evidence=Evidence.SHARED)
        if share.series.code in self.games_off:
            return Verdict.SWITCHED_OFF
        if share.evidence is Evidence.IN_PASSING and asker is Asker.NOBODY:
            return Verdict.IN_PASSING
        if posted.forwarded and not by_author:
            return Verdict.FORWARDED
        if not dating.is_timely(share.day, posted.at, self.zone):
            return Verdict.UNTIMELY
        if by_author and not await players.lock(tx, posted.author_id):
            raise players.deleted_meanwhile()
        if not by_author and not await self._admit(tx, posted.author_id, posted.author_name, posted.at):
            return Verdict.ERASED
        result = share.result(posted.author_id, posted.at)
        return await self._verdict(tx, result, await _report(tx, result, corrects=by_author))

    async def _count_recap(self, tx: Transaction, posted: Posted, recap: OfficialRecap) -> list[Finding]:
        if self.server_id is None:
            return []
        if NYT.code in self.games_off:
            return [Finding(Verdict.SWITCHED_OFF)]
        await nyt.lock(tx, self.server_id)
        sighting = dating.Sighting(posted.id, posted.at, recap.streak)
        day = await nyt.add_recap(tx, self.server_id, sighting, dating.yesterday(posted.at, self.zone))
        # By id, so that two recaps which name the same people lock them in the same order.
        mentioned = sorted({line.who for line in recap.lines if isinstance(line.who, int)})
        erased = {
            who
            for who in mentioned
            if not await self._admit(tx, who, posted.mentioned.get(who, ""), posted.at)
        }
        lines = [
            await self._add_line(tx, posted, position, line)
            for position, line in enumerate(recap.lines)
            if line.who not in erased
        ]
        await _vouch(
            tx, self.server_id, {each.player_id for each in lines if each.player_id and each.new}, day
        )
        verdicts = [Verdict.ERASED] * (len(recap.lines) - len(lines)) + [
            await self._verdict(tx, Share(day, turns, hard=False).result(player_id, posted.at), new)
            if player_id
            else Verdict.WAITING
            for player_id, turns, new in lines
        ]
        return [Finding(verdict) for verdict in verdicts + [Verdict.AMBIGUOUS] * recap.ambiguous]

    async def _add_line(self, tx: Transaction, posted: Posted, position: int, line: Line) -> _Added:
        new, who = await nyt.add_line(tx, posted.id, position, line), line.who
        player_id = who if isinstance(who, int) else await nyt.linked_player(tx, self.server_id or 0, who)
        return _Added(player_id, line.turns, new)

    async def _admit(self, tx: Transaction, player_id: int, name: str, posted_at: int) -> bool:
        """Put someone on the server's boards, unless that would undo their deletion."""
        known = await players.lock(tx, player_id)  # first, so that a deletion under way has finished
        erasure = await erasures.find(tx, player_id)
        if erasure and (posted_at <= erasure.erased_at or not known):
            return False
        await players.enrol(tx, player_id, self.server_id, name)
        return True

    async def _verdict(self, tx: Transaction, result: Result, new: bool) -> Verdict:
        if await results.why_uncounted(tx, result, self.server_id, result.ends_at):
            return Verdict.STRUCK
        if new:
            await posts.touch_recaps(tx, result.player_id, result.day)
            if result.day >= oldest_live_day(self.resources.now()):
                await posts.touch_days(tx, result.player_id, result.day)
                await members.doubt_others(tx, result.player_id, self.server_id, self.resources.now())
        return Verdict.COUNTED if new else Verdict.KNOWN


async def vouch_afresh(tx: Transaction, server_id: int, player_ids: Collection[int]) -> None:
    """Rebuild these players' results from the official app's recaps, after a link or a date changes."""
    for player_id in sorted(player_ids):  # players are locked before results, as in their own requests
        await players.lock(tx, player_id)
    await results.forget_vouched(tx, server_id, player_ids)
    await _vouch(tx, server_id, player_ids)
    await posts.touch_results(tx, server_id)


async def _vouch(
    tx: Transaction, server_id: int, player_ids: Collection[int], day: date | None = None
) -> None:
    """Store the official app's scores as results. Only a player's own share shows hard mode."""
    present = [player_id for player_id in sorted(player_ids) if await players.lock(tx, player_id)]
    for player_id, share, posted_at in await nyt.scores(tx, server_id, present, day):
        hard = any(each.hard for each in await results.reported(tx, player_id, Puzzle(NYT, share.day)))
        await _save(tx, replace(share.result(player_id, posted_at), server_id=server_id, hard=hard))


async def _report(tx: Transaction, result: Result, *, corrects: bool) -> bool:
    """Store a player's own result, unless a better or an equal but earlier one stands.

    One that ``corrects`` replaces an earlier typed score, and nothing that is read later undoes that.
    """
    stored = await results.reported(tx, result.player_id, Puzzle(result.series, result.day))
    own = first(each for each in stored if each.server_id == EVERY_SERVER)
    if own and corrects and own.evidence < Evidence.SHARED and result.ends_at >= own.ends_at:
        if (own.points, own.hard, own.evidence) == (result.points, result.hard, result.evidence):
            return False
        result = replace(result, ends_at=own.ends_at, evidence=max(own.evidence, result.evidence))
    elif own and (own.evidence, -own.ends_at) >= (result.evidence, -result.ends_at):
        return False
    for each in result, *(replace(vouched, hard=result.hard) for vouched in stored if vouched is not own):
        await _save(tx, each)
    return True


async def _save(tx: Transaction, result: Result) -> None:
    await results.save(tx, result)
    if result.series.has_words:
        await games.link_retelling(tx, result.player_id, Puzzle(result.series, result.day))
