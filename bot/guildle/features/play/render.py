"""A player's board."""

from collections.abc import Sequence
from dataclasses import astuple

from guildle.features.league.render import place_line
from guildle.features.play import sharing
from guildle.features.play.boards import OwnBoard, SharedBoard
from guildle.features.play.render_guessing import guess_button, hint_button
from guildle.features.play.render_parts import disclosure, shown_rows, surprising_grey, task, verdict
from guildle.features.play.render_shared import shared_card
from guildle.game.errors import Refusal
from guildle.game.game import Game
from guildle.game.kinds import Daily
from guildle.game.marking import Mark
from guildle.game.rules import Price, Variant
from guildle.render.cards import Button, Card, Style, Tone
from guildle.render.games import (
    game_name,
    game_score,
    points_label,
    proper,
    reminders_bounced,
    turns_used,
    variant_name,
)
from guildle.render.i18n import _, ngettext
from guildle.render.squares import grid, squares
from guildle.render.text import (
    countdown,
    day_name,
    dotted,
    lines,
    name,
    paragraphs,
    refusal_text,
    sentences,
    short_day,
)
from guildle.render.zones import city_of
from guildle.services.hint_price import HintsOff
from guildle.storage.results import Uncounted

_MISSED_SHOWN = 5


def board_card(board: OwnBoard | SharedBoard) -> Card:
    return shared_card(board) if isinstance(board, SharedBoard) else _own_card(board)


def _own_card(board: OwnBoard) -> Card:
    game, look = board.game, board.look
    rows, picture = shown_rows(game, look)
    text = paragraphs(
        missed_games(board.missed),
        _still_open(board.still_open) if board.still_open else None,
        _refusal_line(board.refusal, game) or task(game),
        rows,
        *((surprising_grey(game), _closing(board)) if game.live else (_ending(board),)),
        _uncounted(board),
        reminders_bounced() if board.reminders_bounced else None,
    )
    if game.live:
        footer, tone = _live_footer(board), Tone.WARNING if board.refusal else Tone.NEUTRAL
    else:
        footer, tone = None, Tone.WON if game.won else Tone.OVER
    return Card(text, game_name(game), footer, _buttons(board), tone, picture, is_board=True)


def _refusal_line(refusal: Refusal | None, game: Game) -> str | None:
    if refusal is None:
        return None
    return sentences(refusal_text(refusal), _("No turn used.") if game.live else None)


def share_card(share: sharing.Share) -> Card:
    game = share.game
    text = lines(
        f"**{name(share.name)}** · {game_score(game)}",
        grid(game.clues, share.high_contrast)
        if len(game.boards) == 1
        else _turns_taken(game, share.high_contrast),
    )
    return Card(text, _("Guildle {game}", game=game_name(game)), tone=Tone.WON if game.won else Tone.OVER)


def _turns_taken(game: Game, high_contrast: bool) -> str:
    """A line for each board, which ends in green on the turn that solved it."""
    return lines(
        *(
            f"`{number}` "
            + squares([Mark.GREEN if clue.solved else Mark.GREY for clue in board], high_contrast)
            for number, board in enumerate(game.boards, 1)
        )
    )


def more_games_card() -> Card:
    text = lines(
        _("**Several boards:** each guess is played on all of them, with one more turn for each."),
        _("**The adversary:** it has no word, and dodges your guesses for as long as it can."),
        _("To play them with friends, use `/wordle challenge` or `/wordle coop`."),
    )
    variants = Variant(2), Variant(4), Variant(8), Variant(adversary=True)
    buttons = (Button(variant_name(each) or "", "variant", astuple(each)) for each in variants)
    return Card(text, _("More games"), buttons=tuple(buttons))


def cancelled_card() -> Card:
    return Card(_("Cancelled. Nothing has changed."))


def missed_games(games: Sequence[Game]) -> str:
    return lines(
        *(
            _(
                "⌛ {game} ended unfinished. The word was **{word}**.",
                game=game_name(game),
                word=proper(game.rules.secret, game.rules.language).upper(),
            )
            if game.is_classic
            else _("⌛ {game} ended unfinished.", game=game_name(game))
            for game in games[-_MISSED_SHOWN:]
        )
    )


def _buttons(board: OwnBoard) -> tuple[Button, ...]:
    game = board.game
    if game.live:
        buttons = [guess_button(game, board.typed), hint_button(game)]
        if board.in_server:
            buttons.append(Button(_("Type in DM"), "dm", (game.id,)))
    else:
        buttons = [Button(_("Share"), "share", (game.id,), Style.MAIN)]
        if game.guesses:
            buttons.append(Button(_("Review"), "review", (game.id,)))
        if game.scored and board.in_server:  # otherwise nobody here had the same word
            buttons.append(Button(_("Friends"), "friends", (game.id,)))
        again = (
            game.rules.length,
            game.rules.language,
            *(() if game.is_classic else astuple(game.rules.variant)),
        )
        buttons.append(Button(_("Practice"), "practice", again))
        if game.puzzle:
            buttons.append(Button(_("More games"), "variants"))
    if board.offer_zone and (zone := board.likely_zone):
        buttons.append(Button(_("Use {city} time", city=city_of(zone)), "zone", (zone.key,)))
    elif board.offer_zone:
        buttons.append(Button(_("My time zone"), "zones"))
    if earlier := board.still_open:
        buttons.append(Button(_("Finish {day}", day=short_day(earlier.day)), "board", (earlier.id,)))
    return tuple(buttons)


def _still_open(game: Daily) -> str:
    return _(
        "⏳ The puzzle of {day} is still open, and closes {when}.",
        day=day_name(game.day),
        when=countdown(game.deadline or 0),
    )


def _closing(board: OwnBoard) -> str | None:
    """A deadline is worth a line unless it is the usual one, after today's puzzle."""
    game = board.game
    if game.deadline is None or (game.puzzle and game.puzzle.day == board.today):
        return None
    return _("⏳ This game closes {when}.", when=countdown(game.deadline))


def _ending(board: OwnBoard) -> str:
    game, upcoming = board.game, None
    if game.puzzle and game.puzzle.day < board.today:
        upcoming = _("A new puzzle is out: `/wordle play`.")
    elif game.puzzle and game.puzzle.day == board.today:
        upcoming = _("Next puzzle {when}.", when=countdown(board.next_puzzle_at))
    return lines(
        dotted(f"**{verdict(game)}** {game_score(game)}", _earned(board)),
        disclosure(game, board.shortest_way),
        place_line(board.league) if board.league else None,
        upcoming,
    )


def _uncounted(board: OwnBoard) -> str | None:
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


def _earned(board: OwnBoard) -> str | None:
    game = board.game
    if board.hints_off is HintsOff.HERE and game.strict_points != game.points:
        return _("0 points here, as hints are off") if board.in_server else _("0 points where hints are off")
    return points_label(game.points) if game.scored else None


def _live_footer(board: OwnBoard) -> str:
    game = board.game
    here = board.hints_off is HintsOff.HERE and board.in_server
    prices = {
        Price.POINT: None if here else _("a hint costs 1 point"),
        Price.EVERYTHING: _("hints are off here: with one you score 0")
        if here
        else _("with a hint you score 0 where hints are off"),
    }
    return dotted(
        turns_used(game),
        _("hard mode") if game.hard else None,
        ngettext("💡 {n} hint", "💡 {n} hints", game.hints) if game.hints else None,
        prices.get(board.price),
    )
