"""Conditions that were indented too far, into a text or a free-form block, where they check nothing."""

from serifu.model.expect import Expect
from serifu.regexes import pattern

# A key with no underscore, such as length or language, is also an ordinary word.
_CONDITIONS = tuple(key for key in Expect.__struct_fields__ if "_" in key)
_BLOCKS = ("expect", "overall")
# A folded text (>) joins the key to the line before it.
_IN_TEXT = rf"(?m)(?:^ *| (?=expect: \{{))(expect|overall(?=: *[\n{{])|{'|'.join(_CONDITIONS)}):\s"


def key_buried_in(text: str) -> str | None:
    if ":" not in text:
        return None
    found = pattern(_IN_TEXT).search(text)
    return found[1] if found else None


def is_buried(key: str, value: object, *, is_indented: bool) -> bool:
    """Whether this entry of a free-form mapping looks like a condition, or a block of them."""
    if key in _BLOCKS:
        return isinstance(value, dict) and not value.keys().isdisjoint(Expect.__struct_fields__)
    return key in _CONDITIONS and (is_indented or isinstance(value, list))
