"""promptfoo's assertions as conditions, for a suite with `match: exact`."""

from contextlib import suppress
from typing import Any

import msgspec

from serifu.authoring.importers.draft import NoCounterpartError, add_to
from serifu.authoring.importers.expressions import from_javascript, literal_pattern
from serifu.checks.support import pattern_validation
from serifu.messages import Message, message
from serifu.regexes import pattern
from serifu.text import measure
from serifu.text.japanese.kana import has_japanese
from serifu.text.passage import Passage

_MOST_WORDS = 5000
_AS_REFERENCE = r"(?:model-graded-)?factuality|similar(?::\w+)?"


def add_assertion(turn: dict[str, Any], assertion: dict[str, Any]) -> Message | None:
    """Adds to the turn's `expect`. Gives a note if the condition decides otherwise than the assertion did."""
    full_kind = str(assertion.get("type"))
    kind = full_kind.removeprefix("not-")
    negated = kind != full_kind
    expect, value = turn["expect"], assertion.get("value")
    _refuse_what_needs_promptfoo(assertion, full_kind)
    if kind == "is-json" and isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = msgspec.json.decode(value)
    contains = pattern("(i?)contains(?:-(any|all))?").fullmatch(kind)
    if contains:
        texts = _texts(value, several=bool(contains[2]))
        _contains(expect, texts, ignore_case=bool(contains[1]), any_of=contains[2] == "any", negated=negated)
    elif kind in ("equals", "starts-with") and not isinstance(value, dict | list):
        _edges(expect, _texts(value, several=False)[0], whole=kind == "equals", negated=negated)
    elif kind == "regex":
        add_to(expect, "must_not_match" if negated else "must_match", _regex(_texts(value, several=False)[0]))
    elif kind == "word-count":
        _word_count(turn, value, negated=negated)
    elif kind in ("is-json", "equals") and not negated and not isinstance(value, str):
        _json(expect, {"const": value} if kind == "equals" else value)
    elif kind == "latency" and not negated:
        _latency(expect, assertion.get("threshold"))
    elif kind == "llm-rubric" and isinstance(value, str):
        add_to(expect, "judge", f"This is not true of the reply: {value}" if negated else value)
    elif pattern(_AS_REFERENCE).fullmatch(kind) and not negated:
        return _reference(expect, kind, value)
    else:
        raise NoCounterpartError(message("import_promptfoo.assertion", kind=full_kind))
    return None


def _refuse_what_needs_promptfoo(assertion: dict[str, Any], kind: str) -> None:
    if assertion.get("weight") == 0:
        raise NoCounterpartError(message("import_promptfoo.weightless", kind=kind))
    for key in ("transform", "contextTransform"):
        if assertion.get(key):
            raise NoCounterpartError(message("import_promptfoo.transformed", kind=kind, key=key))
    value = assertion.get("value")
    values = value if isinstance(value, list) else [value]
    for each in values:
        if isinstance(each, str) and each.startswith(("file://", "package:")):
            raise NoCounterpartError(message("import_promptfoo.value_elsewhere", kind=kind, source=each))


def _regex(javascript: str) -> str:
    expression = from_javascript(javascript)
    defect = pattern_validation.defect(expression)
    if not defect and pattern(r"\\[pPc]|\(\?[a-z]+\)").search(javascript):
        defect = message("import_promptfoo.other_dialect")
    if defect:
        raise NoCounterpartError(message("import_promptfoo.regex", pattern=javascript, defect=defect))
    return expression


def _texts(value: Any, *, several: bool) -> list[str]:
    if several and isinstance(value, str):
        import csv

        value = [
            part.strip()
            for part in next(csv.reader([value.replace("\n", " ")], skipinitialspace=True, escapechar="\\"), [])
        ]
    items = value if several and isinstance(value, list) else [value]
    if not items or any(item in (None, "") or isinstance(item, dict | list) for item in items):
        raise NoCounterpartError(message("import_promptfoo.no_text"))
    return [item if isinstance(item, str) else msgspec.json.encode(item).decode().removesuffix(".0") for item in items]


def _contains(expect: dict[str, Any], texts: list[str], *, ignore_case: bool, any_of: bool, negated: bool) -> None:
    # `normalized` would also fold width and white space, which promptfoo does not.
    flags = "i" if ignore_case and any(text.lower() != text.upper() for text in texts) else ""
    expressions = list(map(literal_pattern, texts))
    if negated and not any_of and len(texts) > 1:
        add_to(expect, "must_not_match", f"(?s{flags})\\A" + "".join(f"(?=.*{each})" for each in expressions))
    elif flags:
        wanted = ["|".join(expressions)] if any_of and not negated else expressions
        add_to(expect, "must_not_match" if negated else "must_match", *(f"(?i){each}" for each in wanted))
    elif any_of and not negated and len(texts) > 1:
        add_to(expect, "must_include", {"any_of": texts})
    else:
        add_to(expect, "must_not_include" if negated else "must_include", *texts)


def _edges(expect: dict[str, Any], text: str, *, whole: bool, negated: bool) -> None:
    key = "equals" if whole else "starts_with"
    if negated or key in expect or text != text.strip():
        expression = rf"\A{literal_pattern(text)}\Z" if whole else rf"\A{literal_pattern(text)}"
        add_to(expect, "must_not_match" if negated else "must_match", expression)
    else:
        expect[key] = text
        # serifu ignores outer white space here, and promptfoo does not.
        add_to(expect, "must_not_match", r"\A\s|\s\Z" if whole else r"\A\s")


def _word_count(turn: dict[str, Any], value: Any, *, negated: bool) -> None:
    expect, reply = turn["expect"], turn["reply"]
    if isinstance(value, str) and pattern(r"\d{1,9}").fullmatch(value.strip()):
        value = int(value.strip())
    bounds = {"min": value, "max": value}
    if isinstance(value, dict):
        bounds = {key: value[key] for key in ("min", "max") if key in value}
    if not bounds or not all(type(bound) is int and 0 <= bound <= _MOST_WORDS for bound in bounds.values()):
        raise NoCounterpartError(message("import_promptfoo.word_count"))
    # promptfoo counts runs between spaces, so a whole Japanese sentence is one word to it.
    if reply is None:
        counts_alike = not has_japanese(turn["input"])
    else:
        counts_alike = measure.length(Passage(reply), "words") == len(reply.split())
    if counts_alike and not negated and "length" not in expect and (bounds.get("min") or "max" in bounds):
        expect["length"] = bounds | {"unit": "words"}
    else:
        expression = rf"\A\s*+(?:\S++\s*+){{{bounds.get('min', 0)},{bounds.get('max', '')}}}\Z"
        add_to(expect, "must_not_match" if negated else "must_match", expression)


def _reference(expect: dict[str, Any], kind: str, value: Any) -> Message:
    first, *others = _texts(value, several=isinstance(value, list))
    if others or expect.setdefault("reference", first) != first:
        raise NoCounterpartError(message("import_promptfoo.second_reference", kind=kind))
    if kind.startswith("similar"):
        return message("import_promptfoo.similar")
    return message("import_promptfoo.factuality")


def _latency(expect: dict[str, Any], milliseconds: Any) -> None:
    if type(milliseconds) not in (int, float) or not 0 < milliseconds <= 1e15:
        raise NoCounterpartError(message("import_promptfoo.latency"))
    seconds = milliseconds / 1000
    expect["max_seconds"] = min(seconds, expect.get("max_seconds", seconds))


def _json(expect: dict[str, Any], schema: Any) -> None:
    known = expect.get("json")
    if schema:
        expect["json"] = {"schema": {"allOf": [known["schema"], schema]} if isinstance(known, dict) else schema}
    else:
        expect.setdefault("json", True)
    # serifu accepts a code fence, and promptfoo does not.
    add_to(expect, "must_not_match", r"\A\s*(?:```|~~~|\u3000)")
