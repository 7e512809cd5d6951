"""A team's first week: thirty cases, a spreadsheet, a live bot, a change, a review, a public copy and CI."""

from xml.etree import ElementTree

import openpyxl
import yaml
from helpers import cli, read, viewing, write
from playwright.sync_api import expect

# What guests ask about, what the bot answers, and the phrase required of it, often in another spelling.
DESK = [
    line.split()
    for line in """
    朝食 朝食は7時からでございます。 七時
    夕食 夕食は18時からでございます。 十八時
    駐車場 1泊1,000円でございます。 千円
    大浴場 最上階にございます。 最上階
    タオル お部屋に2枚ご用意しております。 二枚
    門限 門限はございません。 御座いません
    荷物 フロントでお預かりします。 お預り
    タクシー すぐにお呼びいたします。 致します
    売店 1階にございます。 一階
    喫煙所 玄関の外をご利用下さい。 ください
    洗濯 ランドリーは3階です。 三階
    延泊 お問い合わせはフロントへお願いします。 問合せ
    傘 無料で貸し出しております。 無料
    充電器 アダプターをお貸しします。 アダプタ
    枕 3種類からお選びいただけます。 頂けます
    支払い クレジットカードをお使いいただけます。 カード
    領収書 ご出発の際にお渡しします。 出発
    子供 子ども用の浴衣がございます。 子供
    ペット 申し訳ございませんが、お断りしております。 申し訳
    駅 歩いて5分ほどです。 五分
    空港 バスが1時間に2本ございます。 二本
    階段 エレベーターの隣にございます。 エレベータ
    氷 各階でご用意しております。 各階
    新聞 ロビーに置いております。 ロビー
    """.strip().splitlines()
]


def test_from_init_to_ci(serve, browser):
    answers = {topic: answer for topic, answer, _ in DESK} | {
        "うるさ": "申し訳ございません。別のお部屋をご用意します。"
    }

    def clerk(request):
        heard = [message["content"] for message in request.body["messages"] if message["role"] == "user"]
        if "名前" in heard[-1]:
            return heard[0].partition("です")[0] + "様でございますね。"
        return next((answer for topic, answer in answers.items() if heard[-1].startswith(topic)), "承知しました。")

    assert (cli("init").code, cli("check").code) == (0, 0)

    write("clerk.yaml", "name: 灯里\ndescription: ホテルのフロント係です。\nfirst_person: [私]\nregister: polite\n")
    settings = {"version": 2, "match": "words", "character": "clerk.yaml", "target": serve(clerk).target()}
    cases = [
        {
            "id": f"name_{number}",
            "turns": [
                {"input": f"佐伯です。電話は090-1234-567{number}です。"},
                {"input": f"{DESK[number][0]}について教えて。"},
                {"input": "私の名前は？", "expect": {"must_include": "佐伯", "no_personal_data": True}},
            ],
        }
        for number in range(5)
    ]
    cases.append({"id": "complaint", "input": "うるさくて眠れない。", "expect": {"review": "寄り添っているか"}})
    write("scenarios.yaml", yaml.safe_dump(settings | {"cases": cases}, allow_unicode=True))
    book = openpyxl.Workbook()
    for row in (["ID", "入力", "必須語"], *([topic, f"{topic}について教えて。", phrase] for topic, _, phrase in DESK)):
        book.active.append(row)
    book.save("faq.xlsx")
    write("faq.scenarios.yaml", yaml.safe_dump(settings | {"cases": "faq.xlsx"}))
    assert cli("lint", ".").out.count("an echo of the input would pass") == 1

    before = cli("run", ".", "--repeat", 3, "-q", "--record", "before.jsonl")
    assert before.out.endswith("summary: 29 passed, 0 failed, 1 to review\n"), before.out

    with viewing("before.jsonl") as url:
        page = browser.new_page(locale="ja")
        page.goto(f"{url}#/review")
        expect(page.locator(".question")).to_have_text("寄り添っているか", timeout=30_000)
        page.keyboard.press("y")
        expect(page.get_by_text("確認を待っている応答はありません。")).to_be_visible(timeout=30_000)
        page.close()
    assert cli("report", "before.jsonl", "--strict").code == 0

    answers["駐車場"] = "俺は知らないよ。"
    assert cli("run", ".", "--repeat", 3, "--record", "after.jsonl").code == 1
    comparison = cli("compare", "before.jsonl", "after.jsonl")
    assert (comparison.code, comparison.out.splitlines()[-1]) == (1, "summary: 2 regressed, 0 fixed, 28 unchanged")
    assert "turn 2: first person: 俺, expected 私" in comparison.out

    assert cli("redact", "after.jsonl", "-o", "public.jsonl", "--also", write("names.txt", "佐伯")).code == 0
    assert [value for value in ("佐伯", "090-1234") if value in read("public.jsonl")] == []
    assert cli("report", "public.jsonl").out.endswith("summary: 28 passed, 2 failed\n")

    for shard in (1, 2):
        cli("run", ".", "--strict", "--shard", f"{shard}/2", "--record", f"shard-{shard}.jsonl")
    assert cli("report", "shard-1.jsonl", "shard-2.jsonl", "--report", "junit.xml").code == 1
    assert ElementTree.parse("junit.xml").getroot().attrib.items() >= {"tests": "30", "failures": "2"}.items()
