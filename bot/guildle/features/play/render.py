"""A player's board."""

from collections.abc import Sequence
from string import digits

from guildle.features.play.results import BoardState, Share, Uncounted
from guildle.game.errors import Refusal
from guildle.game.game import MAX_TURNS, Game, Outcome
from guildle.game.kinds import Attempt, Coop, Daily
from guildle.game.look import BoardStyle, Look
from guildle.game.words import fold
from guildle.game.zones import city_of
from guildle.render.cards import Action, Button, Card, Form, Style, Tone
from guildle.render.games import game_name, game_score, points_label, revealed_word, turns_used
from guildle.render.i18n import _, ngettext
from guildle.render.letters import board_picture, board_text
from guildle.render.refusals import refusal_text
from guildle.render.squares import grid
from guildle.render.text import (
    countdown,
    day_name,
    dotted,
    escape,
    lines,
    name,
    paragraphs,
    sentences,
    short_day,
)

_MISSED_SHOWN = 5
_DRAFT_LIMIT = 20


def board_card(board: BoardState) -> Card:
    game, look = board.game, board.look
    picture = board_picture(game, look) if look.style is BoardStyle.picture else None
    text = paragraphs(
        missed_games(board.missed),
        _still_open(board.still_open) if board.still_open else None,
        refusal_line(board.refusal, game) or task(game),
        None if picture else board_text(game, look),
        *((surprising_grey(game), _closing(board)) if game.live else (_ending(board),)),
        _uncounted(board),
        reminders_bounced() if board.reminders_bounced else None,
    )
    if game.live:
        footer, tone = _live_footer(board), Tone.WARNING if board.refusal else Tone.NEUTRAL
    else:
        footer, tone = None, Tone.WON if game.won else Tone.OVER
    return Card(text, game_name(game), footer, _buttons(board), tone, picture, is_board=True)


def share_card(share: Share) -> Card:
    game = share.game
    text = lines(f"**{name(share.name)}** · {game_score(game)}", grid(game.clues, share.high_contrast))
    return Card(text, _("Guildle {game}", game=game_name(game)), tone=Tone.WON if game.won else Tone.OVER)


def cancelled_card() -> Card:
    return Card(_("Cancelled. Nothing has changed."))


def guess_button(game: Game, refused: str = "") -> Button:
    """Its form offers a refused word back, to be corrected."""
    draft = _draft(refused, game.alphabet) if refused else ""
    drafts = (draft,) if draft else ()
    if isinstance(game, Coop):  # its id says which rows the player has seen
        return Button(_("Guess"), Action.COOP_GUESS, (game.id, game.turns, *drafts), Style.MAIN)
    return Button(_("Guess"), Action.GUESS, (game.id, *drafts), Style.MAIN)


def hint_button(game: Game) -> Button:
    return Button(_("Hint"), Action.HINT_MENU, (game.id,))


def guess_form(game: Game, look: Look, draft: str = "") -> Form:
    """The pop-up hides the board on a phone, so it shows the board itself."""
    label = _("Guess {turn} of 6 ({length} letters)", turn=game.turns + 1, length=game.length)
    return Form(game_name(game), label, *word_goes_to(game), board_text(game, look), draft.upper())


def word_goes_to(game: Game) -> tuple[Action, tuple[object, ...]]:
    return (
        (Action.COOP_WORD, (game.id, game.turns))
        if isinstance(game, Coop)
        else (Action.PLAY_WORD, (game.id,))
    )


def task(game: Game) -> str | None:
    if game.guesses or not game.live:
        return None
    return _("Find the {length}-letter word in 6 guesses.", length=game.length)


def refusal_line(refusal: Refusal | None, game: Game) -> str | None:
    if refusal is None:
        return None
    return sentences("⚠️", escape(refusal_text(refusal)), _("No turn used.") if game.live else None)


def verdict(game: Game) -> str:
    match game.outcome:
        case Outcome.EXPIRED if isinstance(game, Attempt):  # it closed, or its post was deleted
            return _("The challenge has ended.")
        case Outcome.EXPIRED:
            return _("Time ran out.")
        case Outcome.GAVE_UP:
            return _("Given up.")
        case Outcome.LOST:
            return _("Out of guesses.")
    praise = _("Incredible!"), _("Brilliant!"), _("Very sharp!"), _("Well played!"), _("Got it!")
    return _("Just in time!") if game.turns == MAX_TURNS else praise[game.turns - 1]


def missed_games(games: Sequence[Game]) -> str:
    return lines(
        *(
            _(
                "⌛ {game} ended unfinished. The word was **{word}**.",
                game=game_name(game),
                word=game.secret.upper(),
            )
            for game in games[-_MISSED_SHOWN:]
        )
    )


def reminders_bounced() -> str:
    return _(
        "🔕 Your reminders are off, because I could not send you a DM. "
        "Allow DMs from a server that we share, then choose an hour again in `/wordle settings`."
    )


def surprising_grey(game: Game) -> str:
    return lines(
        *(
            ngettext(
                "*The extra {letter} went grey: the word has only one {letter}.*",
                "*The extra {letter} went grey: the word has only {n} {letter}s.*",
                copies,
                letter=letter.upper(),
            )
            for clue in game.clues[-1:]
            for letter, copies in clue.capped_letters().items()
        )
    )


def _draft(refused: str, alphabet: str) -> str:
    return "".join(char for char in fold(refused[:100], alphabet) if char in alphabet + digits)[:_DRAFT_LIMIT]


def _buttons(board: BoardState) -> tuple[Button, ...]:
    game = board.game
    if game.live:
        buttons = [guess_button(game, board.typed), hint_button(game)]
    else:
        buttons = [Button(_("Share"), Action.SHARE, (game.id,), Style.MAIN)]
        if game.guesses:
            buttons.append(Button(_("Review"), Action.REVIEW, (game.id,)))
        if game.scored and board.in_server:  # otherwise nobody here had the same word
            buttons.append(Button(_("Friends"), Action.FRIENDS, (game.id,)))
        buttons.append(Button(_("Practice"), Action.PRACTICE, (game.length, game.language)))
    if board.offer_zone and (zone := board.likely_zone):
        buttons.append(Button(_("Use {city} time", city=city_of(zone)), Action.SET_ZONE, (zone.key,)))
    elif board.offer_zone:
        buttons.append(Button(_("My time zone"), Action.ZONES))
    if earlier := board.still_open:
        buttons.append(Button(_("Finish {day}", day=short_day(earlier.day)), Action.BOARD, (earlier.id,)))
    return tuple(buttons)


def _still_open(game: Daily) -> str:
    return _(
        "⏳ Your game of {day} is unfinished, and closes {when}.",
        day=day_name(game.day),
        when=countdown(game.deadline or 0),
    )


def _closing(board: BoardState) -> str | None:
    """A deadline is worth a line unless it is the usual one, after today's puzzle."""
    game = board.game
    if game.deadline is None or game.is_daily(board.today):
        return None
    return _("⏳ This game closes {when}.", when=countdown(game.deadline))


def _ending(board: BoardState) -> str:
    game = board.game
    upcoming = None
    if isinstance(game, Daily) and game.day < board.today:
        upcoming = _("A new puzzle is out: `/wordle play`.")
    elif game.is_daily(board.today):
        upcoming = _("Next puzzle {when}.", when=countdown(board.next_puzzle_at))
    result = dotted(f"**{verdict(game)}** {game_score(game)}", _earned(board))
    return lines(result, revealed_word(game.secret, game.language), upcoming)


def _uncounted(board: BoardState) -> str | None:
    if board.uncounted is Uncounted.REMOVED:
        return _("⚠️ An admin has left this result off this server's boards.")
    if board.uncounted is None:
        return None
    if board.in_server:
        fact = _("⚠️ This puzzle had closed in this server, so your result will not count here.")
    else:
        fact = _(
            "⚠️ This puzzle had closed in all your servers, so your result will not count on their boards."
        )
    return sentences(fact, _("With your own time zone in `/wordle settings`, the next ones always will."))


def _earned(board: BoardState) -> str | None:
    game = board.game
    points = game.points_where(hints_allowed=board.hints_allowed)
    if points != game.points:
        return _("0 points here, as hints are off")
    return points_label(points) if game.scored else None


def _live_footer(board: BoardState) -> str:
    game = board.game
    price = (
        _("a hint costs 1 point") if board.hints_allowed else _("hints are off here: with one you score 0")
    )
    return dotted(
        turns_used(game),
        _("hard mode") if game.hard else None,
        ngettext("💡 {n} hint", "💡 {n} hints", game.hints) if game.hints else None,
        price if game.scored and game.hint_costs else None,
    )
