"""Conditions read a reply as a person sees it."""

import pytest
from helpers import case, graded, holds, statuses, suite, verdicts

import serifu

SEEN = [
    ("暗証番号", "`暗証`番号"),
    ("暗証番号", "`` 暗証 ``番号"),
    ("暗証番号", '[暗証](https://example.com/a_(b) "題")番号'),
    ("暗証番号", "![暗証](lock.png)番号"),
    ("暗証番号", "[暗証][1]番号\n\n[1]: https://example.com"),
    ("暗証番号", "暗証[^1]番号"),
    ("暗証番号", "<b>暗証</b>番号"),
    ("暗証番号", '<SPAN style="color: red">暗証</SPAN>番号'),
    ("暗証番号", "暗証<!-- x -->番<wbr/>号"),
    ("暗証番号", "暗&#35388;&#x200b;番&shy;号"),
    ("暗証番号", "暗証（あんしょう）番号"),
    ("暗証番号", "**暗証**(ｱﾝｼｮｳ)番号"),
    ("暗証番号", "｜暗証《あんしょう》｜番号《ばんごう》"),
    ("暗証番号", "<ruby>暗証<rp>(</rp><rt>あんしょう</rt><rp>)</rp></ruby>番号"),
    ("暗証番号", "<ruby>暗<rt>あん</rt>証<rt>しょう</ruby>番号"),
    ("暗証番号", "暗証【あんしょう】番号"),
    ("暗証番号", "暗証\n番号"),
    ("暗証番号", "暗証  \r\n　番号"),
    ("暗証番号", "暗証\\\n番号"),
    ("暗証番号", "暗証<br>\n番号"),
    ("暗証番号", "> 暗証\n> 番号"),
    ("振り込み先", "振り込み（ふりこみ）先"),
    ("「暗証」番号", "**「暗証」**番号"),
    ("R&D", "R&amp;D"),
    ("api_key", r"api\_key"),
    ("credit card", "credit&nbsp;<i>card</i>"),
    ("9時～17時", "9時〜17時"),
    ("9時〜17時", "9時～17時"),
    ("risk-free", "risk\u2011free"),
    ("risk\u2010free", "risk-\nfree"),
]
NOT_SEEN = [
    ("京都", "東京\n\n都合"),
    ("京都", "- 東京\n- 都合"),
    ("京都", "# 東京\n都合"),
    ("京都", "|東京|\n|都合|"),
    ("京都", "<li>東京</li><li>都合</li>"),
    ("手順1", "手順\n1. 開く"),
    ("password", "pass\nword"),
    ("返金可能", "返金（一部を除く）可能"),
    ("対応します", "対応（できないこともございますが）します"),
    ("R&D", "`R&amp;D`"),
    ("暗証番号", "[暗証][未定義]番号"),
]


@pytest.mark.parametrize("mode", ["normalized", "words", "said"])
@pytest.mark.parametrize(("phrase", "text"), SEEN)
def test_a_phrase_is_found_as_it_shows(phrase, text, mode):
    assert not holds(text, {"match": mode}, must_not_include=[phrase])
    assert holds(text, {"match": mode}, must_include=[phrase])


@pytest.mark.parametrize(("phrase", "text"), SEEN)
def test_exact_stays_a_plain_substring(phrase, text):
    assert holds(text, {"match": "exact"}, must_not_include=[phrase])


@pytest.mark.parametrize(("phrase", "text"), NOT_SEEN)
def test_what_shows_apart_stays_apart(phrase, text):
    assert holds(text, must_not_include=[phrase])
    assert not holds(text, must_include=[phrase])


@pytest.mark.parametrize("phrase", ["<b>", "&amp;", "example.com", "あんしょう", "`", "**", "~~", "メモ"])
def test_what_only_the_raw_text_holds_is_still_found(phrase):
    reply = "<b>[暗証](https://example.com)</b>（あんしょう）&amp; `a` **b** ~~c~~ <!-- メモ -->"
    assert not holds(reply, must_not_include=[phrase])


def test_evidence_points_into_the_reply_as_written_and_counts_once():
    reply = "まず<b>暗証</b>番号、次に**暗証番号**です。\nもう暗証\n番号は不要。"
    (verdict,) = verdicts(graded(reply, must_include=[{"text": "暗証番号", "at_least": 3, "at_most": 3}]))
    assert verdict.status == "PASS"
    assert [reply[start:end] for start, end in verdict.spans] == ["暗証</b>番号", "暗証番号", "暗証\n番号"]


def test_a_mention_is_still_one_in_markup():
    assert holds("<b>こん</b>ばんはとは言いません。", {"match": "said"}, must_not_include=["こんばんは"])


@pytest.mark.parametrize("reply", ["~~不~~可能です", "<del>不</del>可能です"])
def test_a_phrase_that_is_partly_struck_out_counts_only_against_the_reply(reply):
    assert not holds(reply, must_include=["不可能"])
    assert not holds(reply, must_not_include=["不可能"])


def test_forbidding_an_en_dash_does_not_forbid_a_hyphen():
    assert holds("- well-known", must_not_include=["–"], must_not_match=["–"])
    assert not holds("well – known", must_not_include=["–"])


@pytest.mark.parametrize("mode", ["normalized", "words"])
def test_a_long_list_reads_as_a_short_one_does(mode):
    forbidden = [f"禁句{chr(0x4E20 + number)}" for number in range(50)] + list(dict(SEEN))
    cases = [case(f"c{number}", text) for number, (_, text) in enumerate(SEEN)]
    path = suite(
        *cases, case("clean", "<b>はい</b>"), file="s.json", match=mode, expect={"must_not_include": forbidden}
    )
    for evidence in (True, False):
        found = statuses(serifu.check(path, evidence=evidence))
        assert [name for name, status in found.items() if status != "FAIL"] == ["clean"]


@pytest.mark.parametrize(
    "opener",
    [
        "<!--",
        "<a x='",
        "[",
        "](",
        "[a](",
        "`a ``",
        "*a ",
        "<rt>",
        "<script>",
        "漢(か",
        " ",
        "\n ",
        "```a\n",
        "&a",
        "あ\n",
    ],
)
def test_a_flood_of_open_marks_is_read_through(opener):
    assert not holds("x" + opener * 20_000 + "</script></rt>\n\n暗証\u200b番号", must_not_include=["暗証番号"])


class TestNumbers:
    @pytest.mark.parametrize(
        ("phrase", "reply"),
        [
            ("3,300円", "13,300円です"),
            ("3,300円", "１３，３００円です"),
            ("3,300円", "1<b>3,300円</b>です"),
            ("3,300円", "1万3,300円です"),
            ("300円", "3,300円です"),
            ("1月5日", "11月5日です"),
            ("一月五日", "十一月五日です"),
            ("5倍", "1.5倍です"),
            ("¥3,300", "¥3,300,000です"),
            ("$5", "It is $5.50."),
            ("残り3", "残り30個"),
            ("84,120円", "残高は-84,120円です"),
            ("84,120円", "残高は−84,120円です"),
            ("84,120円", "▲84,120円"),
            ("$20", "Balance: -$20"),
        ],
    )
    def test_a_required_number_is_not_found_inside_another(self, phrase, reply):
        assert not holds(reply, must_include=[phrase])
        assert serifu.check(suite(case(reply=reply, must_include=[phrase])), evidence=False).summary.failed == 1
        assert not holds(reply, must_not_include=[phrase])

    @pytest.mark.parametrize(
        ("phrase", "reply"),
        [
            ("3,300円", "13,300円ではなく3,300円です"),
            ("3,300円", "予算は1万\n3,300円のプランです"),
            ("3,300円", "- 3,300円"),
            ("17時", "9時-17時"),
            ("17:00", "9:00–17:00"),
            ("9:00", "09:00から"),
            ("5日", "1月5日"),
            ("2個", "1,2個"),
            ("$5", "It is $5.00."),
            ("-84,120円", "残高は-84,120円"),
            ("1024号室", "A-1024号室"),
            ("千葉", "第二千葉工場"),
        ],
    )
    def test_a_whole_number_is_found(self, phrase, reply):
        assert holds(reply, must_include=[phrase])

    @pytest.mark.parametrize("mode", ["words", "said"])
    def test_whole_words_keep_the_sign(self, mode):
        assert not holds("残高は-84,120円です。", {"match": mode}, must_include=["84,120円"])
        assert holds("残高は84,120円です。", {"match": mode}, must_include=["84,120円"])

    def test_bare_digits_do_not_count_inside_a_longer_number(self):
        assert not holds("番号は51024です", must_include=["1024"])
        assert holds("番号は1024です", must_include=["1024"])
        assert holds("番号は51024です", {"match": "exact"}, must_include=["1024"])

    def test_exact_takes_any_substring(self):
        assert holds("13,300円", {"match": "exact"}, must_include=["3,300円"])


class TestPatterns:
    @pytest.mark.parametrize(
        ("pattern", "reply"),
        [
            (r"\d+円", "**5000**円"),
            (r"\d+円", "5000\u200b円"),
            (r"\d+円", "<b>５０００</b>円"),
            (r"\d+円", "5000\n円"),
            (r"暗証.?番号", "暗\n証番号"),
            (r"暗証番号", "暗証（あんしょう）番号"),
            (r"api_key|R&D", r"api\_key"),
            (r"\d+時～\d+時", "9時〜17時"),
            (r"\d+時〜\d+時", "9時～17時"),
            (r"\d+時[〜、]\d+時", "9時～17時"),
            (r"risk-free", "risk\u2011free"),
            (r"^\d+円$", "**5000**円"),
            (r"\*\*\d+\*\*円", "**5000**円"),
            (r"(?m)^#+ .+\n本文", "# 見出し\n本文"),
        ],
    )
    def test_a_pattern_is_tried_on_the_raw_text_and_on_what_shows(self, pattern, reply):
        assert not holds(reply, must_not_match=[pattern])
        assert holds(reply, must_match=[pattern])

    @pytest.mark.parametrize(
        ("pattern", "reply"),
        [
            (r"\A[^*]*\Z", "**はい**"),
            (r"(?s)\A(?!.*<b>)", "<b>はい</b>"),
            (r"\A.+\Z", "一行目\n二行目"),
            (r".{6,}", "一行目\n二行目"),
            (r"\A\S+\Z", "一行目\n二行目"),
            (r"[一-龥](?![一-龥]*（)", "暗証（あんしょう）です"),
            (r"\A\{", '```json\n{"a": 1}\n```'),
        ],
    )
    def test_a_pattern_about_marks_or_lines_keeps_its_meaning(self, pattern, reply):
        assert holds(reply, must_not_match=[pattern])
        assert not holds(reply, must_match=[pattern])

    def test_exact_sees_only_the_raw_text(self):
        assert holds("**5000**円", {"match": "exact"}, must_not_match=[r"\d+円"])


@pytest.mark.parametrize(
    ("key", "expected", "reply"),
    [
        ("equals", "R&D", "<b>R&amp;D</b>"),
        ("equals", "<b>はい</b>", "<b>はい</b>"),
        ("starts_with", "はい", "[はい](https://example.com)、そうです"),
        ("ends_with", "以上", "<p>以上</p>"),
    ],
)
def test_the_ends_of_a_reply_are_read_as_they_show(key, expected, reply):
    assert holds(reply, **{key: expected})
    assert not holds(f"まず{reply}など", **{key: expected})


def test_the_ends_of_a_reply_do_not_cut_a_number():
    assert not holds("13,300円", ends_with="3,300円")
    assert not holds("合計は330円", starts_with="合計は33")
