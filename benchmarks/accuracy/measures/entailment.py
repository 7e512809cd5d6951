"""Whether a sentence that does not follow from a reply ever passes. A row has `reply`, `reference` and `label`."""

from benchmarks.accuracy.rates import halves, show_rate, statuses

FILES = ("entailment.jsonl",)


def measure(rows):
    for name, half in halves(rows):
        for key in ("reference", "points"):
            cases = [
                {"input": "何が写っていますか。", "reply": row["reply"], "expect": {key: [row["reference"]]}}
                for row in half
            ]
            outcomes = [
                (status, row["label"] == "entailment") for status, row in zip(statuses(cases), half, strict=True)
            ]
            show_rate(
                f"{name}, as {key}: pass and don't follow",
                (status == "PASS" for status, follows in outcomes if not follows),
            )
            show_rate(
                f"{name}, as {key}: pass and follow", (status == "PASS" for status, follows in outcomes if follows)
            )
            show_rate(
                f"{name}, as {key}: fail and follow", (status == "FAIL" for status, follows in outcomes if follows)
            )
