"""A forbidden item that can never be found is a defect at its place. Version 1 only warns of it."""

import pytest
from helpers import cli, defects, write

import serifu


def in_yaml(key, value, version=2):
    return write(
        "scenarios.yaml",
        f"version: {version}\ncases:\n- id: one\n  input: q\n  reply: はい\n  expect:\n"
        f"    must_include: [はい]\n    {key}:\n    - {value}\n",
    )


def in_table(heading, cell):
    return write("cases.csv", f'id,入力,応答,必須語,{heading}\none,q,はい,はい,"{cell}"\n')


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("must_not_include", "|-\n      返金\n      無料", "are one item"),
        ("must_not_include", "返金\u3000", "U+3000"),
        ("must_not_include", '"\u00a0refund"', "U+00A0"),
        ("must_not_include", "{any_of: [返金|無料]}", 'with "|" in it'),
        ("must_not_include", "/返金/", "move it to must_not_match"),
        ("must_not_include", "返金.*可能", "move it to must_not_match"),
        ("must_not_include", "〜と思います", "stands for any text"),
        ("must_not_match", "/返金/", "slashes"),
        ("must_not_match", "'/refund/i'", "slashes"),
        ("must_not_match", "|-\n      返金\n      無料", "are one item"),
        ("must_not_match", "|\n      返金", "ends in a line break"),
        ("must_not_match", "返金\u3000", "U+3000"),
        ("must_not_match", "返金｜無料", "full-width bar"),
        ("must_not_match", r"'\\d+円'", "two backslashes"),
        ("must_not_call", "refund, cancel", "name of one tool"),
    ],
)
def test_in_a_suite(key, value, cause):
    (found,) = defects(in_yaml(key, value))
    assert cause in found
    assert found.startswith("scenarios.yaml:9:")


@pytest.mark.parametrize(
    "cell",
    ["返金|無料", "refund | free", "1. 返金", "１）返金", "(2) 返金", "①返金", "■返金", "〃", "同上", "['返金']"],
)
def test_in_a_cell(cell):
    (found,) = defects(in_table("禁止語", cell))
    assert found.startswith("cases.csv:2:5:")


@pytest.mark.parametrize("cell", ["/返金/", "1. 返金", "〃"])
def test_in_a_cell_of_patterns(cell):
    assert len(defects(in_table("禁止パターン", cell))) == 1


def test_in_version_1_check_warns_and_lint_finds():
    in_yaml("must_not_include", "返金|無料", version=1)
    checked, linted = cli("check"), cli("lint")
    assert (checked.code, linted.code) == (0, 1)
    assert "scenarios.yaml:9:7" in checked.err
    assert linted.out.startswith("scenarios.yaml:9:7")


@pytest.mark.parametrize(
    ("key", "value"),
    [
        *(
            ("must_not_include", value)
            for value in ("1.5倍", "<|im_end|>", "24/7", "同上の件", "(笑)", '"A|B"', '" AI "')
        ),
        ("must_not_include", '{text: "一行目\\n二行目"}'),
        *(("must_not_match", value) for value in ("返金|無料", "'[/]api/'", "'[｜\u3000]'", r"'C:\\\\data'")),
        ("must_not_match", "|\n      (?x) 返金\n      | 無料"),
    ],
)
def test_what_is_meant_is_accepted(key, value):
    assert serifu.load(in_yaml(key, value)).warnings == ()
