"""What the words around a score say about it. They are folded, and only English is understood."""

import re

_VARIANT = re.compile(
    r"""(?: (?<!\w) (?: (?<!or\ )not | anti | reverse | fake | mini | mega | super | ultra | speed | star
                      | custom | practice | unlimited | infinite | random | evil | lewd | dirty | sweary
                      | bird | taylor | disney | pokemon | bible | music | movie | maths? | emoji | kids
                      | junior | double | french | spanish | german | dutch | italian | portuguese | irish
                    ) [ _*-]{1,3}
          | [a-z] [-_] ) \Z""",
    re.VERBOSE,
)
_PEOPLE = r"""(?: mum | mom | mummy | mommy | mother | dad | daddy | father | wife | husband | hubby | partner
                | girlfriend | boyfriend | gf | bf | fiancee? | sister | sis | brother | bro | son | daughter
                | kid | child | nan | nana | gran | granny | grand\w{2,8} | aunt | auntie | uncle | cousin
                | niece | nephew | friend | mate | buddy | roommate | flatmate | colleague | co-?worker | boss
                | neighbou?r )"""
_RELATIVE = rf"(?:my|our) \s (?:\w+\s)? {_PEOPLE}"
_RESULT = r"(?: \s (?:result|score|go|one|try|game) )?"
_OWNER_BEFORE = re.compile(
    rf"""(?<![\w']) (?: (?: his | her | their | {_PEOPLE} (?:'s|s'?) ) {_RESULT}
                     | (?! (?:to|yester)day | tonight | morning | \w{{3,6}}day | here | there | it | that
                         | this | what | how | let | nyt | time | night | day ) \w{{2,32}} >? 's {_RESULT}
                     | (?:from|by) \s (?: {_RELATIVE} | <@!?\d+> ) | not \s mine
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
_PERSON = re.compile(rf"{_PEOPLE} | s?he | they", re.VERBOSE)
_DRAWN_OUT = re.compile(r"(\w)\1\1")  # yesss
_NO_SUBJECT = set(
    """just finally only barely nearly almost somehow actually already also still even really literally
    luckily eventually easily totally never have today yesterday tonight this morning last night at first
    ok okay oh ah ugh phew whew wow yay yes yeah yep well lol lmao haha omg damn hey woo woohoo nice welp
    guys all anyway now again hi good close one that was easy hard tough lucky""".split()  # noqa: SIM905
)
_SELF = {"i", "i've", "ive", "i'd", "we", "we've", "me"}
_WORD = re.compile(r"[\w']+")


def names_another_game(before: str) -> bool:
    """Whether "Wordle" is only the end of the game's name."""
    return bool(_VARIANT.search(before))


def credits_someone_else(before: str, after: str) -> bool:
    before, after = (text.replace("’", "'") for text in (before, after))
    # A line of its own above a share is chat, unless it introduces the share.
    above, _, line = before.rpartition("\n")
    if not line.strip() and above.rstrip().endswith((":", " got", " scored")):
        line = above.rstrip().rpartition("\n")[2]
    return bool(_OWNER_BEFORE.search(line) or _OWNER_AFTER.match(after) or _another_scored(line))


def _another_scored(line: str) -> bool:
    """Whether the clause that leads up to the score is "somebody got", with somebody but the writer."""
    *subject, rest = _SCORING.split(_CLAUSE_BREAK.split(line)[-1])
    words = _WORD.findall(" ".join(subject))
    subjects = [word for word in words if word not in _NO_SUBJECT and not _DRAWN_OUT.search(word)]
    if not subjects or subjects[-1] in _SELF:
        return False
    said = set(_WORD.findall(rest))
    # With any other name, a longer sentence is too likely to be about something else.
    return said <= _AFTER_SCORING or bool(
        _PERSON.fullmatch(subjects[-1]) and said <= _AFTER_SCORING | _OF_A_SCORE
    )
