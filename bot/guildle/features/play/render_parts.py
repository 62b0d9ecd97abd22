"""The rows and sentences that private and shared boards have in common."""

from collections.abc import Sequence

from guildle.game.game import Game, Outcome
from guildle.people.player import BoardStyle
from guildle.render.cards import Attachment
from guildle.render.games import revealed
from guildle.render.i18n import _, ngettext, number
from guildle.render.letters import board_picture, board_text
from guildle.render.look import Look
from guildle.render.several import boards_picture, boards_text, solved_boards
from guildle.render.text import dotted, lines, paragraphs, say, sentences, shown


def shown_rows(game: Game, look: Look, authors: Sequence[str] = ()) -> tuple[str | None, Attachment | None]:
    """As text or as a picture. Several boards would need more tiles than a message holds."""
    if len(game.boards) == 1:
        as_picture = look.style is BoardStyle.picture and not game.shared
        return (None, board_picture(game, look)) if as_picture else (board_text(game, look, authors), None)
    played = dotted(*map(sentences, map(shown, game.guesses), authors))
    above = lines(played, solved_boards(game) if game.live else None)
    if look.style is BoardStyle.plain:
        return paragraphs(above, boards_text(game, look)), None
    return above, boards_picture(game, look)


def task(game: Game) -> str | None:
    """What to do: said before the first guess, or on every turn against the adversary."""
    if not game.live:
        return None
    if game.rules.adversary:
        return _adversarys_state(game)
    if game.guesses:
        return None
    if len(game.boards) > 1:
        return _(
            "Find the {boards} words in {limit} guesses. Each guess is played on every board.",
            boards=len(game.boards),
            limit=game.rules.turn_limit,
        )
    if game.puzzle and game.puzzle.series.personal:
        return _(
            "Find your own word in {limit} guesses. Everyone here has a different one.",
            limit=game.rules.turn_limit,
        )
    return _(
        "Find the {length}-letter word in {limit} guesses.",
        limit=game.rules.turn_limit,
        length=game.rules.length,
    )


def _adversarys_state(game: Game) -> str:
    words = len(game.rules.still_possible(game.guesses))
    if not game.guesses:
        return _(
            "The adversary has not chosen among its {words} words. It gives whichever colours keep the "
            "most of them alive. Corner it in {limit} guesses.",
            words=words,
            limit=game.rules.turn_limit,
        )
    return ngettext(
        "😈 It is down to **{n} word**. Name it!",
        "😈 It still has **{n} words** to hide behind.",
        words,
    )


def disclosure(game: Game, shortest_way: Sequence[str]) -> str:
    """What a finished game was hiding."""
    if not game.rules.adversary:
        return revealed(game.rules)
    counts = [
        len(game.rules.still_possible(game.guesses[:turn])) for turn in range(game.turns + (not game.won))
    ]
    escaped = _(
        "It still had {words} words, such as {word}.", words=counts[-1], word=shown(game.rules.secret)
    )
    return lines(
        _("Its words, as it dodged: {counts}.", counts=" → ".join(map(number, counts)))
        if game.guesses
        else None,
        revealed(game.rules) if counts[-1] == 1 else escaped,
        _("The shortest way that I know: {words}.", words=" → ".join(map(shown, shortest_way)))
        if shortest_way
        else None,
    )


def verdict(game: Game) -> str:
    match game.outcome:
        case Outcome.EXPIRED:
            return say(game.when_expired)
        case Outcome.GAVE_UP:
            return _("Given up.")
        case Outcome.LOST:
            return _("Out of guesses.")
    spare = game.rules.turn_limit - game.turns
    praise = _("Incredible!"), _("Brilliant!"), _("Very sharp!"), _("Well played!"), _("Got it!")
    return _("Just in time!") if spare == 0 else praise[-min(spare, len(praise))]


def surprising_grey(game: Game) -> str:
    """Why a letter that the last guess repeated is both coloured and grey."""
    return lines(
        *(
            ngettext(
                "*The extra {letter} went grey: the word has only one {letter}.*",
                "*The extra {letter} went grey: the word has only {n} {letter}s.*",
                copies,
                letter=letter.upper(),
            )
            for clue in game.clues[-1:]
            if len(game.boards) == 1
            for letter, copies in clue.capped_letters().items()
        )
    )
