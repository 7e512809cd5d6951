"""What the starter's `variety` flags, and how each figure agrees with people. A row has `id` and `messages`.

A row of scored.jsonl also has `scores`, which maps each aspect to people's score from 1 to 5.
"""

from importlib.resources import files
from statistics import correlation, fmean, quantiles

import yaml

from benchmarks.accuracy.rates import graded, show_rate, turns_of
from serifu.text.variety import Replies

FILES = ("roleplay.jsonl", "roleplay-rough.jsonl", "scored.jsonl")

_FIGURES = ("recycled", "same_opening", "questions", "growth")
_ENJOYMENT = "Enjoyment of the Dialogue"


def measure(rows):
    cases = [{"turns": turns_of(row["messages"]), "overall": {"variety": _limits_of_the_starter()}} for row in rows]
    conversations = [Replies(turn["reply"] for turn in case["turns"]) for case in cases]
    failures = [
        {verdict.rule for _, verdict in result.attempts[0].verdicts() if verdict.status == "FAIL"} & set(_FIGURES)
        for result in graded(cases)
    ]
    figures = {name: [getattr(each, name) or 0 for each in conversations] for name in _FIGURES}
    for name, values in figures.items():
        deciles = quantiles(values, n=10)
        flags = [name in failed for failed in failures]
        show_rate(f"{name}: median {deciles[4]:.2f}, ninth decile {deciles[8]:.2f}; the starter flags", flags)
    show_rate("the starter flags any", map(bool, failures))
    if all("scores" in row for row in rows):
        figures["length"] = [fmean(reply.length for reply in each.at.values()) for each in conversations]
        _show_agreement(figures, failures, [row["scores"] for row in rows])


def _show_agreement(figures, failures, scores):
    means = [fmean(each.values()) for each in scores]
    enjoyment = [each[_ENJOYMENT] for each in scores]
    for name, values in figures.items():
        overall, enjoyed = (correlation(_ranks(values), _ranks(each)) for each in (means, enjoyment))
        print(f"  {name}: Spearman {overall:+.2f} with the mean score, {enjoyed:+.2f} with enjoyment")
    for what, is_flagged in (("flagged", True), ("not flagged", False)):
        group = [mean for mean, failed in zip(means, failures, strict=True) if bool(failed) == is_flagged]
        if group:
            print(f"  mean score of the {len(group)} {what}: {fmean(group):.2f}")


def _ranks(values):
    """Equal values share the mean of their ranks."""
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def _limits_of_the_starter():
    starter = files("serifu.authoring.starters").joinpath("character/ja/scenarios.yaml").read_text("utf-8")
    return next(case["overall"]["variety"] for case in yaml.safe_load(starter)["cases"] if "overall" in case)
