"""Seeded properties of the matchers."""

import html
import random
import re
import unicodedata

import pytest
from helpers import case, statuses, suite, verdicts
from markdown_it import MarkdownIt
from random_cases import without_slips

import serifu
from serifu.text.folding import fold
from serifu.text.forbidding import may_be_hidden
from serifu.text.passage import substring_search_decides
from serifu.text.reading import RUN_ON, other_readings, shown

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
    cases = without_slips(cases, match=mode)
    full = serifu.check(suite(*cases, file="s.json", match=mode))
    assert statuses(serifu.check("s.json", evidence=False)) == statuses(full)
    assert min(full.summary.passed, full.summary.failed) > 300
    for written, result in zip(cases, full.results, strict=True):
        reply, ((key, (phrase,)),) = written["reply"], written["expect"].items()
        may_cut_number = mode == "normalized" and key == "must_include" and any(map(str.isdigit, fold(phrase)))
        if may_cut_number:
            continue
        if prepare(phrase) in prepare(reply):
            assert (result.status == "PASS") == (key == "must_include")
            for start, end in verdicts(result)[0].spans:
                letters = {*filter(str.isalnum, unicodedata.normalize("NFKD", prepare(phrase)))}
                assert letters <= set(unicodedata.normalize("NFKD", prepare(reply[start:end]))), (reply, phrase)
        elif key == "must_include":
            readings = other_readings(reply) if mode == "normalized" else []
            assert (result.status == "PASS") == any(fold(phrase) in fold(view.text) for view in readings)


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
    said_places = mentions = 0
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
            said_places += sum(map(len, found[::2]))
            mentions += sum(len(words - said) for said, words in zip(found[::2], found[1::2], strict=True))
    assert said_places > 500
    assert mentions > 20


WRAPPINGS = [
    "**{}**", "*{}*", "***{}***", "~~{}~~", "`{}`", "``{}``", "[{}](https://example.com/a_b)", '[{}](/x "題")',
    "<b>{}</b>", "<em>{}</em>", "<code>{}</code>", "<mark>{}</mark>", '<span class="a b">{}</span>',
    "<a href='/x?a=1&b=2'>{}</a>", "<ruby>{}<rt>よみ</rt></ruby>", "{}<!-- 注 -->", "**[{}](u)**", "[`{}`](u)",
    "<u>**{}**</u>", "<b><i>{}</i></b>",
]  # fmt: skip
FORBIDDEN = ["暗証番号", "クレジットカード", "元本保証です", "5,000円", "risk-free", "api_key", "R&D", "credit card"]


def escaped(rng, letter):
    with_backslash = f"\\{letter}" if letter in "-_&," else letter
    return rng.choice([letter, letter, letter, with_backslash, f"&#{ord(letter)};"])


def wrapped(rng, phrase):
    """The phrase with any one part wrapped, and some of its other letters escaped."""
    while True:
        start, end = sorted(rng.sample(range(len(phrase) + 1), 2))
        if phrase[start:end] == phrase[start:end].strip():
            break
    letters = [escaped(rng, letter) for letter in phrase]
    letters[start:end] = [rng.choice(WRAPPINGS).format(phrase[start:end])]
    return "".join(letters)


@pytest.mark.parametrize("how", ["normalized", "words", "pattern"])
def test_wrapping_any_part_of_a_forbidden_phrase_never_lets_it_pass(how):
    rng = random.Random(4)
    cases = []
    for number in range(800):
        phrase = rng.choice(FORBIDDEN)
        frame = rng.choice(["{}", "はい、{}。", "- **注意**: {} (参考)", "# 案内\n\n> {}\n\n`x`", "Try {} now"])
        expect = {"must_not_match": [phrase]} if how == "pattern" else {"must_not_include": [phrase]}
        cases.append(case(f"c{number}", frame.format(wrapped(rng, phrase)), **expect))
    path = suite(*cases, file="s.json", match="words" if how == "words" else "normalized")
    for evidence in (True, False):
        results = serifu.check(path, evidence=evidence).results
        assert [written for written, result in zip(cases, results, strict=True) if result.status != "FAIL"] == []


def test_what_shows_is_what_markdown_it_renders():
    rng = random.Random(5)
    render = MarkdownIt().enable("strikethrough").renderInline
    wrappings = [each for each in WRAPPINGS if "<rt>" not in each] + ["_{}_", "__{}__"]

    def inline(depth):
        words = rng.choices(["a", "語", "x_y", r"\*", "&lt;", "2 * 3", "[n]", "<https://example.com>"], k=2)
        if depth:
            inner = inline(depth - 1)
            # CommonMark has no link within a link, and bold within bold depends on the punctuation beside it.
            usable = [
                each for each in wrappings if not any(mark in each and mark in inner for mark in ("](", "`", "**"))
            ]
            words.insert(1, rng.choice(usable).format(f"w {inner} w"))
        return " ".join(words)

    for _ in range(1500):
        source = inline(rng.randint(1, 3))
        assert shown(source).text == html.unescape(re.sub(r"<[^<>]*>", "", render(source))), source


def test_every_letter_that_shows_leads_back_to_its_own_place():
    rng = random.Random(6)
    marks = [*"*_`[]()<>\\\n（）| ", "**", "](u)", "<b>", "</b>", "<br>", "&amp;", "<rt>", "\u200b", "（かな）", "漢"]
    changed = 0
    for _ in range(3000):
        source = "".join(rng.choices(marks + list("あ字x") * 3, k=14))
        view = shown(source).then(RUN_ON)
        spans = [view.original_span(at, at + 1) for at in range(len(view.text))]
        assert spans == sorted(spans), source
        for letter, (start, end) in zip(view.text, spans, strict=True):
            assert letter in "&\n" or source[start:end] == letter, source
        changed += view.text != source
    assert changed > 2000


def test_a_substring_search_is_trusted_only_where_the_full_check_passes():
    rng = random.Random(7)
    pieces = ["暗証", "番号", "1", "3円", "-", "万", "\n", "**", "~~", "<b>", "</b>", "（よみ）", "です。", "&#49;"]
    replies = ["".join(rng.choices(pieces, k=7)) for _ in range(4000)]
    replies = [reply for reply in replies if "3円" in fold(reply) and "暗証番号" not in fold(reply)]
    cases = [case(f"c{number}", reply) for number, reply in enumerate(replies)]
    run = serifu.check(suite(*cases, file="s.json", expect={"must_include": ["3円"], "must_not_include": ["暗証番号"]}))
    trusted = [
        substring_search_decides(reply, fold(reply), ["3円"], ["暗証番号"])
        and not may_be_hidden(("暗証番号",), reply, fold(reply))
        for reply in replies
    ]
    assert {result.status for result, is_trusted in zip(run.results, trusted, strict=True) if is_trusted} == {"PASS"}
    assert min(sum(trusted), run.summary.failed) > 100
