"""Sends a turn to an http target, and reads the response in the form that the target's settings give."""

from serifu.model.conversation import Reply
from serifu.model.targets import Http
from serifu.targets.base import Conversation
from serifu.targets.bodies import decode, events_or_lines_of, whole_body
from serifu.targets.http.answer import HttpAnswer
from serifu.targets.http.failures import Failures
from serifu.targets.http.plain import plain_text
from serifu.targets.http.request import RequestWriter
from serifu.targets.http.stream import StreamReader
from serifu.targets.network import NetworkBot


class Client(NetworkBot):
    def __init__(self, target: Http) -> None:
        self._target = target
        self._writer = RequestWriter(target)
        self._failures = Failures(target)
        super().__init__(target, target.url)

    async def exchange(self, conversation: Conversation) -> Reply:
        answer = HttpAnswer(self._target, conversation, self._failures)
        async with self.send(self._writer.request(conversation), conversation) as response:
            self._failures.refuse_status(response.status)
            if self._target.plain:
                return Reply(plain_text(await whole_body(response), response, self._failures))
            if self._target.stream:
                await StreamReader(self._target, answer, self._failures).read(events_or_lines_of(response))
            else:
                answer.add(decode(await whole_body(response), object), is_last=True)
        return answer.reply()
