"""Markdown, for a pull request or a job summary."""

from collections.abc import Iterator

from serifu.model.run import Run
from serifu.problems import printable, shorten
from serifu.regexes import pattern
from serifu.reports.masking import shown
from serifu.reports.wording import closing_lines, detail_lines, findings, headline, reliability, totals, transcript


def literal(text: str) -> str:
    """One line in which nothing is markup, a link or a mention. An underscore inside a word is no markup."""
    text = printable(text.replace("\r\n", "\n").replace("\n", " ⏎ "))
    text = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = pattern(r"[\\`*\[\]|~#!$]|(?<![^\W_])_|_(?![^\W_])|:(?=//)|(?<=www)\.").sub(r"\\\g<0>", text)
    return text.replace("@", "@&#8203;")


def render(run: Run) -> Iterator[str]:
    yield f"# serifu: {run.summary}\n\n"
    yield from (f"**Not whole:** {literal(fault)}\n\n" for fault in run.faults)
    if closing := list(closing_lines(totals(run))):
        yield "".join(f"- {literal(line)}\n" for line in closing) + "\n"
    several = len(run.suites) > 1
    for result in shown(run):
        if found := findings(result):
            yield f"## {literal(f'{result.suite}: ' * several + result.id)}: {headline(result)}\n\n"
            yield f"{literal(str(result.at))}\n\n" if result.at else ""
            yield from (f"- {literal(line)}\n" for line in detail_lines(found))
            quoted = (f"> **{who}:** {literal(shorten(text, 2000))}\n" for who, text in transcript(result))
            yield "\n" + ">\n".join(quoted) + "\n"
    yield "## All cases\n\n| Case | Status | Note |\n|---|---|---|\n"
    for result in shown(run):
        repeated = len(result.attempts) > 1 and result.status in ("PASS", "FAIL")
        note = result.skip or (reliability(result) if repeated else "")
        yield f"| {literal(f'{result.suite}: ' * several + result.id)} | {headline(result)} | {literal(note)} |\n"
