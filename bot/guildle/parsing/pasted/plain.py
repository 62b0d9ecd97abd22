"""A message without the marks that copying and Discord leave on it, as the games' patterns expect it."""

import re
import unicodedata
from contextlib import suppress

from guildle.game.words import fold

_DIGIT_NAMES = "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"
#: Other shortcodes are their emoji's names in Unicode, or mean nothing to any game.
_SHORTCODES = {name: f"{digit}⃣" for digit, name in enumerate(_DIGIT_NAMES, 1)} | {
    "keycap_ten": "🔟",
    "clock11": "🕚",
    "clock12": "🕛",
    "clock1": "🕐",
    "bulb": "💡",
    "thinking": "🤔",
    "white_circle": "⚪",
    "white_check_mark": "✅",
    "earth_americas": "🌎",
    "earth_africa": "🌍",
    "stuck_out_tongue": "😛",
    "person_lifting_weights": "🏋",
}
_ANY_OTHER_EMOJI = "✳"
_FIRST_EMOJI = "■"
_SHORTCODE = re.compile(r"(?:<a?)?:([a-z][\w+-]{0,40}|100|(?<=[<a]:)\w{1,32}):(?:\d{1,20}>)?")
_FLAG = re.compile(r"flag[_-]([a-z]{2})")
# A lost line break leaves "so closeWordle" or "travle.earthWordle". "CrossWordle" is one name.
_RUN_TOGETHER = re.compile(r"(?<![A-Za-z:])[a-z]++(?=[A-Z])")
_ESCAPE = re.compile(r"\\(?=[\W_])")
_MARKDOWN = re.compile(r"(/6\*+)|\*\*|__|~~|\|\||[`\0]")  # but a score's stars may mean hard mode
_QUOTE = re.compile(r"^>(?:>>)? ", re.MULTILINE)


def plain_text(text: str) -> str:
    text = fold(_RUN_TOGETHER.sub(r"\g<0> ", text))
    # What is quoted is somebody else's, unless it is all there is.
    unquoted = f"\n{text}".partition("\n>>> ")[0].splitlines()
    text = "\n".join(line for line in unquoted if not line.startswith("> ")).strip() or _QUOTE.sub("", text)
    text = _SHORTCODE.sub(lambda match: _emoji(match[1]), _ESCAPE.sub("", text))
    lines = _MARKDOWN.sub(r"\1", text).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def _emoji(shortcode: str) -> str:
    if shortcode in _SHORTCODES:
        return _SHORTCODES[shortcode]
    if flag := _FLAG.fullmatch(shortcode):
        return "".join(chr(ord("🇦") + ord(letter) - ord("a")) for letter in flag[1])
    for name in f"large_{shortcode}", shortcode:
        with suppress(KeyError):
            if (emoji := unicodedata.lookup(name.replace("_", " "))) >= _FIRST_EMOJI:
                return emoji
    return _ANY_OTHER_EMOJI
