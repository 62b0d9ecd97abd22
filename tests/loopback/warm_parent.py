"""A Python that has Guildle loaded, and forks a copy of itself for each command that warm.py sends it.

A copy is a real process, with its own group, files, signals and exit status. Only the imports are saved.
"""

import contextlib
import fcntl
import gc
import importlib
import json
import multiprocessing.util
import os
import pkgutil
import runpy
import signal
import socket
import sys
import time
from pathlib import Path

SHIM = Path(__file__).with_name("shim") / "sitecustomize.py"
NOT_PRELOADED = ("guildle.__main__", "guildle.browser", "guildle.demo")
SPARES = 3  # for two workers, and the process that multiprocessing starts to clear up after them


@contextlib.contextmanager
def late_clock():
    """A module that imports these by name must get what the shim puts in their place after the fork."""
    from discord import utils

    real = utils.utcnow, utils.sleep_until
    utils.utcnow = lambda: utils.utcnow()
    utils.sleep_until = lambda *arguments: utils.sleep_until(*arguments)
    yield
    utils.utcnow, utils.sleep_until = real


def preload():
    """What every bot or worker would otherwise work out for itself."""
    with late_clock():
        for module in pkgutil.walk_packages(importlib.import_module("guildle").__path__, "guildle."):
            if not module.name.startswith(NOT_PRELOADED):
                importlib.import_module(module.name)

    from guildle.render.i18n import catalogue, number, translated_languages
    from guildle.solver.review import opening_position, solvers_game

    for language in translated_languages():
        catalogue(language)
    number(1)  # loads Babel's English
    solvers_game(opening_position("crane", hard=False), "crane")


def send(channel, arguments, env, cwd, files):
    """Order a command. `files` maps the descriptors that it is to have to the sender's own."""
    order = {"arguments": [*map(os.fsdecode, arguments)], "env": env, "cwd": str(cwd), "numbers": [*files]}
    socket.send_fds(channel, [json.dumps(order).encode()], [*files.values()])


def receive(channel):
    """The next order and its files. Ends this process once nobody is left to send one."""
    message, files, *_ = socket.recv_fds(channel, 1 << 17, 16)
    if not message:
        os._exit(0)
    return json.loads(message), files


def serve(channel):
    """Returns only in a copy. Its last file is the one on which its id and exit status are reported."""
    while True:
        order, (*files, report) = receive(channel)
        if not os.fork():
            channel.close()
            break
        for file in (*files, report):
            os.close(file)
        with contextlib.suppress(ChildProcessError):
            while os.waitpid(-1, os.WNOHANG)[0]:
                pass
    if copy := os.fork():
        for file in files:
            os.close(file)
        with contextlib.suppress(BrokenPipeError):
            status = os.waitstatus_to_exitcode(os.waitpid(copy, 0)[1])
            os.write(report, b"%d\n" % status)
        os._exit(0)
    os.setsid()
    os.write(report, b"%d\n" % os.getpid())
    os.close(report)
    return order, files


def move_in(order, files):
    """Take on the files, folder and variables that a new process would have been given."""
    clear_of_all = max(*order["numbers"], *files) + 1
    moved = [fcntl.fcntl(file, fcntl.F_DUPFD, clear_of_all) for file in files]
    for file in files:
        os.close(file)
    for file, number in zip(moved, order["numbers"], strict=False):
        os.dup2(file, number)
        os.close(file)
    os.chdir(order["cwd"])
    os.environ.clear()
    os.environ.update(order["env"])
    time.tzset()


@contextlib.contextmanager
def deaf_to_stops():
    """A spare stands for a process that does not exist yet, so a signal to the bot's group must miss it."""
    usual = {number: signal.signal(number, signal.SIG_IGN) for number in (signal.SIGINT, signal.SIGTERM)}
    yield
    for number, handler in usual.items():
        signal.signal(number, handler)


def keep_spares():
    """Fork idle copies, for multiprocessing to spawn its processes in. Returns an order only in those."""
    spares, spawn_cold = {}, multiprocessing.util.spawnv_passfds
    with deaf_to_stops():
        for _ in range(SPARES):
            ours, theirs = socket.socketpair()
            if not (spare := os.fork()):
                for channel in (ours, *spares.values()):
                    channel.close()
                with theirs:
                    return receive(theirs)
            theirs.close()
            spares[spare] = ours

    def spawn(path, command, files):
        if not spares:
            return spawn_cold(path, command, files)
        spare, channel = spares.popitem()
        with channel:
            send(channel, command[command.index("-c") :], dict(os.environ), Path.cwd(), {f: f for f in files})
        return spare

    multiprocessing.util.spawnv_passfds = spawn
    return None


def run(option, target, *arguments):
    """As ``python -m`` or ``python -c`` would."""
    sys.argv = [option, *arguments]
    sys.path.insert(0, str(Path.cwd()))
    if option == "-m":
        runpy.run_module(target, run_name="__main__", alter_sys=True)
    else:
        exec(target, {"__name__": "__main__"})


def main():
    gc.disable()
    preload()
    gc.freeze()
    gc.enable()
    order, files = serve(socket.socket(fileno=int(sys.argv[1])))
    move_in(order, files)
    if "FAKE_DISCORD" in os.environ:
        runpy.run_path(str(SHIM))
        if as_spare := keep_spares():
            order, files = as_spare
            move_in(order, files)
    run(*order["arguments"])


if __name__ == "__main__":
    del globals()["__file__"]  # or multiprocessing would run this file again in each worker
    main()
