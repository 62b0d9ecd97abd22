"""Requests for security, against one server that offers TLS and one that does not."""

import os
import socket
import subprocess

import asyncpg
import pytest

from guildle.config import load_config
from guildle.storage.engine import postgres as driver
from guildle.storage.engine.address import read_address
from guildle.storage.engine.connect import connect
from guildle.storage.engine.database import StorageError
from tests.support.postgres import running_postgres


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificates")

    def make(name, options=""):
        key = f"-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout {name}.key"
        command = f"openssl req -x509 {key} -subj /CN={name} -out {name}.crt {options}"
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)

    make("root", "-addext keyUsage=keyCertSign")
    make("stranger")
    signed = "-CA root.crt -CAkey root.key -addext basicConstraints=CA:FALSE"
    make("server", f"{signed} -addext subjectAltName=IP:127.0.0.1")
    make("certified", signed)
    return folder


@pytest.fixture(scope="module")
def secure(certificates):
    with running_postgres(certificates=certificates) as server:
        yield server


@pytest.fixture(autouse=True)
def _among_the_certificates(certificates, tmp_path, monkeypatch):
    monkeypatch.chdir(certificates)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("SSL_CERT_FILE", "root.crt")  # what the system trusts


def asking(url, request, monkeypatch):
    """The address with those parts of the request that are not variables."""
    parts = request.split("&")
    for variable in (part for part in parts if part.startswith("PG")):
        monkeypatch.setenv(*variable.split("="))
    return f"{url}?{'&'.join(part for part in parts if not part.startswith('PG'))}"


async def session(url):
    async with connect(url, create=False) as database:
        [row] = await database.reader.run(
            "SELECT ssl, version, client_dn, inet_server_port() FROM pg_stat_ssl WHERE pid = pg_backend_pid()"
        )
    return row


ENCRYPTING = [
    *("sslmode=require", "sslMode=require", "SSLMODE=REQUIRE", "ssl-mode=Require", "sslmode=no-verify"),
    *("ssl=true", "SSL=1", "tls=true", "useSSL=true", "Encrypt=yes", "requiressl=1", "requireSSL=true"),
    *("sslmode=require&sslmode=disable", "sslmode=prefer&ssl=true", "ssl_min_protocol_version=TLSv1.3"),
    *("PGSSLMODE=require", "PGSSLMODE=require&sslmode=disable", "PGREQUIRESSL=1"),
    "sslcert=certified.crt&sslkey=certified.key",
]
VERIFYING = [
    *("sslmode=verify-full", "SslMode=VerifyFull", "sslaccept=strict", "sslrootcert=system"),
    *("sslmode=require&channel_binding=require", "channelBinding=require", "TrustServerCertificate=false"),
    *("PGSSLMODE=verify-full", "PGCHANNELBINDING=require", "PGSSLROOTCERT=system"),
]


@pytest.mark.parametrize("asked", [*ENCRYPTING, *VERIFYING, "sslrootcert=root.crt"])
async def test_encryption_that_was_asked_for_is_never_dropped(secure, postgres, asked, monkeypatch):
    assert (await session(asking(secure.url, asked, monkeypatch)))["ssl"]
    with pytest.raises(StorageError, match="rejected SSL"):
        await session(asking(postgres.url, asked, monkeypatch))


@pytest.mark.parametrize("asked", VERIFYING)
async def test_an_impostor_is_found_out(secure, asked, monkeypatch):
    url = asking(secure.url, asked, monkeypatch)
    with pytest.raises(StorageError, match="Hostname mismatch"):
        await session(url.replace("127.0.0.1", "localhost"))
    monkeypatch.setenv("SSL_CERT_FILE", "stranger.crt")
    with pytest.raises(StorageError, match=r"not trusted .* sslrootcert=FILE"):
        await session(url)


@pytest.mark.parametrize("asked", ["", "sslmode=prefer&", "channel_binding=require&"])
async def test_a_root_of_ones_own_replaces_the_systems(secure, asked):
    with pytest.raises(StorageError, match="not trusted"):
        await session(f"{secure.url}?{asked}sslrootcert=stranger.crt")


async def test_verify_full_keeps_the_clients_certificate(secure, monkeypatch):
    owner = await asyncpg.connect(secure.url)
    await owner.execute("CREATE ROLE certified LOGIN")
    await owner.close()
    url = secure.url.replace("//guildle:", "//certified:")
    with pytest.raises(StorageError, match="requires a valid client certificate"):
        await session(f"{url}?sslmode=verify-full")
    for asked in (
        "sslmode=verify-full&sslcert=certified.crt&sslkey=certified.key",
        "sslmode=verify-full&sslRootCert=root.crt&sslCert=certified.crt&sslKey=certified.key",
        "channel_binding=require&PGSSLCERT=certified.crt&PGSSLKEY=certified.key",
    ):
        assert (await session(asking(url, asked, monkeypatch)))["client_dn"] == "/CN=certified"


async def test_verify_full_keeps_the_other_details(secure):
    url = f"{secure.url}?sslmode=verify-full"
    assert (await session(f"{url}&ssl_max_protocol_version=TLSv1.2"))["version"] == "TLSv1.2"
    with pytest.raises(StorageError, match="unable to get certificate CRL"):
        await session(f"{url}&sslcrl=root.crt")
    with pytest.raises(StorageError, match=r"a certificate, key .* does not exist"):
        await session(f"{url}&sslcert=missing.crt")


async def test_a_plain_no_is_obeyed_too(secure, monkeypatch):
    assert not (await session(asking(secure.url, "sslmode=disable&PGSSLROOTCERT=root.crt", monkeypatch)))[
        "ssl"
    ]


@pytest.mark.parametrize(
    "asked",
    [
        *("require_auth=scram-sha-256", "requirepeer=postgres", "gssencmode=require", "sslcertmode=require"),
        *("sslcrldir=x", "sslidentity=me.p12", "rejectUnauthorized=true", "sslmod=require", "service=x"),
        *("channel_binding=yes", "PGREQUIREAUTH=password", "PGGSSENCMODE=require", "PGSERVICE=x"),
    ],
)
def test_what_cannot_be_obeyed_is_refused_by_name(asked, monkeypatch):
    with pytest.raises(StorageError, match=asked.partition("=")[0]):
        read_address(asking("postgresql://127.0.0.1/x", asked, monkeypatch))


@pytest.mark.parametrize(
    "asked", ["schema=a?sslmode=require", "a=1;ssl=true", "options=-c%20sslmode%3Drequire"]
)
def test_a_request_inside_another_parameter_is_refused(asked):
    with pytest.raises(StorageError, match="joined with &"):
        read_address(f"postgresql://127.0.0.1/x?{asked}")


async def test_a_request_in_the_env_file_counts(postgres, tmp_path, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())
    (tmp_path / ".env").write_text(f"DATABASE_URL={postgres.url}\nPGSSLMODE=require # always\n")
    with pytest.raises(StorageError, match="rejected SSL"):
        await session(load_config(tmp_path / ".env", {}).database_url)


async def test_of_several_hosts_the_first_that_accepts_writes_is_used(secure, postgres, monkeypatch):
    monkeypatch.setattr(driver, "_HOST_SECONDS", 0.1)
    for server in (postgres, secure):
        owner = await asyncpg.connect(server.url)
        await owner.execute("CREATE DATABASE several")
        await owner.execute(
            f"ALTER DATABASE several SET default_transaction_read_only = {server is postgres}"
        )
        await owner.close()
    with socket.socket() as closed, socket.create_server(("127.0.0.1", 0)) as silent:
        closed.bind(("127.0.0.1", 0))
        ports = closed.getsockname()[1], silent.getsockname()[1], postgres.port, secure.port
        hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
        url = f"postgresql://guildle:hunter2@{hosts}/several"
        assert read_address(url).name == f"postgresql://{hosts}/several"
        assert (await session(url))["inet_server_port"] == secure.port
