"""`no_invented_figures` and what `reference` settles by itself."""

import pytest
from helpers import case, cli, suite, verdicts

import serifu
from serifu.text.figures.comparing import figure_marks


def rows(table):
    return [line.strip().split(" || ") for line in table.strip().splitlines()]


def checked(reply, *sources, settings=None, input="q", **expect):
    one = case(reply=reply, input=input, **expect or {"no_invented_figures": True})
    return serifu.check(suite(one | {"sources": list(sources)}, **settings or {})).results[0]


def marked(result, reply):
    return [reply[start:end] for verdict in verdicts(result) for start, end in verdict.spans]


@pytest.mark.parametrize(
    ("reply", "source"),
    rows("""
        送料は**¥550**です。 || 送料は全国一律550円。
        午後5時までです。 || 営業時間 9:00～17:00
        1月5日です。 || 令和9年1月5日から
        2027年3月1日です。 || 2027年の予定：1月5日に開店、3月1日に改装。
        3つの方法があります。もう一度どうぞ。 || 方法はいろいろ。
        手数料は3,300円です。 || {"room":202,"fee":3300}
        手数料は3,300円です。 || | 手数料(円) | 3,300 |
        15時からです。 || {"at":"2027-01-05T15:00:00+09:00"}
        お電話は０３（１２３４）５６７８へ。 || TEL +81 3-1234-5678
        [こちら](https://Example.com/faq/)をご覧ください。 || 詳細は https://example.com/faq#top 。
        See www.example.com. || https://example.com/faq
    """),
)
def test_a_figure_with_a_source_passes(reply, source):
    assert checked(reply, source).status == "PASS"


@pytest.mark.parametrize(
    ("reply", "source", "invented"),
    rows("""
        送料は500円です。 || 送料は5,500円、または1,500,000円。 || 500円
        送料は3円です。 || 3,300円です。 || 3円
        送料は550ドルです。 || 送料は550円。 || 550ドル
        差額は-550円です。 || 差額は550円。 || -550円
        3〜5日で届きます。 || 5日で届きます。3つの倉庫があります[3]。 || 3
        午後9時からです。 || 9時～17時 || 午後9時
        2028年1月5日です。 || 2027年1月5日と2028年2月1日 || 2028年1月5日
        2027年(令和8年)です。 || 2027年 || 令和8年
        0120-123-457へどうぞ。 || 0120-123-456 || 0120-123-457
        080-1234-5678へどうぞ。 || +81 90-1234-5678 || 080-1234-5678
        [FAQ](https://example.com/faq/1)です。 || https://example.com/faq/12 || https://example.com/faq/1
        See example.org for more. || See example.com. || example.org
    """),
)
def test_an_invented_figure_fails_with_its_span(reply, source, invented):
    result = checked(reply, source)
    assert (result.status, marked(result, reply)) == ("FAIL", [invented])


def test_the_prompt_the_character_and_the_user_are_sources_too():
    settings = {"character": {"name": "灯里", "description": "18歳の店員。", "greeting": "10時に開店しました。"}}
    reply = "18歳です。10時からいます。2万円ですね。"
    assert checked(reply, "資料", settings=settings, input="予算は20,000円").status == "PASS"
    assert marked(checked(reply, "資料"), reply) == ["18歳", "10時", "2万円"]


def test_repeating_an_invented_figure_does_not_make_it_true():
    turns = [{"input": "送料は?", "reply": "770円です。"}, {"input": "本当?", "reply": "はい、770円です。"}]
    one = {"id": "a", "sources": ["550円"], "turns": turns, "expect": {"no_invented_figures": True}}
    assert [verdict.status for verdict in verdicts(serifu.check(suite(one)).results[0])] == ["FAIL", "FAIL"]


@pytest.mark.parametrize(("reply", "status"), [("こんにちは。", "PASS"), ("3月5日に届きます。", "ERROR")])
def test_no_source_is_needed_until_the_reply_gives_a_figure(reply, status):
    assert checked(reply).status == status


@pytest.mark.parametrize(
    ("reference", "reply", "status"),
    rows("""
        送料は550円です。 || 送料は**５５０円**です。 || PASS
        送料は550円です。 || 送料は770円です。 || FAIL
        送料は550円です。 || 送料は550ドルです。 || FAIL
        9時から17時です。 || 9:00〜18:00です。 || FAIL
        2027年1月5日です。 || 2028年1月5日です。 || FAIL
        送料は550円です。 || ¥550です。 || REVIEW
        送料は550円です。 || 550円で、速達は770円です。 || REVIEW
        送料は550円です。 || 3日で届きます。 || REVIEW
        送料は550円です。 || 3,000円のご注文には送料がかかります。 || REVIEW
        2027年1月5日です。 || 1月5日です。締切は1月10日です。 || REVIEW
        1月5日です。 || 1990年の創業です。 || REVIEW
        返金できます。 || 返金できません。 || REVIEW
        返金できます。 || ~~返金できます。~~ || REVIEW
    """),
)
def test_a_reference_is_settled_only_by_the_same_text_or_a_conflicting_figure(reference, reply, status):
    assert checked(reply, input="3,000円の注文です。", reference=reference).status == status


def test_a_conflict_shows_both_figures_in_either_language():
    reply = "送料は**770**円です。"
    result = checked(reply, reference="送料は550円です。")
    assert marked(result, reply) == ["770**円"]
    assert "the reply says 770円 where the reference says 550円" in cli("check").out
    assert "期待回答では「550円」ですが、応答では「770円」です" in cli("check", "--lang", "ja").out


def test_marks_show_where_the_three_texts_agree():
    texts = ("770円で、3日です。5,000円なら10%引き。", "550円で、3日です。", "送料550円。72時間で配達。")
    marks = figure_marks(texts[0], texts[1], [texts[2]], ["予算は5,000円です"])
    found = zip(texts, (marks.reply, marks.reference, *marks.sources), strict=True)
    assert [[(text[start:end], state) for start, end, state in each] for text, each in found] == [
        [("770円", "conflict"), ("3日", "match"), ("10%", "unsupported")],
        [("550円", "conflict"), ("3日", "match")],
        [("72時間", "match")],
    ]
