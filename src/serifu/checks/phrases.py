"""must_include and must_not_include."""

from collections.abc import Callable, Iterator, Sequence

from serifu.checks.base import Condition, Subject
from serifu.checks.phrase_lists import worth_checking
from serifu.model.base import MATCHES, Match
from serifu.model.expect import CountedPhrase, Phrase, mode_of, texts_of
from serifu.model.results import Verdict
from serifu.problems import counted, is_glued, shorten
from serifu.text.passage import Hit, Passage, fold_phrase, without_overlap

_NEAR_MISS_REACH = 5000


def find(phrase: str | Phrase, passage: Passage, mode: Match) -> list[Hit]:
    texts = texts_of(phrase)
    if len(texts) == 1:
        return passage.find(texts[0], mode)
    return without_overlap(hit for text in texts for hit in passage.find(text, mode))


def name_of(phrase: str | Phrase) -> str:
    return " or ".join(texts_of(phrase))


def must_include(phrases: Sequence[str | CountedPhrase], subject: Subject, condition: Condition) -> Iterator[Verdict]:
    for item, phrase in enumerate(phrases):
        mode, name = mode_of(phrase, subject.match), name_of(phrase)
        least, most = (1, None) if isinstance(phrase, str) else (phrase.least, phrase.at_most)
        hits = find(phrase, subject.passage, mode)
        if len(hits) >= least and (most is None or len(hits) <= most):
            yield condition.verdict(True, "found", name, item=item, rule=hits[0].rule if hits else mode, hits=hits)
        elif not hits and least == 1:
            near, hint = _near_miss(phrase, subject.passage, mode) if condition.evidence else ([], "")
            yield condition.verdict(False, "missing", name, item=item, rule=mode, hits=near, hint=hint)
        else:
            bound = f"at least {least}" if len(hits) < least else f"at most {most}"
            detail = f"{name} occurs {counted(len(hits), 'time')}, expected {bound}"
            yield condition.verdict(False, "count", detail, item=item, rule=mode, hits=hits)


def _near_miss(phrase: str | Phrase, passage: Passage, mode: Match) -> tuple[list[Hit], str]:
    """What in the reply comes closest, and what would have found it."""
    if mode == "said" and (mentions := [hit for text in texts_of(phrase) for hit in passage.mentions(text)]):
        return mentions[:1], f"`match: words` would find it here, but {mentions[0].rule}"
    for other in MATCHES[1:3]:
        if other != mode and (hits := find(phrase, passage, other)):
            return hits[:1], f"`match: {other}` would find it here"
    from difflib import SequenceMatcher

    view, wanted = passage.literal("normalized"), fold_phrase(texts_of(phrase)[0])[:200]
    common = SequenceMatcher(None, view.text[:_NEAR_MISS_REACH], wanted, autojunk=False).find_longest_match()
    if common.size < max(2, len(wanted) * 0.4):
        return [], ""
    return [Hit(*view.original_span(common.a, common.a + common.size), "nearest")], "the nearest miss"


def must_not_include(
    phrases: Sequence[str | Phrase],
    subject: Subject,
    condition: Condition,
    label: str = "forbidden",
    counts: Callable[[Hit], bool] = lambda hit: True,
) -> Iterator[Verdict]:
    """One verdict for each phrase that is found or nearly so, or else one for the whole list."""
    passage, clean = subject.passage, True
    for item in worth_checking(phrases, passage, subject.match):
        phrase = phrases[item]
        mode, name = mode_of(phrase, subject.match), name_of(phrase)
        hits = find(phrase, passage, mode)
        if not hits and mode != "exact" and ("*" in name or "_" in name):
            # Folding drops Markdown marks from the reply, which must not hide them from a list that forbids them.
            hits = find(phrase, passage, "exact")
        if hits := list(filter(counts, hits)):
            verdict = condition.verdict(False, label, name, item=item, rule=hits[0].rule, hits=hits)
        elif mode in ("words", "said") and (let_through := _let_through(phrase, subject, mode, counts)):
            hit, is_mention = let_through
            if is_mention and subject.strict:
                hint = f"{hit.rule}, which --strict does not excuse"
                verdict = condition.verdict(False, label, name, item=item, rule="words", hits=[hit], hint=hint)
            else:
                around = _surroundings(passage.text, hit)
                warning = f'forbidden "{name}" passes under `match: {mode}`, since {hit.rule}: "{around}"'
                verdict = condition.verdict(True, "excused", name, item=item, rule=mode, hits=[hit], warning=warning)
        else:
            continue
        clean = False
        yield verdict
    if clean:
        names = shorten(", ".join(map(name_of, phrases[:10])) + ", …" * (len(phrases) > 10), 120)
        yield condition.verdict(True, "absent", names, rule=subject.match)


def _surroundings(text: str, hit: Hit) -> str:
    start = max(0, hit.start - 10)
    while start < hit.start and is_glued(text, start):
        start += 1
    return shorten(text[start : hit.end + 100], hit.end - start + 16)


def _let_through(
    phrase: str | Phrase, subject: Subject, mode: Match, counts: Callable[[Hit], bool]
) -> tuple[Hit, bool] | None:
    """A place where a plainer mode would have found the phrase, and whether it is a mention."""
    mentions = (hit for text in texts_of(phrase) for hit in subject.passage.mentions(text)) if mode == "said" else ()
    if mention := next(filter(counts, mentions), None):
        return mention, True
    part = next(filter(counts, find(phrase, subject.passage, "normalized")), None)
    return part and (part._replace(rule="it is only part of another word"), False)
