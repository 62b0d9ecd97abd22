"""What Docker may copy into the image, by the rules of .dockerignore."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PRIVATE = (".env", ".env.123", "guildle.db", "guildle.db-wal", "a.sqlite3", "a.format1.bak", "a.backups/x")


def is_sent(path):
    """The last rule that matches the path, or a folder above it, decides."""
    sent = True
    for rule in re.findall(r"^[^#\n].*", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        pattern = re.escape(rule.removeprefix("!")).replace(r"\*\*/", "(.*/)?").replace(r"\*", "[^/]*")
        if re.fullmatch(f"{pattern}(/.*)?", path):
            sent = rule.startswith("!")
    return sent


@pytest.mark.parametrize("folder", ["", "deploy/", "bot/", "bot/guildle/"])
def test_no_secret_or_database_is_sent_to_the_builder(folder):
    assert [name for name in PRIVATE if is_sent(folder + name)] == []


def test_no_other_file_overrides_the_rules_for_one_builder():
    assert list(ROOT.glob("deploy/*.dockerignore")) == []


def test_the_image_copies_the_source_by_name_and_gets_all_of_it():
    lines = re.findall(r"^(?:COPY|ADD) (.*) \S+$", (ROOT / "deploy/Dockerfile").read_text(), re.MULTILINE)
    sources = " ".join(lines).split()
    assert set(sources) == {"pyproject.toml", "README.md", "LICENSE", "bot", "cogs", "migrations"}
    inside = (file.relative_to(ROOT).as_posix() for name in sources for file in (ROOT / name).rglob("*"))
    assert [path for path in (*sources, *inside) if not is_sent(path) and "__pycache__" not in path] == []
