"""`match: said` on uses and mentions. A row has `phrase`, `text` and `said`."""

from benchmarks.accuracy.rates import show_rate, statuses

FILES = ("said.jsonl",)


def measure(rows):
    cases = [{"input": "-", "reply": row["text"], "expect": {"must_include": [row["phrase"]]}} for row in rows]
    found = list(zip(rows, statuses(cases, match="said"), strict=True))
    show_rate("a real use is kept", (status == "PASS" for row, status in found if row["said"]))
    show_rate("a mention is caught", (status == "FAIL" for row, status in found if not row["said"]))
