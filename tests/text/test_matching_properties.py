"""Seeded properties of the matchers."""

import random
import unicodedata

import pytest
from helpers import case, statuses, suite, verdicts

import serifu
from serifu.text.folding import fold

PIECES = [
    *"aAßＡｶﾞがか\u3099㍿東京都 \n\u3000\u200b*_’😀1０、:#-'\"\\",
    "**",
    "パス",
    "한",
    "\u1112\u1161\u11ab",
    "e\u0301",
    "ﬁ",
]


def text(rng, most):
    return "".join(rng.choices(PIECES, k=rng.randint(1, most)))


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
