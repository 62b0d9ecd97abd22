"""Replies about NYT results."""

from collections import Counter
from collections.abc import Sequence

from guildle.game.nyt.shares import Fault, puzzle_number
from guildle.game.nyt.verdicts import Finding, Verdict
from guildle.game.record import Result
from guildle.render.cards import Card, Tone
from guildle.render.squares import score
from guildle.render.text import count, escape, lines, listed, name, paragraphs
from guildle.render.views import Backfill, Linked, NytReceipt

_SHARES_LISTED = 10
_NAMES_LISTED = 8


def receipt_card(receipt: NytReceipt) -> Card:
    verdicts = Counter(finding.verdict for finding in receipt.findings)
    if receipt.standing is None:
        text = paragraphs(_tally(verdicts), _waiting(receipt.waiting))
    else:
        shown = receipt.findings[:_SHARES_LISTED]
        text = lines(*(_share_line(finding, receipt.standing.get(finding.day)) for finding in shown))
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
        else "No recap has that name yet."
    )
    return Card(
        paragraphs(
            f"In recaps, “{name(linked.name)}” is now **{name(linked.player)}**. {so_far}",
            _waiting(linked.waiting),
        )
    )


def _share_line(finding: Finding, result: Result | None) -> str:
    puzzle = f"Wordle {puzzle_number(finding.day):,}" if finding.day else "That"
    if result is None:
        return f"⚠️ {puzzle} is not counted: it is {finding.verdict.value}."
    standing = (
        f"**{score(won=result.won, turns=result.turns, hard=result.hard)}** · {count(result.points, 'point')}"
    )
    if finding.verdict is Verdict.KNOWN:
        return f"{puzzle} was already counted, and the first result stands: {standing}"
    return f"✅ {puzzle}: {standing}"


def _tally(verdicts: Counter[Verdict | Fault]) -> str:
    skipped = [
        f"{number:,} × {verdict.value}"
        for verdict, number in verdicts.most_common()
        if verdict is not Verdict.COUNTED
    ]
    return lines(
        f"**Counted** {count(verdicts[Verdict.COUNTED], 'new result')}",
        "**Skipped**" if skipped else None,
        *skipped,
    )


def _waiting(names: Sequence[str]) -> str | None:
    quoted = [f"“{name(each)}”" for each in names]
    return f"Waiting for `/wordle-admin link`: {listed(quoted, _NAMES_LISTED)}." if names else None
