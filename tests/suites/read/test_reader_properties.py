"""Seeded properties of the readers."""

import copy
import json
import random

import yaml
from helpers import ROOT, defects, read, write

import serifu
from serifu.suites.read.formats import read_data
from serifu.suites.write.yaml_writer import to_yaml

FREE_FORM = ("metadata", "params", "headers", "body", "state", "arguments", "schema")
PIECES = [
    *"aAßＡｶﾞがか\u3099㍿東京都 \n\u3000\u200b*_’😀1０、:#-'\"\\",
    "**",
    "パス",
    "한",
    "\u1112\u1161\u11ab",
    "e\u0301",
    "ﬁ",
]


def everything():
    return yaml.safe_load(read(ROOT / "tests/fixtures/everything.yaml"))


def mappings(value, path=()):
    """Every mapping that has fixed keys, with the path to it."""
    if isinstance(value, dict):
        yield path, value
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, child in children:
        if step not in FREE_FORM:
            yield from mappings(child, (*path, step))


def test_misspelling_any_key_is_refused():
    rng, data = random.Random(1), everything()
    serifu.load(write("s.yaml", data))
    for _, mapping in list(mappings(data)):
        for key in list(mapping):
            at = rng.randrange(len(key) - 1)
            for typo in (key[:at] + key[at + 1 :], key[:at] + "x" + key[at:], key.upper(), key + "："):
                mapping[typo] = mapping.pop(key)
                assert any(typo in found for found in defects(write("s.yaml", data), serifu.load)), typo
                mapping[key] = mapping.pop(typo)


def test_misplacing_any_key_is_refused_unless_the_format_has_it_there_too():
    # Moved one level up or down, these stand where they are keys as well.
    at_two_levels = {"expect", "match", "repeat", "min_pass_rate", "name", "description", "judge", "system"}
    paths = [path for path, _ in mappings(everything())]
    neighbours = [
        (a, b) for a in paths for b in paths if b[: len(a)] == a and sum(isinstance(s, str) for s in b[len(a) :]) == 1
    ]
    tried = 0
    for source, target in (*neighbours, *map(reversed, neighbours)):
        for key in dict(mappings(everything()))[source].keys() - at_two_levels:
            data = everything()
            places = dict(mappings(data))
            if key not in places[target] and target[: len(source) + 1] != (*source, key):
                places[target][key] = places[source].pop(key)
                assert defects(write("s.yaml", data), serifu.load), (key, source, target)
                tried += 1
    assert tried > 100


def test_any_text_survives_every_way_of_writing_a_suite():
    rng = random.Random(4)
    odd = [*PIECES, "\r", "\x85", "\u2028", "\x7f", "\t", "null", "~", "1e3", "no", "{{", "- ", "\n\n", "\ufeff"]
    texts = ["".join(rng.choices(odd, k=rng.randint(1, 5))) for _ in range(600)]
    cases = [{"id": f"c{n}", "input": each, "metadata": {"text": each}} for n, each in enumerate(texts)]
    data = {"version": 2, "cases": cases}
    forms = {
        "a.yaml": to_yaml(copy.deepcopy(data)),
        "b.yaml": json.dumps(data),
        "c.jsonl": "\n".join(map(json.dumps, cases)),
    }
    for name, content in forms.items():
        assert [(each.input, each.metadata["text"]) for each in serifu.load(write(name, content.encode())).cases] == [
            (t, t) for t in texts
        ]


def test_json_and_yaml_agree_on_the_place_of_every_value():
    # JSON is YAML too, so libyaml's marks are a second opinion.
    data = everything() | {"name": 'a"}]\\, :😀'}
    for indent in (None, 0, 3):
        text = "\n " + json.dumps(data, indent=indent, ensure_ascii=False)
        as_json, as_yaml = (read_data(str(write(name, text.encode())), None) for name in ("s.json", "s.yaml"))
        for path, mapping in mappings(data):
            for key in (*mapping, "absent"):
                for of_key in (False, True):
                    one, other = (each.locate((*path, key), key=of_key) for each in (as_json, as_yaml))
                    assert (one.line, one.column) == (other.line, other.column), (path, key)
