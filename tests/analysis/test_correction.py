"""The corrected pass rate is sound. `python tests/analysis/test_correction.py` prints the figures of the docs."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from serifu.analysis.sampling import draw
from serifu.analysis.statistics import totals_of
from serifu.model.results import Attempt, CaseResult, TurnResult, attempt_status
from serifu.model.verdicts import Review, Verdict

WRONG = 0.15
SAMPLE = 50


def result_of(name, verdicts):
    turns = (TurnResult("q", verdicts=tuple(verdicts)),)
    attempt = Attempt("s", name, 1, attempt_status(turns), turns)
    return CaseResult("s", name, attempt.status, (attempt,))


def question(conversation, number, passes):
    status = "PASS" if passes else "FAIL"
    return Verdict("points", status, "points", question=str(number), conversation=conversation, settled=status)


def answered(results, case, position, passes, *, sampled):
    verdicts = list(results[case].attempts[0].turns[0].verdicts)
    word = "pass" if passes else "fail"
    review = Review(1, "", "", "", word, "", "", sampled=sampled)
    blind = word if sampled else verdicts[position].blind_answer
    verdicts[position] = replace(verdicts[position], status=word.upper(), review=review, blind_answer=blind)
    results[case] = result_of(results[case].id, verdicts)


def simulated(rng, cases, true_rate, lenient, questions=1):
    """The truth about each question, and the results of a judge that errs one way on 15% of them, where it can."""
    share = true_rate ** (1 / questions)
    truth = [[rng.random() < share for _ in range(questions)] for _ in range(cases)]
    slip = WRONG / (1 - share if lenient else share)
    results = []
    for number, answers in enumerate(truth):
        conversation = str(rng.getrandbits(64))
        judged = [lenient if rng.random() < slip else each for each in answers]
        results.append(result_of(f"c{number}", [question(conversation, *each) for each in enumerate(judged)]))
    return truth, results


def sample(truth, results):
    for each in draw(results, SAMPLE):
        answered(results, each.case, each.position, truth[each.case][each.position], sampled=True)


def figures(runs, cases, *setting):
    """The coverage, the mean error and the mean width."""
    rng = random.Random(f"{cases} {setting}")
    covered = error = width = 0
    for _ in range(runs):
        truth, results = simulated(rng, cases, *setting)
        sample(truth, results)
        found, rate = totals_of(results).sample.corrected, round(sum(map(all, truth)) / cases, 4)
        low, high = found.interval_95
        assert 0 <= low <= found.rate <= high <= 1
        covered += low <= rate <= high
        error += found.rate - rate
        width += high - low
    return covered / runs, error / runs, width / runs


@pytest.mark.parametrize("lenient", [True, False])
@pytest.mark.parametrize(
    ("cases", "true_rate", "questions"), [(60, 0.5, 1), (150, 0.85, 1), (100, 0.3, 1), (50, 0.6, 3)]
)
def test_the_interval_covers_the_true_rate(cases, true_rate, lenient, questions):
    coverage, error, width = figures(100, cases, true_rate, lenient, questions)
    assert coverage >= 0.93
    assert abs(error) < 0.03
    assert width < (0.25 if questions == 1 else 0.55)


def test_a_sample_of_everything_gives_the_true_rate():
    truth, results = simulated(random.Random(1), 40, 0.5, True)
    sample(truth, results)
    rate = sum(map(all, truth)) / 40
    assert totals_of(results).sample.corrected.interval_95 == (rate, rate)


def test_answers_that_people_chose_do_not_move_the_rate():
    truth, results = simulated(random.Random(2), 200, 0.6, True)
    sample(truth, results)
    before = totals_of(results).sample
    for case, (passes,) in enumerate(truth):
        if not passes:
            answered(results, case, 0, passes, sampled=False)
    assert totals_of(results).sample == before


def test_answers_beyond_a_gap_in_the_draw_are_not_counted():
    _, results = simulated(random.Random(3), 30, 0.6, True)
    for place, each in enumerate(draw(results, 10)):
        if place != 4:
            answered(results, each.case, 0, True, sampled=True)
    assert totals_of(results).sample.corrected.checked == 4


def test_each_question_is_as_likely_to_be_drawn():
    counts = Counter()
    for run in range(600):
        sizes = enumerate([1, 3, 1, 2, 1, 2])
        results = [
            result_of(str(case), [question(f"{run} {case}", n, case % 2) for n in range(size)]) for case, size in sizes
        ]
        counts.update(draw(results, 5))
    assert len(counts) == 10
    assert all(250 < count < 350 for count in counts.values())


if __name__ == "__main__":
    for size, asked in ((60, 1), (300, 1), (100, 3)):
        rows = [figures(500, size, rate, way, asked) for rate in (0.3, 0.6, 0.85) for way in (True, False)]
        coverages, errors, widths = zip(*rows, strict=True)
        print(
            size, asked, min(coverages), round(max(map(abs, errors)), 3), round(min(widths), 2), round(max(widths), 2)
        )
