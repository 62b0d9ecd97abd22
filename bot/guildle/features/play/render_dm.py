"""What the bot says in a DM, besides boards."""

from guildle.features.play.dm import FirstWord
from guildle.game.errors import Refusal
from guildle.render.cards import Button, Card, Style
from guildle.render.games import game_name
from guildle.render.i18n import _
from guildle.render.text import escape, explained, lines


def pointer_card(refusal: Refusal | None = None) -> Card:
    """For a message that is not a guess."""
    text = lines(
        escape(explained(refusal)) if refusal else None,
        _("Type one word here to play it, or paste the result of another daily game."),
    )
    buttons = Button(_("Play"), "daily", style=Style.MAIN), Button(_("Practice"), "practice"), _help_button()
    return Card(text, buttons=buttons)


def first_word_card(first: FirstWord) -> Card:
    word = first.word.upper()
    text = _("From now on, each word that you type here is a guess. I have not played **{word}**.", word=word)
    buttons = (
        Button(_("Play {word}", word=word), "word", (first.game.id, first.word), Style.MAIN),
        _help_button(),
    )
    return Card(text, game_name(first.game), buttons=buttons, is_board=True)


def sent_to_dm_card(channel_id: int) -> Card:
    link = f"<https://discord.com/channels/@me/{channel_id}>"
    return Card(_("Your board is in our DM. **[Go there]({link})**, and just type your words.", link=link))


def _help_button() -> Button:
    return Button(_("How to play"), "help")
