"""A judge against people's labels. It runs only with JUDGE=file, since each row costs a call.

A row of grounded.jsonl has `input`, `sources`, `reply` and `faithful`. A row of scored.jsonl has `messages`, in which
the user and the assistant take turns, and `scores`, with people's score from 1 to 5 under "Naturalness of Japanese".
"""

import math
import random
from statistics import StatisticsError, correlation, quantiles

from benchmarks.accuracy.rates import graded, show_rate

FILES = ("grounded.jsonl", "scored.jsonl")

_RESAMPLES = 2000


def measure(rows, judge):
    if all("scores" in row for row in rows):
        _measure_scores(rows, judge)
    else:
        _measure_grounding(rows, judge)


def _measure_grounding(rows, judge):
    cases = [{key: row[key] for key in ("input", "sources", "reply")} | {"expect": {"judge": ["根拠"]}} for row in rows]
    statuses = [result.status for result in graded(cases, judge_file=judge)]
    unfaithful = [status for row, status in zip(rows, statuses, strict=True) if not row["faithful"]]
    faithful = [status for row, status in zip(rows, statuses, strict=True) if row["faithful"]]
    show_rate("unfaithful answers that 根拠 fails", (status == "FAIL" for status in unfaithful), interval=True)
    show_rate("faithful answers that it fails", (status == "FAIL" for status in faithful), interval=True)
    show_rate("answers on which it is unsure", (status == "REVIEW" for status in statuses))
    show_rate("answers that end in an error", (status == "ERROR" for status in statuses))


def _measure_scores(rows, judge):
    cases = [{"turns": _turns(row["messages"]), "overall": {"judge": ["自然さ"]}} for row in rows]
    results = graded(cases, judge_file=judge)
    people = [row["scores"]["Naturalness of Japanese"] for row in rows]
    scores = [_score(result) for result in results]
    pairs = [pair for pair in zip(people, scores, strict=True) if pair[1] is not None]
    print(f"  Spearman's correlation of 自然さ with people: {_correlation_in_words(pairs)}")
    best = [result for result, score in zip(results, people, strict=True) if score == 5]
    show_rate("conversations with full marks that it fails", (each.status == "FAIL" for each in best), interval=True)
    show_rate("conversations that got no score", (score is None for score in scores))


def _turns(messages):
    exchanges = zip(messages[::2], messages[1::2], strict=True)
    return [{"input": user["content"], "reply": assistant["content"]} for user, assistant in exchanges]


def _score(result):
    return next((verdict.judgement.score for _, verdict in result.attempts[0].verdicts() if verdict.judgement), None)


def _correlation_in_words(pairs):
    """With a bootstrap interval."""
    found = _spearman(pairs)
    if math.isnan(found):
        return "none, as the scores do not vary"
    chance = random.Random(0)
    resampled = (_spearman(chance.choices(pairs, k=len(pairs))) for _ in range(_RESAMPLES))
    low, *_, high = quantiles((each for each in resampled if not math.isnan(each)), n=40)
    return f"{found:.2f} ({len(pairs):,} conversations), 95% interval {low:.2f} to {high:.2f}"


def _spearman(pairs):
    try:
        return correlation(_ranks([pair[0] for pair in pairs]), _ranks([pair[1] for pair in pairs]))
    except StatisticsError:
        return math.nan


def _ranks(values):
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    rank = {value: ordered.index(value) + (ordered.count(value) + 1) / 2 for value in set(values)}
    return [rank[value] for value in values]
