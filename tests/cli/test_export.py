import csv
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner

from guildle.cli import main

SAMPLE = Path(__file__).parents[1] / "promises" / "format-1.sql"


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATABASE_URL", raising=False)
    with closing(sqlite3.connect("guildle.db")) as db:
        db.executescript(SAMPLE.read_text("utf-8"))
        return str(db.execute("SELECT id FROM servers").fetchone()[0])


def test_it_saves_a_servers_results_and_overwrites_nothing(server):
    assert "results as all.csv" in CliRunner().invoke(main, ["export", server, "all.csv"]).output
    rows = list(csv.DictReader(Path("all.csv").read_text("utf-8-sig").splitlines()))
    assert (
        sum(int(row["points"]) for row in rows if (row["player"], row["source"]) == ("user1", "guildle")) == 9
    )
    again = CliRunner().invoke(main, ["export", server, "all.csv"])
    assert (again.exit_code, "already exists" in again.output) == (1, True)


def test_an_unknown_server_or_folder_is_named(server):
    assert "no server 5" in CliRunner().invoke(main, ["export", "5", "all.csv"]).output
    assert "Cannot write" in CliRunner().invoke(main, ["export", server, "nowhere/all.csv"]).output
