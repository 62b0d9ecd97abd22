"""Only look-ups by key run on the event loop."""

import ast
import re
import sqlite3
import threading
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pytest

import guildle
import guildle_cogs
from guildle import storage
from guildle.storage import games, players, results, rows
from guildle.storage.engine import migrations
from guildle.storage.engine.database import Keyed
from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.sqlite_connection import translated
from guildle.storage.servers import SERVERS

QUERIES = sorted(Path(storage.__file__).parent.glob("[!_]*.py"))
KEYED = {
    f"{file.stem}.{name}": value
    for file in QUERIES
    for name, value in vars(import_module(f"guildle.storage.{file.stem}")).items()
    if isinstance(value, Keyed)
} | {
    table.name: table.upsert
    for table in (SERVERS, players._PLAYERS, results._RESULTS, *games._TABLES.values())
}


@pytest.fixture
def schema():
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as db:
        for migration in migrations.shipped():
            for statement in migration.statements("sqlite"):
                db.execute(statement)
        db.execute("PRAGMA foreign_keys = ON")
        yield db


def slow_steps(db, sql):
    arguments = [None] * max(map(int, re.findall(r"\$(\d+)", sql)), default=0)
    plan = [row[3] for row in db.execute(f"EXPLAIN QUERY PLAN {translated(sql)}", arguments)]
    return [*filter(is_slow, plan), *whole_tables(db, db.execute(f"EXPLAIN {translated(sql)}", arguments))]


def is_slow(step):
    if step.startswith("SCAN"):
        return not re.search("CONSTANT ROW|VALUES CLAUSE", step)
    open_range = ("<" in step) != (">" in step)
    return step.startswith("SEARCH") and (open_range or "AUTOMATIC" in step or "=?" not in step)


def whole_tables(db, bytecode):
    """The plan leaves out what cascades do, and a DELETE with no WHERE. The bytecode has them."""
    names = dict(db.execute("SELECT rootpage, name FROM sqlite_master"))
    for address, opcode, first, second, *_ in bytecode:
        if address == 0:  # each cascade is a program of its own
            cursors = {}
        if opcode in ("OpenRead", "OpenWrite", "ReopenIdx"):
            cursors[first] = names[second]
        elif opcode in ("Rewind", "Last") and first in cursors:
            yield f"all of {cursors[first]}"
        elif opcode == "Clear" and first in names:
            yield f"all of {names[first]}"


def stray_uses(source, *, may_define):
    """The lines that use Keyed other than as ``NAME = Keyed(...)`` at the top level."""
    tree = ast.parse(source)
    constants = [
        node.value.func
        for node in tree.body
        if may_define and isinstance(node, ast.Assign | ast.AnnAssign) and isinstance(node.value, ast.Call)
    ]
    return [
        node.lineno
        for node in ast.walk(tree)
        if (isinstance(node, ast.Call) and is_keyed(node.func) and node.func not in constants)
        or (isinstance(node, ast.alias) and node.name == "Keyed" and node.asname)
    ]


def is_keyed(node):
    return ast.unparse(node).rpartition(".")[2] == "Keyed"


@pytest.mark.parametrize("name", KEYED)
def test_a_keyed_statement_finds_its_rows_by_key(schema, name):
    assert slow_steps(schema, KEYED[name]) == []


def test_every_keyed_statement_is_a_constant_that_is_checked():
    for package in guildle, guildle_cogs:
        for file in set(Path(package.__file__).parent.rglob("*.py")) - {Path(rows.__file__)}:  # its upserts
            assert stray_uses(file.read_text("utf-8"), may_define=file in QUERIES) == [], file


@pytest.mark.parametrize(
    ("sql", "fault"),
    [
        ("SELECT * FROM games WHERE secret = $1", "SCAN games"),
        ("SELECT id FROM games WHERE outcome IS NULL", "SCAN games"),
        ("SELECT * FROM challenges WHERE id >= $1", "id>?"),
        ("SELECT * FROM games WHERE player_id = $1 AND day < $2", "day<?"),
        ("SELECT MAX(word) FROM puzzles", "all of"),
        ("SELECT * FROM games JOIN guesses ON word = secret WHERE player_id = $1", "guesses"),
        ("SELECT * FROM backfills JOIN nyt_recaps ON streak = last_message_id", "AUTOMATIC"),
        ("DELETE FROM backfills", "all of backfills"),
    ],
)
def test_a_slow_statement_is_noticed(schema, sql, fault):
    assert fault in str(slow_steps(schema, sql))


def test_a_scan_at_the_end_of_a_cascade_is_noticed(schema):
    erase = "DELETE FROM players WHERE id = $1"
    assert slow_steps(schema, erase) == []
    schema.execute("CREATE TABLE notes (game_id BIGINT REFERENCES games (id) ON DELETE CASCADE)")
    assert "all of notes" in slow_steps(schema, f"{erase} ")  # the space gets it a fresh plan


@pytest.mark.parametrize(
    "sql",
    [
        "SELECT * FROM players WHERE id = $1 FOR SHARE",
        "SELECT * FROM games WHERE player_id = $1 AND day IS NULL AND started_at BETWEEN $2 AND $3",
        "SELECT * FROM challenges WHERE server_id = $1 AND state = 'open' FOR UPDATE OF challenges",
        "SELECT EXISTS (SELECT 1 FROM challenges WHERE id = $1)",
    ],
)
def test_a_look_up_by_key_passes(schema, sql):
    assert slow_steps(schema, sql) == []


def test_a_stray_use_is_noticed():
    source = (
        "A = Keyed('a')\nB = [Keyed('b')]\ndef run():\n    C = database.Keyed('c')\nfrom d import Keyed as K"
    )
    assert sorted(stray_uses(source, may_define=True)) == [2, 4, 5]
    assert sorted(stray_uses(source, may_define=False)) == [1, 2, 4, 5]


async def test_only_keyed_statements_in_a_transaction_skip_the_thread(sqlite_url, monkeypatch):
    connect = sqlite3.connect

    def with_thread_function(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.create_function("thread", 0, lambda: threading.current_thread().name)
        return connection

    async def inline(connection, kind):
        return (await connection.run(kind("SELECT thread()")))[0][0] == threading.current_thread().name

    monkeypatch.setattr(sqlite3, "connect", with_thread_function)
    async with open_database(sqlite_url) as database:
        async with database.transaction() as tx:
            assert [await inline(tx, kind) for kind in (Keyed, str, Keyed)] == [True, False, True]
        async with database.snapshot() as snapshot:
            assert not await inline(snapshot, Keyed)
        assert not await inline(database.reader, Keyed)
