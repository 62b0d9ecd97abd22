"""Running the demo until it is told to stop."""

from collections.abc import Callable
from datetime import datetime

import simcord

from guildle.client.lifecycle import stop_signal
from guildle.demo.page import ChatPage
from guildle.demo.showroom import open_showroom
from guildle.game.errors import Failure


async def run_demo(port: int | None, say: Callable[[str], None]) -> None:
    async with stop_signal() as stop, open_showroom(datetime.now().astimezone().date()) as showroom:
        try:
            page = ChatPage(showroom, port)
            async with page:
                say(f"The demo is at {page.url}\nNothing is kept. Press Ctrl-C to stop.")
                await page.keep_time(until=stop)
        except (simcord.SetupError, OSError) as error:
            raise Failure(f"Cannot serve the demo: {error}") from error
