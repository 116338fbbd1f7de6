import signal
import subprocess
from pathlib import Path

import pytest
from support import CSVTRIP, PATIENCE, csvtrip, wait_until


@pytest.mark.parametrize(
    ("text", "flag"), [("2,5;a\n7,5;b\n", '";"'), ("Stock\na\tb\nc\td\n", '"\\t"')]
)
def test_another_delimiter_gets_a_hint_though_the_file_can_be_read(text, flag):
    assert f"--option 'delimiter:={flag}'" in csvtrip("recover", "-", stdin=text, status=0).stderr


def test_the_right_delimiter_gets_no_hint():
    result = csvtrip("recover", "-", "--option", "delimiter=;", stdin="2,5;a\n", status=0)
    assert "separated" not in result.stderr


@pytest.mark.parametrize("ending", [signal.SIGHUP, signal.SIGQUIT, signal.SIGTERM])
def test_a_signal_leaves_no_part_of_the_output(ending):
    with subprocess.Popen(
        [CSVTRIP, "recover", "-", "--output", "rows"],
        stdin=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(ending, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"a,b\n" * 50_000)
        process.stdin.flush()
        wait_until(lambda: list(Path().iterdir()))
        process.send_signal(ending)
        process.communicate(timeout=PATIENCE)
    assert (process.returncode, list(Path().iterdir())) == (2, [])
