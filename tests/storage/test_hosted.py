"""PostgreSQL as hosting providers offer it: their addresses, their poolers and their roles."""

import asyncio

import asyncpg
import pytest

from guildle.storage import installation
from guildle.storage.engine import maintenance
from guildle.storage.engine import postgres as driver
from guildle.storage.engine.address import read_address
from guildle.storage.engine.database import StorageError
from guildle.storage.engine.maintenance import open_database
from guildle.storage.engine.migrations import Migration, migrate, shipped
from tests.support.postgres import running_pgbouncer


@pytest.fixture(scope="module")
def pgbouncer(postgres):
    with running_pgbouncer(postgres) as port:
        yield port


@pytest.fixture(params=["direct", "pgbouncer"])
def url(request, postgres, postgres_url):
    port = postgres.port if request.param == "direct" else request.getfixturevalue("pgbouncer")
    return postgres_url.replace(f":{postgres.port}/", f":{port}/")


@pytest.fixture
async def owner(postgres_url):
    """A session in a schema whose new tables are granted to everyone, as on Supabase."""
    session = await asyncpg.connect(postgres_url)
    schema = await session.fetchval("SELECT current_schema()")
    if not await session.fetchval("SELECT 1 FROM pg_roles WHERE rolname = 'anon'"):
        await session.execute("CREATE ROLE anon LOGIN; CREATE ROLE tenant LOGIN")
    await session.execute(
        f"GRANT USAGE ON SCHEMA {schema} TO anon; GRANT ALL ON SCHEMA {schema} TO tenant;"
        f"ALTER DEFAULT PRIVILEGES FOR ROLE tenant IN SCHEMA {schema} GRANT ALL ON TABLES TO anon, PUBLIC;"
        "SET ROLE tenant"
    )
    yield session
    await session.close()


def signed_in(role, url):
    return url.replace("//guildle:", f"//{role}:")


async def open_tables(session):
    rows = await session.fetch(
        """SELECT relname FROM pg_class WHERE relnamespace = current_schema()::regnamespace AND relkind = 'r'
        AND (NOT relrowsecurity
            OR has_table_privilege('anon', oid, 'SELECT, INSERT, UPDATE, DELETE, TRUNCATE'))"""
    )
    return {name for (name,) in rows}


@pytest.mark.parametrize(
    "parameters",
    [
        "sslmode=prefer&channel_binding=prefer",
        "pgbouncer=true&connection_limit=1&pool_timeout=0&connect_timeout=15",
        "supa=base-pooler.x&workaround=supabase-pooler.vercel",
        "ssl=false&keepalives=1&keepalives_idle=30&gssencmode=disable&application_name=mine&",
    ],
)
async def test_providers_parameters_do_no_harm(url, parameters):
    async with open_database(f"{url}&{parameters}") as database:
        assert await installation.get(database.reader, "nothing") is None


@pytest.mark.parametrize("spelling", ["schema=", "options=-c%20search_path%3D", "options=--search-path%3D"])
async def test_settings_in_an_address_hold(url, spelling):
    schema = url.rpartition("=")[2]
    address = url.replace("search_path=", spelling).replace("postgresql:", "postgresql+psycopg:")
    async with open_database(f"{address}&statement_timeout=77s") as database:
        [row] = await database.reader.run("SELECT current_schema(), current_setting('statement_timeout')")
    assert tuple(row) == (schema, "77s")


def test_neons_endpoint_reaches_the_server():
    [dsn] = read_address("postgres://127.0.0.1/x?options=endpoint%3Dep-1").dsns
    assert dsn.endswith("options=endpoint%3Dep-1")


async def test_many_transactions_share_a_few_sessions(url):
    async def write(database, number):
        async with database.transaction() as tx:
            await installation.put(tx, str(number), "x")
        return await installation.get(database.reader, str(number))

    async with open_database(url) as database:
        assert await asyncio.gather(*(write(database, number) for number in range(60))) == ["x"] * 60


async def test_a_wait_for_a_lock_ends(url, monkeypatch):
    assert driver._SETTINGS["lock_timeout"] == "5s"
    monkeypatch.setitem(driver._SETTINGS, "lock_timeout", "200ms")
    async with open_database(url) as database, database.transaction() as holder:
        await holder.run("LOCK TABLE players")
        with pytest.raises(StorageError, match="lock timeout"):
            await database.reader.run("SELECT * FROM players")
        with pytest.raises(StorageError, match="lock timeout"):
            async with database.transaction() as waiter:
                await waiter.run("DELETE FROM players")


async def test_a_poolers_other_clients_inherit_nothing(postgres, postgres_url, tmp_path):
    with running_pgbouncer(postgres) as port:
        url = postgres_url.replace(f":{postgres.port}/", f":{port}/")
        async with open_database(url):
            await maintenance.back_up(url, str(tmp_path / "saved.db"))
        other = await asyncpg.connect(url.partition("?")[0], statement_cache_size=0)
        for _ in range(3):
            left = "SELECT current_setting('lock_timeout'), COUNT(*) FROM pg_prepared_statements"
            assert tuple(await other.fetchrow(left)) == ("0", 0)
        await other.close()


async def test_new_tables_are_closed_even_if_a_later_migration_fails(owner, postgres_url):
    async with open_database(signed_in("tenant", postgres_url)) as database:
        later = [Migration(998, "CREATE TABLE later (id BIGINT)"), Migration(999, "SELECT missing")]
        with pytest.raises(StorageError, match="missing"):
            await migrate(database, [*shipped(), *later])
        assert "later" in await database.tables()
        async with database.transaction() as tx:
            await installation.put(tx, "a", "b")
        assert await installation.get(database.reader, "a") == "b"
    assert await open_tables(owner) == set()


async def test_an_existing_installation_is_closed_and_its_neighbours_are_not(owner, postgres_url):
    await owner.execute("CREATE TABLE guildle_migrations (version INTEGER); CREATE TABLE blog (id BIGINT)")
    for migration in shipped():
        script = ";".join(migration.statements("postgres"))
        await owner.execute(f"{script}; INSERT INTO guildle_migrations VALUES ({migration.version})")
    assert {"games", "guildle_migrations"} < await open_tables(owner)
    async with open_database(signed_in("tenant", postgres_url)):
        assert await open_tables(owner) == {"blog"}


async def test_another_role_gets_an_error_instead_of_an_empty_backup(owner, postgres_url, tmp_path):
    async with open_database(signed_in("tenant", postgres_url)):
        schema = await owner.fetchval("SELECT current_schema()")
        await owner.execute(f"GRANT SELECT ON ALL TABLES IN SCHEMA {schema} TO anon")
    with pytest.raises(StorageError, match="row-level security"):
        await maintenance.back_up(signed_in("anon", postgres_url), str(tmp_path / "saved.db"))
