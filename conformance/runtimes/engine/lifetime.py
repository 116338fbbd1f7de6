"""A private folder and servers that end with this process, however it ends. See watcher.py."""

from __future__ import annotations

import atexit
import functools
import json
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import IO, Callable, TypeVar

Connection = TypeVar("Connection")

INSTALLED = Path(__file__).resolve().parent
PATIENCE = 100  # Seconds. csvtrip waits 120 for hello.


def program(name: str) -> str:
    """The path of a program that fetch.sh linked."""
    return os.readlink(INSTALLED / "programs" / name)


@functools.cache
def _watcher() -> tuple[subprocess.Popen[bytes], Path]:
    watcher = subprocess.Popen(
        [sys.executable, "-IS", str(INSTALLED / "watcher.py")],
        bufsize=0,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    )
    atexit.register(watcher.communicate)
    assert watcher.stdout
    if not (folder := watcher.stdout.readline()[:-1]):
        sys.exit("cannot make a temporary folder")
    return watcher, Path(os.fsdecode(folder))


def private_folder() -> Path:
    """Only this user can enter it."""
    return _watcher()[1]


def private_environment() -> dict[str, str]:
    """An environment that holds none of the user's settings, and leads to none of their files."""
    folder = str(private_folder())
    return {"PATH": os.defpath, "HOME": folder, "TMPDIR": folder, "TZ": "UTC", "LC_ALL": "C.UTF-8"}


def start_server(
    command: Sequence[str],
    connect: Callable[[], Connection],
    not_ready: type[Exception] | tuple[type[Exception], ...],
    environment: dict[str, str] | None = None,
    stop_signal: int = signal.SIGKILL,
) -> Connection:
    """Starts the server in the private folder, and calls `connect` until that stops raising."""
    watcher, _ = _watcher()
    assert watcher.stdin and watcher.stdout
    order = [command, private_environment() | (environment or {}), stop_signal]
    watcher.stdin.write(json.dumps(order).encode() + b"\n")
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            return connect()
        except not_ready as error:
            has_ended = select.select([watcher.stdout], [], [], 0.02)[0]
            if has_ended or time.monotonic() > deadline:
                sys.exit(f"{error}\nThe server did not start: {_log()}")


def wait_for(output: IO[bytes]) -> None:
    """Waits until a client has printed something. Ends the adapter if a server ends first."""
    endings = _watcher()[0].stdout
    assert endings
    if output not in select.select([output, endings], [], [])[0]:
        sys.exit(f"The server ended: {_log()}")


def _log() -> str:
    return (private_folder() / "server.log").read_text(errors="replace").strip()[-2000:]
