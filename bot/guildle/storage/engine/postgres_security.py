"""What a host asks of a PostgreSQL connection's security. Each request is obeyed or refused."""

import os
import re
import ssl
from collections.abc import Iterable, Mapping
from pathlib import Path

from guildle.storage.engine.database import StorageError

SECURITY_VARIABLE = re.compile("PG(SSL|REQUIRE|CHANNEL|GSSENC|SERVICE$)")
# A service is a file of further parameters, whose requests the driver would not all obey.
SECURITY_PARAMETER = re.compile(
    r"ssl(?!ib$)|tls|cert|crypt|secur|verif|auth|trust|gssenc|channel.?binding|require|^service$",
    re.IGNORECASE,
)

_MODES = ("disable", "allow", "prefer", "require", "verify-ca", "verify-full")  # the weakest first
_ANY_MODE = {mode.replace("-", ""): mode for mode in _MODES} | {"noverify": "require"}
_ON_OR_OFF = dict.fromkeys(("true", "1", "yes", "on"), "require")
_ON_OR_OFF |= dict.fromkeys(("false", "0", "no", "off"), "disable")
# The mode that each value of a parameter calls for, if any. Whatever is not here is refused.
_REQUESTS: dict[str, Mapping[str, str | None]] = {
    "sslmode": _ANY_MODE,
    **dict.fromkeys(("ssl", "tls", "usessl", "encrypt"), _ON_OR_OFF | _ANY_MODE),
    "requiressl": {"1": "require", "true": "require", "0": None, "false": None},
    "sslaccept": {"strict": "verify-full", "acceptinvalidcerts": None},
    "trustservercertificate": {"false": "verify-full", "true": None},
    # The driver lacks channel binding. Checking the server's certificate also keeps out an impostor.
    "channelbinding": {"require": "verify-full", "prefer": None, "disable": None},
    "gssencmode": {"prefer": None, "disable": None},
    "sslcertmode": {"allow": None},
    "sslcompression": {"0": None},
    "sslsni": {"1": None},
}
# The driver's own parameters, each with the weakest mode in which it is sure to take effect.
_DETAILS = {
    "sslrootcert": "verify-ca",
    "sslcrl": "verify-ca",
    "sslcert": "require",
    "ssl_min_protocol_version": "require",
    **dict.fromkeys(("sslkey", "sslpassword", "sslnegotiation", "ssl_max_protocol_version"), "prefer"),
}


def tls_parameters(in_address: Iterable[tuple[str, str]]) -> dict[str, str]:
    """The driver's parameters for these requests and the environment's. The strictest request wins."""
    variables = [pair for pair in os.environ.items() if SECURITY_VARIABLE.match(pair[0]) and pair[1]]
    details = {_plain(name): name for name in _DETAILS}
    modes, tls = set[str | None](), {}
    for written, value in (*variables, *in_address):
        name = _plain(written.removeprefix("PG"))
        if name in details:
            tls[details[name]] = value
        elif name not in _REQUESTS:
            raise StorageError(
                f"Guildle cannot obey {written}, so it will not connect. "
                "Remove that, and use sslmode=verify-full to encrypt and to check who the server is."
            )
        elif _plain(value) not in _REQUESTS[name]:
            choices = _MODES if name == "sslmode" else _REQUESTS[name]
            raise StorageError(f"For Guildle to obey it, {written} must be one of: {', '.join(choices)}.")
        else:
            modes.add(_REQUESTS[name][_plain(value)])
    if tls.get("sslrootcert") == "system":
        modes.add("verify-full")
    if modes - {None} != {"disable"}:  # a certificate that is set for other servers must not turn TLS on
        modes.update(_DETAILS[name] for name in tls)
    tls["sslmode"] = max(filter(None, modes), key=_MODES.index, default="prefer")
    if tls["sslmode"] == "verify-full":
        tls.setdefault("sslrootcert", _usual_file("root.crt") or "system")
    return tls


def trusting_the_system(tls: Mapping[str, str]) -> ssl.SSLContext:
    """The driver cannot trust the system's certificates, and applies no parameter to a context of ours."""
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := tls.get("sslcert") or _usual_file("postgresql.crt"):
        key = tls.get("sslkey") or _usual_file("postgresql.key")
        context.load_cert_chain(certificate, key, tls.get("sslpassword", ""))
    if revoked := tls.get("sslcrl") or _usual_file("root.crl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    context.minimum_version = _version(tls.get("ssl_min_protocol_version", "TLSv1.2"))
    context.maximum_version = _version(tls.get("ssl_max_protocol_version", "MAXIMUM_SUPPORTED"))
    return context


def _version(name: str) -> ssl.TLSVersion:
    try:
        return ssl.TLSVersion[name.replace(".", "_")]
    except KeyError:
        raise StorageError("A version of TLS must be written like TLSv1.3.") from None


def _plain(word: str) -> str:
    """Drivers differ in their capitals and in what they put between words."""
    return re.sub("[-_ ]", "", word.lower())


def _usual_file(name: str) -> str | None:
    """A file in the folder where PostgreSQL's own clients look, if the host keeps it there."""
    folder = f"{os.environ.get('APPDATA')}/postgresql" if os.name == "nt" else "~/.postgresql"
    path = os.path.expanduser(Path(folder, name))  # noqa: PTH111 (Path's own raises if there is no home)
    return path if os.path.lexists(path) else None
