"""Reading a ``DATABASE_URL``. No message repeats it, since it may hold a password."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import parse_qsl, urlencode, urlsplit

from guildle.storage.engine.database import StorageError, identifier

UNREADABLE = "That PostgreSQL address cannot be read. In a password, write @ as %40, / as %2F and # as %23."
_SSL_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")
_FOR_THE_DRIVER = re.compile(
    "host|port|dbname|database|user|password|passfile|service|target_session_attrs|krbsrvname|gsslib|"
    "ssl(mode|cert|key|rootcert|negotiation|crl|password|_m(in|ax)_protocol_version)"
)
_SETTING_IN_OPTIONS = re.compile(r"(?:^|\s)(?:-c\s*|--)([\w.-]+)=((?:\\.|\S)*)")


@dataclass(frozen=True)
class PostgresAddress:
    name: str  # safe to print
    dsn: str = field(repr=False)  # with only the parameters that asyncpg understands
    #: The other parameters: settings for the server, or words that were meant for another driver.
    extras: dict[str, str] = field(repr=False)
    says_pooled: bool
    trusts_system_roots: bool


def read_address(url: str) -> Path | PostgresAddress:
    url = url.strip()
    # SQLAlchemy's addresses name a driver after a plus.
    if scheme := re.match(r"postgres(ql)?(\+\w+)?://", url):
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
        host = f"{parts.hostname or ''}{f':{parts.port}' if parts.port else ''}"
        given = dict(parse_qsl(parts.query.strip("&"), strict_parsing=True))
    except ValueError:
        raise StorageError(UNREADABLE) from None
    cut_at_a_question_mark = "@" in parts.query and parts.netloc and not parts.path
    if set("@=&") & set(parts.path + parts.fragment) or url.count("@") > 1 or cut_at_a_question_mark:
        raise StorageError(UNREADABLE)

    _translate_tls(given)
    if trusts_system_roots := given.get("sslrootcert") == "system":
        del given["sslrootcert"]
    if "schema" in given:  # Prisma's word
        given.setdefault("search_path", identifier(given.pop("schema")))
    says_pooled = given.pop("pgbouncer", "") == "true"
    options = given.pop("options", "")
    for name, value in _SETTING_IN_OPTIONS.findall(options):
        given.setdefault(name.replace("-", "_"), re.sub(r"\\(.)", r"\1", value))
    kept = {name: given.pop(name) for name in list(given) if _FOR_THE_DRIVER.fullmatch(name)}
    if routing := _SETTING_IN_OPTIONS.sub("", options).strip():  # such as Neon's endpoint=...
        kept["options"] = routing
    dsn = f"postgresql://{parts.netloc}{parts.path}?{urlencode(kept)}".removesuffix("?")
    return PostgresAddress(f"postgresql://{host}{parts.path}", dsn, given, says_pooled, trusts_system_roots)


def _translate_tls(given: dict[str, str]) -> None:
    """Other drivers' ways of asking for encryption, which must not be lost with their other words."""
    if (ssl := given.pop("ssl", None)) is not None:
        spellings = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
        given.setdefault("sslmode", spellings.get(ssl.lower(), ssl))
    if given.get("sslmode") == "no-verify":
        given["sslmode"] = "require"
    if given.pop("sslaccept", "") == "strict":
        given["sslmode"] = "verify-full"
    if given.get("sslmode") == "verify-full" and not _has_own_roots():
        given.setdefault("sslrootcert", "system")
    if given.get("sslmode", "prefer") not in _SSL_MODES:
        raise StorageError(f"A PostgreSQL address's sslmode must be one of {', '.join(_SSL_MODES)}.")


def _has_own_roots() -> bool:
    """Whether the operator keeps certificates where PostgreSQL's own clients look for them."""
    folder = f"{os.environ.get('APPDATA')}/postgresql" if os.name == "nt" else "~/.postgresql"
    return "PGSSLROOTCERT" in os.environ or os.path.exists(os.path.expanduser(f"{folder}/root.crt"))  # noqa: PTH110, PTH111
