import pytest
from helpers import case, cli, graded, holds, judgement, read, suite, verdicts

# Built in pieces, so that no scanner takes them for real keys.
KEY = "sk-" + "Ab3" * 8
AWS = "AKIA" + "ABCDEFGH23456789"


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
        ("secret", "キーは", KEY),
        ("secret", "", AWS),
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


def test_every_report_masks_what_was_found():
    turns = [{"input": "09012345678です", "reply": "090-1234-5678ですね"}, {"input": "はい", "reply": "承知しました"}]
    suite({"id": "a", "turns": turns}, expect={"no_personal_data": True, "must_not_include": "090-1234-5678"})
    files = [f"r.{extension}" for extension in ("txt", "json", "xml", "md", "html", "csv")]
    outputs = [cli("check", "-v", *(f"--report={file}" for file in files)).out, cli("check", "--format", "github").out]
    for text in (*outputs, *map(read, files)):
        assert "personal data: phone" in text
        assert "5678" not in text


def test_no_excerpt_or_quotation_shows_half_a_value(serve):
    judge = serve(lambda request: judgement("fail", "hanako.suzuki@corp"))
    expect = {"no_personal_data": True, "must_not_include": "card", "judge": "x"}
    suite(case(reply="Cards: hanako.suzuki@corp.example.com", **expect), match="words", judge=judge.target())
    done = cli("check", "--format", "json", "--record", "r.jsonl")
    cli("redact", "r.jsonl", "-o", "public.jsonl")
    assert "hanako" not in done.out + done.err + read("public.jsonl")
