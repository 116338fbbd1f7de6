import json
import re
import shlex
import sys
from pathlib import Path

import pytest
from support import CSVTRIP, FEW, ROOT, csvtrip, mock, refusal, report


@pytest.mark.parametrize("name", [mock(), "reference", "paimon-model", mock("lose=\\")])
def test_doctor_passes_a_working_adapter_whatever_its_library_loses(name):
    assert "MEND" not in csvtrip("doctor", name, status=0).stdout


def declaring(**options):
    return "hello=" + json.dumps({"options": options})


@pytest.mark.parametrize(
    ("fault", "remedy"),
    [
        ("deaf", "Pass the option on"),
        ("latin-1", "as UTF-8"),
        ('read={"rows":[]}', "Mend this first"),
        (declaring(delimiter={"default": ";"}), "true defaults"),
        (declaring(escape={"default": None, "takes": "char"}), 'Add "escapes"'),
        (declaring(delimeter={"default": ",", "takes": "char"}), "Did you mean delimiter?"),
    ],
)
def test_doctor_says_what_to_mend(fault, remedy):
    assert remedy in csvtrip("doctor", mock(fault), status=2).stdout


# Passes requests on to a sound implementation, but for one option of some of them.
FORGETFUL = """
import json, subprocess, sys
csvtrip, option, ops = sys.argv[1:]
pipe = subprocess.PIPE
served = subprocess.Popen([csvtrip, "serve", "reference"], stdin=pipe, stdout=pipe)
for line in sys.stdin.buffer:
    request = json.loads(line)
    if request["op"] in ops:
        request["options"].pop(option, None)
    served.stdin.write(json.dumps(request).encode() + b"\\n")
    served.stdin.flush()
    print(json.dumps(json.loads(served.stdout.readline())), flush=True)
"""


@pytest.mark.parametrize(
    ("option", "ops"),
    [
        *(
            (option, ops)
            for option in ("quote", "escape", "null")
            for ops in ("write", "read", "write+read")
        ),
        ("quoting", "write+read"),
        ("comment", "write+read"),
    ],
)
def test_doctor_catches_a_standard_option_that_is_ignored(option, ops):
    Path("forgetful.py").write_text(FORGETFUL)
    name = "cmd:" + shlex.join([sys.executable, "forgetful.py", CSVTRIP, option, ops])
    faults = re.findall(r"^MEND  (\w+)=", csvtrip("doctor", name, status=2).stdout, re.MULTILINE)
    assert set(faults) == {option}


@pytest.mark.parametrize(
    ("option", "values", "status", "line"),
    [
        ("trim", [False, True], 0, "ok    trim=true changes the reading"),
        ("lenient", [False, True], 2, "MEND  lenient=true"),
        ("style", ["plain", "fancy"], 2, 'MEND  style="fancy"'),
        ("buffer", [4096, 8], 0, "?     buffer=8 changed nothing"),
    ],
)
def test_doctor_says_whether_a_setting_of_the_library_has_an_effect(option, values, status, line):
    offers = {option: {"default": values[0], "takes": values}, "quoting": {"default": "all"}}
    assert line in csvtrip("doctor", mock(declaring(**offers)), status=status).stdout


@pytest.mark.parametrize("command", ["doctor", "check"])
@pytest.mark.parametrize("op", ["write", "read"])
def test_a_malformed_reply_is_shown_with_its_request(command, op):
    request = refusal(command, mock(op + "={}")).partition("The request: ")[2].splitlines()[0]
    assert json.loads(request)["op"] == op


def test_doctor_explains_a_log_line_on_standard_output():
    assert "logs go to standard error" in refusal("doctor", "cmd:echo starting; cat")


def blocks(page, language):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    return re.findall(f"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


def test_the_adapter_in_the_manual_is_whole_and_short():
    (source,) = blocks("adapters.md", "python")
    assert len(source.splitlines()) <= 25
    Path("adapter.py").write_text(source, encoding="utf-8")
    name = "cmd:" + shlex.join([sys.executable, "adapter.py"])
    csvtrip("doctor", name, status=0)
    csvtrip("check", name, *FEW, status=0)
    findings = report("check", name, *FEW, "--option", "skipinitialspace:=true")["findings"]
    assert [finding["rows"][0][0][0] for finding in findings] == [" "]


def serve(name, requests):
    lines = "".join(json.dumps(request) + "\n" for request in requests)
    replies = csvtrip("serve", name, stdin=lines, status=0).stdout
    return [json.loads(line) for line in replies.splitlines()]


def test_the_exchange_in_the_manual_is_what_the_reference_answers():
    lines = "".join(blocks("protocol.md", "text")).splitlines()
    requests, replies = ([json.loads(s[2:]) for s in lines if s[0] == side] for side in "><")
    assert len(requests) >= 3
    assert serve("reference", requests) == replies


def test_serve_passes_on_requests_and_answers_an_unknown_op():
    write = {"op": "write", "columns": ["a"], "rows": [["x\\y"]], "later": 1}
    hello, written, unknown = serve(mock("drop=\\"), [{"op": "hello"}, write, {"op": "dance"}])
    assert (hello["name"], written, list(unknown)) == ("mock", {"file": '"xy"\n'}, ["unsupported"])


def test_serve_names_a_bad_request():
    message = refusal("serve", "reference", stdin='{"op":"hello"}\n{"op":"read"}\n')
    assert 'request 2: "file" is missing' in message


def test_an_implementation_is_the_same_through_serve():
    served = "cmd:" + shlex.join([CSVTRIP, "serve", "paimon-model@1.4.2"])
    direct, piped = (report("check", name, *FEW) for name in ("paimon-model@1.4.2", served))
    for finding in direct["findings"] + piped["findings"]:
        del finding["replay"]
    assert direct["findings"] == piped["findings"] != []
