"""What the words around a score say about it. They are folded, and only English is understood.

Refusing a player's own share is the worse error, so it takes a person word, a pronoun or a mention.
"""

import re

_VARIANT = re.compile(
    r"""(?<![^\W_]) (?: (?: (?<!or\ )not | anti | reverse | fake | mini | mega | super | ultra | speed | star
                | custom | practice | unlimited | infinite | random | evil | lewd | dirty | sweary
                | bird | taylor | swift | disney | pokemon | potter | hogwarts | marvel | star\ wars
                | minecraft | anime | bible | music | movie | maths? | emoji | kids | junior | double
                | french | spanish | german | dutch | italian | portuguese | irish
                ) [ _*-]{1,3}
              | (?: geo | un | non | cross | multi | semi ) [-_] ) \Z""",
    re.VERBOSE,
)
_PEOPLE = r"""(?: mum | mom | mummy | mommy | mother | dad | daddy | father | wife | husband | hubby | partner
                | girlfriend | boyfriend | gf | bf | fiancee? | sister | sis | brother | bro | son | daughter
                | kid | child | nan | nana | gran | granny | grand\w{2,8} | aunt | auntie | uncle | cousin
                | niece | nephew | friend | mate | buddy | roommate | flatmate | colleague | co-?worker | boss
                | neighbou?r )"""
_RELATIVE = rf"(?:my|our) \s (?:\w+\s)? {_PEOPLE}"
_RESULT = r"(?: \s (?:result|score|go|one|try|game) )?"
_MENTION = r"(?: <@!?\d+> | @[\w.]{1,32} )"
_WHEN = r"(?: \s (?:(?:for|from|of)\s)? (?: today | yesterday | tonight | this \s morning ) )?"
_OWNER_BEFORE = re.compile(
    rf"""(?<![\w']) (?: (?: his | her | their | {_PEOPLE} (?:'s|s'?) | {_MENTION} 's ) {_RESULT} {_WHEN}
                     | (?:from|by) \s (?: {_RELATIVE} | {_MENTION} )
                     | not \s (?: mine | my (?: \s (?:score|result) )? )
                     ) (?: \s (?:is|was) )? \W{{0,4}} \Z
        | (?: \A | [.,!?\n] \s? ) (?: {_RELATIVE} \s? [:-] | {_PEOPLE} : ) \W{{0,4}} \Z""",
    re.VERBOSE,
)
_OWNER_AFTER = re.compile(
    rf"""\W{{0,4}} (?: not \s mine | (?: (?:that|this|it) (?:'s|\sis|\swas) \s | is \s | was \s )?
            (?: (?:from|by|for) \s {_RELATIVE} | (?:my\s)? {_PEOPLE} 's {_RESULT} | {_RELATIVE} )
            \s? (?: \Z | [^\w\s'] ) )""",
    re.VERBOSE,
)
_CLAUSE_BREAK = re.compile(r"[.,;!?\n]|\b(?:but|and|so|then|while|because)\b")
_SCORING = re.compile(
    r"\b(?:got|gets|scored|scores|had|has|did|managed|solved|finished|sent|posted|shared|said|says)\b"
)
_AFTER_SCORING = {"a", "an", "the", "this", "me", "us", "it", "in", "with", "today's", "todays", "nyt"}
_OF_A_SCORE = {*"123456x", "one", "two", "three", "four", "five", "six", "on", "for", "today", "first", "try"}
_PERSON = re.compile(rf"{_PEOPLE} | {_MENTION} | s?he | they | you | some(?:one|body)", re.VERBOSE)
_NAMED_RELATIVE = re.compile(rf"{_RELATIVE} \s (?! (?:i|we) \b ) \w+", re.VERBOSE)  # my friend Sam
_ADVERBS = set(
    """just finally only barely nearly almost somehow actually already also still even really literally
    luckily eventually easily totally have today yesterday tonight""".split()  # noqa: SIM905
)
# The person named next is whom the writer beat or thanks.
_NOT_THE_OWNER = re.compile(
    rf"""\b (?: beat | beats | beating | than | unlike | matched | tied | thanks | thank \s you )
         \s (?: (?:my|our) \s )? (?: {_MENTION} | \w+ )""",
    re.VERBOSE,
)
_GOT_ME = re.compile(r"\b(?:got|gets|had) (?:me|us)\b")
_WORD = re.compile(r"<@!?\d+>|@?[\w']+")


def names_another_game(before: str) -> bool:
    """Whether "Wordle" is only the end of the game's name."""
    return bool(_VARIANT.search(before))


def credits_someone_else(before: str, after: str) -> bool:
    before, after = (text.replace("’", "'") for text in (before, after))
    # A line of its own above a share is chat, unless it introduces the share.
    above, _, line = before.rpartition("\n")
    if not line.strip() and above.rstrip().endswith((":", " got", " scored")):
        line = above.rstrip().rpartition("\n")[2]
    line = _NOT_THE_OWNER.sub("beat", line)
    return bool(_OWNER_BEFORE.search(line) or _OWNER_AFTER.match(after) or _another_scored(line))


def _another_scored(line: str) -> bool:
    """Whether the clause that leads up to the score is "somebody got", with somebody but the writer."""
    clause = _CLAUSE_BREAK.split(line)[-1]
    *subject, rest = _SCORING.split(clause)
    subjects = [word for word in _WORD.findall(" ".join(subject)) if word not in _ADVERBS]
    is_named = _NAMED_RELATIVE.fullmatch(" ".join(subjects))
    if not (is_named or (subjects and _PERSON.fullmatch(subjects[-1]))) or _GOT_ME.search(clause):
        return False
    return set(_WORD.findall(rest)) <= _AFTER_SCORING | _OF_A_SCORE
