"""Owns an adapter's private folder and its servers, and removes them all when its input ends.

It runs in a session of its own, so it outlives a SIGKILL of the adapter's process group. It prints
the folder's path, starts a server for each line of input, and prints a line when one has ended.
"""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time

GRACE = 10  # Seconds that a server has to stop, before it is killed.
LONGEST_PARENT = 60  # A socket's path has at most 107 bytes.


def tell(line: str) -> None:
    with contextlib.suppress(BrokenPipeError):
        os.write(1, os.fsencode(line) + b"\n")


def start(command: list[str], environment: dict[str, str], folder: str) -> subprocess.Popen[bytes]:
    with open(os.path.join(folder, "server.log"), "ab") as log:
        server = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    threading.Thread(target=lambda: tell(str(server.wait())), daemon=True).start()
    return server


def stop(server: subprocess.Popen[bytes], stop_signal: int) -> None:
    for number in (stop_signal, signal.SIGKILL):
        with contextlib.suppress(ProcessLookupError, subprocess.TimeoutExpired):
            os.killpg(server.pid, number)
            server.wait(GRACE)


def remove(folder: str) -> None:
    # A process that is still dying may add a file.
    for _ in range(100):
        shutil.rmtree(folder, ignore_errors=True)
        if not os.path.exists(folder):
            return
        time.sleep(0.02)


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    parent = tempfile.gettempdir()
    fits = len(os.fsencode(parent)) <= LONGEST_PARENT
    with contextlib.ExitStack() as cleanup:
        folder = tempfile.mkdtemp(prefix="csvtrip-", dir=parent if fits else "/tmp")
        cleanup.callback(remove, folder)
        tell(folder)
        for line in sys.stdin:
            command, environment, stop_signal = json.loads(line)
            cleanup.callback(stop, start(command, environment, folder), stop_signal)


main()
