"""The shortcuts for plain suites give just what the general way gives."""

import json
import random
from collections import Counter

import pytest
import yaml
from helpers import cli, write

from serifu.suites import loader
from serifu.suites.read import json_reader
from serifu.suites.validate import case_list

ODD = [
    *(
        "",
        " ",
        "\u200b",
        "_",
        "a b",
        "A",
        "が",
        "か\u3099",
        "1",
        "000円",
        "a、b",
        "A|B",
        "1. A",
        "〃",
        "a\u3000",
        "a\nb",
    ),
    *(
        "a\n",
        "-a",
        "「a」",
        "<think>a</think>",
        "<think>a</think>b",
        "a\nexpect: b",
        "must_include: a",
        "a: b",
        "case_0",
    ),
    *(None, 1, 1.5, True, [], ["a"], ["a", "a"], {}, {"text": "a"}, [{"text": "a"}]),
]


def cases_with_a_slip(rng):
    cases = [
        {
            "id": f"case_{number}",
            "input": "何時？",
            "reply": "21時です",
            "expect": {"must_include": ["21時", "です"], "must_not_include": ["無休", "free"]},
        }
        for number in range(3)
    ]
    case = rng.choice(cases)
    holder = rng.choice([case, case, case["expect"], *case["expect"].values()])
    if isinstance(holder, list):
        holder[rng.randrange(2)] = rng.choice([*ODD, *holder])
    elif rng.random() < 0.1:
        del holder[rng.choice(list(holder))]
    else:
        holder[rng.choice([*holder, "tags", "skip"])] = rng.choice(ODD)
    return cases


def outcome(path):
    loaded = loader.load_suite(str(path))
    return loaded.suite.cases, loaded.suite.warnings, loaded.problems


@pytest.mark.parametrize("form", ["version 1", "version 2", "lines"])
def test_the_shortcuts_agree_with_the_general_way(form, monkeypatch):
    taken = Counter()
    keep_the_rules = loader.keep_the_rules

    def counting(*arguments):
        answer = keep_the_rules(*arguments)
        taken[answer] += 1
        return answer

    monkeypatch.setattr(loader, "keep_the_rules", counting)
    monkeypatch.setattr(json_reader, "_BATCH", 2)
    rng = random.Random(form)
    for _ in range(500):
        cases = cases_with_a_slip(rng)
        if form == "lines":
            path = write("s.jsonl", "\n".join(map(json.dumps, cases)))
        else:
            data = {"version": int(form[-1]), "cases": cases}
            path = write("s.yaml", yaml.dump(data, allow_unicode=True, Dumper=yaml.CSafeDumper).encode())
        quick = outcome(path)
        with monkeypatch.context() as general:
            for module in (loader, case_list):
                general.setattr(module, "plain_cases", lambda *arguments: None)
            assert quick == outcome(path), cases
    assert min(taken[True], taken[False]) > 30


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"id": "x", "input": "a", "reply": "b", "reply": "c"}', "duplicate key"),
        ('{"id": "x", "input": "a", "expect": {"must_include": ["a"], "must_include": ["b"]}}', "duplicate key"),
        (r'{"id": "x", "input": "a", "reply": "b", "reply": "\u0022\u0022\u0022\u0022"}', "duplicate key"),
        (r'{"id": "x", "input": "\udc00"}', "half"),
        ('{"id": "x", "input": "a"} {"id": "y", "input": "a"}', "extra"),
    ],
)
def test_a_slip_deep_in_a_long_file_of_lines_is_named_at_its_line(line, cause):
    lines = [json.dumps({"id": f"case_{number}", "input": "a", "reply": "b"}) for number in range(1200)]
    lines[700] = line
    lines[3] = " "
    done = cli("check", write("s.jsonl", "\n".join(lines)))
    assert done.code == 2
    assert "s.jsonl:701:" in done.err
    assert cause in done.err.lower()
