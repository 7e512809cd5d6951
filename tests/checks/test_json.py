import re

import pytest
from helpers import case, cli, defects, holds, statuses, suite, write

import serifu

OBJECT = {"schema": {"type": "object", "required": ["n"], "properties": {"n": {"type": "integer"}}}}


@pytest.mark.parametrize(
    ("expect", "good", "bad"),
    [
        ({"json": True}, '```json\n{"a": 1}\n```', 'Here: {"a": 1}'),
        ({"json": True}, "[1]", "[NaN]"),
        ({"json": True}, "[[1]]", "[" * 100_000),
        ({"json": OBJECT}, '{"n": 1}', '{"n": "1"}'),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_holds_for_one_reply_and_not_the_other(expect, good, bad):
    assert holds(good, **expect)
    assert not holds(bad, **expect)


def test_a_schema_may_be_a_file_and_never_reaches_the_network(serve):
    write("sub/shape.json", OBJECT["schema"])
    suite(case("a", '{"n": 1}'), case("b", "{}"), file="sub/s.yaml", expect={"json": {"schema": "shape.json"}})
    assert statuses(serifu.check("sub/s.yaml")) == {"a": "PASS", "b": "FAIL"}
    server = serve(lambda request: {})
    assert "$ref" in defects(suite(case(reply="{}", json={"schema": {"$ref": f"{server.url}/s.json"}})))[0]
    assert server.requests == []


DRAFT_7 = {"$schema": "http://json-schema.org/draft-07/schema#"}


@pytest.mark.parametrize(
    ("schema", "cause"),
    [
        ({"properties": {"a": {"$reff": "#"}}}, 'did you mean "$ref"'),
        ({"dependencies": {"a": {"requird": ["b"]}}}, 'did you mean "required"'),
        ({"format": "emial"}, "emial"),
        (DRAFT_7 | {"format": "uuid"}, "uuid"),
        (DRAFT_7 | {"prefixItems": [{"type": "string"}]}, 'draft-07 has no "prefixItems"'),
        ({"$schema": "http://json-schema.org/draft-04/schema#", "if": {}}, 'draft-04 has no "if"'),
        ({"items": {"$recursiveRef": "#"}}, '2020-12 has no "$recursiveRef"'),
        (DRAFT_7 | {"items": {"$ref": "#", "type": "string"}}, 'ignores "type" beside "$ref"'),
        ({"then": {"type": "string"}}, 'without "if"'),
        ({"prefixItems": [{}], "additionalItems": False}, "additionalItems"),
    ],
)
def test_a_part_of_a_schema_that_would_be_ignored_is_a_defect(schema, cause):
    assert cause in defects(suite(case(reply="[1]", json={"schema": schema})))[0]


@pytest.mark.parametrize(
    "schema",
    [
        {"type": "integer", "format": "int64", "$comment": "", "x-note": {"any": 1}},
        DRAFT_7 | {"$ref": "#/definitions/n", "description": "n", "definitions": {"n": {"const": 1}}},
        {"$ref": "#/$defs/n", "maximum": 1, "$defs": {"n": {}}, "properties": {"if": {}, "$odd": {}}},
    ],
)
def test_ordinary_schemas_are_checked(schema):
    assert [holds(reply, json={"schema": schema}) for reply in ("1", "1.5")] == [True, False]


@pytest.mark.parametrize(
    ("reply", "english", "japanese"),
    [
        ("{}", '/: "n" is a required property', '/: 必須のプロパティ "n" がありません'),
        ('{"n": "1"}', '/n: "1" is not of type "integer"', '/n: "1" は "integer" 型ではありません'),
        ("{", "not JSON: expecting property name", "JSON ではありません: 二重引用符"),
    ],
)
def test_the_libraries_complaints_are_worded_in_both_languages(reply, english, japanese):
    suite(case(reply=reply, json=OBJECT))
    assert english in cli("check").out
    assert japanese in cli("check", "--lang", "ja").out


def test_rarer_complaints_have_no_english_in_japanese():
    broken = [{"$ref": "#/no"}, {"$ref": "x.json"}, {"format": "tel"}, {"$schema": "x"}, {"multipleOf": 0}]
    unmet = [{"exclusiveMaximum": 9}, {"multipleOf": 2}, {"not": {}}, {"oneOf": [{}, {}]}, {"enum": [1, 2, 3, 4, 5]}]
    for schemas in (broken, unmet):
        suite(*(case(f"c{number}", "9", json={"schema": schema}) for number, schema in enumerate(schemas)))
        done = cli("check", "--lang", "ja")
        assert (done.out + done.err).count("JSON") == len(schemas)
        assert not re.search("[a-z]+ [a-z]+", done.out + done.err)
