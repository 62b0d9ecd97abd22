"""Replies about NYT results."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

from guildle.features.nyt.backfill import Backfill
from guildle.features.nyt.service import Linked, NytReceipt, RecapReceipt
from guildle.features.reviews.render import review_button
from guildle.features.reviews.service import SharedResult
from guildle.game.results import Result
from guildle.game.series import NYT
from guildle.parsing.nyt.shares import Fault
from guildle.parsing.nyt.verdicts import Finding, Verdict
from guildle.parsing.retelling import pack_grid
from guildle.render.cards import Card, Tone
from guildle.render.games import points_label, result_score
from guildle.render.i18n import _, ngettext, number
from guildle.render.text import (
    dotted,
    escape,
    explained,
    lines,
    listed,
    name,
    paragraphs,
    sentences,
)

_SHARES_LISTED = 10
_NAMES_LISTED = 5


def receipt_card(receipt: NytReceipt | RecapReceipt) -> Card:
    verdicts = Counter(finding.verdict for finding in receipt.findings)
    shares = [finding.share for finding in receipt.findings if finding.share]
    buttons = [review_button(SharedResult(s.day, s.turns, s.hard, pack_grid(s.grid))) for s in shares[-1:]]
    if isinstance(receipt, RecapReceipt):
        text = paragraphs(_tally(verdicts), _waiting(receipt.waiting))
    else:
        shown = receipt.findings[:_SHARES_LISTED]
        text = lines(*(_share_line(finding, receipt.standing) for finding in shown))
    return Card(
        text,
        _("NYT Wordle"),
        buttons=tuple(buttons),
        tone=Tone.WON if verdicts[Verdict.COUNTED] else Tone.WARNING,
    )


def backfill_card(backfill: Backfill) -> Card:
    stopped = backfill.interrupted
    text = paragraphs(
        sentences(
            ngettext(
                "Read {n} message in {channel}.",
                "Read {n} messages in {channel}.",
                backfill.messages,
                channel=f"<#{backfill.channel_id}>",
            ),
            _("That is from where the last run stopped.") if backfill.resumed else None,
            _("The latest is from {day}.", day=f"<t:{backfill.reached}:D>") if backfill.reached else None,
        ),
        _tally(backfill.verdicts),
        sentences("⚠️", escape(explained(stopped)), _("Run it again to carry on.")) if stopped else None,
        _waiting(backfill.waiting),
    )
    if not backfill.finished:
        return Card(text, _("Backfill under way…"))
    return (
        Card(text, _("Backfill stopped"), tone=Tone.WARNING)
        if stopped
        else Card(text, _("Backfill done"), tone=Tone.WON)
    )


def linked_card(linked: Linked) -> Card:
    so_far = ngettext("That covers {n} result so far.", "That covers {n} results so far.", linked.results)
    text = sentences(
        _(
            "In NYT recaps, “{name}” now means **{player}**.",
            name=name(linked.name),
            player=name(linked.player),
        ),
        so_far if linked.results else _("No results use that name yet."),
    )
    return Card(paragraphs(text, _waiting(linked.waiting)))


def _share_line(finding: Finding, standing: dict[date, Result]) -> str:
    verdict, share = finding
    if share is None:
        return _("⚠️ That is not counted. Reason: {reason}.", reason=_reason(verdict))
    puzzle = NYT.number_of(share.day)
    if (result := standing.get(share.day)) is None:
        return _(
            "⚠️ Wordle {puzzle} is not counted. Reason: {reason}.", puzzle=puzzle, reason=_reason(verdict)
        )
    counts = dotted(f"**{result_score(result)}**", points_label(result.points))
    if verdict is Verdict.KNOWN:
        return _(
            "Wordle {puzzle} was already counted, and the first result stands: {result}",
            puzzle=puzzle,
            result=counts,
        )
    if share.turns != result.turns_or_loss:
        return _("✅ Wordle {puzzle}: {result}, by the official app’s score", puzzle=puzzle, result=counts)
    return _("✅ Wordle {puzzle}: {result}", puzzle=puzzle, result=counts)


def _reason(verdict: Verdict | Fault) -> str:
    return {
        Fault.ARCHIVE: _("a replay from the archive"),
        Fault.SCORE: _("a score that is not 1 to 6, or X, out of 6"),
        Fault.GRID: _("a grid that contradicts its score"),
        Fault.SOMEONE_ELSE: _("a score that is said to be someone else’s"),
        Verdict.FORWARDED: _("a forward, which counts only when whoever forwarded it asks"),
        Verdict.COUNTED: _("left off this server's boards by an admin"),  # or it would be in the standings
        Verdict.KNOWN: _("already counted; the first result stands"),
        Verdict.WAITING: _("a plain name, waiting for /wordle-admin link"),
        Verdict.AMBIGUOUS: _("a plain name that two people have"),
        Verdict.UNTIMELY: _("a puzzle more than a day late or early"),
        Verdict.ERASED: _("from a player who deleted their data"),
        Verdict.STRUCK: _("left off this server's boards by an admin"),
    }[verdict]


def _tally(verdicts: Counter[Verdict | Fault]) -> str:
    skipped = [
        f"- {number(times)} × {_reason(verdict)}"
        for verdict, times in verdicts.most_common()
        if verdict is not Verdict.COUNTED
    ]
    return lines(
        ngettext("**Counted** {n} new score", "**Counted** {n} new scores", verdicts[Verdict.COUNTED]),
        _("**Skipped**") if skipped else None,
        *skipped,
    )


def _waiting(names: Sequence[str]) -> str | None:
    quoted = listed([f"“{name(each)}”" for each in names], _NAMES_LISTED)
    return _("Waiting for `/wordle-admin link`: {names}.", names=quoted) if names else None
