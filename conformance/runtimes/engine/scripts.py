"""Runs a reproduction: given a script's path, `run` starts that in place of the protocol's loop."""

from __future__ import annotations

import os
import subprocess
import sys
from collections.abc import Sequence
from typing import Callable

from lifetime import INSTALLED, private_environment

RUN = ["bash", str(INSTALLED / "run")]


def run_if_asked(
    start: Callable[[], dict[str, str]] = dict, interpreter: Sequence[str] = ("bash",)
) -> None:
    """`start` starts a private server, and gives the variables that lead a client to it."""
    if arguments := sys.argv[1:]:
        path = os.pathsep.join([str(INSTALLED / "programs"), os.environ.get("PATH", os.defpath)])
        environment = private_environment() | {"PATH": path} | start()
        sys.exit(subprocess.call([*interpreter, *arguments], env=environment))
