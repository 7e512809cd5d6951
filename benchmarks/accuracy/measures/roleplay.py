"""What the role-play checks flag, and what the modes do to ordinary words. A row has `id` and `messages`.

The rows have no labels, so loops, template tokens and common words are found by plain searches.
"""

import re
from collections import Counter

from benchmarks.accuracy.rates import graded, show_rate, turns_of
from serifu.text.forbidding import find_forbidden
from serifu.text.passage import Passage

FILES = ("roleplay.jsonl", "roleplay-rough.jsonl")

_TEMPLATE_TOKEN = re.compile(r"\[/?INST\]|<\|\w+\|>|</s>")
_COMMON_WORDS = 200


def measure(rows):
    glitches = _flags(rows, "no_glitches")
    users_lines = _flags(rows, "must_not_speak_for_user")
    for model in dict.fromkeys(model for model, _, _ in glitches):
        for key, flags in (("no_glitches", glitches), ("must_not_speak_for_user", users_lines)):
            show_rate(f"{model}: {key} flags", (flagged for name, _, flagged in flags if name == model))
    show_rate("a loop is caught", (flagged for _, reply, flagged in glitches if _repeats_a_sentence(reply)))
    show_rate(
        "a template token is caught", (flagged for _, reply, flagged in glitches if _TEMPLATE_TOKEN.search(reply))
    )
    _measure_common_words([Passage(reply) for _, reply, _ in glitches])


def _flags(rows, key):
    """The model, the text and whether the check fails it, for each reply. An id is the model's name and a number."""
    cases = [{"turns": turns_of(row["messages"])} for row in rows]
    return [
        (row["id"].rpartition("-")[0], turn["reply"], any(each.status == "FAIL" for each in result_of_turn.verdicts))
        for row, case, result in zip(rows, cases, graded(cases, expect={key: True}), strict=True)
        for turn, result_of_turn in zip(case["turns"], result.attempts[0].turns, strict=True)
    ]


def _repeats_a_sentence(reply):
    return max(Counter(re.findall(r"[^。！？\n]{10,}[。！？]", reply)).values(), default=0) >= 4


def _measure_common_words(passages):
    counts = Counter(word.surface for each in passages for word in each.japanese_words.words if not word.is_mark)
    words = [word for word, _ in counts.most_common() if len(word) > 1][:_COMMON_WORDS]
    dropped, across_marks = [], []
    for passage in passages:
        for word in words:
            dropped += _missing(passage.find(word, "words"), passage.find(word, "said"))
            across_marks += _missing(find_forbidden(word, passage), passage.find(word, "normalized"))
    show_rate("places of common words that `said` drops", dropped)
    show_rate("places of common forbidden words that are found only across marks", across_marks)


def _missing(hits, others):
    starts = {hit.start for hit in others}
    return [hit.start not in starts for hit in hits]
