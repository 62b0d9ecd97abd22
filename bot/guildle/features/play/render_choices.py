"""Questions about which game is meant, and the list of open ones."""

from collections.abc import Callable

from guildle.features.play.boards import OwnBoard, SharedBoard
from guildle.features.play.choosing import Choice, OpenGames, WhichGame
from guildle.features.play.render import board_card, missed_games
from guildle.features.play.render_guessing import word_goes_to
from guildle.features.play.service import GiveUpWarning
from guildle.game.game import Game
from guildle.people.player import plain
from guildle.render.cards import Button, Card, Style, Tone, cancel_button
from guildle.render.games import game_name, series_label, turns_used, with_language
from guildle.render.i18n import _
from guildle.render.text import countdown, day_name, dotted, lines, name, paragraphs, say, sentences

_MOST_CHOICES = 20

Effect = Callable[[Game], tuple[str, tuple[object, ...]]]


def move_card(result: OwnBoard | SharedBoard | WhichGame | GiveUpWarning) -> Card:
    """What a guess or a give-up has led to."""
    match result:
        case OwnBoard() | SharedBoard():
            return board_card(result)
        case WhichGame() if result.word:
            return _where_to_play_card(result)
    return _give_up_card(result)


def _where_to_play_card(question: WhichGame) -> Card:
    def play_in(game: Game) -> tuple[str, tuple[object, ...]]:
        action, arguments = word_goes_to(game)
        return action, (*arguments, question.word)

    prompt = _(
        "Where should I play **{word}**? No turn is used until you choose.", word=question.word.upper()
    )
    public = (
        _("On a co-op board, everyone sees it.")
        if any(choice.game.shared for choice in question.choices)
        else None
    )
    return _question(question, sentences(prompt, public), play_in)


def which_game_card(question: WhichGame, prompt: str, action: str, *arguments: object) -> Card:
    """Each button runs the action on one game."""
    return _question(question, prompt, lambda game: (action, (game.id, *arguments)))


def _give_up_card(result: WhichGame | GiveUpWarning) -> Card:
    if isinstance(result, WhichGame):
        return which_game_card(result, _("Which game do you want to give up?"), "giveup")
    game = result.game
    buttons = (
        Button(_("Give up"), "giveup!", (game.id,), Style.DANGER),
        cancel_button() if game.shared else Button(_("Keep playing"), "board", (game.id,)),
    )
    text = sentences(_("Give up and see the word?"), say(result.cost))
    return Card(text, game_name(game), buttons=buttons, tone=Tone.WARNING)


def open_games_card(games: OpenGames) -> Card:
    choices = games.choices[:_MOST_CHOICES]
    buttons = [_choice_button(choice, ("board", (choice.game.id,))) for choice in choices]
    listing = [_listed_game(choice.game, _title(choice, name)) for choice in choices]
    listing += [_listed_game(game, f"{game_name(game)} <#{game.channel_id}>") for game in games.elsewhere[:5]]
    if today := games.unplayed:
        daily = with_language(_("Daily · {day}", day=day_name(today.day)), today.series.language)
        daily = dotted(daily, series_label(today.series))
        buttons.insert(0, Button(daily, "daily", (today.day,), Style.MAIN))
        listing.insert(0, dotted(f"**{daily}**", _("not started")))
    text = lines(*listing) or _("You have no open games. `/wordle practice` starts one.")
    return Card(text, _("Your games"), buttons=tuple(buttons))


def _question(question: WhichGame, prompt: str, effect: Effect) -> Card:
    choices = *question.choices[:-1][:_MOST_CHOICES], question.choices[-1]  # the last may be today's daily
    buttons = [_choice_button(choice, effect(choice.game)) for choice in choices]
    text = paragraphs(missed_games(question.missed), prompt)
    return Card(text, _("Which game?"), buttons=(*buttons, cancel_button()))


def _choice_button(choice: Choice, effect: tuple[str, tuple[object, ...]]) -> Button:
    label = dotted(
        _title(choice, lambda setter: plain(setter)[:20]),
        f"{choice.game.turns}/{choice.game.rules.turn_limit}",
    )
    return Button(label, *effect, Style.MAIN)


def _title(choice: Choice, spell: Callable[[str], str]) -> str:
    puzzle = choice.game.puzzle
    game = dotted(game_name(choice.game), series_label(puzzle.series) if puzzle else None)
    return _("{game} by {setter}", game=game, setter=spell(choice.setter)) if choice.setter else game


def _listed_game(game: Game, title: str) -> str:
    closes = _("closes {when}", when=countdown(game.deadline)) if game.deadline else None
    return dotted(f"**{title}**", turns_used(game), closes)
