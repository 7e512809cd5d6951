"""What `compare` makes of open questions, and of a gate that allows failure."""

import json
import random
import unicodedata

import pytest
from helpers import case, cli, suite

import serifu
from serifu.analysis.paired import PairedTest
from serifu.model.results import Attempt, CaseResult

REFERENCE = "返品できます。"


def compared(before, after, strict=False, **settings):
    for name, cases in (("a.jsonl", before), ("b.jsonl", after)):
        serifu.check(suite(*cases, **settings), record=name, strict=strict)
    return serifu.compare("a.jsonl", "b.jsonl")


def failing(*numbers):
    return [
        case(f"c{n}", "no" if n in numbers else "yes", must_include="yes") | {"tags": ["safety" if n == 0 else "faq"]}
        for n in range(30)
    ]


@pytest.mark.parametrize(
    ("before", "after", "settings", "code"),
    [
        (REFERENCE, "たぶん", {}, 4),
        ("おそらく", "たぶん", {}, 4),
        ("たぶん", "たぶん", {}, 0),
        (REFERENCE, "たぶん", {"gate": {"max_failed": 0}}, 0),
        (REFERENCE, "たぶん", {"gate": {"min_passed": 0.5}}, 4),
        (REFERENCE, "たぶん", {"strict": True}, 1),
        ("たぶん", "たぶん", {"strict": True}, 0),
    ],
)
def test_an_open_case_with_another_reply_leaves_it_undecided(before, after, settings, code):
    sides = ([case(reply=reply, reference=REFERENCE)] for reply in (before, after))
    assert compared(*sides, **settings).exit_code == code


def test_every_format_counts_another_reply_apart_and_an_answer_decides():
    same = case("same", "yes", must_include="yes")
    compared([same, case(reply="x", review="ok?")], [same, case(reply="y", review="ok?")])
    done = cli("compare", "a.jsonl", "b.jsonl")
    assert (done.code, "`serifu view b.jsonl`" in done.err) == (4, True)
    assert done.out.endswith("1 case\nsummary: 0 regressed, 0 fixed, 1 unchanged, 1 same result, other reply\n")
    assert (
        "レビュー待ちのケース: 1 件" in cli("compare", "a.jsonl", "b.jsonl", "--format", "markdown", "--lang", "ja").out
    )
    report = json.loads(cli("compare", "a.jsonl", "b.jsonl", "--format", "json").out)
    assert (report["exit_code"], report["to_review"], report["summary"]["other_reply"]) == (4, 1, 1)
    assert cli("verdict", "scenarios.yaml", "a", "pass").code == 0
    assert cli("compare", "a.jsonl", "b.jsonl").code == 0


@pytest.mark.parametrize(
    ("gate", "after", "code"),
    [
        ({"min_passed": 0.9}, (2, 3), 0),
        ({"max_failed": 3}, (2, 3), 0),
        ({"max_failed": 0}, (2, 3), 1),
        ({"min_passed": 0.9}, range(1, 9), 1),
        ({"min_passed": 0.9, "tags": {"safety": {"min_passed": 1}}}, (0,), 1),
        ({"min_passed": 0.9, "tags": {"safety": {"min_passed": 1}}}, (2,), 0),
        ({"tags": {"faq": {"min_passed": 0.9}}}, (2,), 0),
        ({"tags": {"faq": {"min_passed": 0.9}}}, (0,), 1),
    ],
)
def test_under_a_gate_single_cases_may_come_and_go_but_are_listed(gate, after, code):
    comparison = compared(failing(1), failing(*after), gate=gate)
    regressed = {change.id for change in comparison.changes if change.kind == "regressed"}
    assert (comparison.exit_code, regressed) == (code, {f"c{n}" for n in after if n != 1})


@pytest.mark.parametrize(("in_gate", "in_case"), [("NFC", "NFD"), ("NFD", "NFC")])
@pytest.mark.parametrize(
    ("others", "limit", "code"), [({"min_passed": 0.5}, {"max_failed": 0}, 1), ({}, {"max_failed": 1}, 0)]
)
def test_a_gates_tag_holds_in_either_unicode_form(in_gate, in_case, others, limit, code):
    def cases(*numbers):
        return [each | {"tags": [unicodedata.normalize(in_case, "ガード")]} for each in failing(*numbers)]

    gate = others | {"tags": {unicodedata.normalize(in_gate, "ガード"): limit}}
    assert compared(cases(), cases(0), gate=gate).exit_code == code


def test_the_report_says_what_decided():
    compared(failing(), failing(*range(6)), gate={"min_passed": 0.5, "tags": {"safety": {"min_passed": 1}}})
    assert cli("compare", "a.jsonl", "b.jsonl").out.splitlines()[-3:-1] == [
        "6 worse and 0 better of 30 cases, a drop beyond noise (p = 0.016)",
        "but the gate allows no failure in these cases, which regressed: c0",
    ]


@pytest.mark.parametrize(("rate", "least", "most"), [(0.93, 0, 0.05), (0.8, 0.95, 1)])
def test_an_unchanged_bot_rarely_alarms_and_a_drop_to_80_percent_nearly_always_does(rate, least, most):
    """200 cases, tried once, against a base that passes 93% of the time."""
    passed, failed = (CaseResult("s", "a", each, (Attempt("s", "a", 1, each, ()),)) for each in ("PASS", "FAIL"))
    rng, alarms, trials = random.Random(21), 0, 1000
    for _ in range(trials):
        test = PairedTest()
        for _ in range(200):
            test.add(passed if rng.random() < 0.93 else failed, passed if rng.random() < rate else failed)
        alarms += test.drops()[0].beyond_noise
    assert least <= alarms / trials <= most
