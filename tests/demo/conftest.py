import pytest


@pytest.fixture(autouse=True)
def quick_to_open(games_left_unrated):
    """Rating five weeks of games is most of a start."""
