"""Every shipped translation is whole, keeps what must not be translated, and fits Discord."""

import ast
import asyncio
import re
from collections import Counter
from datetime import date
from functools import cache
from string import Formatter

import pytest
from babel.messages import pofile

from guildle.game.kinds import challenge_title
from guildle.game.languages import ENGLISH, languages
from guildle.render import i18n
from guildle.render.pictures.typefaces import font
from guildle.render.text import day_name, month_name, say, short_day
from tools import messages

CODES = sorted(i18n.translated_languages())
MARKDOWN = re.compile(r"\*+|`|__|~~|\|\||\]\(\{\w+\}\)")
# Code, commands, and options with their values.
LITERAL = re.compile(r"`[^`]+`|/wordle(?:-admin)? [a-z]+|/hint|\b[a-z]+:[a-z{][\w}]*")
LIMITS = {("Button", 0): 80, ("Form", 0): 45, ("Box", 0): 45}  # by argument

TITLES = {
    "Daily · {day}",
    "Replay · {day}",
    "Practice · {length} letters",
    "Challenge #{number}",
    "Co-op #{number}",
}

each_catalogue = pytest.mark.parametrize("code", CODES)


@cache
def template():
    return asyncio.run(messages.template())


def read(code):
    with (i18n.CATALOGUES / f"{code}.po").open("rb") as file:
        return pofile.read_po(file, abort_invalid=True)


def pairs(code):
    """Each translated form beside the English that it stands for."""
    for message in read(code):
        if message.pluralizable:
            yield from ((message.id[min(form, 1)], text) for form, text in enumerate(message.string))
        elif message.id:
            yield message.id, message.string


def differing(code, parts):
    return [text for english, text in pairs(code) if Counter(parts(english)) != Counter(parts(text))]


def placeholders(text):
    return [tuple(field) for _, *field in Formatter().parse(text) if field[0] is not None]


@cache
def limits():
    """The most characters for each message that the source puts in a command, a button or a form."""
    found = {message.id: 100 for message in template() if messages.COMMAND_NOTE in message.auto_comments}
    found |= dict.fromkeys(TITLES, 45)  # a game's is its form's
    trees = [ast.parse(file.read_bytes()) for file in messages.SOURCE.rglob("*.py")]
    scopes = [node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    functions = {scope.name: scope for scope in scopes}
    for scope in scopes:
        for call in (node for node in ast.walk(scope) if isinstance(node, ast.Call)):
            for place, argument in enumerate(call.args):
                if limit := LIMITS.get((getattr(call.func, "id", None), place)):
                    for message in reaching(argument, scope, functions, set()):
                        found[message] = min(limit, found.get(message, limit))
    return found


def reaching(expression, scope, functions, followed):
    """The messages in an expression, in the variables that it reads and in the functions that it calls."""
    for _, message in messages.messages_in(expression, scope.name):
        yield from message if isinstance(message, tuple) else [message]
    for node in ast.walk(expression):
        sources = []
        if isinstance(node, ast.Call) and (function := functions.get(getattr(node.func, "id", None))):
            sources = [(function, function)]
        elif isinstance(node, ast.Name):
            sources = [(each.value, scope) for each in ast.walk(scope) if assigns(each, node.id)]
        for source, its_scope in sources:
            if source not in followed:
                followed.add(source)
                yield from reaching(source, its_scope, functions, followed)


def assigns(node, name):
    targets = node.targets if isinstance(node, ast.Assign) else []
    return any(getattr(each, "id", None) == name for target in targets for each in ast.walk(target))


def test_every_language_of_the_game_has_a_catalogue():
    assert set(languages()) - {ENGLISH} <= set(CODES)


@each_catalogue
def test_no_message_is_missing_fuzzy_or_obsolete(code):
    catalog = read(code)
    ours, wanted = ({(each.context, each.id) for each in file} for file in (catalog, template()))
    assert ours == wanted, "run python -m tools.messages"
    assert messages.untranslated(catalog) == []
    assert not catalog.obsolete
    assert not catalog.fuzzy


@each_catalogue
@pytest.mark.parametrize("parts", [placeholders, MARKDOWN.findall, LITERAL.findall], ids=["{}", "**", "/"])
def test_placeholders_markdown_and_commands_are_kept(code, parts):
    assert differing(code, parts) == []


def test_limits_are_found_through_variables_and_functions():
    expected = {"How to play.": 100, "Share": 80, "Best guess": 80, "Your guesses, in order": 45}
    assert expected.items() <= limits().items()
    assert limits()["Guess {turn} of {limit} ({length} letters)"] == limits()["Daily · {day}"] == 45


@each_catalogue
def test_nothing_is_over_discords_limits(code):
    with i18n.speaking(code):
        day = max(
            (day_name(date(2027, month, 20 + each)) for month in range(1, 13) for each in range(7)), key=len
        )
        language = max(map(i18n.language_name, {ENGLISH, *CODES}), key=len)
        game = say(challenge_title(9972, race=True))
    longest = {"day": day, "language": language, "game": game, "city": "x" * 30, "setter": "x" * 20}
    # A game's name gains its language when that is not the reader's.
    for english, text in pairs(code):
        if limit := limits().get(english):
            shown = text.format_map({name: longest.get(name, "x" * 7) for name, *_ in placeholders(text)})
            assert len(f"{shown} · {language}" if english in TITLES else shown) <= limit, shown


@each_catalogue
def test_date_patterns_show_the_date(code):
    day = date(2027, 3, 28)
    with i18n.speaking(code):
        assert re.findall(r"\d+", day_name(day)) in (["28", "2027"], ["2027", "28"])
        assert re.findall(r"\d+", short_day(day)) == ["28"]
        assert re.findall(r"\d+", month_name(day, with_year=True)) == ["2027"]


@pytest.mark.parametrize(
    ("code", "points"),
    [
        ("de", ["0 Punkte", "1 Punkt", "2 Punkte"]),
        ("es", ["0 puntos", "1 punto", "2 puntos"]),
        ("fr", ["0 point", "1 point", "2 points"]),
        ("it", ["0 punti", "1 punto", "2 punti"]),
        ("nl", ["0 punten", "1 punt", "2 punten"]),
        ("pt", ["0 ponto", "1 ponto", "2 pontos"]),
    ],
)
def test_plurals_follow_the_language(code, points):
    with i18n.speaking(code):
        assert [i18n.ngettext("{n} point", "{n} points", n) for n in range(3)] == points


def test_a_new_catalogue_is_updated_without_losing_its_translations(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(i18n, "CATALOGUES", tmp_path)
    messages.main(["--new", "pl"])
    catalog = read("pl")
    assert len(messages.untranslated(catalog)) == len(template())
    assert len(catalog["{n} point"].string) == 3
    catalog["Share"].string = "Udostępnij"
    catalog.delete("Hint")
    catalog.add("Quux xyzzy", "Dawno temu")
    messages.save("pl", catalog)

    messages.main([])

    catalog = read("pl")
    assert catalog["Share"].string == "Udostępnij"
    assert "Hint" in catalog
    assert "Dawno temu" not in (tmp_path / "pl.po").read_text(encoding="utf-8")
    assert f"{len(catalog) - 1} of {len(catalog)} messages to translate" in capsys.readouterr().out


@pytest.mark.parametrize(("code", "cause"), [("es", "es.po already exists"), ("zz", "not a language's code")])
def test_a_catalogue_that_cannot_be_started_is_refused(code, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(i18n, "CATALOGUES", tmp_path)
    (tmp_path / "es.po").write_text("# Kept")
    with pytest.raises(SystemExit):
        messages.main(["--new", code])
    assert cause in capsys.readouterr().err
    assert [file.read_text() for file in tmp_path.iterdir()] == ["# Kept"]


@pytest.mark.parametrize("call", ['_(f"Hello {name}")', "_(greeting)", 'ngettext("One", many, 2)'])
def test_a_message_that_cannot_be_extracted_is_an_error(call):
    with pytest.raises(messages.MessageError, match=r"hello\.py:1"):
        messages.messages_in(ast.parse(call), "hello.py")


@each_catalogue
def test_the_charts_captions_fit_on_their_line(code):
    with i18n.speaking(code):
        title, legend = i18n._("Skill over time"), i18n._("average of {n} games", n=7)
        heading = i18n._("Guess distribution")
    room = 620  # a chart of 720 pixels, less its margins and a gap
    assert font(36).getlength(title) + font(28).getlength(legend) <= room
    assert font(36).getlength(heading) <= room
