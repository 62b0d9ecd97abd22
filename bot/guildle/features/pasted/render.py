"""Replies about pasted results."""

from collections import Counter
from collections.abc import Sequence

from guildle.features.pasted.backfill import Backfill
from guildle.features.pasted.choices import GameChoices
from guildle.features.pasted.service import Linked, RecapReceipt, Receipt
from guildle.features.reviews.render import review_button
from guildle.features.reviews.service import SharedResult
from guildle.game.grid import pack_grid
from guildle.game.results import Result
from guildle.game.series import PASTED, Puzzle
from guildle.parsing.pasted.figures import Fault
from guildle.parsing.pasted.verdicts import Finding, Verdict
from guildle.render.cards import Card, Tone
from guildle.render.games import points_label, result_score, series_name
from guildle.render.i18n import _, ngettext, number, together
from guildle.render.text import dotted, lines, listed, name, paragraphs, refusal_text, sentences, short_day

_SHARES_LISTED = 30
_NAMES_LISTED = 5


def receipt_card(receipt: Receipt | RecapReceipt) -> Card:
    verdicts = Counter(finding.verdict for finding in receipt.findings)
    tone = Tone.WON if verdicts[Verdict.COUNTED] else Tone.WARNING
    if isinstance(receipt, RecapReceipt):
        return Card(paragraphs(_tally(verdicts), waiting_text(receipt.waiting)), tone=tone)
    shown = list(dict.fromkeys(receipt.findings))[:_SHARES_LISTED]
    shares = [share for _verdict, share in shown if share and share.series.has_words]
    return Card(
        lines(*(_share_line(finding, receipt.standing) for finding in shown)),
        buttons=tuple(
            review_button(SharedResult(share.day, share.turns, share.hard, pack_grid(share.grid)))
            for share in shares[-1:]
        ),
        tone=tone,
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
        sentences(refusal_text(stopped), _("Run it again to carry on.")) if stopped else None,
        waiting_text(backfill.waiting),
    )
    if not backfill.finished:
        return Card(text, _("Backfill under way…"))
    if stopped:
        return Card(text, _("Backfill stopped"), tone=Tone.WARNING)
    return Card(text, _("Backfill done"), tone=Tone.WON)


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
    return Card(paragraphs(text, waiting_text(linked.waiting)))


def choices_card(choices: GameChoices) -> Card:
    counting = [each for each in PASTED.values() if each not in choices.off]
    played = [
        f"{series_name(each)} ({number(count)})"
        for each, count in choices.played.most_common()
        if each.pasted
    ]
    others = [series_name(each) for each in counting if each not in choices.played]
    status = None
    if game := choices.chosen:
        status = (
            _("**{game}** does not count here.", game=series_name(game))
            if game in choices.off
            else _("**{game}** counts here.", game=series_name(game))
        )
    text = paragraphs(
        status,
        _("**Played in the last two weeks** {games}", games=together(played)) if played else None,
        _("**Also counted** {games}", games=together(others)) if others else None,
        _("**Turned off** {games}", games=together([series_name(each) for each in choices.off]))
        if choices.off
        else None,
    )
    return Card(text, _("Pasted games"), _("/wordle-admin backfill counts what was pasted earlier."))


def _share_line(finding: Finding, standing: dict[Puzzle, Result]) -> str:
    verdict, share = finding
    if share is None:
        return _("⚠️ That is not counted. Reason: {reason}.", reason=_reason(verdict))
    puzzle = dotted(series_name(share.series), short_day(share.day))
    if (result := standing.get(Puzzle(share.series, share.day))) is None:
        return _("⚠️ {puzzle} is not counted. Reason: {reason}.", puzzle=puzzle, reason=_reason(verdict))
    # Points by places will change as others play.
    counts = dotted(
        f"**{result_score(result)}**", None if share.series.by_places else points_label(result.points)
    )
    if verdict is Verdict.KNOWN:
        return _(
            "{puzzle} was already counted, and that result stands: {result}", puzzle=puzzle, result=counts
        )
    if share.turns != result.turns_or_loss:
        return _("✅ {puzzle}: {result}, by the official app’s score", puzzle=puzzle, result=counts)
    return _("✅ {puzzle}: {result}", puzzle=puzzle, result=counts)


def _reason(verdict: Verdict | Fault) -> str:
    return {
        Fault.ARCHIVE: _("a replay from the archive"),
        Fault.SCORE: _("a score that the game cannot give"),
        Fault.VARIANT: _("another mode than the daily puzzle, or a game that only looks like it"),
        Fault.DATE: _("a date that I cannot read"),
        Fault.GRID: _("a grid that contradicts its score"),
        Verdict.IN_PASSING: _("a score inside a sentence, with no grid"),
        Verdict.SWITCHED_OFF: _("a game that an admin has turned off here"),
        Verdict.FORWARDED: _("a forward, which counts only when whoever forwarded it asks"),
        Verdict.COUNTED: _("left off this server's boards by an admin"),  # stored, but not on the boards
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


def waiting_text(names: Sequence[str]) -> str | None:
    quoted = listed([f"“{name(each)}”" for each in names], _NAMES_LISTED)
    return _("Waiting for `/wordle-admin link`: {names}.", names=quoted) if names else None
