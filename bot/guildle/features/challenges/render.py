"""A challenge's post, and what its setter is told."""

from guildle.features.challenges.service import ChallengePost
from guildle.game.challenge import Challenge, State
from guildle.game.game import Outcome
from guildle.game.standings import with_places
from guildle.people.access import Obstacle
from guildle.render.cards import Button, Card, Style, Tone
from guildle.render.games import game_score, proper, result_line, revealed
from guildle.render.i18n import _, ngettext
from guildle.render.obstacles import blocked_card
from guildle.render.text import countdown, dotted, duration, lines, name, paragraphs, say, sentences
from guildle.services.rivals import Entry

_LISTED = 15


def challenge_card(post: ChallengePost) -> Card:
    challenge, finished = post.challenge, sum(entry.finished for entry in post.entries)
    placed = with_places(post.entries[:_LISTED], lambda entry: entry.standing)
    text = paragraphs(
        lines(_deed(post), _status(challenge, post.word_at)), lines(*(_entry_line(*each) for each in placed))
    )
    tally = ngettext("{n} finished", "{n} finished", finished)
    footer = dotted(tally, _("ranked by points, then time")) if finished else None
    if challenge.state is State.OPEN:
        return Card(text, say(challenge.title), footer, (_play(challenge),))
    return Card(text, say(challenge.title), footer, tone=Tone.OVER)


def challenge_set_card(challenge: Challenge) -> Card:
    """For the setter alone."""
    title = say(challenge.title)
    if challenge.race:
        return Card(_("The race is on, and you can join it."), title, buttons=(_play(challenge),))
    word = proper(challenge.rules.secret, challenge.rules.language).upper()
    return Card(_("Your word is **{word}**. It stays secret for 24 hours.", word=word), title)


def challenge_refused_card(obstacle: Obstacle) -> Card:
    return blocked_card(obstacle, _("Your challenge could not be posted"))


def _deed(post: ChallengePost) -> str:
    setter, length = name(post.setter), post.challenge.rules.length
    variant = post.challenge.rules.variant
    if variant.adversary:
        return _("**{setter}** started a race against the adversary.", setter=setter)
    if variant.boards > 1:
        return _("**{setter}** started a race on {boards} boards.", setter=setter, boards=variant.boards)
    if post.challenge.race:
        return _(
            "**{setter}** started a race on a random {length}-letter word.", setter=setter, length=length
        )
    return _("**{setter}** set a {length}-letter word.", setter=setter, length=length)


def _status(challenge: Challenge, word_at: int | None) -> str:
    match challenge.state:
        case State.OPEN:
            return _("Closes {when}.", when=countdown(challenge.closes_at))
        case State.CLOSED if _has_no_word_to_show(challenge):
            return _("Closed.")
        case State.CLOSED if word_at:
            return _("Closed. The word appears here {when}.", when=countdown(word_at))
        case State.CLOSED:
            return sentences(_("Closed."), revealed(challenge.rules))
        case State.CANCELLED:
            return _("It was cancelled.")


def _has_no_word_to_show(challenge: Challenge) -> bool:
    """Its setter may have deleted their data, or a later word list may call the word rude."""
    rules = challenge.rules
    return challenge.forgotten or rules.adversary or any(map(rules.words.is_rude, rules.answers))


def _play(challenge: Challenge) -> Button:
    return Button(_("Play"), "challenge", (challenge.id,), Style.MAIN)


def _entry_line(place: int, entry: Entry) -> str:
    if not entry.game.won:  # no place, even when nobody has done better
        endings = {Outcome.GAVE_UP: _("gave up"), Outcome.EXPIRED: _("did not finish")}
        result = endings.get(entry.game.outcome or Outcome.LOST, game_score(entry.game))
        return dotted(f"` –` **{name(entry.name)}**", result)
    result = result_line(place, entry.name, entry.points, game_score(entry.game))
    return dotted(result, duration(entry.seconds))
