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
    assert direct["findings"] == piped["findings"] != []
