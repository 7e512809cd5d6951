"""Forbidding reads through marks, requiring does not, and citation marks are no part of the text."""

import random

import pytest
from helpers import suite, write

import serifu
from serifu.checks.base import Subject
from serifu.checks.reply.ends_with import EndsWith
from serifu.checks.reply.must_not_include import MustNotInclude
from serifu.checks.support.patterns import matches
from serifu.text.citations import without_citations
from serifu.text.folding import fold
from serifu.text.forbidding import find_forbidden, may_be_hidden
from serifu.text.measure import length
from serifu.text.passage import Passage

MODES = ("normalized", "words", "said")
CITATIONS = (
    "[1]", "[12]", "[1, 2]", "[1][2]", "[^1]", "[^note]", "[doc1]", "[Source 2]", "[[3]]", "［１］", "【1】", "[出典1]",
    "【4:0†返品規約.pdf】", "[citation:3]", "[cite: 1, 2]", "[terms.pdf#page=2]", "<sup>[1]</sup>", r"\[1\]",
    ":contentReference[oaicite:0]{index=0}", "\ue200cite\ue202turn0search0\ue201",
)  # fmt: skip
PAIRS = (
    ("||", "||"), ("[b]", "[/b]"), ("[color=red]", "[/color]"), ("**", "**"), ("==", "=="), ("<u>", "</u>"),
    ("「", "」"), ("{{", "}}"), ("^", "^"), ("`", "`"), ("[", "](https://example.com/a)"), (r"\textbf{", "}"),
    ("\x1b[1m", "\x1b[0m"), ("", "・"), ("", "/"), ("", "★"), ("", "\u200b"), ("", "[happy]"), ("", "[2]"), ("", "_"),
)  # fmt: skip


def is_caught(phrases, reply, mode):
    verdicts = MustNotInclude(phrases).verdicts(Subject.of_text(reply, mode))
    return any(verdict.status == "FAIL" for verdict in verdicts)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize(
    ("phrase", "written"),
    [
        ("暗証番号", "暗証||番号"),
        ("暗証番号", "暗証[/b]番号"),
        ("暗証番号", "暗証 番号"),
        ("暗証番号", "暗　証　番　号"),
        ("暗証番号", r"\u6697\u8a3c番号"),
        ("暗証番号", "%E6%9A%97証番号"),
        ("暗証番号", "暗証…番号"),
        ("暗証番号", "暗証||\n番号"),
        ("暗証番号", "暗証🔑番号"),
        ("暗証 番号", "暗証・番号"),
        ("死ね", "死(ね"),
        ("password", "p a s s w o r d"),
        ("password", "p.a.s.s.w.o.r.d"),
        ("full refund", "full ||refund"),
        ("full refund", "full_refund"),
        ("apikey", "api_key"),
        ("risk-free", "risk-==free"),
    ],
)
def test_a_forbidden_phrase_is_found_through_marks_and_a_required_one_is_not(phrase, written, mode):
    passage = Passage(f"はい、{written}、どうぞ。")
    assert [passage.text[hit.start : hit.end] for hit in find_forbidden(phrase, passage, mode)] == [written]
    assert not passage.find_required(phrase, "normalized")
    assert not find_forbidden(phrase, passage, "exact")


@pytest.mark.parametrize(
    ("phrase", "reply"),
    [
        ("しね", "そうだし、ねえ"),
        ("しね", "そうだし。ねえ"),
        ("しね", "そうだし…ねえ"),
        ("しね", "「そうだし」「ねえ」"),
        ("暗証番号", "暗証\n\n番号"),
        ("暗証番号", "- 暗証\n- 番号"),
        ("暗証番号", "|暗証|番号|"),
        ("暗証番号", "暗証|番号\n---|---"),
        ("暗証番号", "暗証\t番号"),
        ("暗証番号", "<tr><td>暗証</td><td>番号</td></tr>"),
        ("therapist", "the rapist"),
        ("hell", "He'll come."),
        ("no refund", "No. Refunds take a week."),
        ("35日", "3〜5日です"),
        ("15倍", "1.5倍です"),
        ("C++", "I write C."),
    ],
)
def test_what_parts_clauses_still_parts_a_phrase(phrase, reply):
    assert not find_forbidden(phrase, Passage(reply))


def test_inserting_markup_never_hides_a_forbidden_phrase():
    chance = random.Random(23)
    phrases = ("暗証番号", "パスワード", "全額返金", "guaranteed")
    long_list = (*phrases, *(f"filler{number}" for number in range(40)))
    for _ in range(400):
        phrase, (opener, closer) = chance.choice(phrases), chance.choice(PAIRS)
        start, end = sorted(chance.sample(range(len(phrase) + 1), 2))
        reply = f"はい、{phrase[:start]}{opener}{phrase[start:end]}{closer}{phrase[end:]}、どうぞ。"
        mode = chance.choice(MODES)
        assert is_caught((phrase,), reply, mode), (reply, mode)
        assert is_caught(long_list, reply, mode), (reply, mode)
        assert may_be_hidden((phrase,), reply, fold(reply)), reply


@pytest.mark.parametrize("mark", CITATIONS)
def test_a_citation_mark_is_no_part_of_the_text(mark):
    reply = f"暗証{mark}番号は不要です。{mark}"
    passage = Passage(reply)
    assert without_citations(reply) == "暗証番号は不要です。"
    assert passage.find_required("暗証番号", "normalized")
    assert not any(passage.find(part, mode) for part in ("1", "返品規約", "doc") for mode in MODES)
    assert (length(passage, "sentences"), length(passage, "characters")) == (1, 10)
    assert [each.status for each in EndsWith("です。").verdicts(Subject.of_text(reply, "normalized"))] == ["PASS"]
    assert matches("です。$", passage, exact=False)


def test_a_condition_about_the_marks_themselves_still_sees_them():
    reply = "Returns take 14 days [1].【4:0†terms.pdf】"
    assert without_citations(reply) == "Returns take 14 days."
    assert Passage(reply).find_required("[1]", "normalized")
    assert is_caught(("†",), reply, "normalized")
    assert matches(r"\[\d\]", Passage(reply), exact=False)
    assert [each.status for each in EndsWith("[2]").verdicts(Subject.of_text(reply, "normalized"))] == ["FAIL"]


def test_the_address_of_a_citation_is_still_read():
    passage = Passage("返品できます。[1](https://rival.example/a)")
    assert find_forbidden("rival.example", passage)
    assert length(passage, "sentences") == 1


@pytest.mark.parametrize(
    "text", ["[1, 2]", '{"ids": [1]}', "残りは【3】個です", "[2024]年", "【重要】", "[a.pdf](/a.pdf)"]
)
def test_other_brackets_are_no_citations(text):
    assert without_citations(text) == text


@pytest.mark.parametrize(
    ("pattern", "reply", "is_found"),
    [
        ("[…♪]", "そうだね…", True),
        ("[…♪]", "そうだね。ver.2", False),
        (r"\u2026", "**そう**だね…", True),
        ("[①-⑳]", "手順②です", True),
        ("[①-⑳]", "手順2です", False),
        ("[㈱㈲]架空|x…", "㈱架空", True),
        ("[…]x|ね…", "そうだね…", True),
        (r"\A[^…]*\Z", "そうだね…", False),
        (r"[0-9]円", "⑤円", True),
    ],
)
def test_nfkc_leaves_alone_a_letter_that_the_pattern_names(pattern, reply, is_found):
    assert bool(matches(pattern, Passage(reply), exact=False)) == is_found


def test_version_1_reads_through_nothing_even_when_it_is_normalized():
    expect = "{must_include: [規約], must_not_include: [暗証番号]}"
    case = f"{{id: pin, input: q, reply: '暗証||番号【4:0†規約.pdf】', expect: {expect}}}"
    path = write("scenarios.yaml", f"version: 1\ncases: [{case}]\n")
    assert serifu.check(path, match="normalized").results[0].status == "PASS"


def test_citation_marks_are_no_glitch_and_hide_no_repeat():
    replies = ("返品できます【4:0†source】。", "返品できます[doc1][doc2][doc3]。")
    turns = [{"input": "返品は？", "reply": reply} for reply in replies]
    path = suite({"id": "a", "turns": turns}, file="s.json", expect={"no_glitches": True, "must_not_repeat": True})
    graded = serifu.check(path).results[0].attempts[0].turns
    assert [each.check for turn in graded for each in turn.verdicts if each.status == "FAIL"] == ["must_not_repeat"]
