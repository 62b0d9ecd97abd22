"""Games that a channel plays together: challenges and co-op boards."""

from dataclasses import replace

from guildle.features.challenges.results import ChallengePost
from guildle.features.coop.results import CoopBoard, CoopMoved
from guildle.features.play.render import guess_button, progress, revealed_word, verdict
from guildle.features.standings.render import result_line
from guildle.game.challenge import Challenge, Entry, State
from guildle.game.game import MAX_TURNS
from guildle.game.standings import with_places
from guildle.render.cards import CANCEL, Action, Button, Card, Style, Tone
from guildle.render.squares import row, score
from guildle.render.text import countdown, duration, game_name, lines, name, numbered, paragraphs

_LISTED = 15


def challenge_card(post: ChallengePost) -> Card:
    challenge = post.challenge
    finished = [entry for entry in post.entries if entry.finished]
    length = len(challenge.secret)
    deed = (
        f"started a race on a random {length}-letter word"
        if challenge.race
        else f"set a {length}-letter word"
    )
    status = {
        State.OPEN: f"Closes {countdown(challenge.closes_at)}.",
        State.CLOSED: f"Closed. {revealed_word(challenge.secret)}",
        State.CANCELLED: "It was cancelled.",
    }
    results = [
        _entry_line(*placed) for placed in with_places(finished[:_LISTED], lambda entry: entry.standing)
    ]
    text = paragraphs(lines(f"**{name(post.setter)}** {deed}.", status[challenge.state]), lines(*results))
    footer = f"{len(finished):,} finished · ranked by points, then time" if finished else None
    if challenge.state is State.OPEN:
        return Card(text, numbered("Challenge", challenge.id), footer, (_play(challenge),))
    return Card(text, numbered("Challenge", challenge.id), footer, tone=Tone.OVER)


def challenge_set_card(challenge: Challenge) -> Card:
    """For the setter alone."""
    title = numbered("Challenge", challenge.id)
    if challenge.race:
        return Card("The race is on, and you can join it.", title, buttons=(_play(challenge),))
    word = challenge.secret.upper()
    return Card(f"I am posting it now. The channel sees **{word}** when it closes, in 24 hours.", title)


def coop_card(board: CoopBoard | None) -> Card:
    if board is None:
        return Card(
            "Whoever started this board has deleted their data, and the game with it.", tone=Tone.OVER
        )
    game = board.game
    rows = lines(
        *(
            f"{row(clue)} {name(board.names.get(author, ''))}"
            for clue, author in zip(game.clues, game.authors, strict=True)
        )
    )
    if not game.live:
        text = paragraphs(rows, lines(f"**{verdict(game)}**", revealed_word(game.secret)))
        review = (Button("Review", Action.REVIEW, (game.id,)),) if game.guesses else ()
        return Card(text, game_name(game), buttons=review, tone=Tone.WON if game.won else Tone.OVER)
    expiry = f"Anyone may guess. Left alone, it expires {countdown(game.deadline or 0)}."
    buttons = (
        guess_button(game),
        Button("Hint", Action.HINT, (game.id, "words")),
        Button("Give up", Action.COOP_GIVE_UP, (game.id,)),
    )
    return Card(
        paragraphs(rows, progress(game), expiry), game_name(game), f"{game.turns}/{MAX_TURNS} used", buttons
    )


def coop_busy_card(board: CoopBoard) -> Card:
    return _with_notice(coop_card(board), "This channel already has a live board. Here it is.")


def coop_moved_card(moved: CoopMoved) -> Card:
    game = moved.board.game
    card = _with_notice(coop_card(moved.board), "The board has moved on, so your word has not been played.")
    if not game.live or len(moved.word) != game.length or moved.word in game.guesses:
        return card
    anyway = Button(f"Play {moved.word.upper()} anyway", Action.COOP_WORD, (game.id, game.turns, moved.word))
    return replace(card, buttons=(guess_button(game), anyway, CANCEL))


def _with_notice(card: Card, notice: str) -> Card:
    return replace(card, text=paragraphs(f"⚠️ {notice}", card.text), tone=Tone.WARNING)


def _play(challenge: Challenge) -> Button:
    return Button("Play", Action.CHALLENGE, (challenge.id,), Style.MAIN)


def _entry_line(place: int, entry: Entry) -> str:
    result = score(won=entry.won, turns=entry.turns, hard=entry.hard, hints=entry.hints)
    time = f" · {duration(entry.seconds)}" if entry.won else ""
    return result_line(place, entry.name, entry.points, result) + time
