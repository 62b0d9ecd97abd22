import pytest
from hypothesis import given
from hypothesis import strategies as st

from guildle import Mark, mark, mark_guess


def oracle(secret, guess):
    """Decides each square alone, by counting."""
    misses = [i for i in range(len(guess)) if guess[i] != secret[i]]

    def colour(i):
        available = sum(secret[j] == guess[i] for j in misses)
        wanted = sum(guess[j] == guess[i] for j in misses if j <= i)
        return 1 if i not in misses else 0 if wanted <= available else -1

    return tuple(colour(i) for i in range(len(guess)))


@given(st.lists(st.tuples(st.sampled_from("abc🟩"), st.sampled_from("abcd🟩")), max_size=12))
def test_agrees_with_the_oracle(pairs):
    secret, guess = "".join(a for a, _ in pairs), "".join(b for _, b in pairs)
    assert mark(secret, guess) == oracle(secret, guess)


@pytest.mark.parametrize(
    ("secret", "guess", "colours"),
    [
        ("thing", "write", "--GY-"),
        ("those", "geese", "---GG"),
        ("dread", "added", "YY-YG"),
        ("float", "balsa", "-YY--"),
    ],
)
def test_examples(secret, guess, colours):
    assert "".join("-YG"[colour + 1] for colour in mark(secret, guess)) == colours


def test_letters_come_back_in_the_order_of_the_guess():
    colours = [Mark.YELLOW, Mark.GREY, Mark.GREY, Mark.GREY, Mark.GREEN]
    assert mark_guess("aaabb", "bbxxb") == list(zip("bbxxb", colours, strict=True))


@pytest.mark.parametrize("function", [mark, mark_guess])
def test_different_lengths_are_an_error(function):
    with pytest.raises(ValueError, match="5 letters but the guess has 4"):
        function("thing", "four")
