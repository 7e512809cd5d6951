"""How much the rules settle of Japanese replies that are reworded. The rows are model-written and model-labelled.

A row is a question with its `input`, `reference`, `replies` and perhaps `points`. A reply has a `text` and a `label`:
right, wrong, negated, hedged or declining. Only a right one may pass, and a right one must not fail. The `support`
files are like a support bot's replies, and the `short-ja` files like those of a bot that answers briefly.

The `unseen` files are held out: don't read them to improve the rules. For that reason only counts are printed.
"""

from benchmarks.accuracy.rates import show_rate, statuses

FILES = ("support-seen.jsonl", "support-unseen.jsonl", "short-ja-seen.jsonl", "short-ja-unseen.jsonl")


def measure(rows):
    _measure(rows, ("points", "reference"), "")
    if any("points" in row for row in rows):
        _measure(rows, ("reference",), "without points, ")


def _measure(rows, keys, label):
    replies = [(row, reply) for row in rows for reply in row["replies"]]
    found = statuses([_case(row, reply, keys) for row, reply in replies])
    is_right = [reply["label"] == "right" for _, reply in replies]
    outcomes = list(zip(found, is_right, strict=True))
    show_rate(f"{label}settled", (status in ("PASS", "FAIL") for status in found))
    show_rate(f"{label}still waits", (status == "REVIEW" for status in found))
    show_rate(f"{label}right replies that pass", (status == "PASS" for status, right in outcomes if right))
    show_rate(f"{label}wrong passes", (not right for status, right in outcomes if status == "PASS"))
    show_rate(f"{label}wrong fails", (right for status, right in outcomes if status == "FAIL"))


def _case(row, reply, keys):
    expect = {key: row[key] for key in keys if key in row}
    return {"input": row["input"], "reply": reply["text"], "expect": expect}
