"""JUnit XML, as GitLab and Jenkins read it."""

from collections import Counter
from collections.abc import Iterator
from html import escape
from itertools import groupby

from serifu.messages import message
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import shorten, without_ci_commands
from serifu.regexes import pattern
from serifu.reports.gate import gate_lines
from serifu.reports.reasons import detail_lines, reasons_of
from serifu.reports.wording import headline, shown, transcript

_ELEMENTS = {"PASS": "", "FAIL": "failure", "ERROR": "error", "SKIP": "skipped", "REVIEW": "skipped"}
_MOST_REPLIES = 3


def _text(text: str) -> str:
    """XML 1.0 can't hold most control characters, even as references."""
    illegal = pattern(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
    legal = illegal.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    return without_ci_commands(escape(legal), "&#{};")


def _attributes(**values: object) -> str:
    pairs = (f' {name}="{_text(str(value))}"' for name, value in values.items())
    return "".join(pairs).replace("\n", "&#10;")


def _element(result: CaseResult, run: Run) -> str:
    if result.status == "REVIEW" and run.strict:
        return "failure"
    if result.known:
        return "skipped"
    return _ELEMENTS[result.status]


def _counts(counts: Counter[str]) -> str:
    return _attributes(tests=counts.total(), failures=counts["failure"], errors=counts["error"])


def _suite_start(name: str, counts: Counter[str]) -> str:
    return f"<testsuite{_attributes(name=name)}{_counts(counts)}{_attributes(skipped=counts['skipped'])}>\n"


def render(run: Run) -> Iterator[str]:
    counts: dict[str, Counter[str]] = {}
    for result in run.results:
        counts.setdefault(result.suite_key, Counter())[_element(result, run)] += 1
    own = _about_the_run(run, shows_failure=any(each["failure"] or each["error"] for each in counts.values()))
    own_counts = Counter(element for element, _, _ in own)
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield f'<testsuites name="serifu"{_counts(sum(counts.values(), own_counts))}>\n'
    for suite, results in groupby(shown(run), lambda result: result.suite_key):
        yield _suite_start(suite, counts[suite])
        if not run.gate.is_default:
            yield f"<properties><property{_attributes(name='gate', value=run.gate.decision)}/></properties>\n"
        yield from (_case(result, _element(result, run)) for result in results)
        yield "</testsuite>\n"
    if own:
        yield _suite_start("serifu", own_counts)
        for element, name, what in own:
            inner = f"<{element}{_attributes(message=what)}/>"
            yield f"<testcase{_attributes(classname='serifu', name=name)}>{inner}</testcase>\n"
        yield "</testsuite>\n"
    yield "</testsuites>\n"


def _about_the_run(run: Run, *, shows_failure: bool) -> list[tuple[str, str, str]]:
    """Elements with their names and messages. A CI page must not be all green while a shard or an answer is missing."""
    if run.exit_code and not (shows_failure or run.faults):
        return [("failure", "gate", "; ".join(map(str, gate_lines(run))))]
    return [("error", fault, fault) for fault in run.faults]


def _case(result: CaseResult, element: str) -> str:
    seconds = sum(turn.reply.seconds or 0 for attempt in result.attempts for turn in attempt.turns if turn.reply)
    start = f"<testcase{_attributes(classname=result.suite_key, name=result.id, time=f'{seconds:.3f}')}"
    if result.at:
        start += _attributes(file=result.at.file, line=result.at.line)
    if not element:
        return f"{start}/>\n"
    reasons = reasons_of(result)
    details = detail_lines(reasons) or [result.skip or ""]
    replies = dict.fromkeys(shorten(reason.turn.reply.text, 500) for reason in reasons if reason.turn.reply)
    quoted = [f"{message('report.reply')}: {text}" for text in replies]
    brief = "; ".join([*details, *quoted[:_MOST_REPLIES]])
    conversation = [f"{who}: {text}" for who, text in transcript(result)]
    body = "\n".join([f"{result.id}: {headline(result)}", *details, "", *conversation])
    return f"{start}><{element}{_attributes(message=brief)}>{_text(body)}</{element}></testcase>\n"
