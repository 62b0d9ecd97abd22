"""The sentence for each way of saying no."""

from collections.abc import Callable

from guildle.game.errors import Reason, Refusal, quoted
from guildle.game.zones import name_of
from guildle.render.cards import Card, warning
from guildle.render.i18n import _, either, language_name, ngettext
from guildle.render.text import day_name


def refusal_text(refusal: Refusal) -> str:
    """Plain text, which may hold what somebody typed."""
    return refusal.reason if isinstance(refusal.reason, str) else SENTENCES[refusal.reason](**refusal.values)


def refusal_card(refusal: Refusal) -> Card:
    return warning(refusal_text(refusal))


def failure_card(failure_id: str, *, of_database: bool) -> Card:
    cause = _("I cannot use my database just now.") if of_database else _("Something went wrong on my side.")
    advice = _("Your earlier guesses are safe; please try again in a moment. (Error {id})", id=failure_id)
    return warning(f"{cause} {advice}")


def _green_moved(position: int, letter: str) -> str:
    letter = letter.upper()
    return (
        _("Hard mode: the first letter must be {letter}.", letter=letter),
        _("Hard mode: the second letter must be {letter}.", letter=letter),
        _("Hard mode: the third letter must be {letter}.", letter=letter),
        _("Hard mode: the fourth letter must be {letter}.", letter=letter),
        _("Hard mode: the fifth letter must be {letter}.", letter=letter),
        _("Hard mode: the sixth letter must be {letter}.", letter=letter),
        _("Hard mode: the seventh letter must be {letter}.", letter=letter),
    )[position]


def _letter_missing(word: str, letter: str, used: int) -> str:
    word, letter = word.upper(), letter.upper()
    return (
        _("Hard mode: {word} needs the letter {letter}.", word=word, letter=letter),
        _("Hard mode: {word} needs a second {letter}.", word=word, letter=letter),
        _("Hard mode: {word} needs a third {letter}.", word=word, letter=letter),
        _("Hard mode: {word} needs a fourth {letter}.", word=word, letter=letter),
    )[min(used, 3)]


def _with_example(fault: str) -> str:
    example = _("Write each row like crane:bygbb, with g for green, y for yellow and b for grey.")
    return f"{fault} {example}"


def _unknown_zone(typed: str, close: list[str]) -> str:
    fault = _("{typed} is not a time zone I know.", typed=quoted(typed))
    if close:
        advice = _("Did you mean {places}?", places=either(close))
    else:
        advice = _("Try a city, a state, a country or an offset, such as Boston, Europe/Paris or UTC+2.")
    return f"{fault} {advice}"


SENTENCES: dict[Reason, Callable[..., str]] = {
    # Playing
    Reason.GAME_OVER: lambda: _("This game is over."),
    Reason.ALREADY_OVER: lambda: _("This game is already over."),
    Reason.GAME_GONE: lambda: _("That game is over. /wordle play shows today's board."),
    Reason.NOT_FINISHED: lambda: _("Finish the game first."),
    Reason.PUZZLE_NOT_OVER: lambda day, hours: ngettext(
        "The puzzle of {day} can still be played somewhere. You can replay it in {n} hour.",
        "The puzzle of {day} can still be played somewhere. You can replay it in {n} hours.",
        hours,
        day=day_name(day),
    ),
    Reason.NO_PUZZLE_THAT_DAY: lambda day: _(
        "Nobody played on {day}, so there was no puzzle that day.", day=day_name(day)
    ),
    Reason.UNKNOWN_LANGUAGE: lambda typed, codes: _(
        "I have no words in {typed}. Choose {codes}.", typed=quoted(typed), codes=either(codes)
    ),
    Reason.LENGTH_NOT_IN_LANGUAGE: lambda language, lengths: _(
        "In {language} I have only words of {lengths} letters. The other lengths are in English.",
        language=language_name(language),
        lengths=either([str(length) for length in lengths]),
    ),
    Reason.DELETED_MEANWHILE: lambda: _("Your data was deleted meanwhile, so I have left this undone."),
    Reason.REPLAY_LENGTH: lambda: _("A daily puzzle has 5 letters. Give either a length or a date."),
    Reason.ALREADY_SHARED: lambda: _("You have already shared that game here."),
    Reason.FRIENDS_FOR_FINISHERS: lambda day: _(
        "Friends shows everyone's words, so it is for those who played that puzzle to the end. "
        "Once it is over, /wordle practice date:{day} replays it.",
        day=day.isoformat(),
    ),
    Reason.PRACTICE_UNFINISHED: lambda: _("Finish this game first, or use /wordle giveup."),
    Reason.NOT_LETTERS: lambda typed: _(
        "{typed} is not a word: use only the letters A to Z.", typed=quoted(typed)
    ),
    Reason.WRONG_LENGTH: lambda word, length: ngettext(
        "{word} has {typed} letter, not {length}.",
        "{word} has {typed} letters, not {length}.",
        len(word),
        word=quoted(word.upper()),
        typed=str(len(word)),
        length=length,
    ),
    Reason.TOO_SHORT: lambda word: _("{word} is too short. No turn used.", word=quoted(word.upper())),
    Reason.TOO_LONG: lambda word: _("{word} is too long. No turn used.", word=quoted(word.upper())),
    Reason.UNKNOWN_WORD: lambda word: _("{word} is not in the word list.", word=word.upper()),
    Reason.ALREADY_TRIED: lambda word: _("{word} has already been tried.", word=word.upper()),
    Reason.GREEN_MOVED: _green_moved,
    Reason.LETTER_MISSING: _letter_missing,
    Reason.PLAYED_BEFORE_DELETION: lambda: _(
        "You played this puzzle before deleting your data. The next one is yours to play."
    ),
    Reason.TOO_MANY_GAMES: lambda limit: _(
        "That makes {limit} games in an hour, which is the limit. Take a short break!", limit=limit
    ),
    # Challenges and co-op
    Reason.NOT_FOR_PUBLIC: lambda: _("I will not show that word to others. Please pick another."),
    Reason.LIVE_DAILY_WORD: lambda: _("Others can still play that as their daily word. Please pick another."),
    Reason.CHALLENGE_LENGTH: lambda word: _(
        "A challenge's word has 4 to 7 letters, and {word} has {length}.",
        word=quoted(word.upper()),
        length=len(word),
    ),
    Reason.CHALLENGE_UNKNOWN_WORD: lambda word: _(
        "{word} is not in the word list, so nobody could guess it.", word=word.upper()
    ),
    Reason.PLAYERS_CHALLENGES: lambda limit: _(
        "You have {limit} challenges open, which is the limit. "
        "Wait for one to close, or have its post deleted.",
        limit=limit,
    ),
    Reason.SERVERS_CHALLENGES: lambda limit: _(
        "This server has {limit} challenges open, which is the limit. Try one of those!", limit=limit
    ),
    Reason.CHALLENGE_OVER: lambda: _("That challenge is over."),
    Reason.OWN_CHALLENGE: lambda: _("You set this word, so you cannot play it. Watch the results come in!"),
    Reason.CHALLENGE_BEFORE_DELETION: lambda: _(
        "That challenge began before you deleted your data, so you cannot join it."
    ),
    Reason.CHANNEL_HAS_BOARD: lambda: _("This channel already has a live board. Here it is."),
    Reason.BOARD_MOVED_ON: lambda: _("The board has moved on, so your word has not been played."),
    Reason.OTHERS_TURN: lambda seconds: ngettext(
        "You played the previous row. Let someone else go, or try again in {n} second.",
        "You played the previous row. Let someone else go, or try again in {n} seconds.",
        seconds,
    ),
    Reason.NOT_YOURS_TO_GIVE_UP: lambda: _("Only whoever started this board, or an admin, can give it up."),
    # Hints and reviews
    Reason.HINT_TOO_LATE: lambda: _("That game is over. For a game played elsewhere, give /hint your clues."),
    Reason.ALREADY_SOLVED: lambda: _("That game is already solved."),
    Reason.TOO_MANY_ROWS: lambda rows: _with_example(
        _("That is {rows} rows, and a game has at most 6.", rows=rows)
    ),
    Reason.ROWS_NEED_WORDS: lambda: _with_example(
        _("I need the words that you guessed as well as their colours. Add them, in order.")
    ),
    Reason.ROW_INCOMPLETE: lambda row, typed: _with_example(
        _("Row {row} ({typed}) needs both a word and its colours.", row=row, typed=quoted(typed))
    ),
    Reason.ROW_NOT_A_WORD: lambda row, typed: _with_example(
        _("Row {row}: {typed} is not a word of 4 to 7 letters.", row=row, typed=quoted(typed))
    ),
    Reason.ROW_NOT_A_COLOUR: lambda row, sign, typed: _with_example(
        _("Row {row}: {sign} in {typed} is not a colour.", row=row, sign=quoted(sign), typed=quoted(typed))
    ),
    Reason.ROW_COLOUR_COUNT: lambda row, word, colours: _with_example(
        ngettext(
            "Row {row}: {word} has {letters} letters but {n} colour.",
            "Row {row}: {word} has {letters} letters but {n} colours.",
            colours,
            row=row,
            word=word.upper(),
            letters=len(word),
        )
    ),
    Reason.ROW_LENGTH: lambda row, length, first: _with_example(
        _("Row {row} has {length} letters, but row 1 has {first}.", row=row, length=length, first=first)
    ),
    Reason.ROW_IMPOSSIBLE: lambda row, word: _with_example(
        _(
            "No word I know gives the colours in row {row} ({word}). Check that row.",
            row=row,
            word=word.upper(),
        )
    ),
    Reason.ROW_CONTRADICTS_ROW: lambda row, word, rival, rivals_word: _with_example(
        _(
            "Row {row} ({word}) contradicts row {rival} ({rivals_word}): no word I know fits them together.",
            row=row,
            word=word.upper(),
            rival=rival,
            rivals_word=rivals_word.upper(),
        )
    ),
    Reason.ROW_CONTRADICTS_ROWS: lambda row, word: _with_example(
        _(
            "Row {row} ({word}) contradicts the rows above it: no word I know fits them together.",
            row=row,
            word=word.upper(),
        )
    ),
    Reason.ALL_REJECTED: lambda: _("Every word I know that fits these colours has been rejected."),
    Reason.NOTHING_TO_REVIEW: lambda: _("Finish a game first, and I will go through it with you."),
    Reason.NO_WORDS: lambda: _("Give your guesses in order, like this: crane moist float"),
    Reason.TOO_MANY_GUESSES: lambda guesses: _(
        "That is {guesses} guesses, and a game has at most 6. If you lost, give the word as the answer.",
        guesses=guesses,
    ),
    Reason.NOT_A_GUESS: lambda word: _(
        "{word} is not a word of 4 to 7 letters. Put a space between your guesses: crane moist float",
        word=quoted(word.upper()),
    ),
    Reason.UNEVEN_WORDS: lambda word, first: _(
        "{word} has {length} letters, but {first} has {expected}.",
        word=word.upper(),
        length=len(word),
        first=first.upper(),
        expected=len(first),
    ),
    Reason.CANNOT_JUDGE_WORD: lambda word: _(
        "{word} is not in my word list, so I cannot judge that game. Is it spelt right?", word=word.upper()
    ),
    Reason.GUESSES_AFTER_WIN: lambda word: _(
        "{word} is the answer, so it must be the last guess.", word=word.upper()
    ),
    Reason.WORDS_FOR_SCORE: lambda turns: ngettext(
        "That result took {n} guess, so I need that word.",
        "That result took {n} guesses, so I need {n} words, in order.",
        turns,
    ),
    Reason.LOSS_NEEDS_ANSWER: lambda: _(
        "That game was lost, so I need your six guesses and then the answer."
    ),
    Reason.NOT_THE_GRID: lambda row, word, answer: _(
        "With the answer {answer}, {word} would not get the colours in row {row} of your grid. "
        "Check both words.",
        answer=answer.upper(),
        word=word.upper(),
        row=row,
    ),
    Reason.NO_GUESSES: lambda: _("That game has no guesses to review."),
    Reason.WORD_LEFT_LIST: lambda: _("I cannot review that game: one of its words has since left my list."),
    Reason.NOBODY_ELSE: lambda: _(
        "Nobody else had this word. To play one with friends, try /wordle challenge."
    ),
    # Settings, standings and moderation
    Reason.NEEDS_SERVER: lambda: _("That belongs to a server. Try it in one where you play."),
    Reason.NEEDS_ADMIN: lambda: _("You need the Manage Server permission for that."),
    Reason.SET_AND_CLEAR: lambda option: _(
        "You asked both to set and to clear {option}. Choose one.", option=option
    ),
    Reason.UNKNOWN_ZONE: _unknown_zone,
    Reason.AMBIGUOUS_ZONE: lambda typed, zones: _(
        "{typed} could be more than one time zone. Choose {zones}.",
        typed=quoted(typed),
        zones=either([name_of(zone) for zone in zones]),
    ),
    Reason.NOT_AN_OFFSET: lambda typed: _(
        "{typed} is not an offset that clocks keep. Write one with its sign, from UTC-12 to UTC+14, "
        "such as UTC+2 or UTC+5:30, or name a city.",
        typed=quoted(typed),
    ),
    Reason.UNKNOWN_MEMBER: lambda: _("I cannot see that member in this server."),
    Reason.NO_SKILL_FOR_NYT: lambda: _(
        "NYT results have no words, so they have no skill. Rank them by points or average."
    ),
    Reason.DAY_NOT_BEGUN: lambda day: _("The puzzle of {day} has not begun yet.", day=day_name(day)),
    Reason.OFF_THE_BOARDS: lambda: _(
        "An admin has left those results off this server's boards. In a DM, I can show you your own."
    ),
    Reason.ONLY_AN_NYT_RESULT: lambda day: _(
        "They have no Guildle result on this server's boards for {day}, but they have an NYT one. "
        "To remove that, add source:nyt.",
        day=day.isoformat(),
    ),
    Reason.NOT_A_PLAYER: lambda: _("They have not played in this server."),
    Reason.NOT_A_DATE: lambda typed, today: _(
        "{typed} is not a puzzle's date. Write it like {today}, or say today or yesterday.",
        typed=quoted(typed),
        today=today.isoformat(),
    ),
    Reason.NO_RESULT_THAT_DAY: lambda day: _(
        "They have no result on this server's boards for {day}.", day=day.isoformat()
    ),
    Reason.NO_SUCH_REMOVAL: lambda: _("There is no such removal to undo."),
    Reason.ALREADY_REMOVED: lambda: _("They are already off the boards."),
    Reason.REMOVED_ALTOGETHER: lambda: _("They are off the boards altogether. Use undo without a date."),
    Reason.SERVER_EXPORT_TOO_LARGE: lambda server_id: _(
        "These results are too many for Discord. My host can run: guildle export {server} results.csv",
        server=str(server_id),
    ),
    Reason.EXPORT_TOO_LARGE: lambda: _(
        "That export is too large for Discord, even zipped. Ask whoever hosts me for it."
    ),
    # NYT results
    Reason.NOT_THE_AUTHOR: lambda: _("Only that message's author, or an admin, can have it counted."),
    Reason.APP_MESSAGE_WITHOUT_SCORES: lambda: _(
        "That message from the official app has no scores. Its daily recap does."
    ),
    Reason.GUILDLE_SHARE: lambda: _("That is a Guildle game, which counts by itself."),
    Reason.FROM_ANOTHER_BOT: lambda: _(
        "That is from a bot other than the official Wordle app, so it does not count."
    ),
    Reason.NO_RESULT_FOUND: lambda: _(
        "I see no NYT Wordle result there. One starts like this: Wordle 1,891 3/6. Other games do not count."
    ),
    Reason.NAME_MISSING: lambda: _("Give the name as the recap shows it."),
    Reason.PLAYER_ERASED: lambda: _(
        "They have deleted their data, so nothing is counted for them until they use me again."
    ),
    Reason.NO_CONTENT_INTENT: lambda: _(
        "Discord hides messages' text from me. Whoever hosts me can change that. In the Developer Portal, "
        "open this application's Bot page and, under Privileged Gateway Intents, switch on Message Content "
        "Intent."
    ),
    Reason.NOT_A_TEXT_CHANNEL: lambda: _(
        "I can read only a server's text channels. Choose one with the channel option."
    ),
    Reason.CANNOT_READ_HISTORY: lambda: _("I need View Channel and Read Message History in that channel."),
    Reason.ALREADY_READING: lambda: _("I am already reading that channel."),
    Reason.HISTORY_BROKE_OFF: lambda: _("Discord stopped giving me the channel's history."),
    Reason.OUT_OF_TIME: lambda: _("That is as long as Discord lets one command run."),
    # The bot itself
    Reason.BUSY: lambda: _("I am busy thinking for a lot of people. Please try again in a moment."),
    Reason.TOO_SLOW: lambda: _("That took too long. Please press the button again."),
    Reason.RESTARTING: lambda: _("I am restarting. Your games are safe; try again in a minute."),
    Reason.OUTDATED: lambda: _(
        "That is from another version of this bot. Reload Discord and try the command again."
    ),
    Reason.COOLING_DOWN: lambda seconds: ngettext(
        "Not so fast! Try again in {n} second.", "Not so fast! Try again in {n} seconds.", seconds
    ),
    Reason.NOT_ALLOWED: lambda: _("You cannot use that command here."),
    Reason.BOT_NOT_ALLOWED: lambda: _("I lack a permission that this command needs here."),
}
