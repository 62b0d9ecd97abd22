"""A review that teaches: kind in tone, and readable at a glance on a phone."""

import re
from dataclasses import astuple
from statistics import fmean

from guildle.features.reviews.service import GameReview, ReviewWarning, SharedResult, WordsRefused
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.words import fold
from guildle.render.cards import Button, Card, Form, Style, Tone, cancel_button
from guildle.render.games import game_name
from guildle.render.i18n import _, ngettext, number, together
from guildle.render.letters import row
from guildle.render.look import Look
from guildle.render.prices import price_warning
from guildle.render.text import (
    day_name,
    dotted,
    escape,
    explained,
    lines,
    paragraphs,
    sentences,
)
from guildle.solver.coach import TRIFLE, Coaching, Note
from guildle.solver.review import TOP_SCORE

_ENOUGH_OTHERS = 3
_NEARLY_BEST = TOP_SCORE - 2
_DRAFT_LIMIT = 48  # seven words, and still room in a button's id


def review_card(result: GameReview | ReviewWarning | WordsRefused) -> Card:
    if isinstance(result, ReviewWarning):
        return _warning_card(result)
    if isinstance(result, WordsRefused):
        draft = "-".join(re.findall("[a-z]+", fold(result.typed)))[:_DRAFT_LIMIT]
        text = f"⚠️ {escape(explained(result.refusal))}"
        return Card(text, buttons=(review_button(result.result, draft),), tone=Tone.WARNING)
    text = paragraphs(review_body(result.coaching, result.secret, result.look), _others(result))
    subject = game_name(result.game) if result.game else result.secret.upper()
    footer = sentences(scores_key(result.coaching), _("This counted as a hint.") if result.paid else None)
    kept = result.game if result.game and result.game.elsewhere and result.others else None
    return Card(
        text,
        dotted(_("Review"), subject),
        footer,
        (Button(_("Friends"), "friends", (kept.id,)),) if kept else (),
    )


def words_wanted_card(result: SharedResult) -> Card:
    text = _(
        "Your last result is the NYT's Wordle of {day}. Give me your words, and I will go through it.",
        day=day_name(result.day),
    )
    return Card(text, _("Review"), buttons=(review_button(result),))


def review_button(result: SharedResult, *draft: str) -> Button:
    return Button(_("Review"), "retell", (*astuple(result), *filter(None, draft)), Style.MAIN)


def words_form(result: SharedResult, draft: str) -> Form:
    lost = result.turns > CLASSIC_TURNS
    return Form(
        _("Review your Wordle"),
        _("Your six guesses, then the answer") if lost else _("Your guesses, in order"),
        "retell+",
        astuple(result),
        _("Put a space between the words. They are kept, for your statistics and for Friends."),
        draft.replace("-", " ").upper(),
        longest=100,
    )


def review_body(coaching: Coaching, secret: str, look: Look) -> str:
    lesson, review = coaching.lesson, coaching.review
    route = " → ".join(map(_word, (clue.word for clue in coaching.solvers_game)))
    return paragraphs(
        _headline(coaching, secret),
        sentences(
            _("**Skill {skill} · Luck {luck}**", skill=review.skill, luck=review.luck), _fortune(review.luck)
        ),
        *(_turn(coaching, note, look, explained=note is lesson) for note in coaching.notes),
        _("I would have played {words}.", words=route) if route else None,
    )


def scores_key(coaching: Coaching) -> str:
    return sentences(
        _("Skill rates your guesses: 99 is best."),
        _("Luck rates their colours: 50 is average."),
        _("A turn with a hint adds nothing to your skill.") if coaching.review.hints else None,
        None if coaching.counts_all else _("The counts leave out unlikely words."),
    )


def _headline(coaching: Coaching, secret: str) -> str:
    last, turns = coaching.notes[-1], len(coaching.notes)
    if not last.turn.clue.solved and turns < CLASSIC_TURNS:
        stopped = ngettext(
            "💡 **You stopped with {n} word left** and guesses to spare, which lowers your skill.",
            "💡 **You stopped with {n} words left** and guesses to spare, which lowers your skill.",
            last.after,
        )
        return lines(stopped, _lesson(coaching))
    if lesson := _lesson(coaching):
        return lesson
    if not last.turn.clue.solved:
        return _("💡 **No clear mistake.** {word} was simply hard to reach.", word=_word(secret))
    if turns == 1:
        return _("🍀 **A hole in one!** Nothing to learn; just enjoy it.")
    if last.turn.loss >= TRIFLE:
        return _("🍀 **Sound guesses, and a bold finish** that paid off.")
    return _("⭐ **Nothing to fix.** Every guess was a sound one.")


def _lesson(coaching: Coaching) -> str | None:
    if (note := coaching.lesson) is None:
        return None
    turn = coaching.notes.index(note) + 1
    return lines(
        _("💡 **{advice}**", advice=_advice(note, turn)),
        _("Guess {turn}: {why}", turn=turn, why=_why_better(coaching, note)),
    )


def _advice(note: Note, turn: int) -> str:
    if note.trap:
        return _("Test look-alikes together, not one by one.")
    if note.ruled_out:
        return _("Leave grey letters out.")
    if note.misplaced:
        return _("Move a yellow letter to a new place.")
    if note.before <= 2 or turn == CLASSIC_TURNS:
        return _("With few words left, play one that fits every clue.")
    if note.left_out:
        return _("Keep the letters that you have found.")
    if turn == 1:
        return _("Open with different letters.") if note.repeated else _("Open with common letters.")
    return _("Choose letters that tell the remaining words apart.")


def _turn(coaching: Coaching, note: Note, look: Look, *, explained: bool) -> str:
    turn = note.turn
    scores = dotted(
        _("skill {skill}", skill=turn.skill),
        None if turn.luck is None or note.before == 1 else _("luck {luck}", luck=turn.luck),
    )
    remarks: tuple[str | None, ...]
    if note.better is None:
        remarks = _why_sound(note, first=note is coaching.notes[0]), _narrowing(note)
    elif explained:  # the outcome comes first, or it would read as the better word's
        pointer = _("Playing {better} here was better: see above.", better=_word(note.better))
        remarks = _narrowing(note), pointer
    else:
        remarks = _narrowing(note), _why_better(coaching, note)
    return lines(f"{row(turn.clue, look)} {scores}", sentences(*remarks))


def _narrowing(note: Note) -> str | None:
    if note.turn.clue.solved:
        return None
    if note.before == note.after:
        return _("It ruled out no word.") if note.after > 1 else None
    if note.left:
        return _("That left {words}.", words=together([_word(word) for word in note.left]))
    return ngettext(
        "That left {n} word of {before}.", "That left {n} words of {before}.", note.after, before=note.before
    )


def _why_sound(note: Note, *, first: bool) -> str:
    turn = note.turn
    if turn.clue.solved and turn.loss >= TRIFLE and note.before > 1:
        return _("Solved with a gamble: it was one of {words} words left.", words=note.before)
    if turn.clue.solved:
        return ngettext(
            "Solved: it was the one word left.", "Solved: it was one of {n} words left.", note.before
        )
    if first:
        return _("⭐ A top opener.") if turn.skill >= _NEARLY_BEST else _("A sound opener.")
    verdict = _("⭐ A top choice.") if turn.skill >= _NEARLY_BEST else _("A fine choice.")
    if turn.played.possible:
        return sentences(verdict, _("It could have been the word."))
    return sentences(
        verdict, _("It tested {letters}.", letters=_letters(note.tested)) if note.tested else None
    )


def _why_better(coaching: Coaching, note: Note) -> str:
    return sentences(_fault(note), _merit(coaching, note))


def _fault(note: Note) -> str | None:
    word = note.turn.clue.word
    if note.trap:
        return _(
            "{words} words fitted {pattern}, and {word} tried just one.",
            words=note.trap.words,
            pattern=_word(note.trap.pattern),
            word=_word(word),
        )
    if letters := note.ruled_out:
        return ngettext(
            "The letter {letters} was already ruled out.",
            "The letters {letters} were already ruled out.",
            len(letters),
            letters=_letters(letters),
        )
    if letters := note.misplaced:
        return ngettext(
            "The letter {letters} had already been yellow in that place.",
            "The letters {letters} had already been yellow in those places.",
            len(letters),
            letters=_letters(letters),
        )
    if note.left_out:
        return _(
            "{word} left out {letters}, which you had found.",
            word=_word(word),
            letters=_letters(note.left_out),
        )
    if note.repeated:
        return _("{word} repeated {letters}.", word=_word(word), letters=_letters(note.repeated))
    return None


def _merit(coaching: Coaching, note: Note) -> str:
    turn, better = note.turn, _word(note.turn.best.word)
    if note.before == 1 and turn.best.possible:
        if coaching.counts_all:
            return _("{better} was the only word left.", better=better)
        return _("{better} was the only likely word left.", better=better)
    only_better_could_win = turn.best.possible and not turn.played.possible
    if only_better_could_win and (note.before <= 2 or turn.played.risk == 1 or not note.better_tests):
        return _("{word} could not be the word; {better} could.", word=_word(turn.clue.word), better=better)
    if only_better_could_win:
        return _(
            "{better} would have tested {letters}, and could have won.",
            better=better,
            letters=_letters(note.better_tests),
        )
    if note.better_tests and (instead := [each for each in note.tested if each not in note.both_test]):
        return _(
            "{better} would have tested {letters}, rather than {others}.",
            better=better,
            letters=_letters(note.better_tests),
            others=_letters("".join(instead)),
        )
    if note.better_tests and note.both_test:
        return _(
            "{better} would have tested {letters}, as well as {same}.",
            better=better,
            letters=_letters(note.better_tests),
            same=_letters(note.both_test),
        )
    if note.better_tests:
        return _("{better} would have tested {letters}.", better=better, letters=_letters(note.better_tests))
    return _("{better} would have led to the word sooner, on average.", better=better)


def _fortune(luck: int) -> str | None:
    if luck <= 30:
        return _("The colours were not kind.")
    return _("The colours were kind.") if luck >= 70 else None


def _others(result: GameReview) -> str | None:
    others, notes = [each for each in result.others if each.finished], result.coaching.notes
    if len(others) < _ENOUGH_OTHERS:
        return None
    solved = [each.turns for each in others if each.won]
    beaten = (
        sum(not each.won or each.turns > len(notes) for each in others) if notes[-1].turn.clue.solved else 0
    )
    counts = {"solved": len(solved), "players": len(others)}
    personal = result.game and result.game.puzzle and result.game.puzzle.series.personal
    return sentences(
        _("👥 {solved} of {players} others here solved theirs.", **counts)
        if personal
        else _("👥 {solved} of {players} others here solved it.", **counts),
        _("They took {average} guesses on average.", average=number(fmean(solved), 1))
        if len(solved) > 1
        else None,
        ngettext("You did better than {n}.", "You did better than {n}.", beaten) if beaten else None,
    )


def _warning_card(warning: ReviewWarning) -> Card:
    arguments = (
        "-".join(warning.game.guesses),
        warning.game.secret,
        warning.price,
        warning.hard,
        warning.game.language,
    )
    confirm = Button(_("Show the review"), "review!", arguments, Style.MAIN)
    text = price_warning(warning.price, from_elsewhere=True)
    return Card(text, _("Review"), buttons=(confirm, cancel_button()), tone=Tone.WARNING)


def _word(word: str) -> str:
    return f"`{word.upper()}`"


def _letters(letters: str) -> str:
    return together(list(letters.upper()))
