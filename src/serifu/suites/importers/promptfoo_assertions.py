"""promptfoo's assertions as conditions, for a suite with `match: exact`."""

from contextlib import suppress
from typing import Any

import msgspec

from serifu.checks import pattern_validation
from serifu.regexes import pattern
from serifu.suites.importers.draft import add_to, from_javascript, literal_pattern
from serifu.text import measure
from serifu.text.kana import has_japanese
from serifu.text.passage import Passage


class NoCounterpartError(Exception):
    """Says what about an assertion can't be kept."""


def add_assertion(expect: dict[str, Any], assertion: dict[str, Any], input_text: str, reply: str | None) -> None:
    full_kind, value = str(assertion.get("type")), assertion.get("value")
    kind, negated = full_kind.removeprefix("not-"), full_kind.startswith("not-")
    if assertion.get("weight") == 0:
        raise NoCounterpartError(f'"{full_kind}" with weight 0, which never fails a test')
    for key in ("transform", "contextTransform"):
        if assertion.get(key):
            raise NoCounterpartError(f'"{full_kind}" with a {key}')
    for each in value if isinstance(value, list) else [value]:
        if isinstance(each, str) and each.startswith(("file://", "package:")):
            raise NoCounterpartError(f'"{full_kind}" with a value from {each}')
    if kind == "is-json" and isinstance(value, str):
        with suppress(ValueError, RecursionError):
            value = msgspec.json.decode(value)
    if found := pattern("(i?)contains(?:-(any|all))?").fullmatch(kind):
        _contains(
            expect,
            _texts(value, several=bool(found[2])),
            ignore_case=bool(found[1]),
            any_of=found[2] == "any",
            negated=negated,
        )
    elif kind in ("equals", "starts-with") and not isinstance(value, dict | list):
        _edges(expect, _texts(value, several=False)[0], whole=kind == "equals", negated=negated)
    elif kind == "regex":
        expression = from_javascript(_texts(value, several=False)[0])
        if defect := pattern_validation.defect(expression) or (
            pattern(r"\\[pPc]|\(\?[a-z]+\)").search(str(value)) and "JavaScript reads it otherwise"
        ):
            raise NoCounterpartError(f"the regex /{value}/: {defect}")
        add_to(expect, "must_not_match" if negated else "must_match", expression)
    elif kind == "word-count":
        _word_count(expect, value, input_text, reply, negated=negated)
    elif kind in ("is-json", "equals") and not negated and not isinstance(value, str):
        _json(expect, {"const": value} if kind == "equals" else value)
    elif kind == "latency" and not negated:
        _latency(expect, assertion.get("threshold"))
    elif kind == "llm-rubric" and isinstance(value, str):
        add_to(expect, "judge", f"This is not true of the reply: {value}" if negated else value)
    else:
        raise NoCounterpartError(f'the assertion "{full_kind}"')


def _texts(value: Any, *, several: bool) -> list[str]:
    if several and isinstance(value, str):
        import csv

        value = [
            part.strip()
            for part in next(csv.reader([value.replace("\n", " ")], skipinitialspace=True, escapechar="\\"), [])
        ]
    items = value if several and isinstance(value, list) else [value]
    if not items or any(item in (None, "") or isinstance(item, dict | list) for item in items):
        raise NoCounterpartError("an assertion whose value is empty or not text")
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
        add_to(expect, "must_not_match" if negated else "must_match", rf"\A{literal_pattern(text)}" + r"\Z" * whole)
    else:
        expect[key] = text
        # serifu ignores outer white space here, and promptfoo does not.
        add_to(expect, "must_not_match", r"\A\s|\s\Z" if whole else r"\A\s")


def _word_count(expect: dict[str, Any], value: Any, input_text: str, reply: str | None, *, negated: bool) -> None:
    value = int(value.strip()) if isinstance(value, str) and pattern(r"\d{1,9}").fullmatch(value.strip()) else value
    bounds = (
        {key: value[key] for key in ("min", "max") if key in value}
        if isinstance(value, dict)
        else {"min": value, "max": value}
    )
    if not bounds or not all(type(bound) is int and 0 <= bound <= 5000 for bound in bounds.values()):
        raise NoCounterpartError('"word-count" with this value')
    # promptfoo counts runs between spaces, so a whole Japanese sentence is one word to it.
    counts_alike = (
        not has_japanese(input_text) if reply is None else measure.length(Passage(reply), "words") == len(reply.split())
    )
    if counts_alike and not negated and "length" not in expect and (bounds.get("min") or "max" in bounds):
        expect["length"] = bounds | {"unit": "words"}
    else:
        expression = rf"\A\s*+(?:\S++\s*+){{{bounds.get('min', 0)},{bounds.get('max', '')}}}\Z"
        add_to(expect, "must_not_match" if negated else "must_match", expression)


def _latency(expect: dict[str, Any], milliseconds: Any) -> None:
    if type(milliseconds) not in (int, float) or not 0 < milliseconds <= 1e15:
        raise NoCounterpartError('"latency" with this threshold')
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
