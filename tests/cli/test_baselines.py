import json
import resource
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from support import (
    CSVTRIP,
    FEW,
    HERE,
    csvtrip,
    load,
    mock,
    refusal,
    report,
    shell,
    start,
    wait_until,
)

BASELINE = Path("known.json")
GATE = (*FEW, "--baseline", str(BASELINE))
BOTH = mock("trim", "lose=\\")


def update(name):
    csvtrip("check", name, *GATE, "--update-baseline", status=0)
    return load(BASELINE)["findings"]


def give_reasons(entries):
    for entry in entries:
        entry["reason"] = f'Voilà: "{entry["id"]}"\nis a bug.'
    BASELINE.write_text(json.dumps({**load(BASELINE), "findings": entries[::-1]}))
    return entries


def test_known_causes_pass_on_any_seed_and_a_new_one_fails():
    update(mock("trim"))
    for seed in "23":
        csvtrip("check", mock("trim"), "--cases", "3000", *GATE[3:], "--seed", seed, status=0)
    findings = report("check", BOTH, *GATE)["findings"]
    assert [(f["known"], "\\" in f["rows"][0][0]) for f in findings] == [
        (False, True),
        (True, False),
    ]


def test_an_update_sorts_keeps_reasons_and_then_changes_nothing():
    old = give_reasons(update(BOTH))
    new = update(mock("trim", "lose=\\", "drop=#"))
    assert [entry for entry in new if entry["reason"]] == old
    assert [entry["id"] for entry in new] == sorted(entry["id"] for entry in new)
    assert len(new) == 3
    text = BASELINE.read_text(encoding="utf-8")
    assert "Voilà" in text
    update(mock("trim", "lose=\\", "drop=#"))
    assert BASELINE.read_text(encoding="utf-8") == text


@pytest.mark.parametrize("extra", [[], ["--option", "delimiter=\t"], ["--json", "'$x" + "o" * 30]])
def test_a_stale_entry_fails_and_the_printed_command_repairs_it(extra):
    kept = [entry for entry in give_reasons(update(BOTH)) if "\\" not in entry["rows"][0][0]]
    output = csvtrip("check", mock("trim"), *GATE, *extra, status=1).stdout
    assert output.count("STALE") == 1
    (advice,) = (line for line in output.splitlines() if line.endswith("--update-baseline"))
    shell(advice.partition(": ")[2], status=0)
    assert [entry["reason"] for entry in load(BASELINE)["findings"]] == [kept[0]["reason"]]
    csvtrip("check", mock("trim"), *GATE, *extra, status=0)


def test_the_repair_command_warns_that_it_also_accepts_new_findings():
    update(mock("trim"))
    assert "accept the new" in csvtrip("check", mock("lose=\\"), *GATE, status=1).stdout


def test_a_bom_and_crlf_are_taken():
    entries = update(BOTH)
    BASELINE.write_bytes(b"\xef\xbb\xbf" + BASELINE.read_bytes().replace(b"\n", b"\r\n"))
    csvtrip("check", BOTH, *GATE, status=0)
    assert update(BOTH) == entries


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 3, "findings": []}', "reads up to format 2"),
        ('{"format": 2, "findings": []}', '"capabilities" is missing'),
        (
            '{"format": 2, "findings": [], "capabilities": [], "results":'
            ' [{"family": "values", "digest": "0", "cases": 3, "results": "2."}]}',
            'the results of "values" are damaged',
        ),
        ('{"format": 1,\n<<<<<<< HEAD\n', "line 2"),
        ('{"format": 1, "findings": [{"id": "x"}]}', 'entry 1: "rows" is missing'),
        ('{"name": "a package"}', '"format" is missing'),
        ("", "not JSON"),
    ],
)
def test_a_file_that_is_not_understood_is_refused_and_left_alone(text, cause):
    BASELINE.write_text(text)
    assert cause in refusal("check", "reference", *GATE, "--update-baseline")
    assert BASELINE.read_text() == text


def test_a_missing_baseline_says_how_to_make_it():
    assert "--update-baseline" in refusal("check", "reference", *GATE)


def test_a_changed_result_is_shown_with_what_it_was_and_the_update_says_so():
    give_reasons(update(mock("throw=\\")))
    (finding,) = report("check", mock("lose=\\"), *GATE)["findings"]
    assert (finding["known"], finding["was"], finding["outcome"]) == (False, "error", "silent")
    assert "CHANGED" in csvtrip("check", mock("lose=\\"), *GATE, status=1).stdout
    said = csvtrip("check", mock("lose=\\"), *GATE, "--update-baseline", status=0).stderr
    assert "accepted  roundtrip/backslash" in said
    assert "from error to silent" in said
    assert "is a bug" in load(BASELINE)["findings"][0]["reason"]


def test_a_new_refusal_fails_the_gate_and_replays():
    update(mock("trim"))
    strict = mock("trim", "refuse=\t")
    csvtrip("check", strict, *GATE, "--json", "report.json", status=1)
    finding = load("report.json")["findings"][0]
    assert (finding["was"], finding["outcome"]) == ("passed", "refused")
    replayed = report("replay", strict, "report.json")["findings"]
    assert finding["id"] in [one["id"] for one in replayed]


def test_the_report_counts_the_cases_that_were_judged_each_way():
    update(mock("trim"))
    gate = report("check", mock("trim"), "--defaults", "--cases", "500", *GATE[3:], status=0)[
        "gate"
    ]
    assert gate == {"exactly": 401, "by_likeness": 100, "changes": []}


# Release cde568d wrote these two files, and a reason was then typed into each entry.
@pytest.mark.parametrize(
    ("stored", "name", "flags"),
    [
        ("baseline-format-1.json", BOTH, FEW),
        ("baseline-format-1-paimon.json", "paimon-model@1.4.2", ()),
    ],
)
def test_format_1_gates_by_likeness_says_so_and_upgrades_with_every_reason(stored, name, flags):
    shutil.copy(HERE / stored, BASELINE)
    gate = ("check", name, *flags, *GATE[3:])
    assert "weaker" in csvtrip(*gate, status=0).stdout
    csvtrip(*gate, "--update-baseline", status=0)
    reasons = " ".join(entry["reason"] for entry in load(BASELINE)["findings"])
    assert all(entry["reason"] in reasons for entry in load(HERE / stored)["findings"])
    assert report(*gate, status=0)["gate"]["by_likeness"] == 0


def test_format_1_fails_on_a_new_bug_and_on_a_stale_entry():
    shutil.copy(HERE / "baseline-format-1.json", BASELINE)
    assert not report("check", mock("trim", "lose=\\", "drop=#"), *GATE)["findings"][0]["known"]
    assert report("check", mock("trim"), *GATE)["stale"] == ["roundtrip/backslash"]


def test_a_write_that_fails_midway_leaves_the_old_file():
    update(mock("trim"))
    before = BASELINE.read_bytes()

    def allow_short_files_only():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

    command = [CSVTRIP, "check", BOTH, *GATE, "--update-baseline"]
    result = subprocess.run(command, preexec_fn=allow_short_files_only, capture_output=True)
    assert (result.returncode, b"known.json: File too large" in result.stderr) == (2, True)
    assert BASELINE.read_bytes() == before
    assert list(Path().iterdir()) == [BASELINE]


def test_an_update_keeps_a_link_and_the_permissions():
    update(mock("trim"))
    target = BASELINE.rename("target.json")
    target.chmod(0o640)
    BASELINE.symlink_to(target)
    update(BOTH)
    assert (len(load(target)["findings"]), target.stat().st_mode & 0o777) == (2, 0o640)


def test_an_interrupted_update_changes_nothing_and_says_so():
    process = start("check", mock("hang=\\"), *GATE, "--update-baseline", "--timeout", "600")
    wait_until(Path("hanging").exists)
    process.send_signal(signal.SIGINT)
    assert "not updated" in process.communicate()[1]
    assert (process.returncode, BASELINE.exists()) == (2, False)


def test_a_new_hang_is_not_waited_for_on_each_example_that_it_strikes():
    gate = ("--defaults", "--timeout=1", "--baseline=hang.json")
    csvtrip("check", mock("lose=%"), *gate, "--cases=4000", "--update-baseline", status=0)
    baseline = load("hang.json")
    (entry,) = baseline["findings"]
    baseline["findings"].append(entry | {"id": "later", "rows": [["z%x"]], "read": [["zx"]]})
    Path("hang.json").write_text(json.dumps(baseline))

    found = report("check", mock("lose=%", "hang=%", "log"), *gate, "--cases=1")
    assert found["findings"][0]["outcome"] == "timeout"
    assert "z%x" not in Path("requests").read_text()


def test_the_gate_fails_if_a_malformed_file_is_read_in_another_way():
    gate = ("--defaults", "--cases=6000", "--baseline=malformed.json")
    csvtrip("check", mock(), *gate, "--update-baseline", status=0)
    csvtrip("check", mock(), *gate, status=0)
    (finding,) = report("check", mock("unclosed"), *gate)["findings"]
    assert (finding["id"], finding["quirk"]) == ("changed/passed-to-passed", "verbatim")
    assert finding["file"].endswith('"a')


def test_a_run_goes_on_past_malformed_files_that_the_reference_cannot_write():
    quoting = {"default": "all", "takes": ["all", "none"]}
    adapter = mock("hello=" + json.dumps({"options": {"quoting": quoting}}))
    assert report("check", adapter, "--cases=6000", "--seconds=30", status=0)["cases"] == 6000
