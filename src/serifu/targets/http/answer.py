"""Picks a reply out of an http target's response, or out of each of its events, by the target's JMESPaths."""

import msgspec
from msgspec.structs import asdict

from serifu.messages import message
from serifu.model.conversation import Reply, Source, ToolCall, Usage, as_source
from serifu.model.finish_reasons import finish_kind
from serifu.model.targets import Http
from serifu.model.templates import as_text
from serifu.targets.base import Conversation, Fault, without_answer
from serifu.targets.bodies import is_cumulative
from serifu.targets.http.calls import HttpCalls
from serifu.targets.http.doubts import missed_text
from serifu.targets.http.failures import Failures
from serifu.targets.http.paths import default_of, items_at, search
from serifu.targets.model_api import usage_of
from serifu.text.folding import is_blank

# A cumulative stream may end each event with a cursor, or with half a character.
_PROVISIONAL = "\ufffd▌█ \n"


class HttpAnswer:
    def __init__(self, target: Http, conversation: Conversation, failures: Failures) -> None:
        self._target = target
        self._path = target.reply or ""
        self._conversation = conversation
        self._failures = failures
        self._calls = HttpCalls(target, conversation)
        self._texts: list[str] = []
        self._texts_before_step = 0
        self._results_before_text = 0
        self._textless: list[object] = []
        self._may_hold_text: list[object] = []
        self._sources: dict[Source, None] = {}
        self._tokens: dict[str, int] = {}
        self._finish_reason = ""
        self.has_text = False

    def add(self, data: object, *, is_last: bool) -> None:
        self._refuse_failures(data, is_last=is_last)
        self._follow_steps(data)
        text = self._text_in(data)
        if text is not None:
            self._add_text(text)
            self._conversation.arrivals.add(text)
        else:
            self._note_textless(data)
        self._add_details(data, spoken=text)

    def add_all_but_text(self, data: object) -> None:
        """For an event that comes after the last."""
        self._refuse_failures(data, is_last=False)
        self._add_details(data, spoken=self._text_in(data))

    def would_grow_by(self, data: object) -> bool:
        """False for an event that only repeats the whole answer."""
        text = (self._text_in(data) or "").strip()
        return bool(text) and text != "".join(self._texts).strip()

    def contents_of(self, data: object) -> list[object]:
        """The reply, calls and sources in the data. What they say is not the service's word on the answer."""
        paths = (self._path, self._target.tool_calls, self._target.sources)
        return [item for path in paths for item in items_at(path, data)]

    def reply(self) -> Reply:
        calls = self._calls.all()
        if not self._texts:
            self._refuse_unless_only_calls(calls)
        if is_cumulative(self._texts):
            raise Fault(message("services.cumulative"))
        reply = Reply(
            text="".join(self._texts),
            tool_calls=calls,
            finish_reason=self._finish_reason,
            usage=self._usage(),
        )
        if self._target.sources:
            reply = reply.citing(source for source in self._sources if source.id or source.text.strip())
        has_answered = self._results_before_text == self._calls.results_awaited
        return reply if has_answered or any(call.is_waiting for call in calls) else without_answer(reply)

    def _refuse_failures(self, data: object, *, is_last: bool) -> None:
        for reason in self._failures.refuse(data, is_last=is_last, apart_from=self.contents_of(data)):
            # A closing "stop" does not undo an earlier cut.
            if finish_kind(self._finish_reason) == "whole":
                self._finish_reason = reason

    def _follow_steps(self, data: object) -> None:
        """Vercel's AI SDK takes back the text of a step that it is going to try again."""
        kind = data.get("type") if isinstance(data, dict) else None
        if kind == "start-step":
            self._texts_before_step = len(self._texts)
        elif kind == "reset-step":
            del self._texts[self._texts_before_step :]

    def _text_in(self, data: object) -> str | None:
        found = search(self._path, data)
        if found == [] and self._target.tool_calls:
            return None  # A path with a typo gives this too, which a call would otherwise hide.
        if isinstance(found, list) and all(isinstance(part, str) for part in found):
            return "".join(found) if self._target.stream else "\n".join(found)
        if found is False and self._target.stream:  # As `type == 'token' && text` gives.
            return None
        if isinstance(found, str | None):
            return found
        raise self._no_text(data)

    def _add_text(self, text: str) -> None:
        follows_a_tool = self._results_before_text != self._calls.results_awaited
        if self._target.cumulative and self._texts:
            if is_blank(text):
                return
            if text.lstrip().startswith(self._texts[-1].rstrip(_PROVISIONAL).lstrip()):
                self._texts.pop()
            elif not follows_a_tool:
                raise Fault(message("services.not_cumulative", earlier=self._texts[-1], later=text))
        if not is_blank(text):
            if follows_a_tool and self._texts:
                self._texts.append("\n")
            self._results_before_text = self._calls.results_awaited
            self.has_text = True
        self._texts.append(text)

    def _note_textless(self, data: object) -> None:
        if len(self._textless) < 3:  # Enough to show what the events look like.
            self._textless.append(data)
        is_event_of_a_call = self._target.stream and items_at(self._target.tool_calls, data)
        if not (self._texts or is_event_of_a_call):
            self._may_hold_text.append(data)

    def _add_details(self, data: object, *, spoken: str | None) -> None:
        self._calls.add(data, spoken=spoken)
        self._sources |= dict.fromkeys(map(_source_of, items_at(self._target.sources, data)))
        if self._target.usage:
            for name, path in asdict(self._target.usage).items():
                self._add_tokens(name, path, data)
        state = self._conversation.state
        for name, path in self._target.state.items():
            value = search(path, data)
            # A path's default must not replace a value that was kept.
            if value not in (None, default_of(path)) or f"state.{name}" not in state:
                state[f"state.{name}"] = value

    def _add_tokens(self, name: str, path: str | None, data: object) -> None:
        count = search(path, data) if path else None
        if count is None or count is False:
            return
        if type(count) not in (int, float) or not 0 <= count < 1e15:
            raise Fault(message("services.not_a_count", path=path or "", found=as_text(count)))
        self._tokens[name] = int(count)

    def _usage(self) -> Usage | None:
        counts = self._tokens
        if "input_tokens" not in counts or "output_tokens" not in counts:
            return None
        total, cached = counts.get("total_tokens"), counts.get("cached_input_tokens")
        return usage_of(counts["input_tokens"], counts["output_tokens"], total=total, cached=cached)

    def _refuse_unless_only_calls(self, calls: tuple[ToolCall, ...]) -> None:
        if not calls:
            raise self._no_text(self._textless if self._target.stream else self._textless[0])
        names = {call.name for call in calls}
        results = [as_text(call.result) for call in calls]
        sources = (text for source in self._sources for text in (source.id, source.text))
        known = [*(each.content for each in self._conversation.messages), *sources, *results]
        for data in self._may_hold_text:
            text = missed_text(self._path, data, calls=names, known=known)
            if text:
                raise Fault(message("services.text_missed", path=self._path, text=text))

    def _no_text(self, data: object) -> Fault:
        response = msgspec.json.encode(data).decode()
        return Fault(message("services.no_text", path=self._path, response=response))


def _source_of(item: object) -> Source:
    """An object with no `text` is read whole, since any of its other fields may be what the bot relied on."""
    source = as_source(item)
    if source and isinstance(item, dict) and ("text" in item or len(item) == 1):
        return source
    return Source(source.id if source else "", as_text(item))
