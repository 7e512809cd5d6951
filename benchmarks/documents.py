"""Ten times the documents with ten times the cases must cost less than ten times the time."""

import random

from measuring import SERIFU, best, show_ratio
from workloads import SENTENCES, write

_DOCUMENT_BYTES = 20_000


def _document(number):
    rng = random.Random(number)
    lines = [f"# 商品{number}", f"商品{number}の送料は{1000 + number}円です。"]
    while len("\n".join(lines).encode()) < _DOCUMENT_BYTES:
        lines.append("".join(rng.sample(SENTENCES, 4)) + f"お届けは{rng.randrange(2, 30)}日以内です。")
    return "\n".join(lines)


def _named(number):
    answer = f"送料は{1000 + number}円です。"
    expect = {"reference": answer, "no_invented_figures": True}
    return {"reply": answer, "sources": [f"{number}.md"], "expect": expect}


def _unnamed(number):
    """Its figure is in no document, so all of them are searched."""
    return {"reply": f"送料は{50_000 + number}円です。", "expect": {"no_invented_figures": True}}


def _suite(folder, kind, count):
    shelf = folder / str(count)
    if not shelf.exists():
        shelf.mkdir()
        for number in range(count):
            (shelf / f"{number}.md").write_text(_document(number), encoding="utf-8")
    cases = ({"id": f"case_{number}", "input": "送料は？", **kind(number)} for number in range(count))
    return write(folder / f"{count}.json", cases, documents=[shelf.name])


def documents(folder):
    for what, kind in (("that name them", _named), ("with no sources", _unnamed)):
        large, small = best(2, *([*SERIFU, "check", _suite(folder, kind, count)] for count in (1000, 100)))
        show_ratio(f"ten times the documents, and cases {what}", large, small, "x the time", most=10)
