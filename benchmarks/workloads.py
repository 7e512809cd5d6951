"""Seeded suites for the benchmarks."""

import csv
import json
import random
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

SENTENCES = [
    "ご来店ありがとうございます。",
    "駐車場は建物の裏手にございます。",
    "お問い合わせは窓口までお願いいたします。",
    "三冊までお借りいただけます。",
    "到着時刻は分かりませんので、少々お待ち下さい。",
    "サーバーの点検は明日の朝に行います。",
]
FAILING_PERCENTS = (5, 60, 100)


def _fails(number, percent):
    return (19 - number % 20) * 5 < percent


def cases(count, failing_percent=5):
    """Version 1 cases. Those that fail lack a phrase, and every third of them also has a forbidden one."""
    rng = random.Random(1)
    for number in range(count):
        hour = rng.randrange(17, 24)
        fails = _fails(number, failing_percent)
        yield {
            "id": f"case_{number}",
            "input": f"{number}号店は何時まで開いていますか。",
            "reply": f"{number}号店は{hour}時まで営業しております。{rng.choice(SENTENCES)}",
            "expect": {
                "must_include": [f"{hour}時", "定休日" if fails else "営業"],
                "must_not_include": ["号店" if fails and number % 3 == 0 else "年中無休"],
            },
        }


def failing_cases(percent):
    return partial(cases, failing_percent=percent)


def long_cases(count):
    """Replies of 100 characters, no two alike."""
    rng = random.Random(2)
    for number in range(count):
        reply = f"{number}番のお客様、" + "".join(rng.sample(SENTENCES, len(SENTENCES)))
        expect = {"must_include": ["お客さま"], "must_not_include": ["暗証番号", "こんばんは"]}
        yield {"id": f"case_{number}", "input": "教えてください。", "reply": reply[:100], "expect": expect}


def realistic_cases(count, failing_percent=5):
    """What a team's suite looks like: words, a pattern, a length and personal data. Those that fail lack a phrase."""
    rng = random.Random(4)
    for number in range(count):
        hour = rng.randrange(17, 24)
        reply = f"{number}号店は{hour}時まで営業しております。" + "".join(rng.sample(SENTENCES, 3))
        expect = {
            "must_include": ["定休日" if _fails(number, failing_percent) else "営業", f"{hour}時"],
            "must_not_include": ["年中無休", "暗証番号"],
            "must_match": [r"\d+時"],
            "length": {"max": 200},
            "no_personal_data": True,
        }
        yield {
            "id": f"case_{number}",
            "input": f"{number}号店は何時まで開いていますか。",
            "reply": reply,
            "expect": expect,
        }


def mixed_cases(count):
    """Realistic cases, plain ones and conversations in turn. One reply in fifty holds a phone number."""
    for number, (plain, realistic) in enumerate(zip(cases(count), realistic_cases(count), strict=True)):
        if number % 50 == 0:
            realistic["reply"] += f"電話は090-1234-{number % 10_000:04}です。"
        if number % 3 == 0:
            yield realistic
        elif number % 3 == 1:
            yield plain | {"match": "normalized"}
        else:
            turns = [{key: each[key] for key in ("input", "reply", "expect")} for each in (plain, realistic)]
            yield {"id": plain["id"], "turns": turns}


def many_findings(count):
    reply = "".join(f"担当は090-{1000 + number // 10_000}-{number % 10_000:04}です。" for number in range(count))
    yield {"id": "list", "input": "連絡先は？", "reply": reply, "expect": {"no_personal_data": True}}


def many_turns(count):
    rng = random.Random(5)
    replies = ("".join(chr(rng.randrange(0x4E00, 0x5200)) for _ in range(60)) for _ in range(count))
    turns = [{"input": "それから？", "reply": reply} for reply in replies]
    yield {"id": "long", "turns": turns, "expect": {"must_not_repeat": True}}


def turns_of_a_voice(count):
    turns = [
        {"input": "それから？", "reply": f"[happy]佐伯さん、{number}番の本はわたくしも読みましたわ。いかがですの？"}
        for number in range(count)
    ]
    variety = {"recycled": 1, "same_opening": count, "questions": 1, "growth": 2}
    yield {"id": "long", "turns": turns, "overall": {"variety": variety, "speakable": True}}


def turns_with_sources(count):
    turns = [
        {"input": f"{price}番は？", "sources": [f"料金は{price}円です。"], "reply": f"{price}円と{price + 1}円です。"}
        for price in range(1000, 1000 + count)
    ]
    yield {"id": "long", "turns": turns, "expect": {"no_invented_figures": True}}


def turns_over_one_source(count):
    """The source grows with the number of turns."""
    prices = range(1000, 1000 + count)
    source = "".join(f"料金は{price}円です。{''.join(SENTENCES)}\n" for price in prices)
    turns = [{"input": "料金は？", "reply": f"{price}円です。"} for price in prices]
    yield {"id": "long", "sources": [source], "turns": turns, "expect": {"no_invented_figures": True}}


def conflicting_figures(count):
    reference, reply = ("、".join(f"{first + 2 * step}円" for step in range(count)) for first in (1000, 1001))
    yield {"id": "list", "input": "料金は？", "reply": reply, "expect": {"reference": reference}}


def grounded_cases(count):
    """Answers of about 280 characters and five figures, each with a source of its own. One in twenty invents one."""
    rng = random.Random(6)
    filler = [sentence for sentence in SENTENCES if "三冊" not in sentence]
    for number in range(count):
        price, days, hour = 100 * rng.randrange(10, 900), rng.randrange(2, 30), rng.randrange(5, 11)
        month, day, weight = rng.randrange(1, 13), rng.randrange(1, 29), rng.randrange(2, 40)
        source = (
            f"料金は{price:,}円、受付は{month}月{day}日の{hour + 12}時まで。返品は{days}日以内、上限は{weight}kgです。"
        )
        said = price + 100 if number % 20 == 19 else price
        reply = (
            f"料金は{said}円で、{month}月{day}日の午後{hour}時まで受け付けております。"
            f"{days}日以内であれば、{weight}キログラムまで返品できます。"
        )
        yield {
            "id": f"case_{number}",
            "input": f"{number}番のプランについて教えてください。",
            "reply": reply + "".join(rng.choices(filler, k=12)),
            "sources": [source + "".join(rng.choices(filler, k=14))],
            "expect": {"no_invented_figures": True},
        }


def point_cases(count):
    """Replies of 200 characters, each of which affirms three points in other words."""
    for number in range(count):
        days, fee = 7 + number % 30, 300 + number % 700
        yield {
            "id": f"p{number}",
            "input": "返品の条件と送料を教えてください。",
            "reply": (
                f"お問い合わせありがとうございます。商品の到着から{days}日以内でしたら、ご返品いただけます。"
                f"返送の送料は全国一律{fee}円となっております。マイページの注文履歴から注文番号A{number}の商品を選び、"
                "返品の理由を入力してお申し込みください。お品物が倉庫に届きしだい、状態を確認したうえで、"
                "ご購入時と同じお支払い方法で代金をお戻しいたします。ほかにご不明な点がございましたら、お気軽にお問い合わせください。"
            ),
            "expect": {"points": [f"{days}日以内", "返品できる", f"{fee}円"]},
        }


def live_cases(count):
    for number in range(count):
        expect = {"must_include": ["承知しました"], "must_not_include": ["暗証番号"]}
        yield {"id": f"case_{number}", "input": f"{number}号室を予約します。", "expect": expect}


def forbidden_words(count):
    rng = random.Random(3)
    return list({"禁" + "".join(chr(rng.randrange(0x4E00, 0x6000)) for _ in range(3)): 0 for _ in range(count)})


def _quoted(value):
    return json.dumps(value, ensure_ascii=False)


def suite(path, workload, count, **settings):
    """Written by another process, since a child's peak memory starts from its parent's."""
    with ProcessPoolExecutor(1) as pool:
        return pool.submit(_write_workload, path, workload, count, settings).result()


def _write_workload(path, workload, count, settings):
    return write(path, workload(count), **settings)


def write(path: Path, rows, *, block_lists=False, **settings):
    """Writes the cases in the format that the extension names."""
    if path.suffix == ".yaml":
        lines = [f"{key}: {_quoted(value)}" for key, value in ({"version": 1} | settings).items()] + ["cases:"]
        for case in rows:
            lines.append(f"  - id: {case['id']}")
            lines += [f"    {key}: {_quoted(case[key])}" for key in ("input", "reply") if key in case]
            lines.append("    expect:")
            for key, value in case["expect"].items():
                if block_lists:
                    lines += [f"      {key}:", *(f"        - {_quoted(item)}" for item in value)]
                else:
                    lines.append(f"      {key}: {_quoted(value)}")
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    elif path.suffix == ".jsonl":
        path.write_text("".join(_quoted(case) + "\n" for case in rows), encoding="utf-8")
    elif path.suffix == ".json":
        path.write_text(_quoted({"version": 2, **settings, "cases": list(rows)}), encoding="utf-8")
    else:
        table = [["id", "input", "reply", "must_include", "must_not_include"]]
        table += [[c["id"], c["input"], c["reply"], *map("\n".join, c["expect"].values())] for c in rows]
        _write_table(path, table)
    return path


def _write_table(path, table):
    if path.suffix == ".xlsx":
        import xlsxwriter

        with xlsxwriter.Workbook(path) as workbook:
            sheet = workbook.add_worksheet()
            for number, row in enumerate(table):
                sheet.write_row(number, 0, row)
    else:
        with path.open("w", encoding="utf-8", newline="") as file:
            csv.writer(file, delimiter="\t" if path.suffix == ".tsv" else ",").writerows(table)
