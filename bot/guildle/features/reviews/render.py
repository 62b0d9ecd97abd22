"""The cards of a review, and the forms that lead to one."""

import re
from dataclasses import astuple, replace
from statistics import fmean

from guildle.features.reviews.render_coaching import review_body, scores_key
from guildle.features.reviews.render_variants import variant_review_card
from guildle.features.reviews.service import (
    GameReview,
    ReviewWarning,
    SharedResult,
    VariantReview,
    WordsRefused,
    WordsWanted,
)
from guildle.game.rules import CLASSIC_TURNS
from guildle.game.series import NYT
from guildle.game.words import fold
from guildle.render.cards import Button, Card, Style, Tone, cancel_button, refusal_card
from guildle.render.forms import Box, Form
from guildle.render.games import game_name, series_name, with_accents
from guildle.render.i18n import _, ngettext, number
from guildle.render.prices import price_warning
from guildle.render.text import day_name, dotted, paragraphs, sentences

_ENOUGH_OTHERS = 3
_DRAFT_LIMIT = 48  # seven words, and still room in a button's id


def review_card(result: GameReview | VariantReview | ReviewWarning | WordsRefused | WordsWanted) -> Card:
    if isinstance(result, VariantReview):
        return replace(variant_review_card(result), buttons=_unreviewed(result.unreviewed))
    if isinstance(result, WordsWanted):
        return _words_wanted_card(result)
    if isinstance(result, ReviewWarning):
        return _warning_card(result)
    if isinstance(result, WordsRefused):
        draft = "-".join(re.findall("[a-z]+", fold(result.typed)))[:_DRAFT_LIMIT]
        return replace(refusal_card(result.refusal), buttons=(review_button(result.result, draft),))
    text = paragraphs(review_body(result.coaching, result.secret, result.look, result.told), _others(result))
    played = result.game.rules if result.game else result.told
    text = with_accents(text, played.language) if played else text
    subject = game_name(result.game) if result.game else result.secret.upper()
    key = scores_key(result.coaching, elsewhere=not result.game or result.game.elsewhere)
    footer = sentences(
        key,
        _("This counted as a hint.") if result.paid else None,
        _("Your words are kept with your result.") if result.told and result.game else None,
    )
    buttons = []
    if result.game and result.game.elsewhere and result.others:
        buttons.append(Button(_("Friends"), "friends", (result.game.id,)))
    return Card(text, dotted(_("Review"), subject), footer, (*buttons, *_unreviewed(result.unreviewed)))


def _unreviewed(result: SharedResult | None) -> tuple[Button, ...]:
    return (Button(series_name(NYT), "retell", astuple(result)),) if result else ()


def _words_wanted_card(wanted: WordsWanted) -> Card:
    text = _(
        "Your last result is the NYT's Wordle of {day}. Give me your words, and I will go through it.",
        day=day_name(wanted.result.day),
    )
    earlier = [Button(_("The game before"), "review", (wanted.last_game_id,))] if wanted.last_game_id else []
    return Card(text, _("Review"), buttons=(review_button(wanted.result), *earlier))


def review_button(result: SharedResult, *draft: str) -> Button:
    return Button(_("Review"), "retell", (*astuple(result), *filter(None, draft)), Style.MAIN)


def words_form(result: SharedResult, draft: str) -> Form:
    lost = result.turns > CLASSIC_TURNS
    label = _("Your six guesses, then the answer") if lost else _("Your guesses, in order")
    return Form(
        _("Review your Wordle"),
        "retell+",
        astuple(result),
        (Box(label, draft.replace("-", " ").upper(), longest=100),),
        _("Put a space between the words. They are kept, for your statistics and for Friends."),
    )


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
    game = warning.game
    answer = "" if game.win_assumed else game.secret
    day = [warning.nyt_day] if warning.nyt_day else []
    arguments = "-".join(game.guesses), answer, warning.price, game.said_hard, game.language, *day
    confirm = Button(_("Show the review"), "review!", arguments, Style.MAIN)
    text = price_warning(warning.price, from_elsewhere=True)
    return Card(text, _("Review"), buttons=(confirm, cancel_button()), tone=Tone.WARNING)
