"""Everyone's way to the same word, side by side."""

import re

from guildle.features.friends.service import Friend, Friends
from guildle.game.clues import Clue
from guildle.game.words import is_rude
from guildle.render.cards import Card, paging
from guildle.render.games import game_name, game_score
from guildle.render.i18n import _, ngettext
from guildle.render.letters import row
from guildle.render.squares import squares
from guildle.render.text import countdown, dotted, lines, name, page_label, paragraphs, shown

_NOTABLE_GAP = 8


def friends_card(friends: Friends) -> Card:
    page, you = friends.page, friends.you
    title = dotted(_("Friends"), game_name(you.game))
    if not page.total and you.game.elsewhere:
        return Card(_("Nobody else here has given their words for that answer yet."), title)
    if not page.total:
        return Card(_("You are the first here to finish. Press Friends again later to compare."), title)
    text = paragraphs(
        _favourite(*friends.favourite_opener) if friends.favourite_opener else None,
        _(
            "Everyone has a different word. Their letters appear here {when}.",
            when=countdown(friends.letters_at),
        )
        if friends.letters_at
        else None,
        *(_block(friend, friends) for friend in (you, *page.entries)),
    )
    footer = dotted(
        ngettext("{n} friend finished", "{n} friends finished", page.total),
        page_label(page),
        _("🤝 a word you played too") if re.search("[`>] 🤝", text) else None,
    )
    return Card(text, title, footer, paging("friends+", (you.game.id,), page))


def _favourite(word: str, players: int) -> str:
    return _("Favourite opener: `{word}`, played by {players}.", word=word.upper(), players=players)


def _block(friend: Friend, friends: Friends) -> str:
    you = friends.you
    scores = (
        None
        if friend.skill is None
        else _("skill {skill} · luck {luck}", skill=friend.skill, luck=friend.game.luck)
    )
    who = _("You") if friend is you else name(friend.name)
    return lines(
        dotted(f"**{who}** {game_score(friend.game)}", scores),
        *(_row(clue, friend, friends) for clue in friend.game.clues if friend.game.is_classic),
        _words(friend) if friend.show_words and not friend.game.is_classic else None,
        None if friend is you else _remark(friend, you),
    )


def _row(clue: Clue, friend: Friend, friends: Friends) -> str:
    you, look = friends.you, friends.look
    if friend is you:
        return row(clue, look)
    if friends.letters_at or not friend.show_words or is_rude(clue.word, friend.game.rules.language):
        return squares(clue.marks, look.high_contrast)
    return row(clue, look) + " 🤝" * (clue.word in you.game.guesses and not clue.solved)


def _words(friend: Friend) -> str:
    """For a game whose rows are too many to show."""
    game = friend.game
    return " ".join(
        "…" if game.rules.words.is_rude(word) else shown(word) + "✅" * (word in game.answers)
        for word in game.guesses
    )


def _remark(friend: Friend, you: Friend) -> str | None:
    if not friend.show_words:
        return _("*Keeps their words private.*")
    if friend.game.guesses and friend.game.guesses == you.game.guesses:
        return _("*Word for word, the same game as yours!*")
    if friend.skill is None or you.skill is None or friend.game.hints or you.game.hints:
        return None
    skill, luck = friend.skill - you.skill, (friend.game.luck or 0) - (you.game.luck or 0)
    lead = friend.game.points - you.game.points
    if lead > 0 and skill <= -_NOTABLE_GAP:
        return _("*Ahead of you, but you played it better.*")
    if lead < 0 and skill >= _NOTABLE_GAP:
        return _("*Played it better; you had the luck.*")
    if skill >= _NOTABLE_GAP:
        return _("*One to learn from.*")
    return _("*The colours were against them.*") if lead < 0 and luck <= -3 * _NOTABLE_GAP else None
