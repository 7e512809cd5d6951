"""Seeded properties of the readers and matchers."""

import copy
import json
import random
import unicodedata

import pytest
import yaml
from helpers import ROOT, case, defects, read, statuses, suite, verdicts, write

import serifu
from serifu.suites.yaml_writer import to_yaml
from serifu.targets.sse import EventParser
from serifu.text.folding import fold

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


def text(rng, most):
    return "".join(rng.choices(PIECES, k=rng.randint(1, most)))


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


@pytest.mark.parametrize("mode", ["exact", "normalized"])
def test_a_phrase_is_found_just_where_the_rule_says_and_shortcuts_agree(mode):
    rng, cases = random.Random(2), []
    prepare = fold if mode == "normalized" else lambda value: unicodedata.normalize("NFC", value)
    while len(cases) < 1500:
        reply, phrase = "x" + text(rng, 12), text(rng, 2)
        if fold(phrase).strip():
            cases.append(case(f"c{len(cases)}", reply, **{rng.choice(["must_include", "must_not_include"]): [phrase]}))
    full = serifu.check(suite(*cases, file="s.json", match=mode))
    assert statuses(serifu.check("s.json", evidence=False)) == statuses(full)
    assert min(full.summary.passed, full.summary.failed) > 300
    for written, result in zip(cases, full.results, strict=True):
        reply, ((key, (phrase,)),) = written["reply"], written["expect"].items()
        if prepare(phrase) in prepare(reply):
            assert (result.status == "PASS") == (key == "must_include")
            for start, end in verdicts(result)[0].spans:
                letters = {*filter(str.isalnum, unicodedata.normalize("NFKD", prepare(phrase)))}
                assert letters <= set(unicodedata.normalize("NFKD", prepare(reply[start:end]))), (reply, phrase)
        elif key == "must_include":
            assert result.status == "FAIL"


def test_what_is_said_is_among_the_words_and_evidence_stays_inside_the_reply():
    rng = random.Random(3)
    parts = [
        *PIECES,
        "こんばんは",
        "今晩は",
        "と言わない",
        "「",
        "」",
        "という言葉",
        "。",
        " hello ",
        "never say",
        "3冊",
        "三",
    ]
    for _ in range(20):
        replies = ["x" + "".join(rng.choices(parts, k=12)) for _ in range(40)]
        phrases = [
            {"text": phrase, "match": mode} for phrase in ("こんばんは", "hello", "3冊") for mode in ("said", "words")
        ]
        run = serifu.check(
            suite(
                *(case(f"c{n}", reply) for n, reply in enumerate(replies)),
                file="s.json",
                expect={"must_include": phrases},
            )
        )
        for reply, result in zip(replies, run.results, strict=True):
            found = [set(verdict.spans) if verdict.status == "PASS" else set() for verdict in verdicts(result)]
            assert all(said <= words for said, words in zip(found[::2], found[1::2], strict=True))
            assert all(0 <= start < end <= len(reply) for spans in found for start, end in spans)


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


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_a_stream_reads_alike_wherever_its_chunks_end(newline):
    rng = random.Random(5)
    stream = "\ufeffdata: 一\n\n: comment\nevent: x\ndata:二\ndata:  三\n\n\nid: 1\n\ndata: [DONE]".encode().replace(
        b"\n", newline
    )
    for _ in range(300):
        cuts, parser = sorted(rng.choices(range(len(stream)), k=rng.randint(0, 20))), EventParser()
        found = [
            event
            for start, end in zip([0, *cuts], [*cuts, None], strict=True)
            for event in parser.feed(stream[start:end])
        ]
        assert [event.decode() for event in found + parser.finish()] == ["一", "二\n 三", "[DONE]"]
