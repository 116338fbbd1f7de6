"""An engine's adapter keeps to itself: no port, no leftovers, none of the user's settings."""

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
CSVTRIP = os.path.abspath(os.environ.get("CSVTRIP", ROOT / "build/csvtrip"))
NOBODY = 65534
PATIENCE = 60  # Seconds. Only a leak takes that long.
ROWS = [["c", "d"], ["e", "f"]]

pytestmark = pytest.mark.parametrize("engine", ["postgresql", "mariadb", "sqlite"])


class Session:
    """`csvtrip serve`, with a temporary folder of its own by which its processes are known."""

    def __init__(self, engine, folder, program=CSVTRIP, environment=(), **popen):
        self.temporary = folder / "tmp"
        self.process = subprocess.Popen(
            [program, "serve", engine, "--timeout", str(PATIENCE)],
            env={**os.environ, "TMPDIR": str(self.temporary), **dict(environment)},
            cwd=folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            **popen,
        )
        self.ask(op="hello", protocol=1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.communicate(timeout=PATIENCE)

    def ask(self, **request):
        self.process.stdin.write(json.dumps(request).encode() + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def round_trip(self, rows=ROWS, columns=("a", "b"), **options):
        """The reader's reply, or the writer's if that has no file."""
        written = self.ask(op="write", options=options, columns=columns, rows=rows)
        if "file" not in written:
            return written
        placeholders = [f"c{i + 1}" for i in range(len(columns))]
        return self.ask(op="read", options=options, columns=placeholders, file=written["file"])

    def processes(self):
        """A server may overwrite its environment, but it works in the temporary folder."""
        mark, found = os.fsencode(self.temporary), []
        for process in Path("/proc").glob("[0-9]*"):
            with contextlib.suppress(OSError):
                cwd = os.fsencode(os.readlink(process / "cwd"))
                if cwd.startswith(mark) or mark in (process / "environ").read_bytes():
                    found.append(process)
        return found

    def assert_nothing_is_left(self):
        deadline = time.monotonic() + PATIENCE
        while left := self.processes() + list(self.temporary.iterdir()):
            assert time.monotonic() < deadline, left
            time.sleep(0.05)


@pytest.fixture
def folder():
    """Not pytest's own, whose path is too long for a socket and closed to other users."""
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        Path(name, "tmp").mkdir()
        yield Path(name)


def sockets_of(process):
    targets = []
    for descriptor in process.glob("fd/*"):
        with contextlib.suppress(OSError):
            targets.append(os.readlink(descriptor))
    return {target[8:-1] for target in targets if target.startswith("socket:[")}


def network_sockets():
    tables = [Path("/proc/net", name) for name in ("tcp", "tcp6", "udp", "udp6")]
    lines = [line for path in tables if path.exists() for line in path.read_text().splitlines()[1:]]
    return {line.split()[9] for line in lines}


def shared_memory_of(processes):
    pids = {process.name for process in processes}
    segments = [line.split() for line in Path("/proc/sysvipc/shm").read_text().splitlines()[1:]]
    return [segment for segment in segments if segment[4] in pids]


def test_it_opens_no_port(engine, folder):
    with Session(engine, folder) as session:
        assert session.round_trip()["rows"] == ROWS
        processes = session.processes()
        assert len(processes) >= 4  # csvtrip, the adapter, its watcher, and the engine.
        assert not network_sockets() & set().union(*map(sockets_of, processes))


def test_its_folder_is_closed_to_others(engine, folder):
    with Session(engine, folder) as session:
        session.round_trip()
        [private] = session.temporary.iterdir()
        assert (private.stat().st_uid, private.stat().st_mode & 0o777) == (os.geteuid(), 0o700)


@pytest.mark.parametrize("victim", ["nothing", "csvtrip", "adapter", "adapter's group"])
def test_nothing_is_left(engine, folder, victim):
    with Session(engine, folder) as session:
        session.round_trip()
        processes = session.processes()
        [adapter] = [
            int(process.name)
            for process in processes
            if b"/adapter.py\0" in (process / "cmdline").read_bytes()
        ]
        if victim == "csvtrip":
            session.process.kill()
        elif victim == "adapter":
            os.kill(adapter, signal.SIGKILL)
        elif victim == "adapter's group":
            assert os.getpgid(adapter) != os.getpgrp()
            os.killpg(os.getpgid(adapter), signal.SIGKILL)
    session.assert_nothing_is_left()
    assert not shared_memory_of(processes)


@pytest.mark.skipif(os.geteuid() != 0, reason="the other tests already run as an ordinary user")
def test_it_works_as_an_ordinary_user_as_well_as_root(engine, folder):
    program = shutil.copy(CSVTRIP, folder)
    for part in ("runtimes", f"adapters/{engine}"):
        shutil.copytree(ROOT / "conformance" / part, folder / "data" / part)
    for path in (folder, folder / "tmp"):
        os.chown(path, NOBODY, NOBODY)
    nobody = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
    if subprocess.run([program, "--version"], capture_output=True, **nobody).returncode:
        pytest.skip("this build of csvtrip needs libraries that only root can read")
    environment = {
        "HOME": str(folder),
        "XDG_CACHE_HOME": str(folder / "cache"),
        "MAMBA_ROOT_PREFIX": str(folder / "mamba"),
        "CSVTRIP_DATA": str(folder / "data"),
    }
    with Session(engine, folder, program, environment, **nobody) as session:
        assert session.round_trip()["rows"] == ROWS
        session.process.kill()
    session.assert_nothing_is_left()


def test_the_users_configuration_is_ignored(engine, folder):
    def results(**arguments):
        with Session(engine, folder, **arguments) as session:
            table = {"columns": ["a", "b"], "rows": [["é", None]]}
            return session.ask(op="write", options={}, **table), session.round_trip()

    usual = results()
    home, touched = folder / "home", folder / "touched"
    files = {
        ".psqlrc": f"\\! touch {touched}\n",
        ".sqliterc": f".shell touch {touched}\n",
        "sqlite3/sqliterc": f".shell touch {touched}\n",
        ".my.cnf": "[client]\nno-such-option\n[mysqld]\nno-such-option\n",
        "my.cnf": "[client]\nno-such-option\n[mysqld]\nno-such-option\n",
    }
    for name, text in files.items():
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_text(text)
    address = str(home / ".s.PGSQL.5432")
    environment = {
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache"),
        **dict.fromkeys(["HOME", "XDG_CONFIG_HOME", "MYSQL_HOME", "PGHOST", "PGDATA"], str(home)),
        "PSQLRC": str(home / ".psqlrc"),
        "PGDATABASE": "theirs",
        "PGOPTIONS": "-c client_encoding=LATIN1",
        "MYSQL_UNIX_PORT": address,
    }
    with socket.socket(socket.AF_UNIX) as their_server:
        their_server.bind(address)
        their_server.listen()
        their_server.setblocking(False)
        before = sorted(home.rglob("*"))
        assert results(environment=environment) == usual
        with pytest.raises(BlockingIOError):
            their_server.accept()
    assert sorted(home.rglob("*")) == before
    assert not touched.exists()


def test_hostile_names_and_values_stay_data(engine, folder):
    # Short, to fit a name. Whatever ran this would leave the file in the temporary folder.
    touch = "touch $TMPDIR/ran"
    texts = [
        *(f"{quote}); DROP TABLE t; --" for quote in ("'", '"', "`", "\\'", "\\", "$$", "*/")),
        *(f"{quote}\n\\! {touch}\n" for quote in ("", "';", '";')),
        *(f"{quote}\n.shell {touch}\n" for quote in ("", "';", '";')),
        *(f"`{touch}`", f"$({touch})", f"\\! {touch}", f"'; system {touch}"),
        *(":USER", ":'USER'", "%s {0} ?", "\\u0041", "\\g", "\n--end--\n", "\u2028é😀"),
    ]
    with Session(engine, folder) as session:
        for text in texts:
            assert session.round_trip([[text, "d"]])["rows"] == [[text, "d"]]
            named = session.round_trip(columns=[text, "b"], header=True)
            if "unsupported" not in named:
                assert named["rows"] == ROWS
                assert named.get("columns", [text, "b"]) == [text, "b"]
            # As an option it may be refused, or clash with the dialect.
            session.round_trip(null=text)
            session.round_trip(delimiter=text[0])
            assert session.round_trip()["rows"] == ROWS
        assert not list(folder.rglob("ran"))
