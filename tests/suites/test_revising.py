"""Changing single values of a YAML file."""

import random

import pytest
from helpers import write

import serifu
from serifu.suites.read.yaml_reader import YamlDocument
from serifu.suites.write.revising import revised

SUITE = """\
# 冒頭のコメント
version: 2
cases:
  # the first
  - id: a   # its id
    input: no
    expect:
      must_include: [0120, 1.10, 'x']  # in brackets
      must_not_include:
        - あ  # about あ
        # between
        - い
      # what comes next
  - {id: b, input: hi, expect: {points: [p, q]}, tags: [draft]}

  - tags: [draft]
    id: c
    input: |
      two
      lines
    reply: r
    expect:
      reference: 答え  # one of them
      # not yet: points

# the end
match: exact
"""
AWKWARD = [
    *("no", "0120", "1.10", "~", "null", "#", "a #b", "a: b", "[x", "- y", "{", "*a", "&a", "!t", "%", "@", "`", ","),
    *("'", '"', "\\n", "\n", "\r\n", "\t", " ", "\u3000", "\u2028", "\x85", "\x1b", "😀", "、", "あ", "---", "|", "?"),
]


def after(change, text=SUITE, encoding=None):
    write("s.yaml", text if isinstance(text, bytes) else text.encode())
    return revised("s.yaml", encoding, change).new


@pytest.mark.parametrize(
    ("change", "path", "value", "old", "new"),
    [
        ("append", (0, "expect", "must_include"), "007", "'x']", "'x', '007']"),
        ("remove", (0, "expect", "must_include", 0), None, "[0120, 1.10", "[1.10"),
        ("remove", (0, "expect", "must_include", 2), None, "1.10, 'x']", "1.10]"),
        ("put", (0, "expect", "must_not_include", 0), "a #b", "- あ  #", "- 'a #b'  #"),
        ("append", (0, "expect", "must_not_include"), "う", "- い\n", "- い\n        - う\n"),
        ("remove", (0, "expect", "must_not_include", 1), None, "        - い\n", ""),
        ("append", (0, "expect", "points"), "no", "- い\n", "- い\n      points: ['no']\n"),
        ("append", (1, "expect", "review"), "r", "[p, q]}", "[p, q], review: [r]}"),
        ("remove", (1, "tags", 0), None, "}, tags: [draft]}", "}}"),
        ("remove", (2, "tags", 0), None, "- tags: [draft]\n    id: c", "- id: c"),
        ("remove", (2, "expect", "reference"), None, "    expect:\n      reference: 答え  # one of them\n", ""),
        ("append", (2, "expect", "reference"), "別", "答え  #", "[答え, 別]  #"),
    ],
)
def test_only_the_value_changes(change, path, value, old, new):
    values = () if value is None else (value,)
    assert after(lambda edit: getattr(edit, change)(("cases", *path), *values)).decode() == SUITE.replace(old, new)


def test_any_text_reads_back_as_it_was_typed():
    chance = random.Random(29)
    lists = [(0, "expect", "must_include"), (0, "expect", "must_not_include"), (1, "expect", "review")]
    for text in [*AWKWARD, "a\n#", *("".join(chance.choices(AWKWARD, k=3)) for _ in range(60))]:

        def change(edit, text=text):
            for path in lists:
                edit.append(("cases", *path), text)
            edit.append(("cases",), {"id": "y", "reply": f"x\n{text}"})
            edit.append(("cases",), {"id": "z", "turns": [{"input": text, "expect": {"points": [text]}}], "x": text})

        write("s.yaml", after(change))
        cases = YamlDocument("s.yaml", None).data["cases"]
        assert [cases[index][block][key][-1] for index, block, key in lists] == [text] * 3
        assert cases[-1]["turns"] == [{"input": text, "expect": {"points": [text]}}]


@pytest.mark.parametrize(
    "cases", ["cases: faq.csv", "cases: [faq.csv]", "cases:\n- faq.csv", "cases:\n    - faq.csv\n"]
)
def test_a_case_joins_a_file_that_is_named(cases):
    write("faq.csv", "id,input,must_include\nold,q,x\n")
    new = {"id": "new", "input": "two\nlines", "expect": {"must_include": ["x"]}}
    write("s.yaml", after(lambda edit: edit.append(("cases",), new), f"version: 2\n{cases}"))
    assert [(case.id, case.input) for case in serifu.load("s.yaml").cases] == [("old", "q"), ("new", "two\nlines")]


@pytest.mark.parametrize(
    ("mark", "codec", "end"),
    [
        ("\ufeff", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-be", "\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("", "cp932", "\r\n"),
        ("", "utf-8", "\r"),
    ],
)
def test_encoding_and_line_ends_stay(mark, codec, end):
    def saved(text):
        return (mark + text.replace("\n", end).replace(f"# the end{end}", "# the end\n")).encode(codec)

    new = after(lambda edit: edit.append(("cases", 0, "expect", "must_not_include"), "①"), saved(SUITE), "cp932")
    assert new == saved(SUITE.replace("- い\n", "- い\n        - ①\n"))


@pytest.mark.parametrize("position", [5000, 8999])
def test_a_file_may_have_more_lines_than_the_library_reads(position):
    cases = [f"  - id: c{number}\n    input: あ\n    tags: [t]\n\n" for number in range(9000)]

    def change(edit):
        edit.narrow(("cases",), position)
        edit.append(("cases", position, "tags"), "u")

    new = after(change, "".join(["cases:\n", *cases, "version: 2\n"]))
    cases[position] = cases[position].replace("[t]", "[t, u]")
    assert new.decode() == "".join(["cases:\n", *cases, "version: 2\n"])


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(serifu.SuiteError, match="😀 can't be written in cp932"):
        after(lambda edit: edit.put(("cases", 0, "input"), "😀"), SUITE.encode("cp932"), "cp932")


@pytest.mark.parametrize("index", [0, 1])
def test_a_change_that_would_reach_another_case_is_refused(index):
    shared = "cases:\n  - expect: &same\n      points: [a]\n  - expect: *same\n"
    with pytest.raises(serifu.SuiteError, match="anchor"):
        after(lambda edit: edit.append(("cases", index, "expect", "points"), "b"), shared)


def test_a_file_that_changed_at_the_last_moment_is_kept():
    revision = revised(str(write("s.yaml", SUITE)), None, lambda edit: edit.put(("match",), "normalized"))
    theirs = write("s.yaml", SUITE + "# theirs\n")
    with pytest.raises(serifu.SuiteError):
        revision.save()
    assert theirs.read_text(encoding="utf-8").endswith("# theirs\n")
