"""The units of `length`, as they follow a number."""

from serifu.messages.wording import Wording

_JAPANESE = {"character": "文字", "word": "語", "sentence": "文", "line": "行"}

WORDINGS = {name: Wording(name, japanese) for one, japanese in _JAPANESE.items() for name in (one, f"{one}s")}
