"""Reading a ``DATABASE_URL``. No message repeats it, since it may hold a password."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from guildle.storage.engine.database import StorageError, identifier
from guildle.storage.engine.postgres_security import SECURITY_PARAMETER, tls_parameters

UNREADABLE = "That PostgreSQL address cannot be read. In a password, write @ as %40, / as %2F and # as %23."
_FOR_THE_DRIVER = re.compile(
    "host|port|dbname|database|user|password|passfile|target_session_attrs|krbsrvname|gsslib"
)
_RUN_TOGETHER = re.compile(r"[?;,\s]([\w-]+)=")
_SETTING_IN_OPTIONS = re.compile(r"(?:^|\s)(?:-c\s*|--)([\w.-]+)=((?:\\.|\S)*)")


@dataclass(frozen=True)
class PostgresAddress:
    name: str  # safe to print
    dsns: list[str] = field(repr=False)  # one a host, with only the parameters that asyncpg understands
    #: The other parameters: settings for the server, or words that were meant for another driver.
    extras: dict[str, str] = field(repr=False)
    says_pooled: bool
    tls: dict[str, str] = field(repr=False)


def read_address(url: str) -> Path | PostgresAddress:
    url = url.strip()
    # SQLAlchemy's addresses name a driver after a plus.
    if scheme := re.match(r"postgres(ql)?(\+\w+)?://", url, re.IGNORECASE):
        return _postgres_address(f"postgresql://{url[scheme.end() :]}")
    return sqlite_path(url)


def sqlite_path(url: str) -> Path:
    path = url.removeprefix("sqlite:///")
    if re.search(r"^[\w+]{2,}:|:memory:|:[^/\\]*@|\b(host|dbname|password)=", path) or not path:
        raise StorageError("A database must be a file's path, sqlite:///path or postgresql://user@host/name.")
    if re.search(r"[\a\b\f\n\r\t\v]", path):
        raise StorageError("The database's path has backslashes inside double quotes. Leave the quotes out.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises for an unknown user)


def _postgres_address(url: str) -> PostgresAddress:
    if "[YOUR-PASSWORD]" in url:
        raise StorageError("That PostgreSQL address still says [YOUR-PASSWORD]. Put the password there.")
    try:
        parts = urlsplit(url)
        user, at, listed = parts.netloc.rpartition("@")
        hosts = [_host(text) for text in listed.split(",")]
        pairs = parse_qsl(parts.query.strip("&"), strict_parsing=True)
    except ValueError:
        raise StorageError(UNREADABLE) from None
    cut_at_a_question_mark = "@" in parts.query and parts.netloc and not parts.path
    if set("@=&") & set(parts.path + parts.fragment) or url.count("@") > 1 or cut_at_a_question_mark:
        raise StorageError(UNREADABLE)
    if len(hosts) > 1 and not all(hosts):
        raise StorageError("That PostgreSQL address has a comma with no host beside it.")

    given, tls = _split_off_security(pairs)
    if len(hosts) > 1 or "," in given.get("host", ""):
        given.setdefault("target_session_attrs", "read-write")  # or a standby could be chosen
    if "schema" in given:  # Prisma's word
        given.setdefault("search_path", identifier(given.pop("schema")))
    says_pooled = given.pop("pgbouncer", "") == "true"
    options = given.pop("options", "")
    for name, value in _SETTING_IN_OPTIONS.findall(options):
        given.setdefault(name.replace("-", "_"), re.sub(r"\\(.)", r"\1", value))
    kept = {name: given.pop(name) for name in list(given) if _FOR_THE_DRIVER.fullmatch(name)}
    if routing := _SETTING_IN_OPTIONS.sub("", options).strip():  # such as Neon's endpoint=...
        kept["options"] = routing
    dsns = [
        f"postgresql://{user}{at}{host}{parts.path}?{urlencode(tls | kept)}" for host in listed.split(",")
    ]
    return PostgresAddress(f"postgresql://{','.join(hosts)}{parts.path}", dsns, given, says_pooled, tls)


def _host(text: str) -> str:
    """Raises ValueError if the port is no number, as it may then be part of a password."""
    parts = urlsplit(f"//{text}")
    return f"{parts.hostname or ''}{f':{parts.port}' if parts.port else ''}"


def _split_off_security(pairs: list[tuple[str, str]]) -> tuple[dict[str, str], dict[str, str]]:
    """The ordinary parameters, and the driver's parameters for the security that the rest ask for."""
    for name, value in pairs:
        swallowed = [] if "password" in name.lower() else _RUN_TOGETHER.findall(value)
        if any(map(SECURITY_PARAMETER.search, swallowed)):
            raise StorageError("The parameters of a PostgreSQL address must be joined with &.")
    ordinary = {name.lower(): value for name, value in pairs if not SECURITY_PARAMETER.search(name)}
    return ordinary, tls_parameters(pair for pair in pairs if SECURITY_PARAMETER.search(pair[0]))
