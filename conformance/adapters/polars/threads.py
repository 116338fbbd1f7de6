"""The way "threads". Polars sizes its pool once, on import, so a second process answers."""

from __future__ import annotations

import functools
import json
import os
import subprocess
import sys

from protocol import Refused, Reply, Request, Unsupported

os.environ["POLARS_MAX_THREADS"] = "4" if "--threads" in sys.argv else "1"


@functools.cache
def second_process() -> subprocess.Popen[bytes]:
    command = [sys.executable, "-E", "-s", sys.argv[0], "--threads"]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def with_threads(request: Request) -> Reply:
    process = second_process()
    assert process.stdin and process.stdout
    usual = {key: value for key, value in request.items() if key != "way"}
    process.stdin.write(json.dumps(usual).encode() + b"\n")
    process.stdin.flush()
    if not (line := process.stdout.readline()):
        sys.exit(f"the process with several threads ended with status {process.wait()}")
    reply: Reply = json.loads(line)
    if "error" in reply:
        raise Refused(reply["error"])
    if "unsupported" in reply:
        raise Unsupported(reply["unsupported"])
    return reply
