"""Conditions that were indented too far, into a text or a free-form block, where they check nothing."""

from serifu.messages import message
from serifu.model.base import KeyPath
from serifu.model.character import RULES
from serifu.model.expect import Expect
from serifu.problems import Slip
from serifu.regexes import pattern
from serifu.suites.read.document import Document

# A key with no underscore, such as length or language, is also an ordinary word.
_CONDITIONS = tuple(key for key in Expect.__struct_fields__ if "_" in key)
_RULES = tuple(key for key in RULES if "_" in key)
_BLOCKS = ("expect", "overall")


def key_buried_in(text: str, version: int = 2) -> str | None:
    if ":" not in text:
        return None
    keys = "|".join(_CONDITIONS if version == 1 else _CONDITIONS + _RULES)
    # A folded text (>) joins the key to the line before it.
    found = pattern(rf"(?m)(?:^ *| (?=expect: \{{))(expect|overall(?=: *[\n{{])|{keys}):\s").search(text)
    return found[1] if found else None


def reads_like_a_condition(key: str, value: object) -> bool:
    if key in _BLOCKS:
        return isinstance(value, dict) and not value.keys().isdisjoint(Expect.__struct_fields__)
    return key in _CONDITIONS


def find_key_in_text(text: str, path: KeyPath, document: Document, version: int) -> None:
    key, outer = key_buried_in(text, version), _last_key(path)
    if not key or not outer:
        return
    # Only indentation can carry a key into a text. Version 1 is frozen, and points out any such text.
    if version == 1 or (document.is_indented and document.is_unquoted(path)):
        problem = document.problem(path, message("shape.buried_in_text", key=key, outer=outer))
        document.slips.append(Slip(problem, message("shape.as_part_of_text")))


def find_key_in_block(key: str, value: object, path: KeyPath, document: Document) -> None:
    """For one entry of the free-form mapping at `path`."""
    outer = _last_key(path)
    # What is in `expect` has been reported with it, and the properties of a JSON Schema may have any name.
    if not outer or outer in (*_BLOCKS, "properties") or not reads_like_a_condition(key, value):
        return
    if document.is_indented and document.is_unquoted((*path, key), key=True):
        as_written = message("shape.as_a_quoted_key", key=key)
    elif document.file and not document.is_indented and outer == "metadata" and isinstance(value, dict | list):
        as_written = message("shape.as_another_key", key=key)
    else:
        return
    problem = document.problem((*path, key), message("shape.buried_in_block", key=key, outer=outer), key=True)
    document.slips.append(Slip(problem, as_written))


def _last_key(path: KeyPath) -> str | None:
    return next((step for step in reversed(path) if isinstance(step, str)), None)
