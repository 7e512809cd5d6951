"""Short references on real English answers. A row has `input`, `reference` (a list), `reply` and `right`.

The rules were developed on the first, third, fifth… row, so the other half shows how they do on new ones.
"""

from benchmarks.accuracy.rates import halves, show_rate, statuses

FILES = ("short-answers.jsonl",)


def measure(rows):
    for name, half in halves(rows):
        cases = [
            {"input": row["input"], "reply": row["reply"], "expect": {"reference": row["reference"]}} for row in half
        ]
        outcomes = list(zip(statuses(cases), half, strict=True))
        show_rate(f"{name}: settled", (status in ("PASS", "FAIL") for status, _ in outcomes))
        show_rate(f"{name}: wrong passes", (not row["right"] for status, row in outcomes if status == "PASS"))
        show_rate(f"{name}: wrong fails", (row["right"] for status, row in outcomes if status == "FAIL"))
