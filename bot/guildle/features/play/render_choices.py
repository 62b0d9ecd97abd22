"""Questions about which game is meant, and the list of open ones."""

from collections.abc import Callable

from guildle.features.play.render import missed_games, word_goes_to
from guildle.features.play.results import Choice, GiveUpWarning, OpenGames, WhichGame
from guildle.game.game import MAX_TURNS, Game
from guildle.game.people import plain
from guildle.render.cards import Action, Button, Card, Style, Tone, cancel_button
from guildle.render.games import game_name, turns_used
from guildle.render.i18n import _
from guildle.render.text import (
    countdown,
    day_name,
    dotted,
    lines,
    name,
    paragraphs,
    sentences,
)

_MOST_CHOICES = 20

Effect = Callable[[Game], tuple[Action, tuple[object, ...]]]


def where_to_play_card(question: WhichGame) -> Card:
    def play_in(game: Game) -> tuple[Action, tuple[object, ...]]:
        action, arguments = word_goes_to(game)
        return action, (*arguments, question.word)

    prompt = _(
        "Where should I play **{word}**? No turn is used until you choose.", word=question.word.upper()
    )
    public = _("On a co-op board, everyone sees it.") if any(game.shared for game in question.games) else None
    return _question(question, sentences(prompt, public), play_in)


def which_game_card(question: WhichGame, prompt: str, action: Action, *arguments: object) -> Card:
    """Each button runs the action on one game."""
    return _question(question, prompt, lambda game: (action, (game.id, *arguments)))


def give_up_card(result: WhichGame | GiveUpWarning) -> Card:
    if isinstance(result, WhichGame):
        return which_game_card(result, _("Which game do you want to give up?"), Action.GIVE_UP)
    game = result.game
    buttons = (
        Button(_("Give up"), Action.GIVE_UP_CONFIRMED, (game.id,), Style.DANGER),
        cancel_button() if game.shared else Button(_("Keep playing"), Action.BOARD, (game.id,)),
    )
    text = sentences(_("Give up and see the word?"), _cost_of_giving_up(game))
    return Card(text, game_name(game), buttons=buttons, tone=Tone.WARNING)


def open_games_card(games: OpenGames) -> Card:
    choices = games.choices[:_MOST_CHOICES]
    buttons = [_choice_button(choice, (Action.BOARD, (choice.game.id,))) for choice in choices]
    listing = [_listed_game(choice.game, _title(choice, name)) for choice in choices]
    listing += [_listed_game(game, f"{game_name(game)} <#{game.channel_id}>") for game in games.elsewhere[:5]]
    if games.unplayed:
        daily = _("Daily · {day}", day=day_name(games.unplayed))
        buttons.insert(0, Button(daily, Action.DAILY, (games.unplayed,), Style.MAIN))
        listing.insert(0, dotted(f"**{daily}**", _("not started")))
    text = lines(*listing) or _("You have no open games. `/wordle practice` starts one.")
    return Card(text, _("Your games"), buttons=tuple(buttons))


def _question(question: WhichGame, prompt: str, effect: Effect) -> Card:
    choices = *question.choices[:-1][:_MOST_CHOICES], question.choices[-1]  # the last may be today's daily
    buttons = [_choice_button(choice, effect(choice.game)) for choice in choices]
    text = paragraphs(missed_games(question.missed), prompt)
    return Card(text, _("Which game?"), buttons=(*buttons, cancel_button()))


def _choice_button(choice: Choice, effect: tuple[Action, tuple[object, ...]]) -> Button:
    label = dotted(_title(choice, lambda setter: plain(setter)[:20]), f"{choice.game.turns}/{MAX_TURNS}")
    return Button(label, *effect, Style.MAIN)


def _title(choice: Choice, spell: Callable[[str], str]) -> str:
    game = game_name(choice.game)
    return _("{game} by {setter}", game=game, setter=spell(choice.setter)) if choice.setter else game


def _listed_game(game: Game, title: str) -> str:
    closes = _("closes {when}", when=countdown(game.deadline)) if game.deadline else None
    return dotted(f"**{title}**", turns_used(game), closes)


def _cost_of_giving_up(game: Game) -> str:
    if game.shared:
        return _("It ends the game for everyone.")
    return _("It counts as a loss and ends any streak.") if game.is_daily() else _("It counts as a loss.")
