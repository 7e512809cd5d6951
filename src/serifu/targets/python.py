"""A bot that is a Python function, called in this process."""

import inspect
import os
from collections.abc import Callable

import msgspec

from serifu.messages import message
from serifu.model.conversation import Reply, Said
from serifu.model.targets import Python
from serifu.privacy.secrets import Scrubber
from serifu.targets.base import Bot, Conversation, Fault
from serifu.targets.local_code import hash_of_code
from serifu.threads import CallFailed, call_within
from serifu.usercode import UserCodeError, describe, import_function


class Client(Bot):
    def __init__(self, target: Python, folder: str) -> None:
        self._target = target
        self._folder = os.path.abspath(folder)
        try:
            self._function = import_function(target.function, folder)
        except UserCodeError as error:
            raise Fault(error.cause, "fatal").fit_to_show(Scrubber(target).message) from None
        self._takes_user_id = _takes_user_id(self._function)
        # Made after the import, which may have loaded keys into the environment.
        self._scrubber = Scrubber(target)

    def code_hash(self) -> str:
        return hash_of_code(self._target.function, self._folder)

    async def reply(self, conversation: Conversation) -> Reply:
        try:
            return self._scrubber.reply(self._as_reply(await self._call(conversation)))
        except Fault as fault:
            raise fault.fit_to_show(self._scrubber.message) from None

    async def _call(self, conversation: Conversation) -> object:
        target = self._target
        messages = [Said(each) for each in conversation.with_system()]
        user = {"user_id": conversation.user_id} if self._takes_user_id else {}
        try:
            return await call_within(target.timeout, self._function, messages, **user | target.params)
        except CallFailed as failure:
            if failure.error is None:
                raise timed_out(target) from None
            raise Fault(message("function.raised", function=target.function, error=describe(failure.error))) from None

    def _as_reply(self, result: object) -> Reply:
        name = self._target.function
        if not isinstance(result, str | Reply):
            raise Fault(message("function.returned_no_reply", function=name, type=type(result).__name__))
        try:
            # Through JSON and back, so that what a record can't hold is this turn's fault and no crash.
            data = msgspec.json.encode(Reply(str.__str__(result)) if isinstance(result, str) else result)
            reply = msgspec.json.decode(data, type=Reply)
        except (ValueError, TypeError, RecursionError) as error:
            raise Fault(message("function.unstorable_reply", function=name, error=str(error))) from None
        # A bot that returns bare text has no way to say what it retrieved.
        has_found_nothing = isinstance(result, Reply) and not reply.sources and reply.source_ids is None
        return reply.citing(()) if has_found_nothing else reply


def _takes_user_id(function: Callable[..., object]) -> bool:
    """By name only: a function with `**options` may pass them on to something that would refuse it."""
    try:
        after_messages = list(inspect.signature(function).parameters)[1:]
    except ValueError:
        return False
    return "user_id" in after_messages


def timed_out(target: Python) -> Fault:
    return Fault(message("function.timed_out", function=target.function, seconds=target.timeout))
