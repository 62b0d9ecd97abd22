"""Hints, in words that need no mathematics."""

from collections.abc import Callable, Iterable

from guildle.features.hints.service import GivenHint, HintMenu, HintWarning
from guildle.features.play.choosing import WhichGame
from guildle.features.play.render_choices import which_game_card
from guildle.features.play.render_guessing import guess_button
from guildle.game.game import Game
from guildle.game.rules import Price
from guildle.parsing.notation import pack_clues
from guildle.render.cards import Button, Card, Style, Tone, cancel_button, paging
from guildle.render.games import board_name, game_name, with_accents
from guildle.render.i18n import _, ngettext, together
from guildle.render.page import Page
from guildle.render.prices import price_text, price_warning
from guildle.render.text import chance, dotted, lines, page_label, paragraphs, sentences, shown
from guildle.solver.best import Advice, Prospect
from guildle.solver.hints import Hint, HintKind

_NOTICEABLE_RISK = 0.005
_WORDS_A_PAGE, _WORDS_ON_ALL_BOARDS = 12, 48
_GENTLEST_FIRST = HintKind.count, HintKind.letter, HintKind.words, HintKind.best


def menu_card(menu: HintMenu) -> Card:
    text = lines(
        _("**Count** how many words fit"),
        _("**Letter** one to try next"),
        _("**Words** those that fit (spoiler!)"),
        _("**Best guess** what I would play"),
    )
    buttons = tuple(_kind_button(menu.game, kind, menu.price) for kind in _GENTLEST_FIRST)
    return Card(paragraphs(text, price_text(menu.price)), _title(menu.game), buttons=buttons)


def hint_card(result: GivenHint | HintWarning | WhichGame, kind: HintKind) -> Card:
    if isinstance(result, WhichGame):
        prompt = _(
            "Which game is the hint for? In a scored game, after your first guess, it can cost 1 point."
        )
        return which_game_card(result, prompt, "hint+", kind.value, Price.POINT, 0)
    if isinstance(result, HintWarning):
        return _warning_card(result)
    hint, game = result.hint, result.game
    page = Page.of([*(entry.word for entry in hint.words), *hint.obscure], result.page, _WORDS_A_PAGE)
    receipts = {
        Price.FREE: _("This turn's hint is already counted.")
        if result.paid_before
        else _("This hint was free."),
        Price.MARK: _("This cost no points, but your result shows 💡."),
        Price.POINT: _("This cost 1 point. More hints this turn are free."),
        Price.EVERYTHING: _("This cost 1 point, and all of them where hints are off."),
    }
    hard = _("hard mode") if result.hard and hint.advice else None
    if game:
        buttons = [
            *([] if game.shared else [guess_button(game)]),  # a co-op board may have moved on
            *(
                _kind_button(game, other, Price.FREE)
                for other in _GENTLEST_FIRST[_GENTLEST_FIRST.index(kind) + 1 :]
            ),
            *paging("hint+", (game.id, kind.value, Price.FREE), page),
        ]
    else:
        buttons = list(paging("fit", (pack_clues(result.clues),), page))
    if hint.boards:
        most = _WORDS_ON_ALL_BOARDS // len(hint.boards)
        text = paragraphs(
            lines(*(_board_line(*board, most) for board in hint.boards.items())), _across_boards(hint)
        )
    elif game and game.rules.adversary:
        text = paragraphs(
            f"**{words_left(hint)}**",
            _best(hint.advice, _why_cornering) if hint.advice else _advice(hint, page),
        )
    else:
        text = paragraphs(f"**{words_left(hint)}**", _advice(hint, page), _others(hint))
    text = with_accents(text, result.language)
    return Card(text, _title(game), dotted(hard, page_label(page), receipts[result.paid]), tuple(buttons))


def words_left(hint: Hint) -> str:
    left = hint.remaining
    if hint.common == left:
        return ngettext("{n} word left", "{n} words left", left)
    if not hint.common:
        return ngettext("{n} word left, none common", "{n} words left, none common", left)
    return _("{left} words left, {common} of them common", left=left, common=hint.common)


def nothing_to_suggest() -> str:
    return _("Nothing that fits is a word I would suggest.")


def is_risky(advice: Advice) -> bool:
    return advice.last_turn or any(guess.risk >= _NOTICEABLE_RISK for guess in advice.guesses)


def _title(game: Game | None) -> str:
    return "💡 " + (game_name(game) if game else _("Your clues"))


def _kind_button(game: Game, kind: HintKind, price: Price) -> Button:
    """Its id holds the price on its label, so that it can never cost more."""
    names = {
        HintKind.count: _("Count"),
        HintKind.letter: _("Letter"),
        HintKind.words: _("Words"),
        HintKind.best: _("Best guess"),
    }
    costs = {Price.FREE: None, Price.MARK: "💡", Price.POINT: _("1 point"), Price.EVERYTHING: _("all points")}
    return Button(dotted(names[kind], costs[price]), "hint+", (game.id, kind.value, price, 0))


def _warning_card(warning: HintWarning) -> Card:
    label, kind = _("Show the hint"), warning.kind.value
    if warning.clues:
        confirm = Button(
            label, "clues", (kind, pack_clues(warning.clues), warning.price, warning.hard), Style.MAIN
        )
    else:
        confirm = Button(label, "hint+", (warning.games[0].id, kind, warning.price, 0), Style.MAIN)
    text = price_warning(warning.price, from_elsewhere=bool(warning.clues))
    charged = together([game_name(game) for game in warning.games])
    return Card(text, charged, buttons=(confirm, cancel_button()), tone=Tone.WARNING)


def _board_line(number: int, hint: Hint, most: int) -> str:
    words = [*(entry.word for entry in hint.words), *hint.obscure]
    listing = " ".join(map(shown, words[:most])) + " …" * (len(words) > most)
    return lines(dotted(board_name(number), words_left(hint)), listing)


def _across_boards(hint: Hint) -> str | None:
    if hint.advice:
        return _best(hint.advice, _why_across) if hint.advice.guesses else nothing_to_suggest()
    if hint.kind is not HintKind.letter:
        return None
    if hint.remaining == len(hint.boards):
        return _("Only one word fits each board, so no letter can tell you more.")
    return _letter(hint)


def _why_across(advice: Advice, guess: Prospect) -> str:
    purpose = _("It fits a board.") if guess.possible else _("It solves no board: it only tests letters.")
    if guess.risk == 1:
        return sentences(purpose, _("I see no way to win in the turns that are left."))
    return sentences(purpose, _outlook(advice, guess))


def _why_cornering(_advice: Advice, guess: Prospect) -> str:
    if guess.risk:
        return _("I see no way to win in the turns that are left.")
    return ngettext(
        "It is the last word that it has.",
        "That leads to a win in {n} guesses, counting this one.",
        round(guess.turns),
    )


def _others(hint: Hint) -> str | None:
    if not hint.others:
        return None
    return ngettext(
        "{n} more familiar word fits, but it is a plural or otherwise not among my answers.",
        "{n} more familiar words fit, but they are plurals or otherwise not among my answers.",
        hint.others,
    )


def _advice(hint: Hint, page: Page[str]) -> str | None:
    if hint.advice:
        return _best(hint.advice, _why) if hint.advice.guesses else nothing_to_suggest()
    match hint.kind:
        case HintKind.words:
            return _words(hint, page) if page.total else nothing_to_suggest()
        case HintKind.letter:
            return _letter(hint)
    return None


def _words(hint: Hint, page: Page[str]) -> str:
    def on_page(words: Iterable[str]) -> str:
        return " ".join(shown(word) for word in words if word in page.entries)

    likely, rarer = ([entry.word for entry in hint.words if entry.rare is rare] for rare in (False, True))
    less_likely, obscure = on_page(rarer), on_page(hint.obscure)
    rude = hint.remaining - page.total
    return paragraphs(
        lines(
            on_page(likely),
            _("Less likely: {words}", words=less_likely) if likely and less_likely else less_likely,
            _("Obscure: {words}", words=obscure) if obscure else None,
        ),
        ngettext("{n} more fits, but it is rude.", "{n} more fit, but they are rude.", rude)
        if rude
        else None,
    )


def _best(advice: Advice, why: Callable[[Advice, Prospect], str]) -> str:
    first, *others = advice.guesses
    runners_up = [f"{shown(guess.word)} {_prospect(advice, guess)}" for guess in others if first.risk < 1]
    return paragraphs(
        lines(_("I would play `{word}`.", word=first.word.upper()), why(advice, first)),
        lines(_("Next best:"), *runners_up) if runners_up else None,
    )


def _why(advice: Advice, guess: Prospect) -> str:
    if advice.last_turn:
        return _("Last turn: its chance of winning is {chance}.", chance=chance(1 - guess.risk))
    if guess.turns == 1:
        return _("It is the only one left.")
    purpose = (
        _("It could be the word.") if guess.possible else _("It cannot be the word: it only tests letters.")
    )
    return sentences(purpose, _outlook(advice, guess))


def _outlook(advice: Advice, guess: Prospect) -> str:
    turns = round(guess.turns)
    outlook = ngettext(
        "It will probably end the game.", "Expect to finish in about {n} guesses, counting this one.", turns
    )
    odds = _("Your chance of winning is then {chance}.", chance=chance(1 - guess.risk))
    return sentences(outlook, odds if is_risky(advice) else None)


def _prospect(advice: Advice, guess: Prospect) -> str:
    return dotted(
        _("could be it") if guess.possible else _("only tests letters"),
        _("wins {chance}", chance=chance(1 - guess.risk)) if is_risky(advice) else None,
    )


def _letter(hint: Hint) -> str:
    if hint.letter is None:
        return _("You have already tried every letter you need.")
    letter, some, words = hint.letter.letter.upper(), hint.letter.words_with, hint.letter.words
    if some == hint.remaining:
        return ngettext(
            "Try **{letter}**: it is in the word.",
            "Try **{letter}**: it is in all of them.",
            words,
            letter=letter,
        )
    if words == hint.remaining:
        return _(
            "Try **{letter}**: it is in {some} of the {words} words.", letter=letter, some=some, words=words
        )
    return _(
        "Try **{letter}**: it is in {some} of the {words} likeliest words.",
        letter=letter,
        some=some,
        words=words,
    )
