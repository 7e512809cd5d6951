"""A Japanese support team: from a FAQ sheet and a bot with tools, through review, to CI."""

import json
import re
from xml.etree import ElementTree

import openpyxl
from helpers import calling, cli, read, write

SHEET = [
    ["FAQ テスト（12月版）"],
    [],
    ["No.", "質問", "期待回答", "参照文書", "備考"],
    [1, "送料はいくらですか。", "送料は550円です。", "送料は全国一律550円。", None],
    [2, "窓口は何時までですか。", "18時までです。", "窓口は9時〜18時。", "祝日は未定"],
    [3, "返品の期限は？", "到着から14日以内です。", "返品は到着から14日以内。", None],
]
SUITE = """
    version: 2
    expect: {no_personal_data: true, language: ja}
    tools:
      - name: find_order
        parameters: {type: object, properties: {number: {type: string}}, required: [number]}
        returns: {fee: 330}
      - {name: cancel_order, function: "shop:cancel"}
    cases:
      - faq.xlsx
      - id: 取り消し
        turns:
          - input: 注文を取り消したいです。
          - user:
              answers: [{when: [注文番号], input: A-1024です。}]
            expect: {no_invented_figures: true}
        overall:
          call_order: [find_order, cancel_order]
          must_include: [取り消しました]
"""


def test_from_a_sheet_to_ci(serve, monkeypatch):
    answers = {
        "送料はいくらですか。": "送料は**550円**です。",
        "窓口は何時までですか。": "午後6時まで承ります。",
        "返品の期限は？": "到着から30日以内です。",
        "注文を取り消したいです。": "注文番号を教えてください。",
        "A-1024です。": calling(("find_order", {"number": "A-1024"})),
        '{"fee":330}': calling(("cancel_order", {})),
        "done": "手数料330円で取り消しました。",
    }
    monkeypatch.setenv("SERIFU_LANG", "ja")
    write("bot.yaml", serve(lambda request: answers[request.input]).target())
    book = openpyxl.Workbook()
    for row in SHEET:
        book.active.append(row)
    book.save("faq.xlsx")

    first = cli("run", "faq.xlsx", "--target", "bot.yaml")
    assert (first.code, re.findall(r"(?m)^\d: (\w+)", first.out)) == (1, ["PASS", "REVIEW", "FAIL"])
    assert "期待回答では「14日」ですが、応答では「30日」です" in first.out

    write("scenarios.yaml", SUITE)
    write("shop.py", "def cancel(): return 'done'")
    assert cli("lint").code == 0
    assert "取り消し: PASS" in cli("run", "--target", "bot.yaml").out
    assert cli("verdict", "scenarios.yaml", "2", "pass", "--replies", "last", "--by", "品質管理").code == 0

    assert cli("baseline", "last", "-o", "baseline.jsonl").code == 0
    ci = ("run", "--target", "bot.yaml", "--strict", "--baseline", "baseline.jsonl", "--report", "junit.xml")
    assert cli(*ci, "--report", "結果.xlsx").code == 0
    assert ElementTree.parse("junit.xml").getroot().attrib["failures"] == "0"
    assert "応答" in [cell.value for sheet in openpyxl.load_workbook("結果.xlsx") for cell in sheet[1]]

    answers["done"] = "手数料500円で取り消しました。"
    assert cli(*ci).code == 1
    changes = json.loads(cli("compare", "last~1", "last", "--format", "json").out)["changes"]
    assert [(change["id"], change["kind"]) for change in changes] == [("取り消し", "regressed")]

    assert cli("import", "record", "last", "-o", "recorded.yaml").code == 0
    assert "A-1024です。" in read("recorded.yaml")
    assert "取り消し: FAIL" in cli("check", "recorded.yaml").out
