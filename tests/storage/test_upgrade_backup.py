import time
from pathlib import Path

from guildle.storage.engine.backups import back_up_if_due
from guildle.storage.engine.maintenance import open_database


async def test_the_copy_from_before_an_upgrade_expires_with_the_daily_ones(sqlite_url):
    before_upgrade = Path(f"{sqlite_url}.format1.bak")
    before_upgrade.touch()
    kept = []
    async with open_database(sqlite_url) as database:
        for day in range(4):
            await back_up_if_due(database, 3, int(time.time()) + day * 86400)
            kept.append(before_upgrade.exists())
    assert kept == [True, True, True, False]
