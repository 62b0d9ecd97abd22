"""Replies about NYT results."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from guildle.features.nyt.results import Backfill, Linked, NytReceipt, RecapReceipt
from guildle.game.game import LOSS
from guildle.game.nyt.shares import Fault, puzzle_number
from guildle.game.nyt.verdicts import Finding, Verdict
from guildle.game.record import Result
from guildle.render.cards import Card, Tone
from guildle.render.squares import score
from guildle.render.text import count, escape, lines, listed, name, paragraphs

_SHARES_LISTED = 10
_NAMES_LISTED = 5


def receipt_card(receipt: NytReceipt | RecapReceipt) -> Card:
    verdicts = Counter(finding.verdict for finding in receipt.findings)
    if isinstance(receipt, RecapReceipt):
        text = paragraphs(_tally(verdicts), _waiting(receipt.waiting))
    else:
        shown = receipt.findings[:_SHARES_LISTED]
        text = lines(*(_share_line(finding, receipt.standing) for finding in shown))
    return Card(text, "NYT Wordle", tone=Tone.WON if verdicts[Verdict.COUNTED] else Tone.WARNING)


def backfill_card(backfill: Backfill) -> Card:
    read = f"Read {count(backfill.messages, 'message')} in <#{backfill.channel_id}>"
    read += ", from where the last run stopped" * backfill.resumed
    text = paragraphs(
        f"{read}, up to <t:{backfill.reached}:D>." if backfill.reached else f"{read}.",
        _tally(backfill.verdicts),
        backfill.interrupted and f"⚠️ {escape(backfill.interrupted)} Run it again to carry on.",
        _waiting(backfill.waiting),
    )
    if not backfill.finished:
        return Card(text, "Backfill under way…")
    return (
        Card(text, "Backfill stopped", tone=Tone.WARNING)
        if backfill.interrupted
        else Card(text, "Backfill done", tone=Tone.WON)
    )


def linked_card(linked: Linked) -> Card:
    so_far = (
        f"That covers {count(linked.results, 'result')} so far."
        if linked.results
        else "No results use that name yet."
    )
    return Card(
        paragraphs(
            f"In NYT recaps, “{name(linked.name)}” now means **{name(linked.player)}**. {so_far}",
            _waiting(linked.waiting),
        )
    )


def _share_line(finding: Finding, standing: dict[date, Result]) -> str:
    verdict, share = finding
    puzzle = f"Wordle {puzzle_number(share.day):,}" if share else "That"
    if share is None or (result := standing.get(share.day)) is None:
        return f"⚠️ {puzzle} is not counted: it is {verdict.value}."
    counts = (
        f"**{score(won=result.won, turns=result.turns, hard=result.hard)}** · {count(result.points, 'point')}"
    )
    if verdict is Verdict.KNOWN:
        return f"{puzzle} was already counted, and the first result stands: {counts}"
    overruled = share.turns != (result.turns if result.won else LOSS)
    return f"✅ {puzzle}: {counts}{', by the official app’s score' * overruled}"


def _tally(verdicts: Counter[Verdict | Fault]) -> str:
    skipped = [
        f"- {number:,} × {verdict.value}"
        for verdict, number in verdicts.most_common()
        if verdict is not Verdict.COUNTED
    ]
    return lines(
        f"**Counted** {count(verdicts[Verdict.COUNTED], 'new score')}",
        "**Skipped**" if skipped else None,
        *skipped,
    )


def _waiting(names: Sequence[str]) -> str | None:
    quoted = [f"“{name(each)}”" for each in names]
    return f"Waiting for `/wordle-admin link`: {listed(quoted, _NAMES_LISTED)}." if names else None
