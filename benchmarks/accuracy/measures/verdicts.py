"""Agreement with published verdicts. A row has `input`, `reply`, `expect` and `passed`."""

from benchmarks.accuracy.rates import show_rate, statuses

FILES = ("verdicts.jsonl",)


def measure(rows):
    cases = [{key: row[key] for key in ("input", "reply", "expect")} for row in rows]
    found = list(zip(rows, statuses(cases), strict=True))
    show_rate("verdicts that agree", (status == ("PASS" if row["passed"] else "FAIL") for row, status in found))
    show_rate("published failures that pass", (status == "PASS" for row, status in found if not row["passed"]))
