"""Ten times the work may cost at most twelve times the time."""

from measuring import SERIFU, best, show_ratio
from workloads import (
    cases,
    conflicting_figures,
    many_findings,
    many_turns,
    suite,
    turns_of_a_voice,
    turns_over_one_source,
    turns_with_sources,
)

_VOICE = {
    "name": "ミナ",
    "user_name": "佐伯",
    "calls_user": ["佐伯さん"],
    "emotion_tags": ["happy"],
    "endings": {"any_of": ["ましたわ"], "share": 0.4},
}


def _tenfold(what, folder, extension, workload, count, **settings):
    paths = [suite(folder / f"{size}.{extension}", workload, size, **settings) for size in (10 * count, count)]
    large, small = best(2, *([*SERIFU, "check", path] for path in paths))
    show_ratio(f"ten times the {what}", large, small, "x the time", most=12)


def scaling(folder):
    for extension in ("yaml", "json", "jsonl", "csv", "tsv", "xlsx"):
        _tenfold(f"cases of {extension}", folder, extension, cases, 5000)


def long(folder):
    _tenfold("findings in one reply", folder, "json", many_findings, 1000)
    _tenfold("turns under must_not_repeat", folder, "json", many_turns, 1000)
    _tenfold("turns of a character, with variety", folder, "json", turns_of_a_voice, 1000, character=_VOICE)
    _tenfold("turns with sources", folder, "json", turns_with_sources, 1000)
    _tenfold("turns over one long source", folder, "json", turns_over_one_source, 500)
    _tenfold("conflicting figures", folder, "json", conflicting_figures, 1000)
