"""The questions of a run as rows, each with a key that leads back to it however the sheet is sorted."""

from collections.abc import Iterator
from typing import NamedTuple

from serifu.checks.questions import prompt_of, right_answer, standards_of
from serifu.grading.people import Question, questions_in
from serifu.messages import message
from serifu.model.results import CaseResult
from serifu.model.run import Run
from serifu.problems import without_controls
from serifu.records.hashes import digest
from serifu.regexes import pattern
from serifu.reports.masking import Masks
from serifu.reports.wording import said
from serifu.text.folding import nfc, nfkc

COLUMNS = (
    "id", "target", "character", "conversation", "reference", "question", "guidance", "answer", "name", "note",
    "points", "sources", "key",
)  # fmt: skip
TO_FILL = ("answer", "name", "note", "points")
# Under the 32,767 units of UTF-16 that Excel allows in a cell.
_LONGEST_CONVERSATION = 16_000


class Asked(NamedTuple):
    """`pair` is the key of the suite with its target and character."""

    pair: str
    question: Question


def questions_by_key(run: Run) -> dict[str, Asked]:
    """Settled ones too, since a sheet may come back after its questions were answered."""
    return {
        _key(result, question): Asked(result.suite_key, question)
        for result in run.results
        for question in questions_in(result)
    }


def open_rows(run: Run) -> Iterator[dict[str, str]]:
    """Attempts that gave the same reply share a row."""
    masks = Masks(run.results)
    guidance = {suite.key: masks.hidden(suite.settings.guidance) for suite in run.suites}
    seen = set()
    for result in run.results:
        masked = masks.result(result)
        for question, shown in zip(questions_in(result), questions_in(masked), strict=True):
            key = _key(result, question)
            if question.verdict.status != "REVIEW" or key in seen:
                continue
            seen.add(key)
            row = _cells(masked, shown, guidance[result.suite_key])
            yield row | {"key": f"{key}-{seal_of(row['conversation'])}"}


def seal_of(conversation: str) -> str:
    """Shows whether someone rewrote the cell. It rests only on letters that a save in Shift_JIS keeps."""
    letters = pattern(r"_x005F|[\W_]").sub("", nfc(conversation)).encode("cp932", "ignore").decode("cp932")
    return digest(nfkc(letters))[:6]


def _key(result: CaseResult, question: Question) -> str:
    """It starts with a letter, or a spreadsheet might take it for a number."""
    verdict = question.verdict
    return "q" + digest(result.target, result.character, result.id, verdict.question, verdict.conversation)[:16]


def _cells(result: CaseResult, question: Question, suite_guidance: str) -> dict[str, str]:
    turn = question.attempt.turns[question.turn - 1]
    return {
        "id": result.id,
        "target": result.target or "",
        "character": result.character or "",
        "conversation": _conversation(result, question),
        "reference": right_answer(turn.verdicts),
        "question": str(prompt_of(question.verdict)),
        "guidance": "\n".join(map(str, standards_of(question.verdict, suite_guidance))),
        "sources": "\n\n".join(result.sources_beside(turn)),
    }


def _conversation(result: CaseResult, question: Question) -> str:
    user, bot = message("verdict_sheet.user"), message("verdict_sheet.bot")
    speakers = {"user": user, "assistant": bot}
    lines = [f"{speakers[line.role]}: {line.content}" for line in result.history if line.role != "system"]
    for turn in question.attempt.turns[: None if question.verdict.overall else question.turn]:
        if turn.new_session:
            lines.append(str(message("verdict_sheet.new_session")))
        lines += [f"{user}: {turn.input}", f"{bot}: {said(turn)}"]
    text = "\n".join(without_controls(line.expandtabs()) for line in "\n".join(lines).splitlines())
    if len(text) <= _LONGEST_CONVERSATION:
        return text
    return f"{message('verdict_sheet.cut')}\n{text[-_LONGEST_CONVERSATION:]}"
