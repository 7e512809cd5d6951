"""`match: words` on pairs of spellings. A row has `phrase`, `text`, `match` and `source`."""

from benchmarks.accuracy.rates import show_rate, statuses

FILES = ("spelling.jsonl",)


def measure(rows):
    for source in dict.fromkeys(row["source"] for row in rows):
        for is_same, what in ((True, "a true variant is found"), (False, "another word is found")):
            chosen = [row for row in rows if (row["source"], row["match"]) == (source, is_same)]
            if not chosen:
                continue
            show_rate(f"{source}: {what}", _found(chosen, "must_include", "PASS"))
            show_rate(f"{source}: the same, when it is forbidden", _found(chosen, "must_not_include", "FAIL"))


def _found(rows, key, status_if_found):
    cases = [{"input": "-", "reply": row["text"], "expect": {key: [{"text": row["phrase"]}]}} for row in rows]
    return [status == status_if_found for status in statuses(cases, match="words")]
