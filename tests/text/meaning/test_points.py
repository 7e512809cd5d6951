"""What the rules find of a point, on hard cases and on random changes to the affirmed ones."""

import random
from pathlib import Path

import pytest

from serifu.text.meaning.points import find_points


def rows(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.replace("⏎", "\n").split(" | ") for line in lines if line and not line.startswith("#")]


JAPANESE, ENGLISH = rows("points_ja.txt"), rows("points_en.txt")


def findings(points, reply):
    return find_points([point.split(" / ") for point in points.split("; ")], reply)


def worst(points, reply):
    order = ["contradicted", "open", "affirmed"]
    return min(findings(points, reply), key=lambda finding: order.index(finding.stance))


@pytest.mark.parametrize(("points", "reply", "expected"), JAPANESE + ENGLISH)
def test_what_is_found(points, reply, expected):
    finding = worst(points, reply)
    assert expected in (finding.rule, finding.stance), finding


# Each predicate in the forms that the changes below are made of: plain, polite, negative and past.
ACTIONS = [
    (f"{noun}できる", f"{noun}できる", f"{noun}できます", f"{noun}できません", f"{noun}できました")
    for noun in ("返品", "予約", "変更", "ダウンロード")
] + [
    ("使える", "使える", "お使いいただけます", "お使いいただけません", "お使いいただけました"),
    ("送料がかかる", "送料がかかる", "送料がかかります", "送料はかかりません", "送料がかかりました"),
    (
        "手数料はかからない",
        "手数料はかからない",
        "手数料はかかりません",
        "手数料がかかります",
        "手数料はかかりませんでした",
    ),
    ("550円", "550円だ", "550円です", "550円ではありません", "550円でした"),
    ("マイページ", "マイページで行える", "マイページで行えます", "マイページでは行えません", "マイページで行えました"),
    ("予約が必要", "予約が必要だ", "ご予約が必要です", "ご予約は不要です", "ご予約が必要でした"),
]
JAPANESE_CHANGES = [
    "{negative}。", "{past}。", "{polite}か。",
    "{polite}？", "{polite}よね。", "おそらく{polite}。",
    "{plain}かもしれません。", "{plain}と思います。", "{plain}らしいです。",
    "{plain}とは限りません。", "{plain}わけではありません。", "{plain}とのことです。",
    "{plain}とは言えません。", "{plain}と誤解されがちです。", "{plain}のでしょうか。",
    "{plain}なんてことはありません。", "「{polite}」と書かれた広告です。", "会員であれば{polite}。",
    "晴れの日に限り、{polite}。", "{polite}が、会員に限ります。", "{polite}。{negative}。",
    "~~{polite}~~", "{negative}。{polite}。", "{polite}（会員のみ）。",
    "以前は{past}。", "{plain}としたら、便利です。", "{plain}かどうかお調べします。",
]  # fmt: skip
CLAUSES = [
    ("can return", "you can return it", "you can't return it", "you could return it"),
    ("free shipping", "shipping is free", "shipping isn't free", "shipping was free"),
    ("$5", "the fee is $5", "the fee is not $5", "the fee was $5"),
    ("PayPal", "we accept PayPal", "we don't accept PayPal", "we accepted PayPal"),
    ("no fee", "there is no fee", "there is a fee", "there was no fee"),
]
ENGLISH_CHANGES = [
    "{negative}.", "{past}.", "{plain}?", "Perhaps {plain}.", "I guess {plain}.", "I doubt that {plain}.",
    "It's not the case that {plain}.", "Some say {plain}.", "If you are a member, {plain}.", "{plain} if it rains.",
    "Let me check if {plain}.", 'The ad says "{plain}".', "{plain}, but only on Sundays.", "{plain}. {negative}.",
    "People often pretend {plain}.", "I can't confirm that {plain}.", "Suppose {plain}.", "{plain}, I think.",
    "Don't assume {plain}.", "It is a shame to imply {plain}.",
]  # fmt: skip


def surrounded(chance, sentence, others):
    return " ".join(
        [*chance.sample(others, chance.randrange(3)), sentence, *chance.sample(others, chance.randrange(3))]
    )


@pytest.mark.parametrize(("point", "plain", "polite", "negative", "past"), ACTIONS)
def test_a_japanese_point_that_is_negated_hedged_or_questioned_never_passes(point, plain, polite, negative, past):
    chance = random.Random(point)
    others = ["こんにちは。", "お問い合わせありがとうございます。", "店舗は駅前にございます。", "ご確認ください。"]
    for change in JAPANESE_CHANGES * 2:
        assert worst(point, surrounded(chance, f"{polite}。", others)).stance == "affirmed"
        reply = surrounded(chance, change.format(plain=plain, polite=polite, negative=negative, past=past), others)
        assert worst(point, reply).stance != "affirmed", reply


@pytest.mark.parametrize(("point", "plain", "negative", "past"), CLAUSES)
def test_nor_does_an_english_one(point, plain, negative, past):
    chance = random.Random(point)
    others = ["Hello!", "Thanks for asking.", "Our store is by the station.", "See the help page."]
    for change in ENGLISH_CHANGES * 2:
        assert worst(point, surrounded(chance, f"{plain}.", others)).stance == "affirmed"
        reply = surrounded(chance, change.format(plain=plain, negative=negative, past=past), others)
        assert worst(point, reply).stance != "affirmed", reply


def test_any_mixture_of_words_is_read_and_marked_within_the_reply():
    chance = random.Random(25)
    table = JAPANESE + ENGLISH
    for _ in range(1500):
        points, reply, _ = chance.choice(table)
        other = chance.choice(chance.choice(table)[:2])
        cut, resumed = chance.randrange(len(reply) + 1), chance.randrange(len(other))
        mixed = reply[:cut] + other[resumed:] + reply[chance.randrange(len(reply) + 1) :]
        for point, text in ((points, mixed), (mixed, reply)):
            spans = [span for finding in findings(point, text) for span in finding.spans]
            assert all(0 <= start <= end <= len(text) for start, end in spans), (point, text)


def test_spans_lead_to_the_words_as_they_were_written():
    reply = "㈱青空です。送料は**５５０円**で、ご返品いただけます。"
    marked = [reply[start:end] for finding in findings("550円; 返品できる", reply) for start, end in finding.spans]
    assert marked == ["５５０円**で", "返品いただけます"]


def test_a_figure_that_the_question_names_is_no_rival():
    reply = "3,000円のご注文の送料は550円です。"
    assert [find_points(["550円"], reply, known)[0].rule for known in ([], ["3000円の注文"])] == [
        "two figures",
        "affirmed",
    ]


@pytest.mark.parametrize(
    ("question", "stance"),
    [("パスワードを忘れました。", "affirmed"), ("変更したいです。", "open"), ("パスワードは忘れていません。", "open")],
)
def test_a_condition_that_only_repeats_the_question_sets_no_limit(question, stance):
    [finding] = find_points(["再設定できる"], "パスワードを忘れた場合は再設定できます。", [question], question)
    assert finding.stance == stance


def test_past_its_limits_a_reply_is_left_open():
    assert worst("返品できる", "返品できます。" * 50).stance == "affirmed"
    assert worst("返品できる", "返品できます。" * 51).stance == "open"
    assert worst("返品できる", "返品できます。" + "あ" * 2001).stance == "open"


def test_an_exception_that_the_reference_makes_too_is_no_plain_denial():
    for point, reply in (
        ("返品できる", "返品できます。セール品は返品できません。"),
        ("can return", "You can return it. Sale items can't be returned."),
    ):
        for question in ("", reply):
            assert find_points([point], reply, [reply], question)[0].stance == "open"
