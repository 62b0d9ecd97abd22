"""Counting the NYT results in one message, however it reached the bot."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from zoneinfo import ZoneInfo

from guildle.game.errors import Reason, Refusal
from guildle.game.nyt import dating
from guildle.game.nyt.official import APP_ID, Line, OfficialRecap, parse_recap
from guildle.game.nyt.shares import Fault, Share, parse_shares
from guildle.game.nyt.verdicts import Finding, Verdict
from guildle.game.people import Server
from guildle.game.standings import Source
from guildle.services.resources import Job, Resources
from guildle.storage import erasures, members, nyt, nyt_corrections, players, posts
from guildle.storage.engine.database import Transaction, retrying_deadlocks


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

    def prompted_by(self, player_id: int, name: str) -> "Posted":
        """The official app's share belongs to the player who asked for it; its recaps are nobody's."""
        if self.author_id != APP_ID or parse_recap(self.text) or not parse_shares(self.text):
            return self
        return replace(self, author_id=player_id, author_name=name, by_bot=False, through_app=True)


Reports = OfficialRecap | list[Share | Fault]


def read(posted: Posted) -> Reports:
    """Empty for ordinary chat. The official app is known by its id, which no lookalike can have."""
    if posted.author_id == APP_ID:
        return parse_recap(posted.text) or []
    return [] if posted.by_bot else parse_shares(posted.text)


@dataclass(frozen=True)
class Intake:
    resources: Resources
    server_id: int | None
    zone: ZoneInfo

    @classmethod
    def of(cls, resources: Resources, server: Server) -> "Intake":
        return cls(resources, server.id, resources.zone_of(server))

    async def count(self, posted: Posted, reports: Reports, *, by_author: bool = False) -> list[Finding]:
        """``by_author`` is for a player's own request, the one thing that overrides their deletion."""
        return await retrying_deadlocks(lambda: self._count(posted, reports, by_author))

    async def _count(self, posted: Posted, reports: Reports, by_author: bool) -> list[Finding]:
        async with self.resources.transaction() as tx:
            if isinstance(reports, OfficialRecap):
                return await self._count_recap(tx, posted, reports)
            return [
                Finding(report)
                if isinstance(report, Fault)
                else Finding(await self._count_share(tx, posted, report, by_author), report)
                for report in reports
            ]

    async def count_and_settle(
        self, posted: Posted, reports: Reports, *, by_author: bool = False
    ) -> list[Finding]:
        """For a message on its own. A backfill settles the dates once, at its end."""
        findings = await self.count(posted, reports, by_author=by_author)
        if isinstance(reports, OfficialRecap):
            await self.settle_dates()
        return findings

    async def settle_dates(self) -> None:
        """Date the server's recaps again, by all that is known now."""
        if self.server_id is None:
            return
        recaps = await nyt.recaps(self.resources.database.reader, self.server_id)
        days = dating.date_recaps([sighting for sighting, _ in recaps.values()], self.zone)
        if moved := {recap_id: day for recap_id, day in days.items() if day != recaps[recap_id][1]}:
            async with self.resources.transaction() as tx:
                await nyt.redate(tx, self.server_id, moved)
                await posts.touch_results(tx, self.server_id)
                self.resources.wake(Job.POSTS)

    async def _count_share(self, tx: Transaction, posted: Posted, share: Share, by_author: bool) -> Verdict:
        if posted.forwarded and not by_author:
            return Verdict.FORWARDED
        if not dating.is_timely(share.day, posted.at, self.zone):
            return Verdict.UNTIMELY
        if by_author and not await players.lock(tx, posted.author_id):
            raise Refusal(Reason.DELETED_MEANWHILE)
        if not by_author and not await self._admit(tx, posted.author_id, posted.author_name, posted.at):
            return Verdict.ERASED
        if posted.through_app:
            share = replace(share, in_passing=False)
        bare = not (share.grid or posted.through_app)
        new = await nyt_corrections.add_or_correct(tx, posted.author_id, share, posted.at, bare=bare)
        return await self._verdict(tx, posted.author_id, share.day, new)

    async def _count_recap(self, tx: Transaction, posted: Posted, recap: OfficialRecap) -> list[Finding]:
        if self.server_id is None:
            return []
        sighting = dating.Sighting(posted.id, posted.at, recap.streak)
        day = await nyt.add_recap(tx, self.server_id, sighting, dating.yesterday(posted.at, self.zone))
        # By id, so that two recaps which name the same people lock them in the same order.
        mentioned = sorted({line.who for line in recap.lines if isinstance(line.who, int)})
        erased = {
            who
            for who in mentioned
            if not await self._admit(tx, who, posted.mentioned.get(who, ""), posted.at)
        }
        verdicts = [
            Verdict.ERASED if line.who in erased else await self._count_line(tx, posted, position, line, day)
            for position, line in enumerate(recap.lines)
        ]
        return [Finding(verdict) for verdict in verdicts + [Verdict.AMBIGUOUS] * recap.ambiguous]

    async def _count_line(
        self, tx: Transaction, posted: Posted, position: int, line: Line, day: date
    ) -> Verdict:
        new = await nyt.add_line(tx, posted.id, position, line)
        player_id = (
            line.who
            if isinstance(line.who, int)
            else await nyt.linked_player(tx, self.server_id or 0, line.who)
        )
        return Verdict.WAITING if player_id is None else await self._verdict(tx, player_id, day, new)

    async def _admit(self, tx: Transaction, player_id: int, name: str, posted_at: int) -> bool:
        """Put someone on the server's boards, unless that would undo their deletion."""
        known = await players.lock(tx, player_id)  # first, so that a deletion under way has finished
        erasure = await erasures.find(tx, player_id)
        if erasure and (posted_at <= erasure.erased_at or not known):
            return False
        await players.enrol(tx, player_id, self.server_id, name)
        return True

    async def _verdict(self, tx: Transaction, player_id: int, day: date, new: bool) -> Verdict:
        if self.server_id and await members.is_removed(tx, self.server_id, player_id, Source.nyt, day):
            return Verdict.STRUCK
        if new and await posts.touch_recaps(tx, player_id, day):
            self.resources.wake(Job.POSTS)
        return Verdict.COUNTED if new else Verdict.KNOWN
