"""Failures that are explained to a person instead of being logged as bugs."""

from enum import Enum, auto
from functools import partial
from typing import Any


class Reason(Enum):
    """Why a player is told no. ``render.refusals`` has the sentence for each."""

    # Playing
    GAME_OVER = auto()
    ALREADY_OVER = auto()
    GAME_GONE = auto()
    NOT_FINISHED = auto()
    PRACTICE_UNFINISHED = auto()
    PUZZLE_NOT_OVER = auto()
    NO_PUZZLE_THAT_DAY = auto()
    REPLAY_LENGTH = auto()
    DELETED_MEANWHILE = auto()
    UNKNOWN_LANGUAGE = auto()
    LENGTH_NOT_IN_LANGUAGE = auto()
    ALREADY_SHARED = auto()
    FRIENDS_FOR_FINISHERS = auto()
    NOT_LETTERS = auto()
    WRONG_LENGTH = auto()
    TOO_SHORT = auto()
    TOO_LONG = auto()
    UNKNOWN_WORD = auto()
    ALREADY_TRIED = auto()
    GREEN_MOVED = auto()
    LETTER_MISSING = auto()
    PLAYED_BEFORE_DELETION = auto()
    TOO_MANY_GAMES = auto()

    # Challenges and co-op
    NOT_FOR_PUBLIC = auto()
    LIVE_DAILY_WORD = auto()
    CHALLENGE_LENGTH = auto()
    CHALLENGE_UNKNOWN_WORD = auto()
    PLAYERS_CHALLENGES = auto()
    SERVERS_CHALLENGES = auto()
    CHALLENGE_OVER = auto()
    OWN_CHALLENGE = auto()
    CHALLENGE_BEFORE_DELETION = auto()
    CHANNEL_HAS_BOARD = auto()
    BOARD_MOVED_ON = auto()
    OTHERS_TURN = auto()
    NOT_YOURS_TO_GIVE_UP = auto()

    # Hints and reviews
    HINT_TOO_LATE = auto()
    ALREADY_SOLVED = auto()
    TOO_MANY_ROWS = auto()
    ROWS_NEED_WORDS = auto()
    ROW_INCOMPLETE = auto()
    ROW_NOT_A_WORD = auto()
    ROW_NOT_A_COLOUR = auto()
    ROW_COLOUR_COUNT = auto()
    ROW_LENGTH = auto()
    ROW_IMPOSSIBLE = auto()
    ROW_CONTRADICTS_ROW = auto()
    ROW_CONTRADICTS_ROWS = auto()
    ALL_REJECTED = auto()
    NOTHING_TO_REVIEW = auto()
    NO_GUESSES = auto()
    NO_WORDS = auto()
    TOO_MANY_GUESSES = auto()
    NOT_A_GUESS = auto()
    UNEVEN_WORDS = auto()
    CANNOT_JUDGE_WORD = auto()
    GUESSES_AFTER_WIN = auto()
    WORDS_FOR_SCORE = auto()
    LOSS_NEEDS_ANSWER = auto()
    NOT_THE_GRID = auto()
    WORD_LEFT_LIST = auto()
    NOBODY_ELSE = auto()

    # Settings, standings and moderation
    NEEDS_SERVER = auto()
    NEEDS_ADMIN = auto()
    SET_AND_CLEAR = auto()
    UNKNOWN_ZONE = auto()
    AMBIGUOUS_ZONE = auto()
    NOT_AN_OFFSET = auto()
    UNKNOWN_MEMBER = auto()
    NOT_A_PLAYER = auto()
    NO_SKILL_FOR_NYT = auto()
    DAY_NOT_BEGUN = auto()
    OFF_THE_BOARDS = auto()
    ONLY_AN_NYT_RESULT = auto()
    NOT_A_DATE = auto()
    NO_RESULT_THAT_DAY = auto()
    NO_SUCH_REMOVAL = auto()
    ALREADY_REMOVED = auto()
    REMOVED_ALTOGETHER = auto()
    EXPORT_TOO_LARGE = auto()
    SERVER_EXPORT_TOO_LARGE = auto()

    # NYT results
    NOT_THE_AUTHOR = auto()
    APP_MESSAGE_WITHOUT_SCORES = auto()
    GUILDLE_SHARE = auto()
    FROM_ANOTHER_BOT = auto()
    NO_RESULT_FOUND = auto()
    NAME_MISSING = auto()
    PLAYER_ERASED = auto()
    NO_CONTENT_INTENT = auto()
    NOT_A_TEXT_CHANNEL = auto()
    CANNOT_READ_HISTORY = auto()
    ALREADY_READING = auto()
    HISTORY_BROKE_OFF = auto()
    OUT_OF_TIME = auto()

    # The bot itself
    BUSY = auto()
    TOO_SLOW = auto()
    RESTARTING = auto()
    OUTDATED = auto()
    COOLING_DOWN = auto()
    NOT_ALLOWED = auto()
    BOT_NOT_ALLOWED = auto()


class Refusal(Exception):
    """What was asked cannot be done: a reason with its values, or for the host, a plain sentence."""

    def __init__(self, reason: Reason | str, /, **values: Any) -> None:
        super().__init__(reason)  # without the values, which may be words that no log should hold
        self.reason, self.values = reason, values

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(Refusal, self.reason, **self.values), ()


def quoted(text: str, limit: int = 24) -> str:
    """Somebody's input, cut short enough to repeat in a message."""
    text = " ".join(text.split())
    return f"“{text if len(text) <= limit else text[:limit] + '…'}”"
