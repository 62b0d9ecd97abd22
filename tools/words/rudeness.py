"""Which words of a recipe's language are slurs or obscene: those that are listed, and their forms."""

from collections.abc import Iterable, Iterator, Mapping

from guildle.game.languages import Alphabet
from guildle.game.words import Tier, fold, word_list

from .formats import read_list
from .recipes import RECIPE, Recipe, read_review_list
from .sources import Package

# The graver comes last, so that it overrules the other.
_LISTS = {Tier.OBSCENE: "obscene", Tier.SLUR: "slurs"}


def own_marks(
    recipe: Recipe, naughty_words: Package, stems: Mapping[str, set[str]], alphabet: Alphabet
) -> dict[str, Tier]:
    """By folded word. A word that is listed keeps its own tier, whatever it is a form of."""
    listed = {tier: set(recipe.review(name)) for tier, name in _LISTS.items()}
    innocent = {fold(word, alphabet) for word in recipe.review("innocent")}
    path = f"package/{recipe.code}.json"
    flagged = read_list(naughty_words, path) if path in naughty_words else []
    bases = listed | {
        Tier.OBSCENE: listed[Tier.OBSCENE]
        | {word for word in flagged if fold(word, alphabet) not in innocent}
    }
    marks: dict[str, Tier] = {}
    for tier, words in bases.items():
        known = (form for form, its_stems in stems.items() if its_stems & words)
        forms = {fold(form, alphabet) for form in (*words, *known, *_plain_forms(words, recipe.endings))}
        marks |= dict.fromkeys(forms - innocent, tier)
    return marks | {fold(word, alphabet): tier for tier, words in listed.items() for word in words}


def foreign_marks(recipe: Recipe, length: int, alphabet: Alphabet) -> dict[str, Tier]:
    """What the other recipes list and our English lists mark, for words that may be borrowed."""
    lists = recipe.folder.parent
    marks = {
        fold(word, alphabet): tier
        for tier, name in _LISTS.items()
        for other in lists.glob(f"*/{RECIPE}")
        for word in read_review_list(other.with_name(f"{name}.txt"))
    }
    english = word_list(length)
    marks |= {word: Tier(tier) for word, tier in english.tiers.items() if english.is_rude(word)}
    harmless = [*read_review_list(lists / "innocent-abroad.txt"), *recipe.review("innocent")]
    for word in harmless:
        marks.pop(fold(word, alphabet), None)
    return marks


def _plain_forms(words: Iterable[str], endings: Mapping[str, list[str]]) -> Iterator[str]:
    """By the longest ending that fits each word."""
    for word in words:
        ending = max(filter(word.endswith, endings), key=len, default="")
        yield from (word.removesuffix(ending) + other for other in endings.get(ending, []))
