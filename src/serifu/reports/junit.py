"""JUnit XML, as GitLab and Jenkins read it."""

from collections import Counter
from collections.abc import Iterator
from html import escape
from itertools import groupby

from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import shorten
from serifu.regexes import pattern
from serifu.reports.masking import shown
from serifu.reports.wording import detail_lines, findings, headline, transcript


def _text(text: str) -> str:
    """XML 1.0 can't hold most control characters, even as references."""
    illegal = pattern(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
    return escape(illegal.sub(lambda found: found[0].encode("unicode_escape").decode(), text))


def _attributes(**values: object) -> str:
    return "".join(f' {name}="{_text(str(value)).replace(chr(10), "&#10;")}"' for name, value in values.items())


def _element(result: CaseResult, run: Run) -> str:
    review = "failure" if run.strict else "skipped"
    return {"PASS": "", "FAIL": "failure", "ERROR": "error", "SKIP": "skipped", "REVIEW": review}[result.status]


def _counts(counts: Counter[str]) -> str:
    return _attributes(
        tests=counts.total(), failures=counts["failure"], errors=counts["error"], skipped=counts["skipped"]
    )


def render(run: Run) -> Iterator[str]:
    counts: dict[str, Counter[str]] = {}
    for result in run.results:
        counts.setdefault(result.suite, Counter())[_element(result, run)] += 1
    faults = Counter(error=len(run.faults))
    yield f'<?xml version="1.0" encoding="UTF-8"?>\n<testsuites name="serifu"{_counts(sum(counts.values(), faults))}>\n'
    for suite, results in groupby(shown(run), lambda result: result.suite):
        yield f"<testsuite{_attributes(name=suite)}{_counts(counts[suite])}>\n"
        yield from (_case(result, _element(result, run)) for result in results)
        yield "</testsuite>\n"
    if run.faults:
        # Or a CI page would be all green with a shard missing.
        yield f'<testsuite name="serifu"{_counts(faults)}>\n'
        for fault in run.faults:
            error = f"<error{_attributes(message=fault)}/>"
            yield f"<testcase{_attributes(classname='serifu', name=fault)}>{error}</testcase>\n"
        yield "</testsuite>\n"
    yield "</testsuites>\n"


def _case(result: CaseResult, element: str) -> str:
    seconds = sum(turn.reply.seconds or 0 for attempt in result.attempts for turn in attempt.turns if turn.reply)
    place = _attributes(file=result.at.file, line=result.at.line) if result.at else ""
    start = f"<testcase{_attributes(classname=result.suite, name=result.id, time=f'{seconds:.3f}')}{place}"
    if not element:
        return f"{start}/>\n"
    found = findings(result)
    lines = detail_lines(found) or [result.skip or ""]
    replies = dict.fromkeys(f"reply: {shorten(each.turn.reply.text, 500)}" for each in found if each.turn.reply)
    body = "\n".join(
        [f"{result.id}: {headline(result)}", *lines, "", *(f"{who}: {text}" for who, text in transcript(result))]
    )
    message = _attributes(message="; ".join([*lines, *list(replies)[:3]]))
    return f"{start}><{element}{message}>{_text(body)}</{element}></testcase>\n"
