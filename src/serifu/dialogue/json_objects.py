"""Finds the JSON objects in what a model wrote round them."""

import json
from typing import Any

from serifu.regexes import pattern

# Enough for any answer, and it keeps a text full of braces from costing the square of its length.
_MOST_FALSE_STARTS = 200


def objects_in(text: str) -> list[dict[str, Any]]:
    """The outermost ones, in order. One that gives a key twice is none."""
    decoder = json.JSONDecoder(object_pairs_hook=_once_each, strict=False)
    found = []
    position = false_starts = 0
    while false_starts < _MOST_FALSE_STARTS:
        opening = pattern(r'\{\s*"').search(text, position)
        if opening is None:
            break
        try:
            value, position = decoder.raw_decode(text, opening.start())
        except (ValueError, RecursionError):
            position = opening.end()
            false_starts += 1
        else:
            found.append(value)
    return found


def _once_each(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members = dict(pairs)
    if len(members) < len(pairs):
        raise ValueError("a key is given twice")
    return members
