"""Files of cases, several characters and several targets."""

import pytest
from helpers import case, cli, defects, statuses, suite, write

import serifu

BOT = {"type": "python", "function": "bot:reply"}
OLD = "version: 1\ncases:\n- {id: old, input: q, reply: ok, expect: {must_include: [OK], must_not_include: []}}\n"


def refusals(*cases, **settings):
    return defects(suite(*cases or [case()], **settings), serifu.load)


def test_inline_cases_mix_with_files_and_keep_their_places():
    write("in/a.csv", "id,input,reply,必須語\nt1,q,r,r\nt2,q,r,x\n")
    write("in/b.yaml", "# A bare list.\n- {id: y1, input: q, reply: r, expect: {must_include: r}}\n")
    write("in/c.jsonl", b'\n  {"id": "j1", "input": "q", "reply": "r", "expect": {"must_include": ["r"]}}\n')
    inline = "  - {{id: {}, input: q, reply: r, expect: {{must_include: [r]}}}}\n".format
    files = "  - in/a.csv\n  - in/b.yaml\n"
    write("scenarios.yaml", f"version: 2\ncases:\n{inline('i1')}{files}{inline('i2')}  - in/c.jsonl\n")
    assert [(result.id, result.status, str(result.at)) for result in serifu.check().results] == [
        ("i1", "PASS", "scenarios.yaml:3:5"),
        ("t1", "PASS", "in/a.csv:2:1"),
        ("t2", "FAIL", "in/a.csv:3:1"),
        ("y1", "PASS", "in/b.yaml:2:3"),
        ("i2", "PASS", "scenarios.yaml:6:5"),
        ("j1", "PASS", "in/c.jsonl:2:3"),
    ]


def test_a_file_of_cases_in_a_folder_runs_once():
    for name in "ab":
        suite(case(name, "r", must_include="r"), file=f"in/{name}.scenarios.yaml")
    suite("a.scenarios.yaml", "b.scenarios.yaml", file="in/scenarios.yaml")
    assert cli("check", "in").out == "a: PASS\nb: PASS\nsummary: 2 passed, 0 failed\n"


@pytest.mark.parametrize(
    ("content", "defect"),
    [
        (OLD, "more.yaml:1:10: these cases are version 1"),
        (OLD.replace("1", "99"), "more.yaml:1:10: this suite is version 99"),
        (OLD.replace("1", "two"), 'more.yaml:1:10: "version" must be 1 or 2'),
        ("version: 2\nmatch: exact\ncases: [{id: b, input: q}]", 'more.yaml:1:1: a file named in "cases" must hold'),
        ("cases: [scenarios.yaml]", "more.yaml:1:9: a file of cases can't name another"),
        ("- {id: b, input: q, expct: {}}", 'more.yaml:1:21: case b: unknown key "expct"'),
        ("- {id: a, input: q}", 'more.yaml:1:8: case a: duplicate id "a", first at scenarios.yaml:5:10'),
        ("", "scenarios.yaml:9:3: more.yaml: the file is empty"),
    ],
    ids=range(8),
)
def test_a_bad_file_of_cases(content, defect):
    write("more.yaml", content)
    (found,) = refusals(case(), "more.yaml")
    assert found.startswith(defect)


def test_version_1_cases_are_graded_alike_under_exact():
    write("old.yaml", OLD)
    assert statuses(serifu.check(suite("old.yaml", match="exact"))) == {"old": "FAIL"}


def test_only_a_suite_names_files():
    write("more.csv", "id,input\nb,q\n")
    assert "must be a mapping" in defects(write("s.jsonl", '"more.csv"\n'))[0]
    assert "named twice" in refusals("more.csv", "./more.csv")[0]


def test_a_suite_declares_the_encoding_of_the_files_that_it_names():
    write("more.csv", "id,input\nb,①②③\n".encode("cp932"))
    loaded = serifu.load(suite("more.csv", encoding="Shift_JIS"))
    assert (loaded.cases[0].input, loaded.warnings) == ("①②③", ())
    assert refusals("more.csv", encoding="ANSI")[0].startswith('scenarios.yaml:3:14: unknown encoding "ANSI"')


def test_characters_come_from_globs_paths_and_the_suite_itself():
    for file, name in (("in/chars/b.yaml", "ベル"), ("in/chars/a.yaml", "アオ"), ("in/c[1].yaml", "シロ")):
        write(file, f"name: {name}\n")
    loaded = serifu.load(suite(case(), file="in/s.yaml", characters=["chars/*.yaml", "c[1].yaml", {"name": "クロ"}]))
    assert [member.character.name for member in loaded.cast] == ["アオ", "ベル", "シロ", "クロ"]
    assert str(loaded.cast[1].locate(("name",))) == "in/chars/b.yaml:1:7"
    assert "in/chars/a.yaml" in loaded.named_files


def test_a_character_in_the_suite_fills_in_its_users_name():
    character = {"name": "ミナ", "user_name": "佐伯", "greeting": "おかえり、{{user}}。"}
    assert serifu.load(suite(case(), character=character)).settings.character.greeting == "おかえり、佐伯。"


@pytest.mark.parametrize(
    ("settings", "defect"),
    [
        ({"characters": ["nobody/*.yaml"]}, 'scenarios.yaml:4:3: no file matches "nobody/*.yaml"'),
        ({"characters": "absent.yaml"}, "scenarios.yaml:3:16: absent.yaml: no such file"),
        (
            {"characters": ["a.yaml", "[a].yaml"]},
            'scenarios.yaml:5:3: two characters are named "ミナ", at a.yaml:1:7 and a.yaml',
        ),
        ({"characters": ["c.yaml"]}, "c.yaml:2:17: duplicate phrase"),
        ({"characters": []}, 'scenarios.yaml:3:16: "characters" is empty'),
        (
            {"character": "a.yaml", "characters": ["b.yaml"]},
            'scenarios.yaml:4:16: "character" and "characters" exclude',
        ),
        ({"targets": {}}, 'scenarios.yaml:3:13: "targets" is empty'),
        ({"target": BOT, "targets": {"a": BOT}}, 'scenarios.yaml:7:13: "target" and "targets" exclude each other'),
        ({"targets": {"a": BOT, "a ": BOT}}, 'scenarios.yaml:8:9: two targets are named "a "'),
        ({"targets": {"": BOT}}, "scenarios.yaml:4:7: this target's name is blank"),
        ({"targets": {"a": BOT | {"function": "bot"}}}, "scenarios.yaml:6:16: write the function as module:name"),
        ({"simulator": BOT | {"function": "bot"}}, "scenarios.yaml:5:15: write the function as module:name"),
    ],
    ids=range(12),
)
def test_bad_characters_and_targets(settings, defect):
    write("a.yaml", "name: ミナ\n")
    write("b.yaml", "name: ミナ\n")
    write("c.yaml", "name: ミナ\nnever_says: [a, a]\n")
    (found,) = refusals(**settings)
    assert found.startswith(defect)
