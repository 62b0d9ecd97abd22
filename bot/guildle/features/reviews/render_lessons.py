"""Why another word was better. benchmarks/claims.py checks each of these sentences against the clues."""

from collections.abc import Iterable

from guildle.render.i18n import _, ngettext, together
from guildle.render.text import chance, sentences, shown
from guildle.solver.coach import Note
from guildle.solver.lessons import Lesson, LessonKind

_REAL_RISK = 0.05
_IN_MIND = 12  # words left; among more, a few examples say little


def advice(kind: LessonKind) -> str:
    """No colour is named but grey, since high contrast changes the others."""
    return {
        LessonKind.PLURAL: _("Do not count on a plural or a past tense."),
        LessonKind.LOOK_ALIKES: _("Test look-alikes together, not one by one."),
        LessonKind.GREY_LETTER: _("Leave grey letters out."),
        LessonKind.SAME_PLACE: _("Move a misplaced letter somewhere new."),
        LessonKind.NO_FIT: _("Near the end, play a word that fits every clue."),
        LessonKind.DROPPED_LETTER: _("Keep the letters that you have found."),
        LessonKind.DOUBLE_LETTER: _("Save double letters for later."),
        LessonKind.WEAK_OPENER: _("Open with common letters."),
        LessonKind.TEST_FIRST: _("A word that cannot win can tell you more."),
        LessonKind.PLACES: _("Put letters where they tell you most."),
        LessonKind.COMMON_LETTERS: _("With many words left, try their commonest letters."),
        LessonKind.TELLING_LETTERS: _("Choose letters that tell the remaining words apart."),
    }[kind]


def in_full(note: Note, lesson: Lesson) -> str:
    """With what the better word finds out."""
    return sentences(in_brief(note, lesson), None if _is_about_winning(note) else _finding(note, lesson))


def in_brief(note: Note, lesson: Lesson) -> str:
    return sentences(_fault(note, lesson), _gain(note, lesson))


def all_shown(words: Iterable[str]) -> str:
    return together([shown(word) for word in words])


def spelt(letters: str) -> str:
    return together(list(letters.upper()))


def _is_about_winning(note: Note) -> bool:
    """With two words left or one turn, nothing matters but that the guess could not win."""
    turn = note.turn
    return turn.only_best_can_win and (note.before <= 2 or turn.played.risk == 1)


def _fault(note: Note, lesson: Lesson) -> str | None:
    word, letters, count = shown(note.turn.clue.word), spelt(lesson.letters), len(lesson.letters)
    if trap := lesson.trap:
        return _(
            "{words} words fitted {pattern}, and {word} tried just one.",
            words=trap.words,
            pattern=shown(trap.pattern),
            word=word,
        )
    match lesson.kind:
        case LessonKind.PLURAL:
            return _("{word} fitted, but plurals and regular verb tenses are never the answer.", word=word)
        case LessonKind.GREY_LETTER:
            return ngettext(
                "The letter {letters} was already ruled out.",
                "The letters {letters} were already ruled out.",
                count,
                letters=letters,
            )
        case LessonKind.SAME_PLACE:
            return ngettext(
                "You knew that {letters} was not in that place.",
                "You knew that {letters} were not in those places.",
                count,
                letters=letters,
            )
        case LessonKind.NO_FIT:
            return _("{word} did not fit the clues.", word=word)
        case LessonKind.DROPPED_LETTER:
            return _("{word} left out {letters}, which you had found.", word=word, letters=letters)
        case LessonKind.DOUBLE_LETTER:
            return _("{word} repeated {letters}.", word=word, letters=letters)
    return None


def _gain(note: Note, lesson: Lesson) -> str:
    """The plainest figure by which the better word really is better."""
    turn, played, best = note.turn, lesson.contrast.played, lesson.contrast.better
    better = shown(lesson.better)
    fitted = _("{better} was better: it fitted every clue.", better=better)
    if _is_about_winning(note):
        return _("{better} was the only word left.", better=better) if note.before == 1 else fitted
    if turn.played.risk - turn.best.risk >= _REAL_RISK:
        return _(
            "{better} was better: with it your chance of winning was {chance}, not {worse}.",
            better=better,
            chance=chance(1 - turn.best.risk),
            worse=chance(1 - turn.played.risk),
        )
    if best.settled == note.before > played.settled:
        return _("{better} was better: its colours would have told you the word for certain.", better=better)
    fewer, more = round(best.average), round(played.average)
    # Rounding can make a gap of one word out of nothing.
    if played.average - best.average >= 1 and fewer < more:
        return ngettext(
            "{better} was better: on average it leaves {n} word, not {more}.",
            "{better} was better: on average it leaves {n} words, not {more}.",
            fewer,
            better=better,
            more=more,
        )
    if turn.only_best_can_win:
        return _("{better} was better: it had a chance to win at once.", better=better)
    if best.settled > played.settled:
        return _(
            "{better} was better: it identifies {some} of the {words} words, and yours {fewer}.",
            better=better,
            some=best.settled,
            words=note.before,
            fewer=played.settled,
        )
    return _("{better} would have led to the word sooner, on average.", better=better)


def _finding(note: Note, lesson: Lesson) -> str | None:
    check, apart = lesson.contrast.check, lesson.contrast.told_apart
    if apart and (lesson.trap or not check or (note.before <= _IN_MIND and not check.place)):
        word = shown(note.turn.clue.word)
        return _("It tells {words} apart, which {word} cannot.", words=all_shown(apart), word=word)
    if not check:
        return None
    values = {"letter": check.letter.upper(), "some": check.words, "words": note.before}
    if check.place:
        return _(
            "It tries {letter} in place {place}, as in {some} of the {words} words.",
            place=check.place,
            **values,
        )
    return _("It tries {letter}, which is in {some} of the {words} words.", **values)
