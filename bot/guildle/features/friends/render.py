"""Everyone's way to the same word, side by side."""

from guildle.features.friends.results import Friend, Friends
from guildle.game.clues import Clue
from guildle.game.words import is_slur
from guildle.render.cards import Action, Card, paging
from guildle.render.squares import game_score, row, squares
from guildle.render.text import count, game_name, lines, name, paragraphs

_NOTABLE_GAP = 8


def friends_card(view: Friends) -> Card:
    page, you = view.page, view.you
    title = f"Friends · {game_name(you.game)}"
    if not page.total:
        return Card("You are the first here to finish. Press Friends again later to compare.", title)
    opener = view.favourite_opener
    text = paragraphs(
        opener and f"Favourite opener: `{opener[0].upper()}`, played by {opener[1]:,}.",
        *(_block(friend, you, view.high_contrast) for friend in (you, *page.entries)),
    )
    key = " · 🤝 a word you played too" if "` 🤝" in text else ""
    footer = f"{count(page.total, 'friend')} finished{f' · page {page.number + 1} of {page.count}' * (page.count > 1)}{key}"
    return Card(text, title, footer, paging(Action.FRIENDS_PAGE, (you.game.id,), page))


def _block(friend: Friend, you: Friend, high_contrast: bool) -> str:
    review = friend.review
    scores = f" · skill {review.skill} · luck {review.luck}" if review else ""
    return lines(
        f"**{name(friend.name)}** {game_score(friend.game)}{scores}",
        *(_row(clue, friend, you, high_contrast) for clue in friend.game.clues),
        None if friend is you else _remark(friend, you),
    )


def _row(clue: Clue, friend: Friend, you: Friend, high_contrast: bool) -> str:
    if friend is you:
        return row(clue, high_contrast)
    if not friend.show_words or is_slur(clue.word):
        return squares(clue.marks, high_contrast)
    return row(clue, high_contrast) + " 🤝" * (clue.word in you.game.guesses and not clue.solved)


def _remark(friend: Friend, you: Friend) -> str | None:
    if not friend.show_words:
        return "*Keeps their words private.*"
    if friend.game.guesses and friend.game.guesses == you.game.guesses:
        return "*Word for word, the same game as yours!*"
    if not (friend.review and you.review):
        return None
    skill, luck = friend.review.skill - you.review.skill, friend.review.luck - you.review.luck
    lead = friend.game.points - you.game.points
    if lead > 0 and skill <= -_NOTABLE_GAP:
        return "*Ahead of you, but you played it better.*"
    if lead < 0 and skill >= _NOTABLE_GAP:
        return "*Played it better; you had the luck.*"
    if skill >= _NOTABLE_GAP:
        return "*One to learn from.*"
    return "*The colours were against them.*" if luck <= -3 * _NOTABLE_GAP else None
