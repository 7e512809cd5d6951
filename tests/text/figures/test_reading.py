"""Figures are read by value."""

import datetime
import random
import re

import pytest
from helpers import ROOT, read

from serifu.text.figures.stated import Stated


def figures(text):
    stated = Stated(text)
    return {text[slice(*stated.span(figure))]: figure for figure in stated.certain()}


def only(spelling, carrier="{}"):
    found = figures(carrier.format(spelling))
    assert list(found) == [spelling]
    return found[spelling]


def agree(one, other):
    return one.says(other) and other.says(one)


def rows(table):
    return [line.strip().split(" | ") for line in table.strip().splitlines()]


EQUAL = rows("""
    ¥3,300 | 3300円 | 3千3百円 | 三千三百円 | ３，３００円 | JPY 3300 | 3,300 yen | ¥3,300円 | 3.3千円 | 3 千 3 百円
    1万2千円 | 1 万 2,000 円 | 1万 2千円
    $0.99 | $.99 | 99¢
    1億2,000万円 | 1.2億円 | 1 億 2,000 万円 | 120,000千円 | ¥120 million | one hundred twenty million yen
    -500円 | ▲500円 | マイナス500円 | ¥-500 | -¥500 | −500円
    $5.50 | 5.5ドル | 5ドル50セント | 5 dollars and 50 cents | US$5.5
    $5k | five thousand dollars | 5000 USD
    €5 | 5ユーロ | 5 euros | 5€ | 5,00 €
    1年間 | 一年 | 12か月 | one year
    35% | 3割5分 | 35パーセント | thirty-five percent | 3.5割
    2027/1/5 | 2027年1月5日 | 令和9年1月5日 | R9.1.5 | 2027-01-05 | 二〇二七年一月五日 | 2027年(令和9年)1月5日
    2019年5月2日 | 令和元年5月2日 | May 2, 2019 | 2nd of May 2019 | 5/2/2019 | 2.5.2019
    1月20日 | 1/20 | Jan. 20 | 20 January
    1990年代 | 1990s | 90年代
    15時 | 午後3時 | 15:00 | 3 pm | 3 p.m. | PM3:00 | 午後三時 | three o'clock in the afternoon
    21時30分 | 夜9時半 | 9:30pm | 9.30 pm | half past nine at night
    正午 | noon | 午後0時 | 12 pm | 昼12時
    25時 | 深夜1時 | 1 am | 01:00
    90分 | 1時間半 | 1時間30分 | 1.5 hours | an hour and a half | 1 hour and 30 minutes | 5400秒 | 1h30m
    半年 | 6か月 | 六ヶ月間 | six months | half a year
    2週間 | 14日間 | 14-day | two weeks | fourteen (14) days
    3営業日 | 3 business days
    1.5km | 1,500メートル | 1キロ半 | 1km500m | 1.5 kilometres
    500mL | 0.5リットル | 500cc
    25㎡ | 25平米 | 25 square meters
    -5℃ | 氷点下5度 | minus 5 degrees Celsius
    18歳 | 18才 | 18 years old
""")


@pytest.mark.parametrize("spellings", EQUAL, ids=lambda spellings: spellings[0])
def test_spellings_of_one_value_agree_with_each_other_and_with_no_other_row(spellings):
    assert [each for each in spellings if not agree(only(each), only(spellings[0]))] == []
    others = [only(row[0]) for row in EQUAL if row != spellings]
    assert [each for each in spellings if any(only(each).says(other) for other in others)] == []


@pytest.mark.parametrize(
    ("spelling", "one", "other"),
    rows("""
        3時 | 午前3時 | 15:00
        1/5 | 1月5日 | 1 May
        3日 | 72時間 | on the 3rd.
        5キロ | 5,000m | 5kg
        1GB | 1000MB | 1024MB
    """),
)
def test_a_spelling_with_two_readings_agrees_with_either(spelling, one, other):
    assert agree(only(spelling), only(one))
    assert any(agree(only(spelling), figure) for figure in figures(other).values())


@pytest.mark.parametrize(
    ("text", "low", "high"),
    rows("""
        3〜5万円 | 30000円 | 50000円
        5,000～1万円 | 5000円 | 10000円
        3,000-5,000円 | 3000円 | 5000円
        3,000円-5,000円 | 3000円 | 5000円
        ¥3,000~5,000 | 3000円 | 5000円
        $3–5 million | $3,000,000 | $5,000,000
        -5〜-3℃ | -5度 | -3℃
        3から5営業日 | 3営業日 | 5営業日
        between three and five weeks | 21日間 | 35日間
        2、3週間 | 14日間 | 21日間
        1月5〜7日 | 1月5日 | 1月7日
        2027年1月5日(火)から7日 | 2027/1/5 | 2027/1/7
        January 5-7 | 1月5日 | 1月7日
        2020〜23年 | 2020年 | 2023年
        午後3〜5時 | 15:00 | 17:00
        3-5 pm | 15:00 | 17:00
        9-5 pm | 09:00 | 17:00
        9:00-17:00 | 午前9時 | 午後5時
    """),
)
def test_a_range_gives_its_unit_to_both_ends(text, low, high):
    first, last = Stated(text).certain()
    assert [set(first.values), set(last.values)] == [set(only(low).values), set(only(high).values)]


@pytest.mark.parametrize(
    "text",
    [
        "1. 準備\n2. 確認", "①準備 ②確認", "手順は2つ", "十分な量で十分です", "一時的に一時停止", "もう一度、二度と",
        "数十km", "四日市", "万一", "一日中", "一円も", "関東一円", "一元管理", "五分五分",
        "twice a day", "you may go", "九州の千葉さんと六本木へ",
        "1日でも早く", "お一人で", "水と火", "生年月日", "one of the two ways", "## 1.2 概要",
        "ステップ3: 確認", "Q1. 質問", "(1) 準備 (2) 確認", "以下の3点です", "the sun set",
        "https://example.com/2027/01/05/10m",
    ],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_list_numbers_and_idioms_are_no_figures(text):
    assert figures(text) == {}


@pytest.mark.parametrize(
    "text",
    [
        "1万人", "第3週", "3年生", "3分の1", "1/2カップ", "v1.2.3", "型番A100G", "5G回線", "神南1-2-3日本ビル",
        "9" * 5000 + "円", "5メガピクセル", "$40xy",
    ],
    ids=lambda text: text[:20],
)  # fmt: skip
def test_a_number_with_no_known_unit_is_a_claim_but_no_measure(text):
    assert {figure.kind for figure in figures(text).values()} in ({"count"}, {"code"}, {"fraction"})


@pytest.mark.parametrize(
    ("carrier", "spelling", "same"),
    rows(r"""
        送料は{}です | \3,300 | 3300円
        料金:{}(税込) | \550 | 550円
        毎月{}です | 1日 | 1日
        徒歩{}です | 十分 | 10分
        within {} | one day | 24 hours
        a fee of {} | .5% | 0.5%
    """),
)
def test_what_stands_round_a_figure_can_make_it_one(carrier, spelling, same):
    assert agree(only(spelling, carrier), only(same))


def test_a_figure_is_read_through_markup_and_keeps_its_span():
    text = "| 送料 | **５５０**円 |\n- [1月5日](https://example.com/3m)の<b>午後3時</b>"
    assert list(figures(text)) == ["５５０**円", "1月5日", "午後3時"]


def kanji(value):
    if value >= 10_000:
        power, name = (10**8, "億") if value >= 10**8 else (10**4, "万")
        return kanji(value // power) + name + (kanji(value % power) if value % power else "")
    parts = []
    for power, name in ((1000, "千"), (100, "百"), (10, "十"), (1, "")):
        digit = value // power % 10
        if digit:
            parts.append(name if digit == 1 and name else "〇一二三四五六七八九"[digit] + name)
    return "".join(parts) or "零"


def english(value):
    small = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
    for power, name in ((10**9, "billion"), (10**6, "million"), (1000, "thousand"), (100, "hundred")):
        if value >= power:
            return f"{english(value // power)} {name}" + (f" {english(value % power)}" if value % power else "")
    if value < 20:
        return f"{small} seventeen eighteen nineteen".split()[value - 1]
    tens = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"][value // 10 - 2]
    return f"{tens}-{english(value % 10)}" if value % 10 else tens


def money(value):
    mixed = f"{value // 10_000}万{value % 10_000 or ''}円" if value >= 10_000 else f"{value}円"
    return [f"{value:,}円", f"¥{value}", f"{kanji(value)}円", mixed, f"{english(value)} yen", f"JPY {value:,}"]


def percentage(value):
    in_tenths = f"{value // 10}割{value % 10}分" if value % 10 else f"{value // 10}割"
    return [f"{value}%", f"{kanji(value)}パーセント", f"{english(value)} percent", in_tenths]


def date(value):
    day = datetime.date.fromordinal(value)
    era = f"令和{day.year - 2018}" if day.year > 2019 else f"平成{day.year - 1988}"
    rest = f"年{day.month}月{day.day}日"
    return [
        day.isoformat(), f"{day.year}/{day.month}/{day.day}", f"{day.year}{rest}", era + rest,
        f"{kanji(day.year)}年{kanji(day.month)}月{kanji(day.day)}日", f"{day:%B} {day.day}, {day.year}",
        f"{day.day} {day:%b} {day.year}",
    ]  # fmt: skip


def time_of_day(value):
    hour, minute = divmod(value, 60)
    half, letter = ("午後", "p") if hour >= 12 else ("午前", "a")
    return [
        f"{hour:02}:{minute:02}", f"{half}{hour % 12}時{minute}分", f"{half}{kanji(hour % 12)}時{kanji(minute)}分",
        f"{hour % 12 or 12}:{minute:02} {letter}m",
    ]  # fmt: skip


def duration(value):
    hours, minutes = divmod(value, 60)
    return [
        f"{value}分",
        f"{hours}時間{minutes}分",
        f"{kanji(value)}分間",
        f"{english(value)} minutes",
        f"{value * 60}秒",
    ]


def length(value):
    return [f"{value}m", f"{value / 1000}km", f"{value * 100:,} cm", f"{kanji(value)}メートル", f"{value} metres"]


def full_width(text):
    return "".join(chr(ord(letter) + 0xFEE0) if "!" <= letter <= "~" else letter for letter in text)


@pytest.mark.parametrize(
    ("spell", "least", "most"),
    [
        (money, 12, 10**4), (money, 10**4, 10**10), (percentage, 11, 99), (date, 727_000, 742_000),
        (time_of_day, 11, 1400), (duration, 61, 900), (length, 11, 90_000),
    ],
)  # fmt: skip
def test_any_value_in_any_spelling_equals_itself_and_no_neighbour(spell, least, most):
    rng = random.Random(f"{spell.__name__} {least}")

    def written(value):
        spelling = rng.choice(spell(value))
        carrier = rng.choice(["{}", "答えは{}です。", "It is {}, I think.", "- **{}**", "（{}）"])
        return only(rng.choice([str, full_width])(spelling), carrier)

    for _ in range(150):
        value = rng.randint(least, most)
        assert agree(written(value), written(value))
        assert not written(value).says(written(value + rng.choice([-10, -1, 1, 10])))


def test_any_jumble_is_read_in_order_and_within_the_text():
    pieces = [
        *"0123459,.-~:/ 一十千万半年月日時分円$%()割度",
        "令和",
        "元年",
        "from ",
        " to ",
        "may ",
        "pm",
        "one ",
        "km",
        "\n",
    ]
    rng, count = random.Random(2), 0
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randint(1, 12)))
        stated = Stated(text)
        edges = [edge for figure in stated.figures for edge in stated.span(figure)]
        assert edges == sorted(edges), text
        assert all(0 <= edge <= len(text) for edge in edges), text
        assert all(stated.quote(figure) for figure in stated.figures), text
        count += len(stated.figures)
    assert count > 500


def test_the_spellings_in_the_manual_are_equal():
    table = re.findall(r"(?m)^\| [a-z ]+ \| (`.+`) \|$", read(ROOT / "docs/points.md"))
    assert len(table) > 5
    for row in table:
        first, *others = re.findall("`(.+?)`", row)
        assert all(agree(only(first), only(other)) for other in others), row
