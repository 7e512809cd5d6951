"""Finds the tools that a Dify app ran. Each kind of app reports them in its own way.

An agent app sends `agent_thought` events. A chatflow sends an event for each tool node, which gives the node's
title and not the tool's name, and `agent_log` events for the steps of an agent node.
"""

import re
from typing import Any

from msgspec import Struct

from serifu.messages import message
from serifu.model.conversation import ToolCall
from serifu.targets.base import Fault, tool_call
from serifu.targets.bodies import convert

_TOOL_NAME = re.compile(r"[A-Za-z0-9_.-]+")
# A capitalised word such as "Payback" was typed by a person, and may stand for any tool.
_TITLE_THAT_IS_A_NAME = re.compile(r"[a-z][A-Za-z0-9_.-]*")
_CALL_LABEL = "CALL "


class _Node(Struct):
    id: str | None = None
    node_id: str | None = None
    node_type: str | None = None
    title: str | None = None
    inputs: Any = None
    outputs: Any = None
    execution_metadata: dict[str, Any] | None = None


class _Log(Struct):
    id: str | None = None
    message_id: str | None = None
    node_id: str | None = None
    label: str | None = None
    data: Any = None


class ToolTrace:
    """A step is reported as it starts and again as it ends, so steps are kept by their ids."""

    def __init__(self, watched: tuple[str, ...]) -> None:
        self.agent_steps = 0
        self._watched = watched
        self._steps: dict[tuple[str, str | None], list[ToolCall]] = {}
        self._named_in_logs: dict[str, None] = {}
        self._agent_nodes: dict[str | None, str] = {}
        self._nodes_with_logs: set[str | None] = set()
        self._titles_that_name_no_tool: list[str] = []

    def add_thought(self, step: str | None, tools: str, tool_input: str | None, observation: object) -> None:
        """One step may name several tools, with their arguments and results keyed by name."""
        self.agent_steps += ("thought", step) not in self._steps
        self._steps["thought", step] = [
            tool_call(name, _part_for(name, tool_input), _part_for(name, observation))
            for name in tools.split(";")
            if name
        ]

    def add_node(self, data: object) -> None:
        node = convert(data or {}, _Node)
        title = node.title or node.node_id or "tool"
        if node.node_type == "tool":
            name = self._tool_titled(title)
            self._steps["node", node.id or node.node_id or title] = [tool_call(name, node.inputs, node.outputs)]
        elif node.node_type == "agent":
            self._agent_nodes[node.node_id] = title
            for log in convert((node.execution_metadata or {}).get("agent_log") or [], list[dict[str, Any]]):
                self.add_log({"node_id": node.node_id, **log})

    def add_log(self, data: object) -> None:
        log = convert(data or {}, _Log)
        label = (log.label or "").strip()
        self._nodes_with_logs.add(log.node_id)
        details = log.data if isinstance(log.data, dict) else {}
        # The function-calling strategy puts under "output" what ReAct has at the top.
        if isinstance(details.get("output"), dict) and "tool_call_name" in details["output"]:
            details = details["output"]
        if label.startswith(_CALL_LABEL):
            arguments = details.get("tool_call_input") or details.get("tool_call_args")
            result = details.get("tool_response", details.get("output"))
            name = label.removeprefix(_CALL_LABEL).strip()
            self._steps["log", log.id or log.message_id or label] = [tool_call(name, arguments, result)]
        # Other strategies label their steps as they please.
        names = _tool_names_in(log.data) + [word for word in _TOOL_NAME.findall(label) if word in self._watched]
        self._named_in_logs |= dict.fromkeys(names)

    def calls(self) -> tuple[ToolCall, ...]:
        """Raises `Fault` where a watched tool may have run unseen."""
        calls = [call for step in self._steps.values() for call in step]
        seen = {call.name for call in calls}
        calls += [ToolCall(name) for name in self._named_in_logs if name not in seen]
        unseen = [name for name in self._watched if name not in seen and name not in self._named_in_logs]
        if unseen:
            self._refuse_blind_spots(unseen)
        return tuple(calls)

    def _refuse_blind_spots(self, unseen: list[str]) -> None:
        for node_id, title in self._agent_nodes.items():
            if self._nodes_with_logs.isdisjoint((node_id, None)):
                raise Fault(message("services.dify_silent_agent", title=title))
        # A condition that gives a title was written for titles, and one that gives a tool's name was not.
        tool_names = [name for name in unseen if _TOOL_NAME.fullmatch(name)]
        if tool_names and self._titles_that_name_no_tool:
            title = self._titles_that_name_no_tool[0]
            raise Fault(message("services.dify_unnamed_tool", title=title, tool=tool_names[0]))

    def _tool_titled(self, title: str) -> str:
        """The watched tool that the title spells, as "Refund Order" spells refund_order, or else the title."""
        if title in self._watched:
            return title
        for name in self._watched:
            # Dify numbers the second node of a tool, and the copy of a node.
            if _letters(name) in (_letters(title), _letters(re.sub(r" \(?\d+\)?$", "", title))):
                return name
        if not _TITLE_THAT_IS_A_NAME.fullmatch(title):
            self._titles_that_name_no_tool.append(title)
        return title


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).casefold()


def _part_for(name: str, given: object) -> object:
    if not given:
        return None
    whole = tool_call(name, given).arguments
    return whole.get(name, whole) if isinstance(whole, dict) else whole


def _tool_names_in(data: object) -> list[str]:
    """The tools that a step says it called or will call, at the top of its data or of its output."""
    names: list[str] = []
    if not isinstance(data, dict):
        return names
    output = data.get("output")
    places = [data, output]
    if isinstance(output, dict) and isinstance(output.get("tool_responses"), list):
        places += output["tool_responses"]
    for place in places:
        if not isinstance(place, dict):
            continue
        named = place.get("tool_call_name") or place.get("tool_name")
        if isinstance(named, str):
            names += filter(None, named.split(";"))
    return names
