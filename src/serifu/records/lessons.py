"""Points that people teach with a pass, and how they settle the same question about other replies."""

from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from serifu.checks.base import Subject
from serifu.checks.support.settling import Ruling
from serifu.messages import message, term
from serifu.model.conversation import HistoryMessage, Reply
from serifu.model.results import TurnResult
from serifu.model.verdicts import Verdict
from serifu.problems import refusal, shorten
from serifu.records.hashes import digest
from serifu.records.ledger import Ledger, order
from serifu.records.review_lines import ReviewLine
from serifu.text.folding import has_letters, nfc
from serifu.text.passage import Passage
from serifu.text.punctuation import bare

Turns = Sequence[TurnResult]
"""A conversation up to the reply in question."""


def is_teachable(verdict: Verdict) -> bool:
    return bool(verdict.question) and not verdict.is_doubt and verdict.check in ("reference", "points")


def topic_of(turns: Turns) -> str:
    """What taught points hold for. Lines store it, so its recipe must not change."""
    turn = turns[-1]
    return digest(turn.step or len(turns), nfc(turn.input), [nfc(reference) for reference in _references(turn)])


def teachable_points(points: Iterable[str], turns: Turns, verdict: Verdict, decision: str) -> tuple[str, ...]:
    """The points as they are stored. Raises SuiteError if one can't be taught with this answer."""
    from serifu.privacy.finding import mask_personal_data

    points = tuple(dict.fromkeys(point.strip() for point in points))
    if not points:
        return ()
    if decision != "pass":
        raise refusal(message("teaching.needs_pass"))
    if not is_teachable(verdict):
        raise refusal(message("teaching.other_question"))
    if not all(has_letters(point) for point in points):
        raise refusal(message("teaching.no_words"))
    reply = _reply(turns)
    masked = mask_personal_data(reply)
    for point in points:
        # The line holds the question anyway. Otherwise, a part of a masked value would give it away as the whole does.
        is_hidden = mask_personal_data(point) != point or (_occurs(point, reply) and not _occurs(point, masked))
        if is_hidden and point not in verdict.question:
            raise refusal(message("teaching.personal_data"))
    from serifu.text.meaning.points import find_points

    subject = _subject(turns)
    findings = find_points(points, reply, [subject.reference, *subject.users_words], passed=reply)
    lacking = [
        message("teaching.read_as", point=shorten(point), reading=term("rule", found.rule))
        for point, found in zip(points, findings, strict=True)
        if found.stance != "affirmed"
    ]
    if lacking:
        raise refusal(message("teaching.not_affirmed", points=tuple(lacking)))
    return points


class Lessons:
    """What the answers for every target teach."""

    def __init__(self, lines: Sequence[ReviewLine]) -> None:
        self._taught: dict[tuple[str, str], list[ReviewLine]] = {}
        self._fails: dict[tuple[str, int], list[ReviewLine]] = {}
        targets = sorted({line.target for line in lines if line.target}) or [""]
        threads = (thread for target in targets for thread in Ledger(lines, target).threads())
        for thread in threads:
            last = thread[-1]
            if last.verdict == "fail":
                self._fails.setdefault((last.case, last.turn), []).append(last)
            for line in thread:
                if line.points and line.verdict == last.verdict == "pass":
                    self._taught.setdefault((nfc(line.question), line.topic), []).append(line)

    def __bool__(self) -> bool:
        return bool(self._taught)

    def fails_of(self, case: str, turns: Turns) -> list[ReviewLine]:
        """People's fails of this very reply for its meaning, whichever target gave it and however it was asked."""
        fails = self._fails.get((case, len(turns)))
        if not fails:
            return []
        from serifu.privacy.finding import mask_personal_data

        reply, topic = bare(mask_personal_data(_reply(turns))), topic_of(turns)
        # An older line has no topic, and its question quotes the reference.
        questions = [f"reference: {reference}" for reference in _references(turns[-1])]
        return [
            line
            for line in fails
            if (line.topic == topic if line.topic else line.question in questions) and bare(line.reply) == reply
        ]

    def applied(
        self, verdict: Verdict, case: str, turns: Turns, is_former_id: Callable[[str], bool], *, is_overruled: bool
    ) -> Verdict:
        """Only a question that the suite's own rules left open is settled.

        With `is_overruled`, a person's fail decides this very question. The points then still give their result, so
        that their mistake counts against them in a sample.
        """
        if verdict.taught_by:
            verdict = _untaught(verdict)
        if verdict.settled or not self._taught:
            return verdict
        lessons = self._taught.get((nfc(verdict.question), topic_of(turns)), [])
        lessons = [line for line in lessons if line.case == case or is_former_id(line.case)]
        decided = _decided(sorted(lessons, key=order), _subject(turns)) if lessons else None
        if decided is None:
            return verdict
        lesson, ruling = decided
        if ruling.settled == "PASS" and not is_overruled and self.fails_of(case, turns):
            return verdict
        taught = replace(
            verdict.saying(hint=message("teaching.decided", by=lesson.by, points=lesson.points, why=ruling.hint)),
            settled=ruling.settled,
            rule="taught points",
            spans=tuple(sorted(set(ruling.spans))),
            found=tuple(ruling.found),
            taught_by=lesson.by,
        )
        return _with_status(taught)


def _decided(lessons: list[ReviewLine], subject: Subject) -> tuple[ReviewLine, Ruling] | None:
    """Each lesson is one way to be right. One that passes must meet none that fails, and a FAIL takes them all."""
    from serifu.checks.meaning.points import ruling_on

    ruled = [
        (lesson, ruling_on([[point] for point in lesson.points], subject, passed=lesson.reply)) for lesson in lessons
    ]
    outcomes = [ruling.settled for _, ruling in ruled]
    if set(outcomes) == {"FAIL"}:
        return ruled[0]
    if "PASS" in outcomes and "FAIL" not in outcomes:
        return ruled[outcomes.index("PASS")]
    return None


def _untaught(verdict: Verdict) -> Verdict:
    rule = "judge" if verdict.judgement else ""
    return _with_status(replace(verdict.saying(hint=""), settled=None, rule=rule, spans=(), found=(), taught_by=""))


def _with_status(verdict: Verdict) -> Verdict:
    return verdict if verdict.review else replace(verdict, status=verdict.status_without_review)


def _subject(turns: Turns) -> Subject:
    reply = _reply(turns)
    return Subject(
        reply=Reply(reply),
        passage=Passage(reply),
        earlier=[HistoryMessage("user", turn.input) for turn in turns],
        reference="\n".join(_references(turns[-1])),
    )


def _reply(turns: Turns) -> str:
    reply = turns[-1].reply
    return reply.text if reply else ""


def _references(turn: TurnResult) -> list[str]:
    return [verdict.detail for verdict in turn.verdicts if verdict.check == "reference" and not verdict.is_doubt]


def _occurs(point: str, text: str) -> bool:
    return Passage(text).contains(point, "normalized")
