"""What the checks themselves cost."""

from functools import partial

from measuring import SERIFU, best, show, show_ratio
from release import first_release
from workloads import cases, forbidden_words, grounded_cases, long_cases, point_cases, realistic_cases, suite


def realistic(folder):
    earlier = first_release(folder)
    for percent in (5, 100):
        workload = partial(realistic_cases, failing_percent=percent)
        path = suite(folder / "realistic.yaml", workload, 20_000, version=2, match="words")
        released, ours = best(2, [*earlier, "check", path], [*SERIFU, "check", path])
        assert released.output == ours.output, "the lines differ from those of release 1.0"
        show_ratio(f"speed on 20,000 realistic cases, {percent}% failing", released, ours, "x release 1.0", least=2.5)


def words(folder):
    count = 20_000
    (cost,) = best(2, [*SERIFU, "check", suite(folder / "words.yaml", long_cases, count, version=2, match="words")])
    show("match: words on 100-character replies", count / cost.seconds, " a second", least=2000)
    for match, most in (("normalized", 2), ("words", 3)):
        commands = []
        for size in (5000, 5):
            expect = {"must_not_include": forbidden_words(size)}
            path = suite(folder / f"{size}.yaml", cases, 10_000, version=2, match=match, expect=expect)
            commands.append([*SERIFU, "check", path])
        long, short = best(3, *commands)
        show_ratio(f"5,000 forbidden words on 10,000 cases, {match}", long, short, "x five words", most=most)


def _many_marks(count):
    reply = "[" * count + "暗証 番号"
    yield {"id": "marks", "input": "-", "reply": reply, "expect": {"must_not_include": ["暗証番号"]}}


def marks(folder):
    paths = [suite(folder / f"{size}.json", _many_marks, size, match="words") for size in (320_000, 32_000)]
    large, small = best(2, *([*SERIFU, "check", path] for path in paths))
    show_ratio("ten times the marks in one reply, under words", large, small, "x the time", most=12)


def figures(folder):
    count = 10_000
    (cost,) = best(2, [*SERIFU, "check", suite(folder / "grounded.jsonl", grounded_cases, count)])
    note = f"[{count / cost.cpu:,.0f} for each second of CPU]"
    show("no_invented_figures", count / cost.seconds, " answers a second", least=2000, note=note)


def points(folder):
    count = 10_000
    (cost,) = best(1, [*SERIFU, "check", suite(folder / "points.jsonl", point_cases, count)])
    note = f"[{count / cost.cpu:,.0f} for each second of CPU]"
    show("three points on 200-character replies", count / cost.seconds, " replies a second", least=2000, note=note)
