"""A check of the user's own."""

import contextlib
import inspect
import os
import sys
from collections.abc import Awaitable, Iterator
from typing import cast

from serifu.checks.base import Check, Flaw, Subject, Writing
from serifu.checks.support import custom
from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.conversation import Context, Said
from serifu.model.expect import Function
from serifu.model.verdicts import Status, Verdict
from serifu.problems import shorten
from serifu.usercode import UserCodeError, describe, storable, wait_for


class Python(Check[tuple[str | Function, ...]]):
    key = "python"
    summary = "each function of yours accepts the reply"
    needs = ("user code",)
    overall = "last reply"
    requires = True
    # A function's name must still import, but its arguments are the user's text.
    not_users_text = (key, "function")

    def functions(self) -> Iterator[tuple[KeyPath, Function]]:
        for item, check in enumerate(self.options):
            yield (item,), custom.as_function(check)

    def verdicts(self, subject: Subject) -> Iterator[Verdict]:
        for item, check in enumerate(map(custom.as_function, self.options)):
            name = check.function
            status, reason = _call(check, subject)
            detail = message("check_python.reason", function=name, reason=_fit_to_store(reason)) if reason else name
            yield self.verdict(
                status,
                "error" if status == "ERROR" else "python",
                detail,
                item=item,
                about=custom.describe(check),
                rule=name,
            )

    def defects(self, writing: Writing) -> Iterator[Flaw]:
        for inner, check in self.functions():
            defect = check.function and custom.defect(check.function)
            if defect:
                yield inner, defect


def _context(subject: Subject) -> Context:
    return Context(
        reply=subject.reply,
        messages=tuple(Said(role=each.role, content=each.content) for each in subject.earlier),
        reference=subject.reference or None,
        sources=tuple(subject.sources),
        metadata=subject.metadata or {},
    )


def _fit_to_store(reason: Words) -> Words:
    """The user's code may quote a key that it read from the environment."""
    from serifu.privacy.secrets import without_environment

    if isinstance(reason, str):
        return without_environment(storable(reason))
    return without_environment(reason)


def _call(check: Function, subject: Subject) -> tuple[Status, Words]:
    try:
        function, wants_context = custom.resolve(check.function, os.path.abspath(subject.folder))
        extra = {"context": _context(subject)} if wants_context else {}
        # A stray print must not end up in the report.
        with contextlib.redirect_stdout(sys.stderr):
            result = function(subject.reply.text, **check.arguments, **extra)
            if inspect.isawaitable(result):
                result = wait_for(cast("Awaitable[object]", result))
    except AssertionError as error:
        return "FAIL", str(error).partition("\n")[0]
    except UserCodeError as error:
        return "ERROR", error.cause
    except KeyboardInterrupt:
        raise
    except BaseException as error:  # pytest.fail and sys.exit raise no Exception.
        return "ERROR", describe(error)
    if isinstance(result, bool):
        return ("PASS" if result else "FAIL"), ""
    if isinstance(result, str) and result:
        return "FAIL", result
    return "ERROR", message("check_python.bad_result", result=shorten(str(_fit_to_store(repr(result)))))
