"""Brings the catalogues in render/locales up to date with the source: python -m tools.messages"""

import argparse
import ast
import asyncio
import io
import tempfile
from pathlib import Path
from zoneinfo import ZoneInfo

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, pofile
from discord import app_commands

import guildle
import guildle_cogs
from guildle.client.bot import GuildleBot
from guildle.client.lifecycle import open_resources
from guildle.render import i18n

SOURCE = Path(guildle.__file__).parent
COGS = Path(guildle_cogs.__file__).parent
COMMAND_NOTE = "A command's description: at most 100 characters."

_TEXT_ARGUMENTS = {"_": 1, "ngettext": 2, "pgettext": 2}
_CONTEXT_NOTES = {"date pattern": ["A CLDR date pattern. Put any word of your own in 'single quotes'."]}
_KEPT_HEADERS = (
    "Language",
    "Plural-Forms",
    "MIME-Version",
    "Content-Type",
    "Content-Transfer-Encoding",
)


class MessageError(Exception):
    """What is wrong, in words for whoever runs this."""


async def template() -> Catalog:
    catalog = Catalog(project="Guildle")
    for file in [*sorted(SOURCE.rglob("*.py")), *sorted(COGS.glob("*.py"))]:
        name = file.relative_to(COGS.parent if file.parent == COGS else SOURCE).as_posix()
        if name.startswith("cli/"):  # the command line speaks only English
            continue
        for context, message in messages_in(ast.parse(file.read_bytes()), name):
            notes = _CONTEXT_NOTES.get(context or "", [])
            catalog.add(message, locations=[(name, 0)], auto_comments=notes, context=context)
    for description in await _command_descriptions():
        catalog.add(description, auto_comments=[COMMAND_NOTE])
    return catalog


def messages_in(code: ast.AST, file: str) -> list[tuple[str | None, str | tuple[str, ...]]]:
    """Each with its context. Babel's extractor warns of harmless values, and skips what it cannot read."""
    calls = [
        (node, node.func.id)
        for node in ast.walk(code)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and _is_wording(node.func.id)
    ]
    found: list[tuple[str | None, str | tuple[str, ...]]] = []
    for call, function in sorted(calls, key=lambda each: (each[0].lineno, each[0].col_offset)):
        wanted = _TEXT_ARGUMENTS.get(function) or len(call.args)  # a phrase may have a plural too
        texts = [str(each.value) for each in call.args[:wanted] if isinstance(each, ast.Constant)]
        if len(texts) < wanted and not _passes_on(call):
            raise MessageError(f"{file}:{call.lineno}: only a plain string can be translated.")
        context = texts.pop(0) if function == "pgettext" else None
        if texts:
            found.append((context, tuple(texts) if len(texts) > 1 else texts[0]))
    return found


def _passes_on(call: ast.Call) -> bool:
    """Whether it hands on a phrase's own text, which is found where the phrase is written."""
    return ast.unparse(call.args[0]) in ("text", "phrase.text")


def _is_wording(function: str) -> bool:
    return function in _TEXT_ARGUMENTS or function.endswith(("Phrase", "Refusal"))


def blank(code: str, messages: Catalog) -> Catalog:
    try:
        name = Locale(code).english_name
    except (UnknownLocaleError, ValueError):
        raise MessageError(f"{code} is not a language's code, such as de.") from None
    catalog = Catalog(
        code,
        header_comment=f"# Guildle in {name}. Keep {{placeholders}}, markdown and /commands as they are.",
        project="Guildle",
        fuzzy=False,
    )
    catalog.update(messages)
    return catalog


def updated(code: str, messages: Catalog) -> Catalog:
    """A reworded message keeps its translation, marked fuzzy, which is not shown until the mark is gone."""
    with _path(code).open("rb") as file:
        catalog = pofile.read_po(file)
    catalog.update(messages)
    return catalog


def save(code: str, catalog: Catalog) -> None:
    """Without dates or line numbers, so that a file changes only when a message does."""
    written = io.BytesIO()
    pofile.write_po(written, catalog, width=0, ignore_obsolete=True, include_lineno=False)
    header, body = written.getvalue().decode().split("\n\n", 1)
    kept = [line for line in header.splitlines() if line[0] != '"' or line[1:].split(":")[0] in _KEPT_HEADERS]
    _path(code).parent.mkdir(exist_ok=True)
    _path(code).write_bytes("\n".join([*kept, "", body.rstrip(), ""]).encode())


def untranslated(catalog: Catalog) -> list[object]:
    return [
        message.id
        for message in catalog
        if message.id
        and (message.fuzzy or not message.string or (message.pluralizable and not all(message.string)))
    ]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.messages", description=__doc__)
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("template", type=Path, nargs="?", help="write a .pot template here instead")
    instead.add_argument("--new", metavar="CODE", help="start the catalogue of another language instead")
    options = parser.parse_args(arguments)
    try:
        _write(options.template, options.new)
    except (MessageError, OSError) as error:
        parser.error(str(error))


def _write(template_file: Path | None, new: str | None) -> None:
    if new and _path(new).exists():
        raise MessageError(f"{new}.po already exists.")
    messages = asyncio.run(template())
    if template_file:
        with template_file.open("wb") as output:
            pofile.write_po(output, messages, include_lineno=False)
        return
    for code in [new] if new else sorted(file.stem for file in i18n.CATALOGUES.glob("*.po")):
        catalog = blank(code, messages) if new else updated(code, messages)
        save(code, catalog)
        print(f"{_path(code)}: {len(untranslated(catalog))} of {len(catalog)} messages to translate")


def _path(code: str) -> Path:
    return i18n.CATALOGUES / f"{code}.po"


async def _command_descriptions() -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        async with (
            open_resources(f"{folder}/empty.db", ZoneInfo("UTC")) as resources,
            GuildleBot(resources) as bot,
        ):
            await bot.load_commands()
            commands = list(bot.tree.walk_commands())
    options = [
        option for each in commands if isinstance(each, app_commands.Command) for option in each.parameters
    ]
    return [described.description for described in (*commands, *options)]


if __name__ == "__main__":
    main()
