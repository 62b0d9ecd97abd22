"""A pseudo-language, written in Greek letters, shows up any sentence that misses the catalogue."""

import ast
import json
import re
from pathlib import Path
from unittest.mock import Mock

import discord
import pytest
from babel.messages import pofile

import guildle
import guildle_cogs
from guildle.client import sync
from guildle.game.languages import languages
from guildle.game.series import PASTED
from guildle.render import i18n
from tests.chat.test_no_spoilers import everything_to_run, press_everything
from tests.loopback.protocol import walk
from tests.support import MISSES
from tools.messages import template

GREEK = str.maketrans("abcdefghijklmnopqrstuvwxyz", "αβψδεφγηιξκλμνοπθρστυωςχϋζ")
SOURCES = [
    file for package in (guildle, guildle_cogs) for file in Path(package.__file__).parent.rglob("*.py")
]
FOR_THE_HOST = re.compile(
    r"/(cli|config|system|hosting|browser|demo|tiles)[/.]|/(words|emojis|lifecycle)\.py"
)
# Links, Discord's own markup, and names of time zones.
NOT_WORDS = re.compile(r"<[^>]*>|[A-Z][a-z]+/[A-Z][\w ]+|^\d\d:\d\d [A-Z][\w ]+$")


def in_greek(message):
    return re.sub(
        r"\{\w+\}|[a-z]", lambda part: part[0] if len(part[0]) > 1 else part[0].translate(GREEK), message
    )


@pytest.fixture
async def pseudo_language(tmp_path, monkeypatch):
    catalog = await template()
    catalog.locale, catalog.fuzzy = "el", False
    for message in filter(lambda message: message.id, catalog):
        if message.context == "date pattern":
            message.string = message.id
        else:
            message.string = (
                tuple(map(in_greek, message.id)) if message.pluralizable else in_greek(message.id)
            )
    with (tmp_path / "el.po").open("wb") as file:
        pofile.write_po(file, catalog)
    monkeypatch.setattr(i18n, "CATALOGUES", tmp_path)
    caches = i18n.catalogue, i18n.translated_languages
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


@pytest.fixture
def all_in_pseudo_language(pseudo_language, monkeypatch):
    monkeypatch.setattr(i18n, "_language", Mock(get=lambda: "el"))
    monkeypatch.setattr("guildle.render.games.meaning", lambda *_: None)  # data, in the word's own language


def english_in(payload):
    keys = "content", "label", "title", "description", "placeholder"
    texts = [part[key] for part in walk(payload) for key in keys if isinstance(part.get(key), str)]
    names = re.findall(
        r"[a-z]{2,}", " ".join(each.name for each in (*PASTED.values(), *languages().values()))
    )
    return {word for text in texts for word in re.findall(r"[a-z]{2,}", NOT_WORDS.sub("", text))} - set(names)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_no_sentence_escapes_the_catalogue(all_in_pseudo_language, chat):
    await chat.set_word("crane")
    admin, winner, loser = chat.member("A", admin=True), chat.member("B"), chat.member("C")
    await admin.run("wordle-admin setup", channel=chat.server.channel, timezone="UTC")
    await winner.guess("cacao", "crane")
    await loser.guess(*MISSES)
    await admin.guess("slate")
    pressed = set()
    for now in ("2026-01-01T01:00Z", "2026-01-01T02:00Z", "2026-01-05T12:00Z"):
        await chat.wait_until(now)
        for command, options in everything_to_run(winner):
            if options.get("action") != "delete":
                await press_everything(await admin.run(command, **options), pressed, but=())
        for post in chat.server.posts:
            await press_everything(winner.see(post), pressed, but=())
    await press_everything(await admin.run("wordle data", action="delete"), pressed, but=())
    sent = [
        body
        for kind, route, body in chat.env.backend.transcript
        if kind == "HTTP" and "/commands" not in route
    ]
    assert in_greek("Recap") in json.dumps(sent, ensure_ascii=False, default=str)
    assert not english_in(sent), " ".join(english_in(sent))


def test_the_search_for_english_finds_some():
    assert english_in([{"components": [{"label": "Guess"}, {"content": in_greek("Find the word")}]}]) == {
        "uess"
    }


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
async def test_private_replies_and_commands_follow_discords_language(pseudo_language, chat, ada, monkeypatch):
    monkeypatch.setattr("guildle.services.request.language_of", lambda _: i18n.language_of("el"))
    assert in_greek("How to play") in await ada.run("wordle help")
    assert "No results yet" in await ada.run("wordle leaderboard")
    await ada.run("wordle challenge", word="zebras")
    assert "set a 6-letter word" in ada.see(chat.server.posts[-1])
    commands = await sync.commands_for(chat.env.bot.tree, chat.env.bot.application)
    for part in walk(commands):
        if part.get("description"):
            assert part["description_localizations"] == {
                discord.Locale.greek.value: in_greek(part["description"])
            }
        assert not part.get("name_localizations")


def test_every_phrase_is_given_the_values_that_it_needs():
    for file in SOURCES:
        for call in ast.walk(ast.parse(file.read_text())):
            name = getattr(getattr(call, "func", None), "id", "")
            if name.endswith(("Refusal", "Phrase")) and isinstance(call.args[0], ast.Constant):
                needed = set(re.findall(r"{(\w+)}", " ".join(text.value for text in call.args)))
                assert {keyword.arg for keyword in call.keywords} == needed, f"{file}:{call.lineno}"


def test_no_card_holds_a_phrase_outside_the_catalogue():
    """It reaches the cards that the tour above does not."""
    for file in SOURCES:
        if file.name.startswith("render") or file.parent.name == "render":
            tree = ast.parse(file.read_text())
            exempt = {
                id(part)
                for node in ast.walk(tree)
                if isinstance(node, ast.Expr | ast.Assert)
                or (
                    isinstance(node, ast.Call)
                    and getattr(node.func, "id", "") in ("_", "ngettext", "pgettext")
                )
                for part in (node.args if isinstance(node, ast.Call) else ast.walk(node))
            }
            for node in ast.walk(tree):
                if isinstance(node, ast.JoinedStr):  # where Babel's extraction would miss it
                    assert not re.search(r"\b(_|[np]gettext)\(", ast.unparse(node)), f"{file}:{node.lineno}"
                if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in exempt:
                    assert not re.search(r"[a-z]{2} [a-z]{2}|^[A-Z][a-z]+[.!]$", node.value), (
                        f"{file}:{node.lineno}"
                    )
