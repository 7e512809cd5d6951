"""The rules for a suite's gate that a schema can't state."""

from collections.abc import Iterator, Sequence

from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.gate import Gate
from serifu.model.suite import Case
from serifu.problems import did_you_mean
from serifu.text.folding import nfc


def gate_defects(gate: Gate, cases: Sequence[Case]) -> Iterator[tuple[KeyPath, Words]]:
    if not (gate.names_a_limit or gate.tags):
        yield ("gate",), message("gate.no_limit")
    known = {nfc(tag) for case in cases for tag in case.tags} if gate.tags else set()
    for tag, limits in gate.tags.items():
        path = ("gate", "tags", tag)
        if nfc(tag) not in known:
            yield path, message("gate.no_such_tag", tag=tag, advice=did_you_mean(tag, known))
        elif not limits.names_a_limit:
            yield path, message("gate.no_limit")
