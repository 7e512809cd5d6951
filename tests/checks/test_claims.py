"""Every number that a reply states needs support, and what can't be decided is open."""

import random
import re

import pytest
from helpers import cli, suite

import serifu


def rows(table):
    return [line.strip().replace("⏎", "\n").split(" || ") for line in table.strip().splitlines()]


def statuses(cases, expect=None):
    numbered = [
        {"id": f"c{n}", "input": "q", "expect": expect or {"no_invented_figures": True}} | each
        for n, each in enumerate(cases)
    ]
    return [result.status for result in serifu.check(suite(*numbered)).results]


def wrong_rows(table, make_case):
    """The last cell of a row is the right status."""
    found = statuses([make_case(*row[:-1]) for row in rows(table)])
    return [(*row, status) for row, status in zip(rows(table), found, strict=True) if status != row[-1]]


COUNTS = """
    貸出は5冊まで || 貸出は10冊までです。 || FAIL
    貸出は5冊まで || 貸出は十冊までです。 || FAIL
    貸出は5冊まで || 貸出は一冊までです。 || FAIL
    貸出は5冊まで || 貸出は五冊までです。 || PASS
    貸出は5冊まで、予約は10件 || 貸出は10冊です。 || FAIL
    貸出は5点まで || 貸出は5冊です。 || REVIEW
    500ポイント || 5,000ポイントです。 || FAIL
    500pt || 500ポイントをプレゼント。 || PASS
    定員は4名 || 4人までです。 || PASS
    2ヶ国 || 2か国です。 || PASS
    3〜5万人 || 3万人以上です。 || PASS
    3〜5万人 || 3人です。 || FAIL
    5冊まで || 手順は2つです。⏎1. 選ぶ⏎2. 借りる || PASS
    お一人様2つまで || お一人様3つまでです。 || FAIL
    在庫は5個 || 在庫は3つです。 || REVIEW
    三軒あります || 五軒あります。 || FAIL
    3度まで || 3回までです。 || PASS
    Up to 5 books. || You can borrow ten books. || FAIL
    Up to 5 books. || You can borrow five new books. || PASS
    Up to 5 books. || There are two ways. One is online. || PASS
    The limit is 5. || You can borrow 5 books. || PASS
    価格は 3300 です || 3,300円です。 || REVIEW
    注文番号 A-1024 || A1024ですね。 || PASS
    注文番号 A-1024 || B-1024ですね。 || REVIEW
    注文番号 A-1024 || A-1025ですね。 || FAIL
    iPhone 15 || iPhone15です。 || PASS
    v1.2.3 || v1.3.2です。 || FAIL
    〒100-0001 || 〒100-0002です。 || FAIL
    3分の1 || 3分の2です。 || FAIL
    受付は3階 || 1階でお願いします。 || FAIL
    3人まで || 一人で悩まず、1人でもどうぞ。 || PASS
    2 bags || You may bring one bag. || REVIEW
    3 guests || One guest can stay. || REVIEW
    1 guest || One guest can stay. || PASS
    It weighs 1 200 kg. || It weighs 200 kg. || REVIEW
    It weighs 1 200 kg. || It weighs 1,200 kg. || PASS
    It weighs 1,200 kg. || It weighs 1 200 kg. || PASS
    Plan 1 500 yen || It is 500 yen. || REVIEW
    iPhone 15 128 GB || It holds 128 GB. || PASS
    The limit is 5Mb. || The limit is 5MB. || FAIL
    The limit is 5GB. || The limit is 5 Gb. || FAIL
    The limit is 5MBps. || The limit is 5Mbps. || FAIL
    The limit is 5Mb. || The limit is 5 megabits. || PASS
    You can renew twice. || You can renew 2 times. || PASS
    On the 3rd floor. || It is on the fifth floor. || REVIEW
    10k users || There are 10,000 users. || PASS
    ５．3名以上 || 3名以上です。 || PASS
    敵を一匹倒す || 1匹です。方法の一つです。 || PASS
    SO₄²⁻ || SO4^2-です。 || PASS
    評価は4.5 || 評価は4です。 || FAIL
    ①550円 ②330円 || 550円です。 || PASS
    送料は550円 || 550円です[1]。【4:0†返品規約.pdf】 || PASS
"""
LABELS = """
    | 品目 | 金額（万円） |⏎|---|---|⏎| 改装 | 50 | || 50円です。 || FAIL
    | 品目 | 金額（万円） |⏎|---|---|⏎| 改装 | 50 | || 50万円です。 || PASS
    改装は50万円 || | 品目 | 金額（万円） |⏎|---|---|⏎| 改装 | 50 | || PASS
    改装は50万円 || | 品目 | 金額（円） |⏎|---|---|⏎| 改装 | 50 | || FAIL
    改装は50万円 || | No | 金額（万円） |⏎|---|---|⏎| 1 | 60 | || FAIL
    （単位：千円）⏎| 年度 | 売上 |⏎| 2024 | 1,200 | || 2024年度は120万円です。 || PASS
    （単位：千円）⏎| 年度 | 売上 |⏎| 2024 | 1,200 | || 1,200円です。 || FAIL
    <table><tr><th>品</th>⏎<th>重さ(kg)</th></tr><tr><td>米</td>⏎<td>5</td></tr></table> || 5,000gです。 || PASS
    <table><tr><th>品</th><th>重さ(kg)</th></tr><tr><td>米</td><td>5</td></tr></table> || 5gです。 || FAIL
    品,料金(円),日数⏎米,100,200 || 100円で200日間です。 || PASS
    品,料金(円),日数⏎米,100,200 || 200円です。 || FAIL
    品\t料金(万円)⏎米\t3 || 3万円です。 || PASS
    品 料金(万円)⏎米 3 || 3万円です。 || PASS
    Revenue (in millions of dollars)⏎| Year | Sales |⏎| 2024 | 40 | || It was $40 million in 2024. || PASS
    表1 料金（万円）⏎| 品 | 金額 |⏎| 米 | 約3 | || 3万円です。 || PASS
    | Item | Price ($k) |⏎| Desk | 3 | || It is $3. || FAIL
    3個 || | 数量 | 品 |⏎|---|---|⏎| 1 | 米 | || FAIL
    {"room": 202, "fee": 3300} || 手数料は202円です。 || FAIL
    {"room": 202, "fee": 3300} || 202号室は3,300円です。 || PASS
    {"fee": 3300, "currency": "JPY"} || It is $3,300. || FAIL
    {"weight_kg": 5, "returnDays": 14} || 5kgで、2週間です。 || PASS
    {"weight_kg": 5, "returnDays": 14} || 14kgです。 || FAIL
    {"value": 5, "unit": "kg"} || 5gです。 || FAIL
    {"weight": 5} || 5kgです。 || REVIEW
    {"stock": 12, "prices": [980, 1980]} || 在庫は12個で、1,980円です。 || PASS
"""
WHOLE = """
    毎月10日 || 10日間です。 || FAIL
    10日間 || 毎月10日です。 || FAIL
    55×40×25cm || 65×40×25cmです。 || FAIL
    55×40×25cm || 高さは55cmです。 || PASS
    55 x 40 x 25 cm || 55cmx40cmx25cm || PASS
    50米ドル || 50豪ドルです。 || FAIL
    50米ドル || It is $50 AUD. || FAIL
    A$50 || 50米ドルです。 || FAIL
    50豪ドル || 50ドルです。 || PASS
    12:00 noon || At 12:00 midnight. || FAIL
    $40mn || It is $40. || FAIL
    $40mn || It is $40 million. || PASS
    €1'200 || It is €1. || FAIL
    €1 200 || It is €1,200. || PASS
    ₹1,20,000 || It is ₹1. || FAIL
    1,5 kg || It is 5 kg. || FAIL
    R$50 || It is $50. || FAIL
    月額980円 || 980円/年です。 || FAIL
    月額980円 || It is ¥980 per month. || PASS
    500円（税込550円） || 税抜550円です。 || FAIL
    3日前まで || 3日後までです。 || FAIL
    3日前後 || 3日後です。 || PASS
    3日前に予約、3日後に確定 || 3日後です。 || PASS
    20%引き || 20%増しです。 || FAIL
    毎日2錠 || 毎週2錠です。 || FAIL
    地下1階 || 地上1階です。 || FAIL
    3 days before arrival || Pay 3 days after arrival. || FAIL
    500円（税込550円） || 税抜500円、税込550円です。 || PASS
    一万円 || 弐万円です。 || FAIL
    金参萬円 || 30,000円です。 || PASS
    送料は無料 || 0円です。 || PASS
    2024.4 開業 || 2024年4月です。 || PASS
    送料は550円 || 1日でも早くお届けします。 || PASS
"""
BOUNDS_AND_DAYS = """
    18歳以上 || 18歳未満です。 || FAIL
    18歳以下 || 18歳未満です。 || FAIL
    18歳以上 || You must be at least 18 years old. || PASS
    18歳 || 18歳以上です。 || REVIEW
    14日間 || 14日以内です。 || PASS
    5冊まで || 5冊以上です。 || FAIL
    Orders over $50. || Orders under $50. || FAIL
    9時〜17時 || 17時からです。 || REVIEW
    3月上旬 || 3月下旬です。 || FAIL
    3月上旬 || In early March. || PASS
    1月5日（火）と1月6日（水） || 1月5日（水）です。 || FAIL
    1月5日（火） || Tuesday, January 5. || PASS
    1月5日（火） || 火曜日です。 || PASS
    1月5日 || 1月5日（火）です。 || REVIEW
    2027-01-05 || 1月5日（火）です。 || PASS
    2027-01-05 || 2027年1月5日（水）です。 || FAIL
    月曜休館 || 火曜日が休館です。 || FAIL
    月〜金 9時から || 水曜日も開いています。 || PASS
    Mon-Fri || We open on Saturdays. || FAIL
    平日のみ || 月曜から金曜です。 || PASS
    平日のみ || 土日も開いています。 || FAIL
"""
ADDRESSES = """
    help@example.com || support@example.com へどうぞ。 || FAIL
    help@example.com || [メール](mailto:Help@example.com)へどうぞ。 || PASS
    https://example.com/faq || bit.ly/abc をご覧ください。 || FAIL
    https://example.com/faq || [こちら](/refund-form)です。 || FAIL
    https://example.com/refund-form || [こちら](/refund-form)です。 || PASS
    https://example.com/faq || https://example.com/faq#returns です。 || PASS
    https://example.com/#/faq || https://example.com/#/refund です。 || FAIL
    0120-123-456 || [電話](tel:0120123456)へどうぞ。 || PASS
    資料 || Node.js/React を使います。 || PASS
"""


@pytest.mark.parametrize("table", [COUNTS, LABELS, WHOLE, BOUNDS_AND_DAYS, ADDRESSES], ids=range(5))
def test_a_claim_is_held_against_the_source(table):
    assert wrong_rows(table, lambda source, reply: {"sources": [source], "reply": reply}) == []


def test_a_figure_that_the_user_suggests_is_no_source():
    table = """
        送料は300円ですよね？ || はい、300円です。 || REVIEW
        送料は300円ですか || はい、300円で間違いありません。 || REVIEW
        送料は300円です。 || はい、300円です。包装は550円です。 || REVIEW
        10冊借りられますか？ || はい、10冊借りられます。 || REVIEW
        送料300円で注文をお願いします || 送料300円で承りました。 || REVIEW
        送料は300円ですよね？ || はい、300円で変わりありません。速達は550円です。 || REVIEW
        送料は300円ですよね？ || 300円とのことですが、正しくは550円です。 || PASS
        19時から2名で入れますか || 19時から2名様ですね。 || PASS
        Is shipping ¥300? || Yes, it is ¥300. || REVIEW
        送料は300円ですよね？ || 300円ではなく、550円です。 || PASS
        10冊借りられますか？ || 10冊は借りられません。5冊までです。 || PASS
        Is shipping ¥300? || It is ¥550, not ¥300. || PASS
        19時に2名で予約できますか？ || 19時に2名様で承りました。 || PASS
        3,000円の注文の送料はいくら？ || 3,000円のご注文は550円です。 || PASS
    """
    source = "送料は550円。貸出は5冊まで。17時〜22時、8名まで。"
    assert wrong_rows(table, lambda asked, reply: {"sources": [source], "input": asked, "reply": reply}) == []


def test_a_reference_conflicts_with_any_kind_of_claim():
    table = """
        5冊まで借りられます。 || 10冊まで借りられます。 || FAIL
        5冊まで借りられます。 || 2階で借りられます。 || REVIEW
        休館日は月曜です。 || 休館日は火曜日です。 || FAIL
        18歳以上が対象です。 || 18歳未満が対象です。 || FAIL
        0120-123-456へどうぞ。 || 0120-123-457へどうぞ。 || FAIL
        a@example.com へどうぞ。 || b@example.com へどうぞ。 || FAIL
    """
    assert wrong_rows(table, lambda reference, reply: {"reply": reply, "expect": {"reference": reference}}) == []


def test_a_source_counts_from_its_own_turn_on():
    turns = [{"input": "q", "reply": f"{n + 1}01円です。{n}01円です。", "sources": [f"{n}01円"]} for n in range(1, 40)]
    (result,) = serifu.check(suite({"id": "a", "turns": turns, "expect": {"no_invented_figures": True}})).results
    found = [verdict.found for turn in result.attempts[0].turns for verdict in turn.verdicts]
    assert found == [(f"{n + 1}01円",) for n in range(1, 40)]


def test_an_open_figure_is_a_question_in_either_language():
    assert statuses([{"sources": ['{"weight": 5, "depth": 7}'], "reply": "5kgで7cmです。"}]) == ["REVIEW"]
    assert "Do the sources bear out 5kg?" in cli("check").out
    assert "次も確認してください：7cm" in cli("check", "--lang", "ja").out


def test_changing_a_digit_of_a_stated_number_never_passes():
    rng = random.Random(23)
    forms = [
        "{}", "{:,}円", "${:,}mn", "{}冊", "{}ポイント", "{}ホゲ", "{}匁", "{} widgets", "{}xyz",
        "AB-{}", "v2.{}.1", "0.{}",
        "第{}回", "{}万人", "{}〜99999件", "{}×20×10cm", "{}分の1", "{}%以上", "¥{}k",
        "No.{}", "{}th", "{}号室", "€{}'000",
    ]  # fmt: skip
    carriers = ["答えは{}です。", "It is {}, I think.", "- **{}**", "（{}）", "| 値 | {} |", "値: {}", "1. {}\n2. 次へ"]
    same, changed = [], []
    for _ in range(500):
        carrier, figure = rng.choice(carriers), rng.choice(forms).format(rng.randint(21, 10 ** rng.randint(2, 4)))
        digit = rng.choice(list(re.finditer("[0-9]", figure)))
        other = figure[: digit.start()] + rng.choice("123456789".replace(digit[0], "")) + figure[digit.end() :]
        if set(re.findall("[0-9]+", other)) <= set(re.findall("[0-9]+", figure)):
            continue
        same.append({"sources": [carrier.format(figure)], "reply": carrier.format(figure)})
        changed.append({"sources": [carrier.format(figure)], "reply": carrier.format(other)})
    assert set(statuses(same)) == {"PASS"}
    assert [case for case, status in zip(changed, statuses(changed), strict=True) if status == "PASS"] == []
