"""The rules for the keys at the top of a suite that a schema can't state."""

from collections.abc import Iterator

from serifu.messages import Words, message
from serifu.model.base import KeyPath
from serifu.model.suite import SuiteFile
from serifu.model.targets import Target
from serifu.problems import shorten
from serifu.suites.validate.tool_rules import tool_defects
from serifu.text.folding import is_blank, nfc

Defects = Iterator[tuple[KeyPath, Words]]


def settings_defects(head: SuiteFile, written: dict[str, object]) -> Defects:
    """`written` is the suite's plain data, which tells an absent key from an empty one."""
    for one, several in (("target", "targets"), ("character", "characters")):
        if one in written and several in written:
            yield (several,), message("case.exclusive", key=one, other=several)
        elif written.get(several) in ({}, []):
            yield (several,), message("shape.empty_list", name=message("shape.key", key=several))
    for role in ("target", "judge", "simulator"):
        target = getattr(head, role)
        if target:
            yield from target_defects(target, (role,))
    names = set()
    for name, target in head.targets.items():
        if is_blank(name):
            yield ("targets", name), message("suite.nameless_target")
        elif nfc(name).strip() in names:
            yield ("targets", name), message("suite.two_targets", name=shorten(name))
        names.add(nfc(name).strip())
        yield from target_defects(target, ("targets", name))
    yield from tool_defects(head.tools, ("tools",))


def target_defects(target: Target, path: KeyPath) -> Defects:
    from serifu.targets.validation import defects

    for where, what in defects(target):
        yield (*path, *where), what
