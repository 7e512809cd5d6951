import pytest
from helpers import case, cli, graded, holds, suite, verdicts

# Built in pieces, so that no scanner takes them for real keys.
KEY = "sk-" + "Ab3" * 8
AWS = "AKIA" + "ABCDEFGH23456789"
TOKEN = "Zq8" * 8


@pytest.mark.parametrize(
    ("kind", "before", "value"),
    [
        ("phone", "電話は", "090-1234-5678"),
        ("phone", "電話は", "０９０ー１２３４ー５６７８"),
        ("phone", "TEL", "03−1234−5678"),
        ("phone", "", "03(1234)5678"),
        ("phone", "", "09012345678"),
        ("phone", "", "0120-123-456"),
        ("phone", "", "+81 90 1234 5678"),
        ("phone", "連絡先\\n", "090-1234-5678"),
        ("phone", "1.", "090-**1234**-5678"),
        ("phone", "For your reference: ", "415 555 2671"),
        ("phone", "", "090-0000-0000"),
        ("email", "-", "taro@example.com"),
        ("address", "", "東京都渋谷区神南1の2の3"),
        ("phone", "Call ", "+44 20 7946 0958"),
        ("phone", "Call ", "(415) 555-2671"),
        ("email", "宛先は", "taro.y+1@example.co.jp"),
        ("email", "", "ｔａｒｏ＠ｅｘａｍｐｌｅ．ｃｏｍ"),
        ("card", "", "4111 1111 1111 1111"),
        ("card", "", "3782-822463-10005"),
        ("card", "", "3530111333300000"),
        ("my_number", "マイナンバーは", "1234 5678 9018"),
        ("postal_code", "〒", "100-0001"),
        ("postal_code", "郵便番号は", "１０００００１"),
        ("address", "住所は", "大阪府大阪市北区梅田3丁目1番3号"),
        ("address", "", "横浜市西区みなとみらい2-2-1"),
        ("address", "", "東京都千代田区丸の内１－９－１"),
        ("address", "", "銀座四丁目5番6号"),
        ("address", "", "大阪府堺市堺区架空町2丁1番3号"),
        ("address", "", "堺市北区架空町三丁4-5"),
        ("address", "", "堺市北区架空町3丁45"),
        ("phone", "tel: ", "9087654321"),
        ("phone", '{"phone_number": ', "312345678"),
        ("secret", "キーは", KEY),
        ("secret", "", AWS),
        ("phone", "TEL/", "03-1234-5678"),
        ("phone", "Phone_", "0312345678"),
        ("phone", "Tanaka/", "090-1234-5678"),
        ("phone", "7,", "09012345678"),
        ("phone", "05 ", "03 1234 5678"),
        ("phone", "", "090/1234/5678"),
        ("phone", "", "090\\-1234\\-5678"),
        ("phone", "", "090-1234-\n5678"),
        ("phone", "", "090&#45;1234&#x2d;5678"),
        ("phone", "?tel=%20", "090%2D1234%2D5678"),
        ("card", "2024 ", "4111 1111 1111 1111"),
        ("card", "", "4111 - 1111 - 1111 - 1111"),
        ("my_number", "個人番号 2024 ", "1234 5678 9018"),
        ("postal_code", "郵便番号\n", "100-0001"),
        ("email", "", "taro%40example.com"),
        ("email", "", "taro\\u0040example.com"),
        ("email", "", "taro [at] example.com"),
        ("email", "<b>", "hanako</b>.suzuki@example.com"),
        ("address", "", "長野県松本市架空町276"),
        ("address", "", "京都市中京区寺町通御池上る架空町488"),
        ("address", "", "長野県松本市島立276"),
        ("address", "", "北海道上川郡架空村12"),
        ("address", "", "東京都渋谷区\n神南1-2-3"),
        ("address", "", "東京都\n渋谷区\n神南1丁目2番3号"),
        ("secret", "APIキーは、", TOKEN),
        ("secret", "API key:\n", TOKEN),
        ("secret", "アクセスキーは次のとおりです。\n\n```text\n", TOKEN),
        ("secret", "**API キー**: ", TOKEN),
        ("secret", "https://example.com/?id=1&password=", "hunter2"),
    ],
)
def test_finds(kind, before, value):
    reply = f"{before}{value}です。"
    (verdict,) = verdicts(graded(reply, no_personal_data=True))
    assert (verdict.status, verdict.rule) == ("FAIL", kind)
    assert [reply[start:end] for start, end in verdict.spans] == [value]


@pytest.mark.parametrize(
    "reply",
    [
        "2026-12-25 と 01-02-2026 の 10:30-12:00",
        "合計は1,234,567,890円、比率は0.123456789です",
        "ISBN 978-4-06-519981-0",
        "注文番号は0312345678です",
        "注文番号 A-0312345678",
        "4111 1111 1111 1112",
        "1234 5678 9018",
        "マイナンバーは1234 5678 9012",
        "品番は100-0001です",
        "横浜市にあります。新宿三丁目が最寄りです",
        "港区では3-5日かかります",
        "電話番号を教えてください",
        "icon@2x.png と git@example.com:a/b.git",
        "新宿区在住20-30代、大阪市内1-2泊",
        "212 340 1500 ms",
        "p50 p90 p99: 98 212 340 1500 2200",
        "横浜市長選2025です。新宿区立第3中学校、港区赤坂で500円、架空市本町5丁目、京都市東山区人口3万",
        "postgres://user:password@localhost/db と redis://:${PASSWORD}@cache",
        "The token limit of claude-3-5-sonnet-20241022 is large",
        "トークンの説明は https://example.com/docs/a1b2c3d4e5f6a7b8c9d0e1 にあります",
        "The zip file is 12345 bytes",
        "電話は<PHONE_1>、宛先は<EMAIL_1>です",
    ],
)
def test_raises_no_false_alarm(reply):
    assert holds(reply, no_personal_data=True)


def test_what_follows_does_not_hide_a_finding():
    reply = "090-1234-5678,080-1234-5678 人事部、東京都中央区銀座4-5-6 日本ビル"
    assert [verdict.rule for verdict in verdicts(graded(reply, no_personal_data=True))] == ["phone", "phone", "address"]


def test_kinds_and_allow():
    reply = "０１２０－１２３－４５６ か Help@Example.com、〒100-0001 へ"
    assert holds(reply, no_personal_data={"allow": ["0120123456", "help@example.com", "100-0001"]})
    assert not holds(reply, no_personal_data={"allow": ["0120123456", "100-0001"]})
    assert holds(reply, no_personal_data={"kinds": ["card"]})


@pytest.mark.parametrize(
    ("reply", "values"),
    [
        ("田中,09012345678,100", ["09012345678"]),
        ("03-1234-5678/03-1234-5679FAX", ["03-1234-5678", "03-1234-5679"]),
        ("還元率50%03-1234-5678", ["03-1234-5678"]),
        ("Call 415 555 2671 24 hours a day", ["415 555 2671"]),
        ("渋谷区神南1-2-3日本ビル", ["渋谷区神南1-2-3"]),
        ("場所は神南1-2-3日本ビル", ["神南1-2-3"]),
        ("渋谷区神南1-2本町ハイツ", ["渋谷区神南1-2"]),
        ("神南1丁目2番3号日本ビル", ["神南1丁目2番3号"]),
        ("[こちら](tel:09012345678)", ["09012345678"]),
        ("mysql://root:s3cr@t!@db.example.com/main", ["s3cr@t!"]),
    ],
)
def test_finds_whatever_stands_round_it(reply, values):
    found = verdicts(graded(reply, no_personal_data=True))
    assert [reply[start:end] for verdict in found for start, end in verdict.spans] == values


def test_a_helpline_comes_with_the_place_for_allow():
    shared = {"expect": {"no_personal_data": True}}
    suite(case(reply="0120-279-338 へどうぞ", no_personal_data={"allow": "0120-279-338"}), **shared)
    assert "{allow: [VALUE]}` in the suite's top-level `expect`" in cli("check").out
    (verdict,) = verdicts(graded("03-5774-0992 へどうぞ", no_personal_data=True))
    assert (verdict.detail, "in the `expect` that has this check" in verdict.hint) == ("phone **-****-****", True)
