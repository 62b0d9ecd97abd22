"""Points any discord.py program at the loopback fake before the program's first line runs.

The fake puts this folder first on PYTHONPATH. It fails closed: only the fake's port and what the test
listed can be connected to, the token exists only once the redirect is in place, and any error ends the
process. It guards against accidents and is no sandbox (uvloop and C extensions skip audit hooks).
"""

import os
import sys

CONNECTS = frozenset({"socket.connect", "socket.sendto", "socket.sendmsg"})
LOOKUPS = frozenset({"socket.getaddrinfo", "socket.gethostbyname"})


def _die(error):
    # site.py, or the program, might catch an exception and carry on un-redirected.
    print(f"loopback: redirect failed: {error!r}", file=sys.stderr, flush=True)
    os._exit(97)


def _guard(settings):
    listed = [settings["port"], *settings["allow"]]
    allowed = [("127.0.0.1", item) if isinstance(item, int) else item for item in listed]

    def hook(event, args):
        if event in CONNECTS:
            address = os.fsdecode(args[1]) if isinstance(args[1], bytes) else args[1]
            # sendmsg has no address on a socket that is already connected.
            if address is not None and address not in allowed:
                raise PermissionError(f"loopback: refused a connection to {address!r}")
        elif event in LOOKUPS and args[0] not in (None, "127.0.0.1", "localhost", "0.0.0.0"):
            raise PermissionError(f"loopback: refused to resolve {args[0]!r}")

    sys.addaudithook(hook)


def _redirect(discord, settings):
    from functools import partialmethod

    import yarl

    async def identify_at_once(self, shard_id, *, initial=False):
        """The fake has no IDENTIFY limit, so the 5 s between shards would only slow tests."""

    origin = f"127.0.0.1:{settings['port']}"
    discord.http.Route.BASE = f"http://{origin}/api/v10"
    discord.asset.Asset.BASE = f"http://{origin}/cdn"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{origin}/ws")
    discord.Client.before_identify_hook = identify_at_once
    _shift_clock(discord.utils, settings["host_clock"])
    if settings["ready_wait"] is not None:
        state = discord.state.ConnectionState
        state.__init__ = partialmethod(state.__init__, guild_ready_timeout=settings["ready_wait"])


def _shift_clock(utils, path):
    from datetime import timedelta
    from pathlib import Path

    def offset():
        return timedelta(seconds=float(Path(path).read_text()))

    utcnow = utils.utcnow
    utils.utcnow = lambda: utcnow() + offset()
    sleep_until = utils.sleep_until
    utils.sleep_until = lambda when, result=None: sleep_until(when - offset(), result)


class _RedirectOnImport:
    """An import hook, so that worker processes which never use discord never load it."""

    def __init__(self, settings):
        self.settings = settings

    def find_spec(self, name, path=None, target=None):
        if name != "discord":
            return None
        from importlib.machinery import PathFinder

        spec = PathFinder.find_spec(name, path, target)
        if spec is None:
            return None
        run = spec.loader.exec_module

        def run_and_redirect(module):
            try:
                run(module)
                _redirect(module, self.settings)
            except Exception as error:
                _die(error)

        spec.loader.exec_module = run_and_redirect
        return spec


def _install():
    import json

    settings = json.loads(os.environ["FAKE_DISCORD"])
    _guard(settings)
    finder = _RedirectOnImport(settings)
    sys.meta_path.insert(0, finder)
    if settings["token"] and os.environ.get(settings["token_var"]) == settings["token"]:
        return  # a child of the bot
    if finder.find_spec("discord") is None:
        return  # some other interpreter on the way to the bot: guarded, and given no token
    if "discord" in sys.modules:  # as in a copy of warm_parent.py
        _redirect(sys.modules["discord"], settings)
    import discord

    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        raise RuntimeError("discord was not redirected")
    os.environ[settings["token_var"]] = settings["token"] or ""


try:
    _install()
except BaseException as error:
    _die(error)
