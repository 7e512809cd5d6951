"""`no_invented_figures` on real answers. A row has `input`, `sources`, `reply` and `faithful`."""

import random
import re
import unicodedata

from benchmarks.accuracy.rates import show_rate, statuses

FILES = ("grounded.jsonl",)

_CHANGES_TO_A_NUMBER = 3
# Numbers are found without serifu's reader, so that one that it overlooks counts as a miss.
_NUMBER = re.compile(r"\d+(?:[,.]\d+)*")
_LIST_NUMBER_OR_CITATION = re.compile(r"(?m)^[ #*]*\d+[.)．] ?(?!\d)|\[\d+\]")


def measure(rows):
    faithful = [row for row in rows if row["faithful"]]
    found = statuses([_case(row, row["reply"]) for row in faithful])
    show_rate("faithful answers that are flagged or left open", (status != "PASS" for status in found))
    others = statuses([_case(row, row["reply"]) for row in rows if not row["faithful"]])
    show_rate("unfaithful answers that are flagged or left open", (status != "PASS" for status in others))

    passing = [row for row, status in zip(faithful, found, strict=True) if status == "PASS"]
    for what, is_new in (("a changed number is caught", False), ("the same, where it is in no source", True)):
        changed = statuses([case for row in passing for case in _changed_cases(row, is_new=is_new)])
        show_rate(what, (status != "PASS" for status in changed))


def _case(row, reply):
    return {"input": row["input"], "sources": row["sources"], "reply": reply, "expect": {"no_invented_figures": True}}


def _changed_cases(row, *, is_new):
    """The row with one digit of one number replaced. With `is_new`, by a number that the row holds nowhere."""
    reply = row["reply"]
    chance = random.Random(reply)
    taken = {_plain(number) for text in (row["input"], *row["sources"]) for number in _NUMBER.findall(text)}
    without_marks = _LIST_NUMBER_OR_CITATION.sub(lambda found: " " * len(found[0]), reply)
    for found in _NUMBER.finditer(without_marks):
        others = [other for other in _one_digit_away(found[0]) if not (is_new and _plain(other) in taken)]
        for other in chance.sample(others, min(len(others), _CHANGES_TO_A_NUMBER)):
            yield _case(row, reply[: found.start()] + other + reply[found.end() :])


def _one_digit_away(number):
    for position, letter in enumerate(number):
        if not letter.isdecimal():
            continue
        for digit in range(0 if position else 1, 10):
            if digit != int(letter):
                yield f"{number[:position]}{digit}{number[position + 1 :]}"


def _plain(number):
    return unicodedata.normalize("NFKC", number).replace(",", "")
