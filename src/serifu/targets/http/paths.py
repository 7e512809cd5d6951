"""JMESPaths: what one finds in a response, and what is wrong with one."""

from typing import Any

import jmespath
from jmespath import exceptions

from serifu.messages import Message, message
from serifu.targets.base import Fault


def search(path: str, data: object) -> Any:
    try:
        return jmespath.search(path, data)
    except (ValueError, TypeError) as error:
        raise Fault(message("services.path_does_not_fit", error=_cause(error, str(error)))) from None


def items_at(path: str | None, data: object) -> list[object]:
    """What a path finds, as a list without gaps."""
    return _flat(search(path, data)) if path else []


def _flat(found: object) -> list[object]:
    if isinstance(found, list):
        return [item for part in found for item in _flat(part)]
    return [] if found is None or found is False else [found]


def default_of(path: str) -> object:
    """What the path gives where the response has nothing."""
    try:
        return search(path, {})
    except Fault:
        return None


def defect(path: str) -> Message | None:
    try:
        jmespath.compile(path)
    except (ValueError, RecursionError) as error:
        return message("targets.bad_path", error=_cause(error, str(error).splitlines()[0].rstrip(":")))
    return None


def _cause(error: Exception, said: str) -> Message:
    """In English it is what the library said. Other languages are worded from the error's fields."""
    if isinstance(error, exceptions.IncompleteExpressionError):
        return message("path_error.incomplete", said=said)
    if isinstance(error, exceptions.ArityError):
        return message("path_error.arguments", said=said, function=error.function_name)
    if isinstance(error, exceptions.ParseError):
        return message("path_error.unreadable", said=said, position=str(error.lex_position + 1))
    if isinstance(error, exceptions.JMESPathTypeError):
        return message("path_error.wrong_type", said=said, function=error.function_name, type=error.actual_type)
    if isinstance(error, exceptions.UnknownFunctionError):
        return message("path_error.unknown_function", said=said, function=said.rpartition(" ")[2])
    return message("path_error.other", said=said)
