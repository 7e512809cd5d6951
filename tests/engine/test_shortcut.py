"""The quick way through a large suite gives what the general way gives."""

import random

import pytest
from helpers import case, statuses, suite
from random_cases import without_slips

import serifu

PIECES = [
    *"暗証番号円1３,ab ～〜\n_*`",
    "**",
    "<b>",
    "</b>",
    "&amp;",
    "&",
    "\u200b",
    "（あん）",
    "[",
    "](u)",
    "\\",
    "-",
    "ﾊﾟ",
    "パ",
]


@pytest.mark.parametrize("long_list", [False, True])
@pytest.mark.parametrize("match", ["exact", "normalized"])
def test_the_shortcut_agrees_with_grading_in_full(match, long_list):
    rng = random.Random(1)

    def phrase():
        return rng.choice("暗証1a") + "".join(rng.choices(PIECES, k=rng.randint(0, 1))) + rng.choice("証番円3b")

    cases = []
    for number in range(800):
        text = phrase()
        disguised = text[0] + rng.choice([*PIECES, *[""] * 10]) + text[1:]
        reply = "".join(["x", *rng.choices(PIECES, k=2), disguised, *rng.choices(PIECES, k=2)])
        cases.append(case(f"c{number}", reply, **{rng.choice(["must_include", "must_not_include"]): [text]}))
    shared = {"must_not_include": [f"語{n}" for n in range(50)] + ["号円"]} if long_list else {}
    full = serifu.check(suite(*without_slips(cases, match=match), file="s.json", match=match, expect=shared))
    quick = serifu.check("s.json", evidence=False)
    assert statuses(quick) == statuses(full)
    assert sum(not result.attempts for result in quick.results) > 100
    assert full.summary.failed > 100
