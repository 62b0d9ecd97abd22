"""A review that teaches: kind in tone, and readable at a glance on a phone."""

from guildle.features.reviews.render_lessons import advice, all_shown, in_brief, in_full, spelt
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import word_list
from guildle.parsing.retelling import Retelling
from guildle.render.i18n import _, ngettext
from guildle.render.letters import row
from guildle.render.look import Look
from guildle.render.text import dotted, lines, paragraphs, sentences, shown
from guildle.solver.coach import Coaching, Note
from guildle.solver.lessons import LessonKind, is_weak
from guildle.solver.review import TOP_SCORE

_NEARLY_BEST = TOP_SCORE - 2


def review_body(coaching: Coaching, secret: str, look: Look, told: Retelling | None = None) -> str:
    main, review = coaching.main_note, coaching.review
    route = " → ".join(shown(clue.word) for clue in coaching.solvers_game)
    return paragraphs(
        _headline(coaching, secret),
        assumptions(told) if told else None,
        sentences(
            _("**Skill {skill} · Luck {luck}**", skill=review.skill, luck=review.luck), _fortune(review.luck)
        ),
        *(_turn(note, look, first=note is coaching.notes[0], main=note is main) for note in coaching.notes),
        _("I would have played {words}.", words=route) if route else None,
    )


def scores_key(coaching: Coaching, *, elsewhere: bool) -> str:
    told_off = any(note.lesson and note.lesson.kind is LessonKind.PLURAL for note in coaching.notes)
    return sentences(
        _("Skill rates your guesses: 99 is best."),
        _("Luck rates their colours: 50 is average."),
        _("A turn with a hint adds nothing to your skill.") if coaching.review.hints else None,
        _("The counts leave out most obscure words.")
        if coaching.counts_plurals
        else _("The counts leave out plurals and the like, and most obscure words."),
        _("I assume that your game has no plural answers either.") if elsewhere and told_off else None,
    )


def assumptions(told: Retelling) -> str:
    """What was taken for granted about a game played elsewhere."""
    listed = word_list(len(told.secret), told.language)
    unlisted = [word for word in dict.fromkeys((*told.guesses, told.secret)) if word not in listed]
    remarks = (
        _("I took {word} for the answer. If you lost, give me the real one.", word=shown(told.secret))
        if told.win_assumed
        else None,
        _("Guess {turn} broke hard mode, so I judged this as an ordinary game.", turn=told.broke_hard_mode)
        if told.broke_hard_mode
        else None,
        _("I judged these words as English.") if told.english_assumed else None,
        ngettext(
            "{words} is not in my word list, so I took it as you typed it.",
            "{words} are not in my word list, so I took them as you typed them.",
            len(unlisted),
            words=all_shown(unlisted),
        )
        if unlisted
        else None,
    )
    return lines(*(f"⚠️ {remark}" for remark in remarks if remark))


def _headline(coaching: Coaching, secret: str) -> str:
    last, turns = coaching.notes[-1], len(coaching.notes)
    if not last.turn.clue.solved and turns < CLASSIC_TURNS:
        stopped = ngettext(
            "💡 **The game stopped with {n} word left** and guesses to spare, which lowers its skill.",
            "💡 **The game stopped with {n} words left** and guesses to spare, which lowers its skill.",
            last.after,
        )
        return lines(stopped, _lesson(coaching))
    if lesson := _lesson(coaching):
        return lesson
    if not last.turn.clue.solved:
        return _("💡 **No clear mistake.** {word} was simply hard to reach.", word=shown(secret))
    if turns == 1:
        return _("🍀 **A hole in one!** Nothing to learn; just enjoy it.")
    if is_weak(last.turn, opener=False):
        return _("🍀 **Sound guesses, and a bold finish** that paid off.")
    if turns < len(coaching.solvers_game):
        return _("⭐ **You beat me,** and every guess was a sound one.")
    if turns == len(coaching.solvers_game):
        return _("⭐ **As quick as I would have been,** and every guess was a sound one.")
    return _("⭐ **Nothing to fix.** Every guess was a sound one.")


def _lesson(coaching: Coaching) -> str | None:
    if not ((note := coaching.main_note) and note.lesson):
        return None
    return lines(
        f"💡 **{advice(note.lesson.kind)}**",
        _("Guess {turn}: {why}", turn=coaching.notes.index(note) + 1, why=in_full(note, note.lesson)),
    )


def _turn(note: Note, look: Look, *, first: bool, main: bool) -> str:
    turn, lesson = note.turn, note.lesson
    scores = dotted(
        _("skill {skill}", skill=turn.skill), None if turn.luck is None else _("luck {luck}", luck=turn.luck)
    )
    remarks: tuple[str | None, ...]
    if lesson is None:
        remarks = _why_sound(note, first=first), _narrowing(note)
    elif main:  # the outcome comes first, or it would read as the better word's
        pointer = _("Playing {better} here was better: see above.", better=shown(lesson.better))
        remarks = _narrowing(note), pointer
    else:
        remarks = _narrowing(note), in_brief(note, lesson)
    return lines(f"{row(turn.clue, look)} {scores}", sentences(*remarks))


def _narrowing(note: Note) -> str | None:
    if note.turn.clue.solved:
        return None
    if note.before == note.after:
        return _("It ruled out no word.") if note.after > 1 else None
    if note.lucky and note.left:
        return _("You were lucky: that left only {word}.", word=shown(note.left[0]))
    if note.left:
        return _("That left {words}.", words=all_shown(note.left))
    return ngettext(
        "That left {n} word of {before}.", "That left {n} words of {before}.", note.after, before=note.before
    )


def _why_sound(note: Note, *, first: bool) -> str:
    turn = note.turn
    if turn.clue.solved and is_weak(turn, opener=first):
        return _("Solved with a gamble: it was one of {words} words left.", words=note.before)
    if turn.clue.solved:
        return ngettext(
            "Solved: it was the one word left.", "Solved: it was one of {n} words left.", note.before
        )
    if first:
        return _("⭐ A top opener.") if turn.skill >= _NEARLY_BEST else _("A sound opener.")
    verdict = _("⭐ A top choice.") if turn.skill >= _NEARLY_BEST else _("A fine choice.")
    if turn.played.possible:
        return sentences(verdict, _("It fitted every clue."))
    return sentences(verdict, _("It tested {letters}.", letters=spelt(note.tested)) if note.tested else None)


def _fortune(luck: int) -> str | None:
    if luck <= 30:
        return _("The colours were not kind.")
    return _("The colours were kind.") if luck >= 70 else None
