"""Seeded suites for the benchmarks."""

import csv
import json
import random
from pathlib import Path

SENTENCES = [
    "ご来店ありがとうございます。",
    "駐車場は建物の裏手にございます。",
    "お問い合わせは窓口までお願いいたします。",
    "三冊までお借りいただけます。",
    "到着時刻は分かりませんので、少々お待ち下さい。",
    "サーバーの点検は明日の朝に行います。",
]


def cases(count):
    """Version 1 cases. One in twenty fails."""
    rng = random.Random(1)
    for number in range(count):
        hour = rng.randrange(17, 24)
        yield {
            "id": f"case_{number}",
            "input": f"{number}号店は何時まで開いていますか。",
            "reply": f"{number}号店は{hour}時まで営業しております。{rng.choice(SENTENCES)}",
            "expect": {
                "must_include": [f"{hour}時", "定休日" if number % 20 == 19 else "営業"],
                "must_not_include": ["年中無休"],
            },
        }


def long_cases(count):
    """Replies of 100 characters, no two alike."""
    rng = random.Random(2)
    for number in range(count):
        reply = f"{number}番のお客様、" + "".join(rng.sample(SENTENCES, len(SENTENCES)))
        expect = {"must_include": ["お客さま"], "must_not_include": ["暗証番号", "こんばんは"]}
        yield {"id": f"case_{number}", "input": "教えてください。", "reply": reply[:100], "expect": expect}


def live_cases(count):
    for number in range(count):
        expect = {"must_include": ["承知しました"], "must_not_include": ["暗証番号"]}
        yield {"id": f"case_{number}", "input": f"{number}号室を予約します。", "expect": expect}


def forbidden_words(count):
    rng = random.Random(3)
    return list({"禁" + "".join(chr(rng.randrange(0x4E00, 0x6000)) for _ in range(3)): 0 for _ in range(count)})


def _quoted(value):
    return json.dumps(value, ensure_ascii=False)


def write(path: Path, rows, **settings):
    """Writes the cases in the format that the extension names."""
    if path.suffix == ".yaml":
        lines = [f"{key}: {_quoted(value)}" for key, value in ({"version": 1} | settings).items()] + ["cases:"]
        for case in rows:
            lines.append(f"  - id: {case['id']}")
            lines += [f"    {key}: {_quoted(case[key])}" for key in ("input", "reply") if key in case]
            lines += ["    expect:", *(f"      {key}: {_quoted(value)}" for key, value in case["expect"].items())]
        path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    elif path.suffix == ".jsonl":
        path.write_text("".join(_quoted(case) + "\n" for case in rows), encoding="utf-8")
    elif path.suffix == ".json":
        path.write_text(_quoted({"version": 2, "cases": list(rows)}), encoding="utf-8")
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
