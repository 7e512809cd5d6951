"""The judge's or people's preference between two runs, in words."""

from collections.abc import Iterator

from serifu.messages import Message, Words, message, term
from serifu.model.pairs import pair_label
from serifu.model.preference import JudgedCase, JudgePreference, PeoplePreference, Preference
from serifu.problems import shorten
from serifu.reports.board import chance
from serifu.reports.totals import money

_ORDER = ("base", "new", "tie", None)


def tally_line(preference: Preference) -> Message:
    if preference.favours:
        finding = message("preference.favours", side=term("preference_side", preference.favours))
    else:
        finding = message("preference.within_noise")
    return message(
        "preference.tally",
        base=preference.base,
        new=preference.new,
        tie=preference.tie,
        finding=finding,
        chance=chance(preference.p_value),
    )


def people_lines(preference: PeoplePreference | None) -> Iterator[Message]:
    if preference is None:
        return
    yield message("preference.by_people", names=tuple(map(shorten, preference.by)), tally=tally_line(preference))
    if preference.unanswered:
        yield message("preference.not_chosen", count=preference.unanswered)


def summary_lines(preference: JudgePreference) -> Iterator[Message]:
    if not preference.cases:
        yield message("preference.nothing_differs")
    if len(preference.cases) > preference.unanswered:
        yield tally_line(preference)
    if preference.unanswered:
        yield message("preference.unanswered", count=preference.unanswered)
    usage = preference.usage
    if usage.calls > usage.uncounted:
        yield message("report.judge_tokens", sent=usage.input_tokens, received=usage.output_tokens, calls=usage.calls)
    if usage.calls:
        yield message("preference.cost", cost=money(preference.cost))


def case_entries(preference: JudgePreference) -> Iterator[tuple[str, list[Words]]]:
    """A title and the reasons for each case, beginning with those that got worse."""
    with_suite = len({case.suite for case in preference.cases}) > 1
    for case in sorted(preference.cases, key=lambda case: _ORDER.index(case.winner)):
        name = f"{case.suite}: {case.id}" if with_suite else case.id
        name = f"{name} {pair_label(case.target, case.character)}".rstrip()
        yield f"{name}: {term('preference_winner', case.winner or 'none')}", list(_reasons(case))


def _reasons(case: JudgedCase) -> Iterator[Words]:
    for opinion in case.opinions:
        yield message(
            "preference.opinion",
            first=term("preference_side", opinion.shown_first),
            winner=term("preference_winner", opinion.winner),
            reason=shorten(opinion.reason, 600),
        )
    if case.error:
        yield case.error
